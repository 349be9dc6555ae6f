"""Reads the files of lessons that the crate anygo-train writes, and joins their positions into batches."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

POSITION = np.dtype([(name, "<f4") for name in ("board", "lead", "swing", "passing")])
POINT = np.dtype([("planes", "u1", 12), ("piece", "<u2"), ("policy", "<u2"), ("owner", "i1"), ("legal", "u1")])
# What more points than this tell one is scaled down, as in the engine's relations.rs.
USUAL_SOURCES = 4


@dataclass
class Sums:
    """A sparse matrix, in the form of `embedding_bag`: each row of the result is a weighted sum of some sources."""

    sources: NDArray[np.int32]
    counts: NDArray[np.int32]
    weights: NDArray[np.float32]

    @staticmethod
    def both_ways(rows: list[list[int]], width: int) -> tuple["Sums", "Sums"]:
        """The matrix with these rows, and its transpose."""
        counts = np.array([len(row) for row in rows], np.int32)
        sources = np.array([source for row in rows for source in row], np.int32)
        targets = np.repeat(np.arange(len(rows), dtype=np.int32), counts)
        weights = (USUAL_SOURCES / np.maximum(counts[targets], USUAL_SOURCES)).astype(np.float32)
        order = np.argsort(sources, kind="stable")
        back = Sums(targets[order], np.bincount(sources, minlength=width).astype(np.int32), weights[order])
        return Sums(sources, counts, weights), back


class Board:
    """Who hears whom. `near` has three rows for each point: itself, its neighbours and its diagonals."""

    def __init__(self, described: dict[str, Any]) -> None:
        self.spec: str = described["spec"]
        self.points = len(described["neighbors"])
        around = enumerate(zip(described["neighbors"], described["diagonals"], strict=True))
        self.near = Sums.both_ways([row for point, rows in around for row in ([point], *rows)], self.points)
        self.jumps = Sums.both_ways(described["jumps"], self.points)


@dataclass
class Lesson:
    board: Board
    position: np.void
    points: NDArray[np.void]


class Lessons:
    """One file: a line of JSON with the boards, then all positions, then all their points."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            header = json.loads(file.readline())
            self.positions = np.fromfile(file, POSITION, header["positions"])
            self.points = np.fromfile(file, POINT)
        self.planes: int = header["planes"]
        self.boards = [Board(described) for described in header["boards"]]
        sizes = np.array([board.points for board in self.boards])[self.positions["board"].astype(int)]
        self.ends = np.cumsum(sizes)
        if not len(self.ends) or self.ends[-1] != len(self.points):
            raise SystemExit(f"{path} is damaged: its points do not fit its positions")

    def __len__(self) -> int:
        return len(self.positions)

    def __getitem__(self, index: int) -> Lesson:
        position, end = self.positions[index], self.ends[index]
        board = self.boards[int(position["board"])]
        return Lesson(board, position, self.points[end - board.points : end])


Bags = tuple[Tensor, Tensor, Tensor]


def joined(parts: list[Sums], starts: NDArray[np.int32]) -> Bags:
    sources = np.concatenate([part.sources + start for part, start in zip(parts, starts, strict=True)])
    counts = np.concatenate([part.counts for part in parts])
    offsets = np.cumsum(counts, dtype=np.int32) - counts
    weights = np.concatenate([part.weights for part in parts])
    return torch.from_numpy(sources), torch.from_numpy(offsets), torch.from_numpy(weights)


class Batch:
    """Positions on any boards, as one graph."""

    def __init__(self, lessons: list[Lesson], planes: int) -> None:
        def tensor(values: NDArray[Any]) -> Tensor:
            return torch.from_numpy(values.astype(np.float32))

        sizes = np.array([lesson.board.points for lesson in lessons], np.int32)
        starts = np.cumsum(sizes, dtype=np.int32) - sizes
        points = np.frombuffer(b"".join(lesson.points.tobytes() for lesson in lessons), POINT)
        near, jumps = [lesson.board.near for lesson in lessons], [lesson.board.jumps for lesson in lessons]
        self.near = joined([sums[0] for sums in near], starts), joined([sums[1] for sums in near], 3 * starts)
        self.jumps = joined([sums[0] for sums in jumps], starts), joined([sums[1] for sums in jumps], starts)
        pieces = np.maximum.reduceat(points["piece"], starts).astype(np.int64) + 1
        self.pieces = torch.from_numpy(points["piece"] + np.repeat(np.cumsum(pieces) - pieces, sizes))
        self.boards = torch.from_numpy(np.repeat(np.arange(len(lessons)), sizes))
        self.sizes = tensor(sizes)
        self.planes = tensor(np.unpackbits(points["planes"], axis=1, count=planes, bitorder="little"))
        self.policy = tensor(points["policy"]) / 65535
        self.ownership = tensor(points["owner"]) / 127
        self.legal = tensor(points["legal"])
        self.lead, self.swing, self.passing = (
            tensor(np.array([lesson.position[name] for lesson in lessons])) for name in ("lead", "swing", "passing")
        )

    def totals(self, of_points: Tensor) -> Tensor:
        """The sum over each position's points."""
        return of_points.new_zeros(len(self.sizes)).index_add(0, self.boards, of_points)
