"""Calls the example `trainer` of the crate anygo-train, which does all that takes playing Go."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import weights
from curriculum import Game

PRACTICE_VISITS = 24
# Finding a point's facts, and the search around the network, take about as long as so many of its products.
OVERHEAD = 30_000


@dataclass(frozen=True)
class Trainer:
    # The folder of the built examples.
    programs: Path
    # KataGo, and the network that teaches.
    katago: Path
    teacher: Path
    cores: int

    def run(self, *arguments: object, folder: Path | None = None) -> str:
        command = [str(self.programs / "trainer"), *map(str, arguments)]
        done = subprocess.run(command, stdout=subprocess.PIPE, text=True, cwd=folder)
        if done.returncode:
            raise SystemExit(f"Training has stopped, since its step {arguments[0]} has failed.")
        return done.stdout

    def make(self, stem: Path, step: str, student: Path, points: int, seed: int, *arguments: object) -> None:
        """Has the jobs write a file of lessons each, unless it is there."""

        # The fit has the other cores.
        jobs = max(1, self.cores // 2)

        def part(job: int) -> None:
            path = stem.with_name(f"{stem.name}-{job}.lessons")
            if not path.exists():
                self.run(step, path, student, *arguments, "--points", points // jobs, "--seed", seed * 1000 + job)

        with ThreadPoolExecutor(jobs) as pool:
            list(pool.map(part, range(jobs)))

    def teach(self, stem: Path, student: Path, points: int, seed: int) -> None:
        self.make(stem, "teach", student, points, seed, self.teacher)

    def practise(self, stem: Path, student: Path, points: int, seed: int, games: list[tuple[Game, float]]) -> None:
        exercises = [json.dumps({**game, "weight": weight}) for game, weight in games]
        self.make(stem, "practise", student, points, seed, *exercises, "--visits", PRACTICE_VISITS)

    def write_exam(self, path: Path, student: Path, side: int) -> None:
        """It first checks that the teacher gives KataGo's own numbers."""
        check = ["--check", self.katago, Path(__file__).with_name("katago.cfg")]
        self.run("teach", path, student, self.teacher, "--side", side, "--points", 1200 * side * side, *check)

    def gate(self, players: list[Path], games: list[tuple[Game, int]], visits: int, seed: int) -> list[dict[str, Any]]:
        """How the first of two files in one folder does. The dearer has so many visits, and the other as many as
        cost the same, so that other programs on the machine cannot upset the result."""
        costs = [weights.load(path).shape.products() + OVERHEAD for path in players]
        specs = [
            f"visits:{visits * max(costs) // cost},search=network,weights={path.name}"
            for path, cost in zip(players, costs, strict=True)
        ]

        def play(game: Game, count: int) -> dict[str, Any]:
            arguments = [*specs, json.dumps(game), "--games", count, "--seed", seed]
            return {"game": game, **json.loads(self.run("gate", *arguments, folder=players[0].parent))}

        with ThreadPoolExecutor(self.cores) as pool:
            return list(pool.map(play, *zip(*games, strict=True)))


def surplus(results: list[dict[str, Any]]) -> float:
    """The wins beyond those of an equal player, in standard deviations of such a player's."""
    excess = sum(result["wins"] - result["games"] / result["colors"] for result in results)
    variance = sum(result["games"] * (result["colors"] - 1) / result["colors"] ** 2 for result in results)
    return float(excess / variance**0.5)
