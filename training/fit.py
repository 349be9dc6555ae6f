"""Fits the network to lessons, and keeps a checkpoint from which that goes on after a stop."""

import copy
import io
import json
import tempfile
from pathlib import Path

import numpy as np
import torch

import weights
from backprop import Backprop
from lessons import Batch, Lesson, Lessons
from losses import figures, total_loss
from model import Model, Outputs, Shape
from soap import Soap

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# A graphics card would be idle with fewer.
POINTS_PER_BATCH = 32768 if DEVICE.type == "cuda" else 16000
WARM_UP_STEPS = 60
# The weights that are written are a running mean over about so many steps.
MEAN_STEPS = 200
WEIGHT_DECAY = 0.02
LARGEST_GRADIENT = 4.0


def write(path: Path, content: bytes) -> None:
    """Whole or not at all."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".tmp", delete=False) as file:
        file.write(content)
    Path(file.name).chmod(0o644)
    Path(file.name).replace(path)


def outputs(model: Model, batch: Batch, backprop: Backprop | None) -> Outputs:
    return model.conclude(backprop.trunk(model, batch), batch) if backprop else model(batch)


class Syllabus:
    """Files of lessons, each with its share of the points that are drawn."""

    def __init__(self, files: list[tuple[Lessons, float]]) -> None:
        self.files = [file for file, _ in files]
        odds = []
        for file, share in files:
            # Half of the draws go by surprise, as in David Wu's KataGo.
            surprise = file.positions["surprise"] + 1e-3
            liking = 1 + np.minimum(surprise / surprise.mean(), 5)
            odds.append(share * liking / (liking @ file.sizes))
        self.bounds = np.cumsum(np.concatenate(odds), dtype=np.float64)
        self.starts = np.cumsum([0, *map(len, self.files)])

    def batch(self, step: int) -> Batch:
        """The same for the same step, so that a run that was stopped ends as one that was not."""
        rng, room = np.random.default_rng(step), POINTS_PER_BATCH
        drawn: list[Lesson] = []
        while room > 0:
            index = int(self.bounds.searchsorted(rng.random() * self.bounds[-1]))
            file = int(self.starts.searchsorted(index, "right")) - 1
            drawn.append(self.files[file][index - self.starts[file]])
            room -= drawn[-1].board.points
        return Batch(drawn, DEVICE)


class Student:
    """A model in training, the running mean of its weights, and the optimiser's state."""

    def __init__(self, model: Model) -> None:
        self.model, self.steps = model.to(DEVICE), 0
        # The round that it is in, and the steps before that.
        self.round, self.round_start = 0, 0
        self.mean, self.optimizer = copy.deepcopy(self.model), Soap(self.model.parameters(), WEIGHT_DECAY)

    def parts(self) -> dict[str, Model | Soap]:
        return {"model": self.model, "mean": self.mean, "optimizer": self.optimizer}

    def save(self, path: Path) -> None:
        states, content = {name: part.state_dict() for name, part in self.parts().items()}, io.BytesIO()
        torch.save(
            {"shape": str(self.model.shape), "place": [self.steps, self.round, self.round_start], **states}, content
        )
        write(path, content.getvalue())

    @staticmethod
    def load(path: Path) -> "Student":
        saved = torch.load(path, map_location=DEVICE)
        student = Student(Model(Shape.parse(saved["shape"])))
        student.steps, student.round, student.round_start = saved["place"]
        for name, part in student.parts().items():
            part.load_state_dict(saved[name])
        return student

    def step(self, syllabus: Syllabus, rate: float, backprop: Backprop | None) -> None:
        self.steps += 1
        batch = syllabus.batch(self.steps)
        self.optimizer.zero_grad()
        total_loss(outputs(self.model, batch, backprop), batch).backward()
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), LARGEST_GRADIENT, error_if_nonfinite=True)
        self.optimizer.advance(rate * min(self.steps / WARM_UP_STEPS, 1))
        with torch.no_grad():
            for averaged, latest in zip(self.mean.parameters(), self.model.parameters(), strict=True):
                latest.clamp_(-weights.LARGEST_WEIGHT, weights.LARGEST_WEIGHT)
                averaged.lerp_(latest, max(1 / MEAN_STEPS, 6 / (self.steps + 5)))


@torch.no_grad()
def examine(model: Model, path: Path, backprop: Backprop | None) -> dict[str, float]:
    """How the model does on lessons that it has not had."""
    file = Lessons(path)
    parts = np.array_split(np.arange(len(file)), -(-len(file.points) // POINTS_PER_BATCH))
    batches = (Batch([file[index] for index in part], DEVICE) for part in parts if len(part))
    found = [figures(outputs(model, batch, backprop), batch) for batch in batches]
    return {name: round(float(torch.cat([part[name] for part in found]).nanmean()), 4) for name in found[0]}


@torch.no_grad()
def answers(model: Model, path: Path) -> bytes:
    """The outputs for each position of a file, to which a test holds the engine's."""

    def answer(lesson: Lesson) -> dict[str, object]:
        batch = Batch([lesson], torch.device("cpu"))
        said = model(batch)
        lists = {"policy": torch.cat(said.log_policy(batch)).exp(), "ownership": said.shares[:, 0]}
        lists["value"] = torch.cat([said.spread, said.swing.relu(), said.leads[0]])
        return {name: [round(number, 3) for number in numbers.tolist()] for name, numbers in lists.items()}

    file = Lessons(path)
    return "".join(json.dumps(answer(file[index]), separators=(",", ":")) + "\n" for index in range(len(file))).encode()
