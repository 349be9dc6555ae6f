"""The record of the finished rounds, which is also what tells a run where to go on."""

import json
from pathlib import Path
from typing import Any

from fit import write

Round = dict[str, Any]


class Curve:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "curve.jsonl"
        lines = self.path.read_text().splitlines() if self.path.exists() else []
        self.rounds: list[Round] = [json.loads(line) for line in lines]

    def add(self, finished: Round) -> None:
        self.rounds.append(finished)
        write(self.path, "".join(json.dumps(each) + "\n" for each in self.rounds).encode())

    def lines(self) -> list[str]:
        hours, lines = 0.0, []
        for each in self.rounds:
            hours += each["seconds"] / 3600
            wins, games = (sum(result[name] for result in each["gate"]) for name in ("wins", "games"))
            verdict = "kept" if each["best"] == each["round"] else f"round {each['best']} stays"
            exams = "".join(
                f"; {name} agrees {exam['agreement']:.1%}, policy {exam['policy']:.3f}, lead off {exam['lead']:.2f}"
                for name, exam in each["exams"].items()
            )
            lines.append(f"round {each['round']}, {hours:.2f} core-hours: won {wins:g} of {games}, {verdict}{exams}")
        return lines
