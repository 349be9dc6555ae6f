"""The network, as the engine's forward.rs runs it and its inference.rs reads it."""

import re
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from lessons import COLORS, HINTS, PLANES, Batch
from messages import Gather, Pool

TILE = 32
# A block hears the points a jump away, its own piece (a chain or an empty region), or the whole board.
REACHES = "jpb"
# The outputs of a point.
LOGIT, HOLDING, CORRECTION, DOUBT, CLAIMS = range(5)


@dataclass(frozen=True)
class Shape:
    """Written as TRUNK,WIDTH,BLOCKS: the channels of a point, those of its messages, and a letter for each block."""

    trunk: int
    width: int
    reaches: str

    @staticmethod
    def parse(text: str) -> "Shape":
        parts = re.fullmatch(rf"(\d+),(\d+),([{REACHES}]{{1,255}})", text)
        if not parts or any(int(size) not in range(TILE, 17 * TILE, TILE) for size in parts.groups()[:2]):
            raise SystemExit(f"{text} is no shape: give two multiples of 32 up to 512 and blocks, as in 96,32,jpjpb")
        return Shape(int(parts[1]), int(parts[2]), parts[3])

    def __str__(self) -> str:
        return f"{self.trunk},{self.width},{self.reaches}"

    def products(self) -> int:
        """The multiplications that each point costs."""
        return (len(self.reaches) * (2 * self.trunk + 4 * self.width) + self.trunk + TILE) * self.width


@dataclass
class Outputs:
    logits: Tensor
    shares: Tensor
    hints: Tensor
    passing: Tensor
    leads: Tensor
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
    """Beside neighbours and diagonals, each block hears what its letter says."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        trunk, width, blocks = shape.trunk, shape.width, len(shape.reaches)
        self.planes = nn.Parameter(torch.randn(1, PLANES, trunk) * 0.25)
        # The last one makes the summary from which the outputs are read.
        self.send = layers(blocks + 1, trunk, width, 1.0)
        self.hear = layers(blocks, 4 * width, width, 0.5)
        self.update = layers(blocks, width, trunk, 0.2)
        self.of_point = layers(1, width, CLAIMS + COLORS, 0.2)
        self.board_hidden = layers(1, width, width, 0.5)
        self.of_board = layers(1, width, 3, 0.1)
        # This is for training alone, and in no file of weights.
        self.hints = layers(1, trunk, HINTS, 0.0)

    def forward(self, batch: Batch) -> Outputs:
        return self.conclude(self.trunk(batch), batch)

    def trunk(self, batch: Batch) -> Tensor:
        """Each point's channels after the last block."""
        trunk = batch.planes() @ self.planes[0]
        for reach, send, hear, update in zip(self.shape.reaches, self.send[:-1], self.hear, self.update, strict=True):
            hidden = self.listen(affine(trunk, send).relu_(), reach, hear, batch)
            # Without a leak, whole blocks fall silent for good.
            trunk = affine(nn.functional.leaky_relu_(hidden, 1 / 8), update).add_(trunk)
        return trunk

    def listen(self, messages: Tensor, reach: str, hear: Tensor, batch: Batch) -> Tensor:
        of_near, of_far = hear.split([3 * self.shape.width, self.shape.width + 1])
        if reach == "j":
            far = affine(Gather.apply(messages, batch.jumps), of_far)
        else:
            groups = batch.pieces if reach == "p" else batch.boards
            far = affine(Pool.apply(messages, groups), of_far).index_select(0, groups)
        return far.addmm_(Gather.apply(messages, batch.near).view(len(messages), -1), of_near)

    def conclude(self, trunk: Tensor, batch: Batch) -> Outputs:
        summary = affine(trunk, self.send[-1]).relu_()
        of_points = affine(summary, self.of_point[0]).T.contiguous()
        logits, holding, correction, doubt = of_points[:CLAIMS]
        hidden = affine(Pool.apply(summary, batch.boards), self.board_hidden[0]).relu_()
        passing, swing, offset = affine(hidden, self.of_board[0]).T

        sides = trunk.new_tensor([1, -1] + [0] * (COLORS - 2))
        owner = holding * (1 + holding * holding).rsqrt()
        two_shares = 0.5 * (sides.abs() + owner[:, None] * sides)
        two_leads = (offset + batch.totals(owner + 0.1 * correction))[:, None] * sides
        many_shares = (of_points[CLAIMS:] - 60 * (1 - batch.is_playing[batch.boards].T)).softmax(0).T
        areas = batch.totals(many_shares)
        many_leads = (areas - (batch.sizes[:, None] - areas) / (batch.colors[:, None] - 1)) * batch.is_playing

        are_two = (batch.colors == 2)[:, None]
        shares, leads = two_shares.where(are_two[batch.boards], many_shares), two_leads.where(are_two, many_leads)
        spread = (0.04 + batch.totals(0.02 * doubt * doubt)).sqrt()
        hints = affine(trunk[: len(batch.hints)], self.hints[0])
        return Outputs(logits, shares, hints, passing, leads, spread, 4 * swing)
