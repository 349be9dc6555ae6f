"""Measures `anygo analyze` against KataGo, for docs/measurements.md.

Every answer of either program is kept in a folder, so a run that is stopped goes on where it was. Empty that folder
after a change to anygo.
"""

import argparse
import csv
import hashlib
import itertools
import json
import random
import statistics
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

Json = dict[str, Any]

COLUMNS = "ABCDEFGHJKLMNOPQRST"
CONFIG = Path(__file__).parent.parent / "training" / "katago.cfg"
ANALYSIS = "numAnalysisThreads=1,nnMaxBatchSize=1,reportAnalysisWinratesAs=BLACK,nnRandSeed=1"
STAGES = [0.1, 0.3, 0.5, 0.7, 0.9, 1.0]
JUDGING_VISITS = 32
PLAYING_VISITS = 4
# A report shows so many mistakes.
LISTED = 10
# A play is a blunder if KataGo says that it loses so many points.
BLUNDER = 10.0
# A game is close if KataGo finds no more than this between the colours at its end.
CLOSE = 10.0


@dataclass(frozen=True)
class Game:
    """An even game on a square board, in which the colours take turns."""

    size: int
    rules: str
    komi: float
    moves: tuple[str, ...] = ()

    def then(self, move: str) -> "Game":
        return replace(self, moves=(*self.moves, move))

    def first(self, moves: int) -> "Game":
        return replace(self, moves=self.moves[:moves])

    def sgf(self) -> str:
        def letters(move: str) -> str:
            return "" if move == "pass" else chr(97 + COLUMNS.index(move[0])) + chr(97 + self.size - int(move[1:]))

        nodes = "".join(f";{'BW'[index % 2]}[{letters(move)}]" for index, move in enumerate(self.moves))
        return f"(;SZ[{self.size}]RU[{self.rules}]KM[{self.komi}]{nodes})"


class Programs:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.anygo: str = arguments.anygo
        self.folder: Path = arguments.folder
        self.folder.mkdir(parents=True, exist_ok=True)
        command = [arguments.katago, "analysis", "-model", arguments.model, "-config", str(CONFIG)]
        pipe = subprocess.PIPE
        self.katago = subprocess.Popen([*command, "-override-config", ANALYSIS], stdin=pipe, stdout=pipe, text=True)

    def kept(self, program: str, question: object, ask: Callable[[], str]) -> str:
        path = self.folder / f"{program}-{hashlib.sha256(repr(question).encode()).hexdigest()[:20]}"
        if not path.exists():
            path.with_suffix(".part").write_text(ask())
            path.with_suffix(".part").rename(path)
        return path.read_text()

    def consult(self, game: Game, visits: int) -> Json:
        """What KataGo makes of the last position."""
        query = {
            "id": "",
            "moves": [["BW"[index % 2], move] for index, move in enumerate(game.moves)],
            "rules": game.rules,
            "komi": game.komi,
            "boardXSize": game.size,
            "boardYSize": game.size,
            "maxVisits": visits,
            "includePolicy": True,
        }

        def ask() -> str:
            assert self.katago.stdin and self.katago.stdout
            print(json.dumps(query), file=self.katago.stdin, flush=True)
            answer: str = self.katago.stdout.readline()
            if "rootInfo" not in answer:
                raise SystemExit(f"KataGo did not answer: {answer}")
            return answer

        answer: Json = json.loads(self.kept("katago", query, ask))
        return answer

    def lead(self, game: Game) -> float:
        return float(self.consult(game, JUDGING_VISITS)["rootInfo"]["scoreLead"])

    def analyze(self, game: Game, *flags: str) -> list[Json]:
        """The readings, and then the summary."""
        command = ["analyze", "-", "--json", *flags]

        def ask() -> str:
            return subprocess.check_output([self.anygo, *command], input=game.sgf(), text=True)

        return [json.loads(line) for line in self.kept("anygo", (game, command), ask).splitlines()]

    def reading(self, game: Game, moves: int, *flags: str) -> Json:
        # The end of a game comes with a range that reaches past the last move.
        numbers = f"{moves}-{moves + 1}" if moves == len(game.moves) else str(moves + 1)
        return self.analyze(game, "--moves", numbers, *flags)[-2]


def real_games(anygo: str, corpus: Path, count: int) -> list[Game]:
    with (corpus / "index.tsv").open() as index:
        rows = [row for row in csv.DictReader(index, delimiter="\t") if row["size"] == "19"]
    random.Random(1).shuffle(rows)
    games = []
    for row in rows:
        record = json.loads(subprocess.check_output([anygo, "convert", corpus / row["file"], "--json"]))
        settings, actions = record["settings"], record["actions"]
        turns = [(action["do"] in ("play", "pass"), action.get("color")) for action in actions]
        alternates = all(turn == (True, ["black", "white"][index % 2]) for index, turn in enumerate(turns))
        if alternates and settings["rules"] in ("chinese", "japanese") and not any(settings["setup"].values()):
            moves = tuple(action.get("point", "pass") for action in actions)
            games.append(Game(19, settings["rules"], float(settings["komi"]), moves))
        if len(games) == count:
            break
    return games


