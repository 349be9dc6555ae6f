"""One round of training: lessons, a fit, and a gating match. Each step leaves a whole file or none, and a step whose
file is there is not made again, so a run can be killed at any moment."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import weights
from backprop import Backprop
from curriculum import Curriculum
from curve import Curve
from fit import DEVICE, POINTS_PER_BATCH, Student, Syllabus, examine, write
from growth import grown
from lessons import Lessons
from model import Shape
from trainer import Trainer, surplus

SECONDS_PER_CHECKPOINT = 60
# Lessons are kept for so many rounds.
WINDOW = 20


@dataclass(frozen=True)
class Source:
    """A kind of lessons."""

    # Those that a round makes, in points.
    points: int
    # How often each is learnt over all rounds.
    repeats: float
    # What its share is multiplied by with each round that it ages. The network soon outgrows its own play.
    fading: float


TEACHER = Source(1_200_000, repeats=5.0, fading=0.88)
PRACTICE = Source(800_000, repeats=3.5, fading=0.7)


@dataclass
class Run:
    folder: Path
    trainer: Trainer
    curriculum: Curriculum
    curve: Curve
    # A round's length, as a multiple of the usual one.
    length: float

    def weights_of(self, number: int) -> Path:
        """What a round has made. Round 0 is the start."""
        return self.folder / f"{number:04}.bin"

    def best(self) -> Path:
        return self.weights_of(self.curve.rounds[-1]["best"] if self.curve.rounds else 0)

    def student(self, shape: Shape | None) -> Student:
        checkpoint, latest = self.folder / "checkpoint.pt", self.weights_of(len(self.curve.rounds))
        student = Student.load(checkpoint) if checkpoint.exists() else Student(weights.load(latest))
        return student if shape in (None, student.model.shape) else Student(grown(student.mean.cpu(), shape))

    def play_round(self, student: Student, rates: tuple[float, float]) -> None:
        number, seconds = len(self.curve.rounds) + 1, dict[str, float]()
        sources = {"practice": PRACTICE} | ({"teacher": TEACHER} if self.curriculum.has_teacher else {})
        made, latest, best = self.weights_of(number), self.weights_of(number - 1), self.best()
        # Runs that start from other weights, as on another machine, must not repeat these games.
        seed = int.from_bytes(latest.read_bytes()[-4:]) + number
        if not made.exists():
            for name, source in sources.items():
                stem, points = self.folder / f"{number:04}-{name}", int(source.points * self.length)
                with timed(seconds, name):
                    if name == "teacher":
                        self.trainer.teach(stem, latest, points, seed)
                    else:
                        self.trainer.practise(stem, latest, points, seed, self.curriculum.practice)
            with timed(seconds, "fit"):
                self.fit(student, number, sources, rates)
            write(made, weights.to_bytes(student.mean))
        with timed(seconds, "gate"):
            results = self.trainer.gate([made, best], self.curriculum.gate, seed)
            exams = {path.stem[5:]: examine(student.mean, path) for path in sorted(self.folder.glob("exam-*.lessons"))}
        kept = number if surplus(results) > 0 else int(best.stem)
        facts = {"round": number, "best": kept, "shape": str(student.model.shape), "rates": rates}
        self.curve.add(facts | {"seconds": seconds, "gate": results, "exams": exams})
        for path in self.folder.glob("[0-9]*.lessons"):
            if int(path.name.split("-")[0]) <= number - WINDOW:
                path.unlink()

    def fit(self, student: Student, number: int, sources: dict[str, Source], rates: tuple[float, float]) -> None:
        files: list[tuple[Lessons, float]] = []
        for name, source in sources.items():
            paths = sorted(self.folder.glob(f"[0-9]*-{name}-*.lessons"))
            ages, lessons = np.array([number - int(path.name.split("-")[0]) for path in paths]), [*map(Lessons, paths)]
            shares = source.fading**ages * [len(file.points) for file in lessons]
            files += zip(lessons, shares / shares.sum() * source.points * source.repeats, strict=True)
        syllabus, saved = Syllabus(files), time.monotonic()
        steps = max(1, int(sum(share for _, share in files) * self.length / POINTS_PER_BATCH))
        if student.round != number:
            student.round, student.round_start = number, student.steps
        backprop = Backprop(self.trainer.programs / "backprop", self.trainer.jobs) if DEVICE.type == "cpu" else None
        while (done := student.steps - student.round_start) < steps:
            student.step(syllabus, float(np.interp(done, [0, steps], rates)), backprop)
            if done + 1 == steps or time.monotonic() - saved > SECONDS_PER_CHECKPOINT:
                student.save(self.folder / "checkpoint.pt")
                saved = time.monotonic()
        if backprop:
            backprop.close()


@contextmanager
def timed(seconds: dict[str, float], name: str) -> Iterator[None]:
    """Notes the processor time of this program and of those that it has started and seen end."""
    before = sum(os.times()[:4])
    yield
    seconds[name] = round(sum(os.times()[:4]) - before, 1)
