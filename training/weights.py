"""The file of weights that anygo reads."""

import zlib
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from lessons import PLANES
from model import CLAIMS, HOLDING, KINDS, REACHES, TILE, Model, Shape

MAGIC = b"anygonet"
FORMAT = 2
FIRST_PLANES = 95
CHANNEL_UNIT = 1 << 8
WEIGHT_UNIT = 1 << 12
LARGEST_WEIGHT = 32767 / WEIGHT_UNIT


def parts(model: Model, planes: int = PLANES, kinds: int = KINDS) -> list[tuple[Tensor, int]]:
    """Views of the model's numbers in the order of the file, each with the integer that stands for 1."""
    blocks = [layer for block in zip(model.send, model.hear, model.update, strict=True) for layer in block]
    of_kinds = [layer[kind] for layer in [*blocks, model.summary[0]] for kind in range(kinds)]
    heads = [model.of_point[0], model.board_hidden[0], model.of_board[0]]
    tiles = [tile for layer in of_kinds + heads for tile in layer.detach().split(TILE, dim=1)]
    of_layers = [part for tile in tiles for part in [(tile[:-1], WEIGHT_UNIT), (tile[-1:], CHANNEL_UNIT)]]
    return [(model.planes.detach()[0, :planes].view(-1, TILE), CHANNEL_UNIT), *of_layers]


def to_bytes(model: Model) -> bytes:
    shape = model.shape
    rows = [torch.nn.functional.pad(numbers * unit, (0, TILE - numbers.shape[1])) for numbers, unit in parts(model)]
    sizes = [shape.trunk // TILE, shape.width // TILE, shape.hidden // TILE, len(shape.reaches)]
    body = MAGIC + bytes([FORMAT, *sizes, *map(REACHES.index, shape.reaches)])
    body += bytes(torch.cat(rows).round().clamp(-32767, 32767).cpu().numpy().astype("<i2").tobytes())
    return body + zlib.crc32(body).to_bytes(4, "little")


@torch.no_grad()
def load(path: Path) -> Model:
    """The model of a file of either format."""
    content = path.read_bytes()
    is_whole = content.startswith(MAGIC) and zlib.crc32(content[:-4]).to_bytes(4, "little") == content[-4:]
    version, body = content[len(MAGIC) : len(MAGIC) + 1], content[len(MAGIC) + 1 : -4]
    if not is_whole or version not in (b"\1", b"\2"):
        raise SystemExit(f"{path} is no whole file of anygo's weights, of format 1 or 2")
    is_first = version == b"\1"
    body = bytes([2, 1, 1]) + body if is_first else body
    start = 4 + body[3]
    model = Model(
        Shape(body[0] * TILE, body[1] * TILE, body[2] * TILE, "".join(REACHES[kind] for kind in body[4:start]))
    )
    model.planes.zero_()
    rows = torch.from_numpy(np.frombuffer(body[start:], "<i2").astype(np.float32)).view(-1, TILE)
    views = parts(model, FIRST_PLANES, kinds=1) if is_first else parts(model)
    for (numbers, unit), stored in zip(views, rows.split([len(numbers) for numbers, _ in views]), strict=True):
        numbers.copy_(stored[:, : numbers.shape[1]] / unit)
    if is_first:
        for layers in (model.send, model.hear, model.update, model.summary):
            layers[:, 1:] = layers[:, :1]
        # What it knows of its own points against one rival is a start against several.
        model.of_point[0, :, CLAIMS] = model.of_point[0, :, HOLDING]
    return model
