"""A batch as one graph, and what its points hear. This is for a graphics card: `backprop.py` does the same faster on a
processor."""

from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor

from lessons import Batch

# What more points than this tell one is scaled down, as in the engine's messages.rs.
USUAL_SOURCES = 4


class Largest(torch.autograd.Function):
    """The largest of each group's messages, none of which is negative. The groups are numbered without gaps.

    PyTorch's own derivative of this takes several times as long on a processor."""

    @staticmethod
    def forward(context: Any, messages: Tensor, groups: Tensor) -> Tensor:
        largest = messages.new_zeros(int(groups.max()) + 1, messages.shape[1])
        largest.scatter_reduce_(0, groups[:, None].expand_as(messages), messages, "amax")
        context.save_for_backward(messages, groups, largest)
        return largest

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        messages, groups, largest = context.saved_tensors
        is_largest = largest.index_select(0, groups).eq_(messages)
        ties = torch.zeros_like(largest).index_add_(0, groups, is_largest)
        return (gradients[0] / ties).index_select(0, groups).mul_(is_largest), None


class Graph:
    def __init__(self, batch: Batch) -> None:
        tensor, sizes = partial(batch.tensor, kind=np.int64), batch.lengths

        def groups(name: str) -> Tensor:
            counts = np.maximum.reduceat(batch.points[name], starts).astype(int) + 1
            return tensor(batch.points[name] + np.repeat(np.cumsum(counts) - counts, sizes))

        def relation(index: int) -> tuple[Tensor, Tensor, Tensor]:
            lists = [lesson.board.relations[index] for lesson in batch.lessons]
            sources = np.concatenate([sources + start for (sources, _), start in zip(lists, starts, strict=True)])
            counts = np.concatenate([np.diff(bounds) for _, bounds in lists]).astype(int)
            scales = USUAL_SOURCES / np.maximum(counts, USUAL_SOURCES)
            return tensor(sources), tensor(np.cumsum(counts) - counts), batch.tensor(scales[:, None])

        starts = np.cumsum(sizes) - sizes
        self.planes = batch.tensor(np.unpackbits(batch.points["planes"], axis=1, bitorder="little"))
        self.kinds = tensor(batch.points["kind"])
        self.relations = [relation(index) for index in range(3)]
        self.groups = {"p": groups("piece"), "z": groups("zone"), "b": batch.boards}

    def listen(self, messages: Tensor, reach: str) -> Tensor:
        """Each point's own message, its neighbours', its diagonals' and those within the reach, side by side."""
        heard = [messages]
        for sources, starts, scales in self.relations[: 3 if reach == "j" else 2]:
            heard.append(scales * torch.nn.functional.embedding_bag(sources, messages, starts, mode="sum"))
        if reach == "z":
            sums = torch.ones_like(messages).index_add(0, self.groups[reach], messages)
            heard.append(sums[self.groups[reach]].sqrt() - 1)
        elif reach != "j":
            heard.append(Largest.apply(messages, self.groups[reach])[self.groups[reach]])
        return torch.cat(heard, 1)
