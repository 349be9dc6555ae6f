"""The network, as the engine's forward.rs runs it."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from lessons import Batch
from messages import Gather, Pool

WIDTH = 32
TRUNK = 2 * WIDTH


@dataclass
class Outputs:
    logits: Tensor
    ownership: Tensor
    passing: Tensor
    lead: Tensor
    spread: Tensor
    swing: Tensor

    def log_policy(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Of each point, and of each position's pass."""
        logits = self.logits - 60 * (1 - batch.legal)
        highest = self.passing.detach().scatter_reduce(0, batch.boards, logits.detach(), "amax")
        odds = batch.totals((logits - highest[batch.boards]).exp()) + (self.passing - highest).exp()
        whole = highest + odds.log()
        return logits - whole[batch.boards], self.passing - whole


def layers(count: int, inputs: int, outputs: int, gain: float) -> nn.Parameter:
    """Some affine maps of one shape. The last row of each is its bias."""
    weights = torch.randn(count, inputs + 1, outputs) * gain / inputs**0.5
    weights[:, -1] = 0
    return nn.Parameter(weights)


def affine(inputs: Tensor, layer: Tensor) -> Tensor:
    weights, bias = layer.split(len(layer) - 1)
    return torch.addmm(bias, inputs, weights)


class Model(nn.Module):
    """Beside neighbours and diagonals each block hears what its letter says: jumps, its piece, or the whole board."""

    def __init__(self, planes: int, reaches: str) -> None:
        super().__init__()
        self.reaches = reaches
        self.planes = nn.Parameter(torch.randn(1, planes, TRUNK) * 0.25)
        # The last one makes the summary from which the outputs are read.
        self.send = layers(len(reaches) + 1, TRUNK, WIDTH, 1.0)
        self.hear = layers(len(reaches), 4 * WIDTH, WIDTH, 0.5)
        self.update = layers(len(reaches), WIDTH, TRUNK, 0.2)
        self.of_point = layers(1, WIDTH, 4, 0.2)
        self.board_hidden = layers(1, WIDTH, WIDTH, 0.5)
        self.of_board = layers(1, WIDTH, 3, 0.1)

    def forward(self, batch: Batch) -> Outputs:
        trunk = batch.planes @ self.planes[0]
        *sends, summarize = self.send.unbind()
        for reach, send, hear, update in zip(self.reaches, sends, self.hear, self.update, strict=True):
            messages = affine(trunk, send).relu_()
            of_near, of_far = hear.split([3 * WIDTH, WIDTH + 1])
            if reach == "j":
                far = affine(Gather.apply(messages, batch.jumps), of_far)
            else:
                groups = batch.pieces if reach == "p" else batch.boards
                far = affine(Pool.apply(messages, groups), of_far).index_select(0, groups)
            hidden = far.addmm_(Gather.apply(messages, batch.near).view(len(trunk), -1), of_near)
            # Without a leak, whole blocks fall silent for good.
            trunk = affine(nn.functional.leaky_relu_(hidden, 1 / 8), update).add_(trunk)
        summary = affine(trunk, summarize).relu_()
        logits, holding, correction, doubt = affine(summary, self.of_point[0]).T.contiguous()
        hidden = affine(Pool.apply(summary, batch.boards), self.board_hidden[0]).relu_()
        passing, swing, offset = affine(hidden, self.of_board[0]).T
        ownership = holding * (1 + holding * holding).rsqrt()
        lead = offset + batch.totals(ownership + 0.1 * correction)
        return Outputs(logits, ownership, passing, lead, (0.04 + batch.totals(0.02 * doubt * doubt)).sqrt(), 4 * swing)
