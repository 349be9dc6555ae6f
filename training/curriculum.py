"""What is practised, and what the gating match is played on."""

from dataclasses import dataclass

# A game's settings, as `anygo referee` takes them.
Game = dict[str, object]


@dataclass(frozen=True)
class Curriculum:
    # Each with how often it is drawn.
    practice: list[tuple[Game, float]]
    # Each with its number of games.
    gate: list[tuple[Game, int]]
    has_teacher: bool


def boards(weights: dict[str, float], **settings: object) -> list[tuple[Game, float]]:
    return [({"board": board, **settings}, weight) for board, weight in weights.items()]


# The teacher covers two colours on all but the smallest rectangles. The snub tilings are in no list, here or in any
# tuning, so that they show how the network does on a board that it has never seen.
GENERAL = Curriculum(
    practice=[
        *boards({"torus:9": 12, "torus:7": 1, "tube:9x7": 0.5, "ball:4": 8, "ball:3": 1, "round:4x12": 0.5}),
        *boards({"3x3": 30, "4x3": 12, "4x4": 8, "3x2": 8, "5x5": 2}),
        *boards({"honeycomb:4": 8, "honeycomb:3": 1, "goldberg:2": 0.5, "2x12": 0.5}),
        *boards({"triangle:5": 26, "triangle:6": 2, "geodesic:2": 4, "geodesic:3": 1}),
        *boards({"4x4x4": 22, "5x5x3": 1, "3x3x3x3": 7, "3x3x3x2": 1}),
        # Irregular boards, each played on once, prepare it for those that it has never seen.
        *boards({"triangle:5": 8, "triangle:6": 9, "4x4x4": 1}, neighbors=5),
        *boards({"triangle:5": 2, "triangle:6": 2}, neighbors=4),
        *boards({"9x9": 1}, neighbors=3),
        *boards({"9x9": 9, "7x7": 1, "torus:9": 1.5, "4x4x4": 0.5, "triangle:5": 0.5}, rules="bid"),
        *boards({"9x9": 11, "7x7": 3, "13x13": 0.5, "torus:7": 1, "triangle:5": 0.5}, colors=3),
        *boards({"9x9": 2, "11x11": 0.5}, colors=4),
        *boards({"9x9": 1}, colors=5),
        *boards({"9x9": 1, "honeycomb:4": 0.5}, colors=6),
        *boards({"9x9": 5, "7x7": 4, "5x5": 4}, colors=3, rules="bid"),
        *boards({"9x9": 1, "7x7": 1}, colors=4, rules="bid"),
    ],
    gate=[
        ({"board": "9x9"}, 12),
        ({"board": "13x13"}, 6),
        ({"board": "torus:9"}, 4),
        ({"board": "triangle:5"}, 4),
        ({"board": "4x4x4"}, 4),
        ({"board": "9x9", "rules": "bid"}, 4),
        ({"board": "9x9", "colors": 3}, 3),
    ],
    has_teacher=True,
)


def for_game(game: Game, colors: int) -> Curriculum:
    """All effort goes into one game. The gating match has about 40 games, and each colour equally often."""
    return Curriculum([(game, 1)], [(game, 40 // colors * colors)], has_teacher=False)
