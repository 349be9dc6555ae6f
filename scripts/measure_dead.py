"""Measures the dead stones of `anygo score` against KataGo, for docs/measurements.md.

KataGo judges each position twice, once with each colour to play. A chain is clearly alive, or clearly dead, if its
stones' mean ownership says so both times. KataGo's answers are kept in a folder, so a second run is quick.
"""

import argparse
import hashlib
import json
import re
import resource
import statistics
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from make_endings import Ending, Point

COLUMNS = "ABCDEFGHJKLMNOPQRST"
CONFIG = Path(__file__).parent.parent / "training" / "katago.cfg"
ANALYSIS = "numAnalysisThreads=1,nnMaxBatchSize=1,reportAnalysisWinratesAs=BLACK,nnRandSeed=1"
# Ownership runs from -1 for stones that are sure to die to 1.
CLEAR = 0.8
# If anygo proposes a chain as dead and KataGo at first sight gives it more than this, KataGo searches.
SUSPECT = -0.3
SEARCH_VISITS = 40


def parse(line: str) -> Ending:
    """Reads a line of make_endings.py."""
    values = {key: re.findall(r"\[(.*?)\]", text) for key, text in re.findall(r"([A-Z]+)((?:\[.*?\])+)", line)}
    sides = [int(side) for side in values["SZ"][0].split(":")]
    stones = {(ord(x) - 97, ord(y) - 97): color for color in "BW" for x, y in values.get(f"A{color}", [])}
    return Ending(values["GN"][0], sides[0], sides[-1], stones)


def name(ending: Ending, point: Point) -> str:
    return f"{COLUMNS[point[0]]}{ending.height - point[1]}"


class KataGo:
    def __init__(self, program: str, model: str, folder: Path) -> None:
        self.folder = folder / Path(model).name
        self.folder.mkdir(parents=True, exist_ok=True)
        command = [program, "analysis", "-model", model, "-config", str(CONFIG), "-override-config", ANALYSIS]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ownership(self, ending: Ending, first: str, visits: int) -> list[float]:
        """Black's, row by row from the top."""
        query = {
            "id": "",
            "initialStones": [[color, name(ending, point)] for point, color in sorted(ending.stones.items())],
            "initialPlayer": first,
            "moves": [],
            "rules": "chinese",
            "komi": 7.5,
            "boardXSize": ending.width,
            "boardYSize": ending.height,
            "maxVisits": visits,
            "includeOwnership": True,
        }
        path = self.folder / hashlib.sha256(json.dumps(query).encode()).hexdigest()[:20]
        if not path.exists():
            assert self.process.stdin and self.process.stdout
            print(json.dumps(query), file=self.process.stdin, flush=True)
            answer = self.process.stdout.readline()
            if "ownership" not in answer:
                raise SystemExit(f"KataGo did not judge {ending.name}: {answer}")
            path.with_suffix(".part").write_text(json.dumps(json.loads(answer)["ownership"]))
            path.with_suffix(".part").rename(path)
        ownership: list[float] = json.loads(path.read_text())
        return ownership

    def fates(self, ending: Ending, chains: list[list[Point]], visits: int) -> list[list[float]]:
        """Each chain's mean ownership for its own colour, with either colour first."""
        views = [self.ownership(ending, first, visits) for first in "BW"]

        def mean(chain: list[Point], view: list[float]) -> float:
            sign = 1 if ending.stones[chain[0]] == "B" else -1
            return sign * statistics.fmean(view[y * ending.width + x] for x, y in chain)

        return [[mean(chain, view) for view in views] for chain in chains]


def compare(katago: KataGo, ending: Ending, count: dict[str, Any]) -> Counter[str]:
    """Tallies the chains of one position, and prints those that were killed wrongly."""
    chains = ending.chains()
    doubtful = {stone for group in count.get("doubtful", []) for stone in group}
    tally = Counter({"positions": 1, "positions with a doubt": int(bool(doubtful))})
    for number, (chain, fates) in enumerate(zip(chains, katago.fates(ending, chains, 1), strict=True)):
        stone = name(ending, chain[0])
        is_proposed = stone in count["dead"]
        if max(fates) <= -CLEAR:
            tally["clearly dead"] += 1
            tally["missed"] += not is_proposed
            tally["missed and not in doubt"] += not is_proposed and stone not in doubtful
        tally["clearly alive"] += min(fates) >= CLEAR
        if is_proposed and min(fates) > SUSPECT:
            worst = min(katago.fates(ending, chains, SEARCH_VISITS)[number])
            tally["killed and alive at first sight only"] += worst < CLEAR <= min(fates)
            tally["killed"] += worst >= CLEAR
            tally["killed though likelier alive"] += 0 < worst < CLEAR
            if worst > 0:
                print(f"{ending.name}: {len(chain)} stones at {stone} are proposed dead, with ownership {worst:.2f}")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("anygo", help="the program")
    parser.add_argument("katago", help="KataGo")
    parser.add_argument("model", help="its network")
    parser.add_argument("endings", type=Path, help="the output of make_endings.py")
    parser.add_argument("--folder", type=Path, default=Path("target/dead"), help="where KataGo's answers are kept")
    arguments = parser.parse_args()
    endings = [parse(line) for line in arguments.endings.read_text().splitlines()]
    counts = subprocess.check_output([arguments.anygo, "score", arguments.endings, "--json"], text=True).splitlines()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"{(usage.ru_utime + usage.ru_stime) / len(endings):.3f} s of processor time for a count")

    katago = KataGo(arguments.katago, arguments.model, arguments.folder)
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    with katago.process:
        for ending, count in zip(endings, counts, strict=True):
            tally = compare(katago, ending, json.loads(count))
            for kind in ["all", ending.name.split()[0]]:
                tallies[kind].update(tally)
    for kind, tally in tallies.items():
        print(f"{kind}: {dict(sorted(tally.items()))}")


if __name__ == "__main__":
    main()
