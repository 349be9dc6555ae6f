"""Parses and replays every SGF file in a folder with sgfmill, and prints the moves and the seconds that it took."""

import sys
import time
from pathlib import Path

from sgfmill import sgf, sgf_moves


def replay(path: Path) -> int:
    board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(path.read_bytes()))
    for color, move in moves:
        if move is not None:
            board.play(*move, color)
    return len(moves)


start = time.perf_counter()
total = sum(replay(path) for path in sorted(Path(sys.argv[1]).glob("*.sgf")))
print(total, time.perf_counter() - start)
