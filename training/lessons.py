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
    [
        ("planes", "u1", PLANES // 8),
        *((name, "<u2") for name in ("piece", "zone", "policy")),
        ("shares", "u1", COLORS),
        *((name, "u1") for name in ("legal", "kind")),
    ]
)


class Board:
    """Who hears whom."""

    def __init__(self, described: dict[str, Any]) -> None:
        self.name: str = described["name"]
        self.points = len(described["neighbors"])
        # For each relation, the sources of all points in a row, and where those of each begin and the last end.
        self.relations = [
            (np.array([source for row in rows for source in row], np.uint32), np.cumsum([0, *map(len, rows)], 0, "u4"))
            for rows in (described[name] for name in ("neighbors", "diagonals", "jumps"))
        ]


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


class Batch:
    """Positions on any boards, one after another. Colours are in turn order, from the one to play."""

    def __init__(self, lessons: list[Lesson], device: torch.device) -> None:
        self.device, tensor = device, self.tensor
        # Those with hints come first, so that their points are a slice.
        self.lessons = lessons = sorted(lessons, key=lambda lesson: not lesson.hints.size)
        self.distinct_boards = {lesson.board.name: lesson.board for lesson in lessons}
        self.points = points = np.frombuffer(b"".join(lesson.points.tobytes() for lesson in lessons), POINT)
        positions = np.frombuffer(b"".join(lesson.position.tobytes() for lesson in lessons), POSITION)
        self.lengths = sizes = np.array([lesson.board.points for lesson in lessons])
        self.boards = tensor(np.repeat(np.arange(len(lessons)), sizes), np.int64)
        self.sizes = tensor(sizes)
        self.policy = tensor(points["policy"]) / 65535
        self.shares = tensor(points["shares"]) / 255
        self.legal = tensor(points["legal"])
        hints = np.concatenate([lesson.hints.reshape(-1) for lesson in lessons])
        self.hints = tensor(hints).view(-1, HINTS).div_(64)
        self.colors, self.leads, self.swing, self.passing, self.teaches_policy = (
            tensor(positions[name]) for name in ("colors", "leads", "swing", "passing", "teaches_policy")
        )
        self.is_from_teacher = tensor(np.array([lesson.hints.size > 0 for lesson in lessons]))
        self.is_playing = tensor(np.arange(COLORS) < positions["colors"][:, None])

    def tensor(self, values: NDArray[Any], kind: type = np.float32) -> Tensor:
        return torch.from_numpy(np.array(values, kind)).to(self.device)

    def totals(self, of_points: Tensor) -> Tensor:
        """The sum over each position's points."""
        return of_points.new_zeros(len(self.sizes), *of_points.shape[1:]).index_add(0, self.boards, of_points)
