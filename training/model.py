"""The network, as the engine's forward.rs runs it and its inference.rs reads it."""

import re
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from lessons import COLORS, HINTS, PLANES, Batch
from messages import Graph, Largest

TILE = 32
# Each kind of point has weights of its own: see the engine's inputs.rs.
KINDS = 4
# A block hears the points a jump away, its own piece (a chain or an empty region), the whole board, or its zone.
REACHES = "jpbz"
# The outputs of a point.
LOGIT, HOLDING, CORRECTION, DOUBT, CLAIMS = range(5)


@dataclass(frozen=True)
class Shape:
    """TRUNK,WIDTH,HIDDEN,BLOCKS: the channels of a point, a message and a hidden layer, and a letter a block."""

    trunk: int
    width: int
    hidden: int
    reaches: str

    @staticmethod
    def parse(text: str) -> "Shape":
        parts = re.fullmatch(rf"(\d+),(\d+),(\d+),([{REACHES}]{{1,255}})", text)
        if not parts or any(int(size) not in range(TILE, 17 * TILE, TILE) for size in parts.groups()[:3]):
            raise SystemExit(f"{text} is no shape: give three multiples of 32 up to 512 and blocks: 96,32,64,jpjpb")
        return Shape(int(parts[1]), int(parts[2]), int(parts[3]), parts[4])

    def __str__(self) -> str:
        return f"{self.trunk},{self.width},{self.hidden},{self.reaches}"

    def products(self) -> int:
        """The multiplications that each point costs."""
        block = self.trunk * self.width + (4 * self.width + self.trunk) * self.hidden
        return len(self.reaches) * block + (self.trunk + TILE) * self.hidden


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


def layers(count: tuple[int, ...], inputs: int, outputs: int, gain: float) -> nn.Parameter:
    """Some affine maps of one shape, which start alike for all kinds of points. The last row of each is its bias."""
    weights = torch.randn(count[0], *[1] * len(count[1:]), inputs + 1, outputs) * gain / inputs**0.5
    weights[..., -1, :] = 0
    return nn.Parameter(weights.expand(*count, -1, -1).clone())


def affine(inputs: Tensor, layer: Tensor) -> Tensor:
    weights, bias = layer.split(len(layer) - 1)
    return torch.addmm(bias, inputs, weights)


def by_kind(inputs: Tensor, layer: Tensor, kinds: Tensor) -> Tensor:
    """Each point goes through the map of its kind."""
    return torch.stack([affine(inputs, of_kind) for of_kind in layer])[kinds, torch.arange(len(kinds))]


class Model(nn.Module):
    """Beside neighbours and diagonals, each block hears what its letter says."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        trunk, width, hidden, blocks = shape.trunk, shape.width, shape.hidden, len(shape.reaches)
        self.planes = nn.Parameter(torch.randn(1, PLANES, trunk) * 0.25)
        self.send = layers((blocks, KINDS), trunk, width, 1.0)
        self.hear = layers((blocks, KINDS), 4 * width, hidden, 0.5)
        self.update = layers((blocks, KINDS), hidden, trunk, 0.2)
        # The outputs are read from this.
        self.summary = layers((1, KINDS), trunk, hidden, 1.0)
        self.of_point = layers((1,), hidden, CLAIMS + COLORS, 0.2)
        self.board_hidden = layers((1,), hidden, hidden, 0.5)
        self.of_board = layers((1,), hidden, 3, 0.1)
        # This is for training alone, and in no file of weights.
        self.hints = layers((1, KINDS), trunk, HINTS, 0.0)

    def forward(self, batch: Batch) -> Outputs:
        return self.conclude(self.trunk(batch), batch)

    def last_layer(self) -> Tensor:
        return torch.cat([self.summary[0], self.hints[0]], 2)

    def trunk(self, batch: Batch) -> Tensor:
        """What the last layer makes of each point's channels after all blocks."""
        graph = Graph(batch)
        trunk = graph.planes @ self.planes[0]
        for reach, send, hear, update in zip(self.shape.reaches, self.send, self.hear, self.update, strict=True):
            heard = graph.listen(by_kind(trunk, send, graph.kinds).relu(), reach)
            # Without a leak, whole blocks fall silent for good.
            hidden = nn.functional.leaky_relu(by_kind(heard, hear, graph.kinds), 1 / 8)
            trunk = trunk + by_kind(hidden, update, graph.kinds)
        return by_kind(trunk, self.last_layer(), graph.kinds)

    def conclude(self, trunk: Tensor, batch: Batch) -> Outputs:
        summary, hints = trunk.split([self.shape.hidden, HINTS], 1)
        summary = summary.relu()
        of_points = affine(summary, self.of_point[0]).T.contiguous()
        logits, holding, correction, doubt = of_points[:CLAIMS]
        hidden = affine(Largest.apply(summary, batch.boards), self.board_hidden[0]).relu_()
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
        return Outputs(logits, shares, hints[: len(batch.hints)], passing, leads, spread, 4 * swing)
