"""Sums and maxima over a graph. PyTorch's own derivatives of these take several times as long on a CPU."""

from typing import Any

import torch
from torch import Tensor

from lessons import Bags


def summed(rows: Tensor, bags: Bags) -> Tensor:
    sources, offsets, weights = bags
    return torch.nn.functional.embedding_bag(sources, rows.detach(), offsets, mode="sum", per_sample_weights=weights)


class Gather(torch.autograd.Function):
    """The product with a sparse matrix, which is given together with its transpose."""

    @staticmethod
    def forward(context: Any, messages: Tensor, both_ways: tuple[Bags, Bags]) -> Tensor:
        context.back = both_ways[1]
        return summed(messages, both_ways[0])

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return summed(gradients[0].contiguous(), context.back), None


class Pool(torch.autograd.Function):
    """The largest of each group's messages, none of which is negative. The groups are numbered without gaps."""

    @staticmethod
    def forward(context: Any, messages: Tensor, groups: Tensor) -> Tensor:
        largest = messages.new_zeros(int(groups.max()) + 1, messages.shape[1])
        largest.scatter_reduce_(0, groups[:, None].expand_as(messages), messages, "amax")
        context.save_for_backward(messages, groups, largest)
        return largest

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        messages, groups, largest = context.saved_tensors
        is_largest = largest.index_select(0, groups).eq_(messages)
        ties = torch.zeros_like(largest).index_add_(0, groups, is_largest)
        return (gradients[0] / ties).index_select(0, groups).mul_(is_largest), None
