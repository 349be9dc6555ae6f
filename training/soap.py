"""SOAP, of Vyas, Morwani and others (2024): Adam in the eigenvectors of Shampoo's preconditioner.

PyTorch has no such optimiser. Each parameter here is a stack of small matrices.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
MEMORY = 0.99
STEPS_PER_MOMENT = 2
STEPS_PER_BASIS = 30


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor], decay: float) -> None:
        super().__init__(parameters, {"decay": decay})

    @torch.no_grad()
    def advance(self, rate: float) -> None:
        """Takes a step with the parameters' gradients."""
        for group in self.param_groups:
            for parameter in group["params"]:
                change = self.direction(self.state[parameter], parameter.grad)
                parameter.mul_(1 - rate * group["decay"]).sub_(change, alpha=rate)

    def direction(self, state: dict[str, Tensor], gradient: Tensor) -> Tensor:
        if not state:
            state.update(step=torch.zeros(()), mean=torch.zeros_like(gradient), square=torch.zeros_like(gradient))
            for side, moment in moments(gradient).items():
                state[side] = moment
                state[f"{side} basis"] = torch.linalg.eigh(moment.double()).eigenvectors.flip(-1).float()
            return torch.zeros_like(gradient)
        steps = int(state["step"].add_(1))
        left, right = state["left basis"], state["right basis"]
        turned = left.mT @ gradient @ right
        state["mean"].lerp_(turned, 1 - MOMENTUM)
        state["square"].lerp_(turned.square_(), 1 - MEMORY)
        size = (state["square"] / (1 - MEMORY**steps)).sqrt_().add_(1e-8).mul_(1 - MOMENTUM**steps)
        # Where channels are dead the basis can turn at once, and `size` is then far too small for a while.
        change: Tensor = left @ (state["mean"] / size).clamp_(-1, 1) @ right.mT
        if steps % STEPS_PER_MOMENT == 0:
            for side, moment in moments(gradient).items():
                state[side].lerp_(moment, 1 - MEMORY**STEPS_PER_MOMENT)
        if steps % STEPS_PER_BASIS == 0:
            mean = left @ state["mean"] @ right.mT
            for side in ("left", "right"):
                # One step of the power method keeps each vector near the last, so that `square` stays true.
                basis, floor = state[f"{side} basis"], 1e-6 * state[side].amax((-2, -1), keepdim=True) + 1e-20
                state[f"{side} basis"] = torch.linalg.qr(state[side] @ basis + floor * basis).Q.contiguous()
            state["mean"] = state["left basis"].mT @ mean @ state["right basis"]
        return change


def moments(gradient: Tensor) -> dict[str, Tensor]:
    return {"left": gradient @ gradient.mT, "right": gradient.mT @ gradient}