def measure_lead(programs: Programs, games: list[Game]) -> None:
    for flags in [[], ["--quick"]]:
        print(f"{len(games)} games", *flags)
        pairs: dict[str, list[tuple[float, float]]] = {f"{stage:.0%}": [] for stage in STAGES}
        for game in games:
            for stage in STAGES:
                moves = round(stage * len(game.moves))
                ours = programs.reading(game, moves, *flags)["lead"]["black"]
                pairs[f"{stage:.0%}"].append((ours, programs.lead(game.first(moves))))
        is_close = [abs(theirs) <= CLOSE for _, theirs in pairs["100%"]]
        close = [pair for some in pairs.values() for pair in itertools.compress(some, is_close)]
        pairs["all"] = [pair for some in pairs.values() for pair in some]
        for name, leads in [*pairs.items(), *([(f"{sum(is_close)} close games", close)] if close else [])]:
            errors = [abs(ours - theirs) for ours, theirs in leads]
            agrees = [ours * theirs > 0 for ours, theirs in leads if abs(theirs) >= 3]
            print(
                f"{name:>5}: mean error {statistics.mean(errors):.1f}, median {statistics.median(errors):.1f},",
                f"largest {max(errors):.1f}, same leader in {sum(agrees)} of {len(agrees)}",
            )


def measure_mistakes(programs: Programs, games: list[Game]) -> None:
    """Whether what a review calls a mistake loses at least half as much by KataGo's reading."""
    upheld = []
    for game in games:
        for mistake in programs.analyze(game)[-1]["mistakes"][:LISTED]:
            before, after = (programs.lead(game.first(mistake["move"] - back)) for back in (1, 0))
            upheld.append((before - after) * (1 if mistake["color"] == "black" else -1) >= mistake["cost"] / 2)
    print(f"KataGo upholds {sum(upheld)} of {len(upheld)} mistakes in {len(games)} games")


def play_on(programs: Programs, game: Game, rng: random.Random) -> Game:
    """KataGo plays both sides, until both pass or it has made 250 moves for 361 points."""
    while len(game.moves) < 250 * game.size**2 // 361 and game.moves[-2:] != ("pass", "pass"):
        answer = programs.consult(game, PLAYING_VISITS)
        if len(game.moves) < 4:
            policy = [max(share, 0.0) for share in answer["policy"][:-1]]
            game = game.then(point(game, rng.choices(range(len(policy)), policy)[0]))
        else:
            game = game.then(min(answer["moveInfos"], key=lambda info: info["order"])["move"])
    return game


def point(game: Game, index: int) -> str:
    return f"{COLUMNS[index % game.size]}{game.size - index // game.size}"


def plant(programs: Programs, good: Game, rng: random.Random) -> tuple[Game, float]:
    """The game up to a random move, for which stands a random legal play that is a blunder; and its cost."""
    while True:
        before = good.first(rng.randrange(len(good.moves) // 10, len(good.moves) * 8 // 10))
        policy = programs.consult(before, JUDGING_VISITS)["policy"][:-1]
        after = before.then(point(good, rng.choice([index for index, share in enumerate(policy) if share >= 0])))
        cost = (programs.lead(before) - programs.lead(after)) * (-1) ** len(before.moves)
        if cost >= BLUNDER:
            return after, cost


def rank_in_sequel(programs: Programs, spoilt: Game, rng: random.Random) -> int | None:
    """KataGo plays on after the blunder, and the whole game is reviewed."""
    numbers = [mistake["move"] for mistake in programs.analyze(play_on(programs, spoilt, rng))[-1]["mistakes"]]
    return numbers.index(len(spoilt.moves)) + 1 if len(spoilt.moves) in numbers else None


def measure_blunders(programs: Programs, size: int, seeds: range) -> None:
    ranks, costs = [], []
    for seed in seeds:
        rng = random.Random(seed)
        spoilt, cost = plant(programs, play_on(programs, Game(size, "chinese", 7.5), rng), rng)
        ranks.append(rank_in_sequel(programs, spoilt, rng))
        costs.append(cost)
        print(f"seed {seed}, move {len(spoilt.moves)}, {spoilt.moves[-1]}: loses {cost:.1f}, rank {ranks[-1]}")
    found = sum(rank is not None and rank <= 3 for rank in ranks)
    print(
        f"{found} of {len(ranks)} in the top three, {ranks.count(1)} first; median cost {statistics.median(costs):.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("anygo", help="the program")
    parser.add_argument("katago", help="KataGo")
    parser.add_argument("model", help="its network")
    parser.add_argument("--folder", type=Path, default=Path("target/review"), help="where answers are kept")
    measures = parser.add_subparsers(dest="measure", required=True)
    for name, about in [("lead", "the error of the lead"), ("mistakes", "whether the listed mistakes are real")]:
        measure = measures.add_parser(name, help=f"{about} in real games")
        measure.add_argument("corpus", type=Path, help="the corpus's folder of scored games")
        measure.add_argument("--games", type=int, default=20)
    blunders = measures.add_parser("blunders", help="whether a planted blunder is among the top three mistakes")
    blunders.add_argument("--size", type=int, default=9, choices=range(7, 20))
    blunders.add_argument("--games", type=int, default=30)
    blunders.add_argument("--seed", type=int, default=200, help="the first game's; those below 200 are for tuning")
    arguments = parser.parse_args()
    programs = Programs(arguments)
    with programs.katago:
        if arguments.measure != "blunders":
            judge = measure_lead if arguments.measure == "lead" else measure_mistakes
            judge(programs, real_games(arguments.anygo, arguments.corpus, arguments.games))
        else:
            measure_blunders(programs, arguments.size, range(arguments.seed, arguments.seed + arguments.games))


if __name__ == "__main__":
    main()
