"""How far the network is from its lessons."""

import torch
from torch import Tensor

from lessons import Batch
from model import Outputs

WEIGHTS = {"policy": 1.0, "ownership": 6.0, "lead": 0.25, "spread": 0.05, "swing": 0.15}


def softened(error: Tensor) -> Tensor:
    """Like the absolute value, but smooth at 0."""
    return (error * error + 0.25).sqrt() - 0.5


def losses(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    """Each of `WEIGHTS`, for each position."""
    of_points, of_pass = outputs.log_policy(batch)
    shares, wanted = 0.5 + 0.4995 * outputs.ownership, 0.5 + 0.4995 * batch.ownership
    surprise = wanted * (wanted / shares).log() + (1 - wanted) * ((1 - wanted) / (1 - shares)).log()
    error = outputs.lead - batch.lead
    deviations = error.detach().abs() / outputs.spread
    has_swing = ~batch.swing.isnan()
    return {
        "policy": -batch.totals(batch.policy * of_points) - batch.passing * of_pass,
        "ownership": batch.totals(surprise) / batch.sizes,
        # A point matters more where little is in doubt, but fights must not be given up as unknowable.
        "lead": softened(error) / (0.5 + outputs.spread.detach()).sqrt(),
        # The logarithm of a logistic distribution's density.
        "spread": deviations + 2 * torch.nn.functional.softplus(-deviations) + outputs.spread.log(),
        "swing": has_swing * softened(outputs.swing - batch.swing.nan_to_num()),
    }


def total_loss(outputs: Outputs, batch: Batch) -> Tensor:
    """A large board costs more than a small one, and so counts more."""
    each = torch.stack([WEIGHTS[name] * loss for name, loss in losses(outputs, batch).items()]).sum(0)
    weights = batch.sizes.sqrt()
    return (each * weights).sum() / weights.sum()


def figures(outputs: Outputs, batch: Batch) -> dict[str, float]:
    """What people want to know. `agreement` is how often the network's first choice is the lesson's."""

    def highest(of_points: Tensor, of_pass: Tensor) -> Tensor:
        return of_pass.scatter_reduce(0, batch.boards, of_points, "amax")

    of_points, of_pass = outputs.log_policy(batch)
    best = highest(of_points, of_pass)
    wanted = highest(batch.policy * (of_points == best[batch.boards]), batch.passing * (of_pass == best))
    each = losses(outputs, batch)
    return {
        "agreement": float((wanted == highest(batch.policy, batch.passing)).float().mean()),
        "policy": float(each["policy"].mean()),
        "ownership": float(each["ownership"].mean()),
        "lead error": float((outputs.lead - batch.lead).abs().mean()),
        "spread": float(outputs.spread.mean()),
        "swing error": float((outputs.swing - batch.swing).abs().nanmean()),
    }
