"""Prints the stones at the end of each given SGF file as sgfmill sees them: one JSON object a line."""

import json
import sys
from pathlib import Path

from sgfmill import common, sgf, sgf_moves


def stones(path: Path) -> dict[str, list[str]]:
    board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(path.read_bytes()))
    for color, move in moves:
        if move is not None:
            board.play(*move, color)
    occupied = board.list_occupied_points()
    return {
        name: sorted(common.format_vertex(point) for color, point in occupied if color == name[0])
        for name in ("black", "white")
    }


for argument in sys.argv[1:]:
    print(json.dumps(stones(Path(argument))))
