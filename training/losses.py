"""How far the network is from its lessons."""

import torch
from torch import Tensor

from lessons import Batch
from model import Outputs

# The lead is one noisy number whose gradient reaches every point. It is learnt better if the ownership weighs far more.
WEIGHTS = {"policy": 1.0, "ownership": 28.0, "lead": 0.09, "spread": 0.05, "swing": 0.1, "hints": 12.0}
# Who owns what after one game of self-play is largely chance, so there the ownership has only this part of its weight.
TRUST_IN_PRACTICE = 0.4


def softened(error: Tensor) -> Tensor:
    """Like the absolute value, but smooth at 0."""
    return (error * error + 0.25).sqrt() - 0.5


def losses(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    """Each of `WEIGHTS`, for each position."""

    def over_colors(numbers: Tensor) -> Tensor:
        return (numbers * batch.is_playing).sum(1) / batch.colors

    of_points, of_pass = outputs.log_policy(batch)
    shares, wanted = outputs.shares + 0.0005, batch.shares + 0.0005
    errors, spread = outputs.leads - batch.leads, outputs.spread[:, None]
    deviations = errors.detach().abs() / spread
    hint_errors = (outputs.hints - batch.hints).square().mean(1)
    return {
        "policy": batch.teaches_policy * (-batch.totals(batch.policy * of_points) - batch.passing * of_pass),
        "ownership": batch.totals((wanted * (wanted / shares).log()).sum(1)) / batch.sizes,
        # A point matters more where little is in doubt, but fights must not be given up as unknowable.
        "lead": over_colors(softened(errors) / (0.5 + spread.detach()).sqrt()),
        # The logarithm of a logistic distribution's density.
        "spread": over_colors(deviations + 2 * torch.nn.functional.softplus(-deviations) + spread.log()),
        "swing": ~batch.swing.isnan() * softened(outputs.swing - batch.swing.nan_to_num()),
        "hints": batch.totals(torch.nn.functional.pad(hint_errors, (0, len(shares) - len(hint_errors)))) / batch.sizes,
    }


def total_loss(outputs: Outputs, batch: Batch) -> Tensor:
    """A large board costs more than a small one, and so counts more."""
    parts = losses(outputs, batch)
    parts["ownership"] = parts["ownership"] * (TRUST_IN_PRACTICE + (1 - TRUST_IN_PRACTICE) * batch.is_from_teacher)
    each = torch.stack([WEIGHTS[name] * loss for name, loss in parts.items()]).sum(0)
    weights = batch.sizes.sqrt()
    return (each * weights).sum() / weights.sum()


def figures(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    """What people want to know of each position. `agreement` is whether the network's first choice is the lesson's."""

    def highest(of_points: Tensor, of_pass: Tensor) -> Tensor:
        return of_pass.scatter_reduce(0, batch.boards, of_points, "amax")

    of_points, of_pass = outputs.log_policy(batch)
    best = highest(of_points, of_pass)
    wanted = highest(batch.policy * (of_points == best[batch.boards]), batch.passing * (of_pass == best))
    each = losses(outputs, batch)
    return {
        "agreement": (wanted == highest(batch.policy, batch.passing)).float(),
        "policy": each["policy"],
        "ownership": each["ownership"],
        "lead": (outputs.leads - batch.leads)[:, 0].abs(),
        "swing": (outputs.swing - batch.swing).abs(),
        "hints": each["hints"],
    }
