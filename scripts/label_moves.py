"""Has KataGo play itself by its policy alone, and prints each game with that policy as a line of JSON.

The example `learn` of anygo-engine fits the weights of the move features to these games.
"""

import argparse
import json
import random
import subprocess
import tempfile

COLUMNS = "ABCDEFGHJKLMNOPQRST"
SIZES = [7, 9, 9, 9, 9, 9, 9, 9, 11, 13]
# Playouts and searches are full of poor plays, so the teacher must show how to answer those too.
RANDOM_SHARE = 0.1
LEAST_POLICY = 0.003
SETTINGS = """
logAllGTPCommunication = false
logSearchInfo = false
logToStderr = false
rules = chinese
numSearchThreads = 1
numEigenThreadsPerModel = 1
"""


def ask(katago: subprocess.Popen[str], command: str) -> list[str]:
    """The words of the answer to a GTP command."""
    assert katago.stdin and katago.stdout
    print(command, file=katago.stdin, flush=True)
    words: list[str] = []
    while (line := katago.stdout.readline()) and (line.strip() or not words):
        words += line.split()
    if not words or words[0] != "=":
        raise SystemExit(f"KataGo refused {command}: {' '.join(words)}")
    return words[1:]


def play_game(katago: subprocess.Popen[str], size: int, rng: random.Random) -> list[dict[str, object]]:
    """The turns of one game, until the teacher would rather pass."""
    points = [f"{COLUMNS[column]}{row}" for row in range(size, 0, -1) for column in range(size)]
    turns: list[dict[str, object]] = []
    komi = 7.0
    ask(katago, f"boardsize {size}")
    ask(katago, "clear_board")
    while len(turns) < 2 * size * size:
        ask(katago, f"komi {komi}")
        words = ask(katago, f"kata-raw-nn {rng.randrange(8)}")
        shares = zip(points, words[words.index("policy") + 1 :], strict=False)
        policy = {point: float(share) for point, share in shares if share != "NAN"}
        if not policy or float(words[words.index("policyPass") + 1]) > 0.1:
            break
        weights = None if rng.random() < RANDOM_SHARE else list(policy.values())
        played = rng.choices(list(policy), weights)[0]
        ask(katago, f"play {'bw'[len(turns) % 2]} {played}")
        likely = {point: round(share, 3) for point, share in policy.items() if share >= LEAST_POLICY}
        turns.append({"policy": likely, "played": played})
        # In a game that is kept even, every point matters to the teacher.
        komi = max(-100, min(100, round(2 * (komi - 0.7 * float(words[words.index("whiteLead") + 1]))) / 2))
    return turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("katago", help="the program")
    parser.add_argument("model", help="its network")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)
    with tempfile.NamedTemporaryFile("w", suffix=".cfg") as settings:
        print(SETTINGS, file=settings, flush=True)
        command = [arguments.katago, "gtp", "-model", arguments.model, "-config", settings.name]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as katago:
            for _ in range(arguments.games):
                size = rng.choice(SIZES)
                print(json.dumps({"board": size, "turns": play_game(katago, size, rng)}), flush=True)


if __name__ == "__main__":
    main()
