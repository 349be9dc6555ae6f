"""Makes a network wider or deeper without changing what it says, as in the Net2Net of Chen, Goodfellow and Shlens."""

import torch
from torch import Tensor

from model import Model, Shape


def embed(old: Tensor, new: Tensor, sources: int = 1) -> None:
    """Makes the first outputs of `new` those of `old`, deaf to the new inputs. Its further outputs stay random."""
    kept = new[..., : old.shape[-1]]
    kept.zero_()
    kept[..., -1, :] = old[..., -1, :]
    for inputs, into in zip(old[..., :-1, :].chunk(sources, -2), kept[..., :-1, :].chunk(sources, -2), strict=True):
        into[..., : inputs.shape[-2], :] = inputs


def places(old: str, new: str) -> list[int] | None:
    """Where the old blocks can stand among the new ones. They are spread out, so that new ones lie between them."""
    found: list[int] = []
    for index, reach in enumerate(old):
        free = range(found[-1] + 1 if found else 0, len(new))
        fits = [place for place in free if new[place] == reach and is_within(old[index + 1 :], new[place + 1 :])]
        if not fits:
            return None
        found.append(min(fits, key=lambda place: abs(place - index * len(new) / len(old))))
    return found


def is_within(part: str, whole: str) -> bool:
    letters = iter(whole)
    return all(letter in letters for letter in part)


@torch.no_grad()
def grown(old: Model, shape: Shape) -> Model:
    if shape == old.shape:
        return old
    trunk, kept = old.shape.trunk, places(old.shape.reaches, shape.reaches)
    if kept is None or shape.trunk < trunk or shape.width < old.shape.width or shape.hidden < old.shape.hidden:
        raise SystemExit(f"weights of the shape {old.shape} cannot grow to {shape}: it must hold all that they have")
    new = Model(shape)
    new.planes[:, :, :trunk] = old.planes
    # A plane that no lesson has must do nothing, so that it can be given a meaning later.
    new.planes[0, ~old.planes[0].any(1)] = 0
    new.update[..., :trunk] = 0
    for block, place in enumerate(kept):
        embed(old.send[block], new.send[place])
        embed(old.hear[block], new.hear[place], sources=4)
        embed(old.update[block], new.update[place])
    for head in ("summary", "of_point", "board_hidden", "of_board", "hints"):
        embed(getattr(old, head)[-1], getattr(new, head)[-1])
    return new
