"""Reads the files of lessons that the crate anygo-train writes, and joins their positions into batches."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

PLANES = 128
COLORS = 6
HINTS = 64
FACTS = ("board", "colors", "swing", "passing", "teaches_policy", "surprise")
POSITION = np.dtype([*((name, "<f4") for name in FACTS), ("leads", "<f4", COLORS)])
POINT = np.dtype(
    [("planes", "u1", PLANES // 8), ("piece", "<u2"), ("policy", "<u2"), ("shares", "u1", COLORS), ("legal", "u1")]
)
# What more points than this tell one is scaled down, as in the engine's forward.rs.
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
        self.points = len(described["neighbors"])
        around = enumerate(zip(described["neighbors"], described["diagonals"], strict=True))
        self.near = Sums.both_ways([row for point, rows in around for row in ([point], *rows)], self.points)
        self.jumps = Sums.both_ways(described["jumps"], self.points)


@dataclass
class Lesson:
    board: Board
    position: np.void
    points: NDArray[np.void]
    hints: NDArray[np.uint8]


class Lessons:
    """One file: a line of JSON with the boards, then all positions, all their points, and the hints if it has any."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            header = json.loads(file.readline())
            self.positions = np.fromfile(file, POSITION, header["positions"])
            rest = np.memmap(path, np.uint8, "r", file.tell()).view(np.ndarray)
        self.boards = [Board(described) for described in header["boards"]]
        self.sizes = np.array([board.points for board in self.boards])[self.positions["board"].astype(int)]
        self.ends = np.cumsum(self.sizes)
        count = header["points"]
        if self.sizes.sum() != count or len(rest) != count * (POINT.itemsize + header["hints"]):
            raise SystemExit(f"{path} is damaged: its points do not fit its positions")
        self.points = rest[: count * POINT.itemsize].view(POINT)
        self.hints = rest[count * POINT.itemsize :].reshape(count, header["hints"])

    def __len__(self) -> int:
        return len(self.positions)

    def __getitem__(self, index: int) -> Lesson:
        position, end = self.positions[index], self.ends[index]
        board = self.boards[int(position["board"])]
        return Lesson(board, position, self.points[end - board.points : end], self.hints[end - board.points : end])


Bags = tuple[Tensor, Tensor, Tensor]


class Batch:
    """Positions on any boards, as one graph. Colours are in turn order, from the one to play."""

    def __init__(self, lessons: list[Lesson], device: torch.device) -> None:
        def tensor(values: NDArray[Any], kind: type = np.float32) -> Tensor:
            return torch.from_numpy(np.array(values, kind)).to(device)

        def joined(parts: list[Sums], starts: NDArray[np.int32]) -> Bags:
            sources = np.concatenate([part.sources + start for part, start in zip(parts, starts, strict=True)])
            counts = np.concatenate([part.counts for part in parts])
            weights = np.concatenate([part.weights for part in parts])
            return tensor(sources, np.int32), tensor(np.cumsum(counts) - counts, np.int32), tensor(weights)

        # Those with hints come first, so that their points are a slice.
        lessons = sorted(lessons, key=lambda lesson: not lesson.hints.size)
        sizes = np.array([lesson.board.points for lesson in lessons], np.int32)
        starts = np.cumsum(sizes, dtype=np.int32) - sizes
        points = np.frombuffer(b"".join(lesson.points.tobytes() for lesson in lessons), POINT)
        positions = np.frombuffer(b"".join(lesson.position.tobytes() for lesson in lessons), POSITION)
        near, jumps = [lesson.board.near for lesson in lessons], [lesson.board.jumps for lesson in lessons]
        self.near = joined([sums[0] for sums in near], starts), joined([sums[1] for sums in near], 3 * starts)
        self.jumps = joined([sums[0] for sums in jumps], starts), joined([sums[1] for sums in jumps], starts)
        pieces = np.maximum.reduceat(points["piece"], starts).astype(np.int64) + 1
        self.pieces = tensor(points["piece"] + np.repeat(np.cumsum(pieces) - pieces, sizes), np.int64)
        self.boards = tensor(np.repeat(np.arange(len(lessons)), sizes), np.int64)
        self.sizes = tensor(sizes)
        self.bits = points["planes"]
        self.policy = tensor(points["policy"]) / 65535
        self.shares = tensor(points["shares"]) / 255
        self.legal = tensor(points["legal"])
        self.hints = tensor(np.concatenate([lesson.hints.reshape(-1) for lesson in lessons])).view(-1, HINTS) / 64
        self.colors, self.leads, self.swing, self.passing, self.teaches_policy = (
            tensor(positions[name]) for name in ("colors", "leads", "swing", "passing", "teaches_policy")
        )
        self.is_playing = tensor(np.arange(COLORS) < positions["colors"][:, None])

    def planes(self) -> Tensor:
        return torch.from_numpy(np.unpackbits(self.bits, axis=1, bitorder="little")).to(self.sizes)

    def totals(self, of_points: Tensor) -> Tensor:
        """The sum over each position's points."""
        return of_points.new_zeros(len(self.sizes), *of_points.shape[1:]).index_add(0, self.boards, of_points)
