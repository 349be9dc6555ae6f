"""Has the crate anygo-backprop run the blocks, which on a processor it does several times as fast as PyTorch."""

import struct
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from lessons import Bags, Batch
from model import Model

# A graph has about so many points, so that its channels stay in a core's own cache.
POINTS_PER_GRAPH = 300


class Backprop:
    def __init__(self, program: Path, threads: int) -> None:
        pipe = subprocess.PIPE
        command = [str(program), str(threads)]
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=1 << 18, pipesize=1 << 20)
        assert self.process.stdin and self.process.stdout
        self.requests, self.answers = self.process.stdin, self.process.stdout

    def close(self) -> None:
        self.process.communicate()

    def trunk(self, model: Model, batch: Batch) -> Tensor:
        """What `Model.trunk` gives. Its gradient must be taken before the next call."""
        return Blocks.apply(self, model, batch, model.planes, model.send[:-1], model.hear, model.update)

    def send(self, *arrays: NDArray[Any]) -> None:
        for array in arrays:
            self.requests.write(struct.pack("N", array.nbytes))
            self.requests.write(np.ascontiguousarray(array).data)

    def receive(self, count: int) -> Tensor:
        """So many arrays, as one."""
        self.requests.flush()
        parts = []
        for _ in range(count):
            if not (length := self.answers.read(struct.calcsize("N"))):
                raise SystemExit("Training has stopped, since the program that finds its gradients has ended.")
            parts.append(np.frombuffer(self.answers.read(*struct.unpack("N", length)), np.float32))
        return torch.from_numpy(np.concatenate(parts))


class Blocks(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, backprop: Backprop, model: Model, batch: Batch, *parameters: Tensor) -> Tensor:
        graphs = split(batch)
        reaches = np.frombuffer(model.shape.reaches.encode(), np.uint8)
        backprop.send(np.array([model.shape.width, len(graphs)], np.uint32), reaches)
        backprop.send(*(parameter.detach().numpy() for parameter in parameters))
        for first, end in graphs:
            backprop.send(batch.bits[first:end], *lists(batch.near[0], 3, first, end))
            backprop.send(*lists(batch.jumps[0], 1, first, end))
            groups = (numbers.numpy()[first:end] for numbers in (batch.pieces, batch.boards))
            backprop.send(*((numbers - numbers.min()).astype(np.uint32) for numbers in groups))
        context.backprop, context.graphs, context.shapes = backprop, graphs, [each.shape for each in parameters]
        return backprop.receive(len(graphs)).view(-1, model.shape.trunk)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        context.backprop.send(*(gradients[0].numpy()[first:end] for first, end in context.graphs))
        parts = context.backprop.receive(1).split([shape.numel() for shape in context.shapes])
        return None, None, None, *(part.view(shape) for part, shape in zip(parts, context.shapes, strict=True))


def split(batch: Batch) -> list[tuple[int, int]]:
    """Ranges of points that hold whole positions."""
    bounds, ends = [0], batch.sizes.int().cumsum(0).tolist()
    for end in ends:
        if end - bounds[-1] >= POINTS_PER_GRAPH or end == ends[-1]:
            bounds.append(end)
    return list(zip(bounds, bounds[1:], strict=False))


def lists(bags: Bags, rows_per_point: int, first: int, end: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """The sources and the bounds of some points' rows, counted from the first of those points."""
    sources, starts = bags[0].numpy(), bags[1].numpy()
    bounds = starts[rows_per_point * first : rows_per_point * end + 1]
    if rows_per_point * end == len(starts):
        bounds = np.append(bounds, np.int32(len(sources)))
    return sources[bounds[0] : bounds[-1]] - np.int32(first), bounds - bounds[0]
