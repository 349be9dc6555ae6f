"""The file of weights that anygo reads."""

import zlib
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from model import WIDTH, Model

HEADER = b"anygonet\x01"
REACHES = "jpb"
CHANNEL_UNIT = 1 << 8
WEIGHT_UNIT = 1 << 12
LARGEST_WEIGHT = 32767 / WEIGHT_UNIT


def parts(model: Model) -> list[tuple[Tensor, int]]:
    """Views of the model's numbers in the order of the file, each with the integer that stands for 1."""
    blocks = [layer for block in zip(model.send, model.hear, model.update, strict=False) for layer in block]
    heads = [model.send[-1], model.of_point[0], model.board_hidden[0], model.of_board[0]]
    tiles = [tile for layer in blocks + heads for tile in layer.detach().split(WIDTH, dim=1)]
    of_layers = [part for tile in tiles for part in [(tile[:-1], WEIGHT_UNIT), (tile[-1:], CHANNEL_UNIT)]]
    return [(model.planes.detach().view(-1, WIDTH), CHANNEL_UNIT), *of_layers]


def to_bytes(model: Model) -> bytes:
    rows = [torch.nn.functional.pad(numbers * unit, (0, WIDTH - numbers.shape[1])) for numbers, unit in parts(model)]
    body = HEADER + bytes([len(model.reaches), *map(REACHES.index, model.reaches)])
    body += bytes(torch.cat(rows).round().clamp(-32767, 32767).numpy().astype("<i2").tobytes())
    return body + zlib.crc32(body).to_bytes(4, "little")


def load(path: Path, planes: int) -> Model:
    """The model of a file, for training that goes on without a checkpoint."""
    content = path.read_bytes()
    if not content.startswith(HEADER) or zlib.crc32(content[:-4]).to_bytes(4, "little") != content[-4:]:
        raise SystemExit(f"{path} is no whole file of anygo's weights")
    start = len(HEADER) + 1 + content[len(HEADER)]
    model = Model(planes, "".join(REACHES[kind] for kind in content[len(HEADER) + 1 : start]))
    rows = torch.from_numpy(np.frombuffer(content[start:-4], "<i2").astype(np.float32)).view(-1, WIDTH)
    views = parts(model)
    for (numbers, unit), stored in zip(views, rows.split([len(numbers) for numbers, _ in views]), strict=True):
        numbers.copy_(stored[:, : numbers.shape[1]] / unit)
    return model
