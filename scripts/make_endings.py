"""Prints positions in which beginners might stop a game, as an SGF collection with one position on each line.

Of every five, two are plain walls with stray stones behind them, and three come from games between the computer's
levels 1 and 2: one as it ended, one stopped early, and one near its end with stray stones added. Each position
depends only on its seed and on the program that plays the games.
"""

import argparse
import random
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field

from sgfmill import boards, common

Point = tuple[int, int]

OTHER = {"B": "W", "W": "B"}
WALL_BOARDS = [(9, 9)] * 8 + [(7, 7), (8, 8), (11, 11), (13, 13)] * 2 + [(6, 6), (9, 7), (12, 6), (13, 9), (19, 19)]
GAME_BOARDS = [9] * 24 + [7] * 6 + [11] * 4 + [13] * 5 + [19]


@dataclass
class Ending:
    """Stones on a rectangle. A point is its column, and its row from the top."""

    name: str
    width: int
    height: int
    stones: dict[Point, str] = field(default_factory=dict)

    def points(self) -> list[Point]:
        return [(x, y) for x in range(self.width) for y in range(self.height)]

    def neighbors(self, point: Point) -> list[Point]:
        x, y = point
        around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        return [(x, y) for x, y in around if 0 <= x < self.width and 0 <= y < self.height]

    def piece(self, start: Point) -> list[Point]:
        """The chain or the empty region that holds a point."""
        found = [start]
        for point in found:
            alike = [near for near in self.neighbors(point) if self.stones.get(near) == self.stones.get(start)]
            found.extend(near for near in alike if near not in found)
        return found

    def pieces(self, points: Iterable[Point]) -> list[list[Point]]:
        pieces: list[list[Point]] = []
        for point in sorted(points):
            if not any(point in piece for piece in pieces):
                pieces.append(self.piece(point))
        return pieces

    def chains(self) -> list[list[Point]]:
        return self.pieces(self.stones)

    def around(self, points: list[Point]) -> set[str | None]:
        """What stands next to some points. An empty point is None."""
        return {self.stones.get(near) for point in points for near in self.neighbors(point) if near not in points}

    def is_legal(self) -> bool:
        return all(None in self.around(chain) for chain in self.chains())

    def sgf(self) -> str:
        def setup(color: str) -> str:
            points = [f"[{chr(97 + x)}{chr(97 + y)}]" for (x, y), own in sorted(self.stones.items()) if own == color]
            return f"A{color}{''.join(points)}" if points else ""

        size = str(self.width) if self.width == self.height else f"{self.width}:{self.height}"
        return f"(;GM[1]FF[4]GN[{self.name}]SZ[{size}]RU[Japanese]KM[6.5]{setup('B')}{setup('W')})"


def add_strays(ending: Ending, count: int, rng: random.Random) -> None:
    """Puts stones, alone or a few together, into regions that the other colour surrounds."""
    hosts: dict[Point, set[str | None]] = {}
    for region in ending.pieces(point for point in ending.points() if point not in ending.stones):
        hosts |= dict.fromkeys(region, ending.around(region))
    places = sorted(point for point, colors in hosts.items() if len(colors) == 1)
    for point in rng.sample(places, min(count, len(places))):
        color = OTHER[str(*hosts[point])]
        for _ in range(rng.choice([1, 1, 1, 1, 2, 2, 3])):
            if point not in ending.stones:
                ending.stones[point] = color
                if not ending.is_legal():
                    del ending.stones[point]
            point = rng.choice(ending.neighbors(point))


def border(length: int, across: int, rng: random.Random) -> list[int]:
    """For each row, the first column beyond a line that is straight, or that wanders."""
    column, wavering, columns = rng.randint(3, across - 3), rng.choice([0.0, 0.0, 0.3, 0.6]), []
    for _ in range(length):
        columns.append(column)
        if rng.random() < wavering:
            column = min(max(column + rng.choice([-1, 1]), 2), across - 2)
    return columns


def walls(seed: int) -> Ending:
    """Two walls side by side, across the board or around a corner, and stray stones behind them."""
    rng = random.Random(seed)
    ending = Ending(f"walls {seed}", *rng.choice(WALL_BOARDS))
    columns = border(ending.height, ending.width, rng)
    rows = border(ending.width, ending.height, rng) if rng.random() < 0.3 else [ending.height] * ending.width
    first, is_solid = rng.choice("BW"), rng.random() < 0.6
    land = {(x, y): first if x < columns[y] and y < rows[x] else OTHER[first] for x, y in ending.points()}
    # A wall without the stones at its bends has cutting points.
    steps = [(-1, 0), (1, 0), (0, -1), (0, 1)] + ([(-1, -1), (-1, 1), (1, -1), (1, 1)] if is_solid else [])
    for (x, y), color in land.items():
        if any(land.get((x + right, y + down), color) != color for right, down in steps):
            ending.stones[x, y] = color
    for chain in ending.chains():
        if None not in ending.around(chain):
            ending.stones = {point: color for point, color in ending.stones.items() if point not in chain}
    add_strays(ending, rng.choice([1, 1, 1, 2, 2, 3, 5]), rng)
    return ending


def ask(player: "subprocess.Popen[str]", command: str) -> str:
    assert player.stdin and player.stdout
    print(command, file=player.stdin, flush=True)
    answer: str = player.stdout.readline()
    player.stdout.readline()
    if not answer.startswith("="):
        raise SystemExit(f"anygo refused {command}: {answer}")
    return answer[1:].strip()


def play(anygo: str, size: int, rng: random.Random) -> list[dict[Point, str]]:
    """The stones after each play of a game."""
    board, positions, passes, color = boards.Board(size), [], 0, "B"
    with ExitStack() as stack:
        players = {}
        for seat in OTHER:
            flags = f"--board {size} --level {rng.randint(1, 2)} --seed {rng.getrandbits(32)} --no-resign"
            command, pipe = [anygo, "gtp", *flags.split()], subprocess.PIPE
            players[seat] = stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))
        while passes < 2:
            vertex = ask(players[color], f"genmove {color}")
            ask(players[OTHER[color]], f"play {color} {vertex}")
            move = common.move_from_vertex(vertex, size)
            passes = 0 if move else passes + 1
            if move:
                board.play(*move, color.lower())
                positions.append({(x, size - 1 - row): own.upper() for own, (row, x) in board.list_occupied_points()})
            color = OTHER[color]
    return positions


def from_game(anygo: str, seed: int) -> Iterator[Ending]:
    rng = random.Random(seed)
    size = rng.choice(GAME_BOARDS)
    positions = play(anygo, size, rng)
    yield Ending(f"finished {seed}", size, size, positions[-1])
    yield Ending(f"early {seed}", size, size, positions[int(len(positions) * rng.uniform(0.4, 0.9))])
    ending = Ending(f"strays {seed}", size, size, dict(positions[int(len(positions) * rng.uniform(0.75, 0.99))]))
    add_strays(ending, rng.randint(1, 3), rng)
    yield ending


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("anygo", help="the program")
    parser.add_argument("--count", type=int, default=1000, help="a multiple of 5")
    parser.add_argument("--seed", type=int, default=200_000, help="the first; those below 200,000 are for tuning")
    arguments = parser.parse_args()
    for seed in range(arguments.seed, arguments.seed + arguments.count // 5 * 3, 3):
        for ending in [walls(seed), walls(seed + 1), *from_game(arguments.anygo, seed + 2)]:
            print(ending.sgf(), flush=True)


if __name__ == "__main__":
    main()
