"""Tries several of the search's numbers in one match.

Each pair of games gives each number one of its two values by lot, and the opponent the other. So every game says
something about every number, and one match does the work of several.
"""

import argparse
import json
import math
import random
import subprocess


def elo(share: float) -> str:
    share = min(max(share, 0.001), 0.999)
    return f"{400 * math.log10(share / (1 - share)):+.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Further flags go to anygo match.", allow_abbrev=False)
    parser.add_argument("anygo", help="the program")
    parser.add_argument("player", help="as in a match, such as visits:100")
    parser.add_argument("numbers", nargs="+", metavar="NAME=ONE:OTHER", help="a number of tuning.rs, and two values")
    parser.add_argument("--pairs", type=int, default=300, help="of games")
    parser.add_argument("--seed", type=int, default=0)
    arguments, flags = parser.parse_known_args()
    values = {name: both.split(":") for name, both in (number.split("=") for number in arguments.numbers)}
    # For each number, the share of each pair of games that its second value has won.
    shares: dict[str, list[float]] = {name: [] for name in values}
    rng = random.Random(arguments.seed)
    for _ in range(arguments.pairs):
        drawn = {name: rng.randrange(2) for name in values}
        first, second = (
            ",".join([arguments.player, *(f"{name}={values[name][drawn[name] ^ side]}" for name in values)])
            for side in (0, 1)
        )
        match = ["match", "--first", first, "--second", second, "--seed", str(rng.getrandbits(32)), *flags]
        lines = subprocess.check_output([arguments.anygo, *match, "--games", "2", "--opening", "2", "--json"])
        won = json.loads(lines.splitlines()[-1])["win_rate"]["value"]
        for name in values:
            shares[name].append(won if drawn[name] else 1 - won)
    for name, pairs in shares.items():
        mean = sum(pairs) / len(pairs)
        doubt = 1.96 * math.sqrt(sum((share - mean) ** 2 for share in pairs)) / len(pairs)
        one, other = values[name]
        print(f"{name}: {other} against {one}: {elo(mean)} Elo ({elo(mean - doubt)} to {elo(mean + doubt)})")


if __name__ == "__main__":
    main()
