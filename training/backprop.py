"""Has the crate anygo-backprop run the blocks, which on a processor it does several times as fast as PyTorch."""

import struct
import subprocess
from io import BufferedReader
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from lessons import Batch
from model import Model
from weights import CHANNEL_UNIT


class Backprop:
    def __init__(self, program: Path, threads: int) -> None:
        pipe = subprocess.PIPE
        command = [str(program), str(threads)]
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=1 << 18, pipesize=1 << 20)
        assert self.process.stdin and isinstance(self.process.stdout, BufferedReader)
        self.requests, self.answers = self.process.stdin, self.process.stdout

    def close(self) -> None:
        self.process.communicate()

    def trunk(self, model: Model, batch: Batch) -> Tensor:
        """What `Model.trunk` gives. Its gradient must be taken before the next call, unless gradients are off."""
        parameters = model.planes, model.send, model.hear, model.update, model.last_layer()
        header = [model.shape.width, model.shape.hidden, len(batch.distinct_boards), torch.is_grad_enabled()]
        self.send(np.array(header, np.uint32), np.frombuffer(model.shape.reaches.encode(), np.uint8))
        return Blocks.apply(self, batch, *parameters)

    def send(self, *arrays: NDArray[Any]) -> None:
        for array in arrays:
            self.requests.write(struct.pack("N", array.nbytes))
            self.requests.write(np.ascontiguousarray(array).data)

    def receive(self, kind: type) -> Tensor:
        self.requests.flush()
        length = self.answers.read(struct.calcsize("N"))
        content = np.empty(struct.unpack("N", length) if length else 0, np.uint8)
        if not length or self.answers.readinto(content.data) < len(content):
            raise SystemExit("Training has stopped, since the program that finds its gradients has ended.")
        return torch.from_numpy(content.view(kind))


class Blocks(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, backprop: Backprop, batch: Batch, *parameters: Tensor) -> Tensor:
        boards = batch.distinct_boards
        backprop.send(*(parameter.detach().numpy() for parameter in parameters))
        backprop.send(*(array for board in boards.values() for relation in board.relations for array in relation))
        backprop.send(np.array([list(boards).index(lesson.board.name) for lesson in batch.lessons], np.uint32))
        backprop.send(*(batch.points[name] for name in ("planes", "piece", "zone", "kind")))
        context.backprop, context.shapes = backprop, [each.shape for each in parameters]
        return backprop.receive(np.int16).view(len(batch.points), -1).float().div_(CHANNEL_UNIT)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        context.backprop.send(gradients[0].bfloat16().view(torch.int16).numpy())
        parts = context.backprop.receive(np.float32).split([shape.numel() for shape in context.shapes])
        return None, None, *(part.view(shape) for part, shape in zip(parts, context.shapes, strict=True))
