"""Measures the fair komi that the new-game form offers, with `anygo komi --estimate`, and rewrites its data file.

Each row of the file says what to measure: a board, the colours, a level and a number of games. Add a row with those
four to add a board.
"""

import argparse
import json
import re
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "web/src/features/setup/fair-komi.json"
PLAN = ("board", "colors", "level", "games")
SEED = 1

Row = dict[str, Any]


def measured(row: Row, program: str, seconds: float | None) -> Row:
    flags = {name: row[name] for name in PLAN} | {"seed": SEED, "rules": "chinese"}
    if seconds is not None:
        flags |= {"games": 1_000_000, "max-time": seconds}
    command = [program, "komi", "--estimate", "--self-play", "--json"]
    command += [f"--{name}={value}" for name, value in flags.items()]
    found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return {name: row[name] for name in PLAN} | {name: found[name] for name in ("games", "komi", "interval")}


def as_prettier_has_it(rows: list[Row]) -> str:
    """Indented, with each interval on one line."""
    return re.sub(r"\[\s+(\S+),\s+(\S+)\s+]", r"[\1, \2]", json.dumps(rows, indent=2)) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", metavar="BOARD", help="only the rows with these boards")
    parser.add_argument("--program", default=str(ROOT / "target/release/anygo"), help="the anygo to run")
    parser.add_argument("--seconds", type=float, help="play for so long on each board, instead of its number of games")
    arguments = parser.parse_args()
    rows: list[Row] = json.loads(DATA.read_text(encoding="utf-8"))
    if unknown := set(arguments.boards) - {row["board"] for row in rows}:
        parser.error(f"{DATA.name} has no row for {', '.join(sorted(unknown))}")
    for index, row in enumerate(rows):
        if row["board"] in arguments.boards or not arguments.boards:
            try:
                rows[index] = measured(row, arguments.program, arguments.seconds)
            except (OSError, subprocess.CalledProcessError) as error:
                parser.exit(1, f"{row['board']} could not be measured: {error}\n")
            print(json.dumps(rows[index]), flush=True)
            DATA.write_text(as_prettier_has_it(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
