"""One round of training: lessons, a fit, and a gating match. Each step leaves a whole file or none, and a step whose
file is there is not made again, so a run can be killed at any moment."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, nullcontext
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

GATE_VISITS = 24
SECONDS_PER_CHECKPOINT = 60
# Lessons are kept for so many rounds.
WINDOW = 16


@dataclass(frozen=True)
class Source:
    """A kind of lessons."""

    # Those that a round makes, in points.
    points: int
    # How often each is learnt over all rounds.
    repeats: float
    # What its share is multiplied by with each round that it ages. The network soon outgrows its own play.
    fading: float


TEACHER = Source(1_800_000, repeats=3.8, fading=0.88)
PRACTICE = Source(1_300_000, repeats=2.0, fading=0.75)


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

    def sources(self) -> dict[str, Source]:
        return {"practice": PRACTICE} | ({"teacher": TEACHER} if self.curriculum.has_teacher else {})

    def make_lessons(self, number: int, student: Path) -> None:
        # Runs that start from other weights, as on another machine, must not repeat these games.
        seed = int.from_bytes(student.read_bytes()[-4:]) + number
        for name, source in self.sources().items():
            stem, points = self.folder / f"{number:04}-{name}", int(source.points * self.length)
            if name == "teacher":
                self.trainer.teach(stem, student, points, seed)
            else:
                self.trainer.practise(stem, student, points, seed, self.curriculum.practice)

    def play_round(self, student: Student, rates: tuple[float, float], is_last: bool) -> None:
        number, began = len(self.curve.rounds) + 1, processor_time()
        made, latest, best = self.weights_of(number), self.weights_of(number - 1), self.best()
        self.make_lessons(number, latest)
        looks_ahead = self.trainer.cores > 1 and not is_last
        with ThreadPoolExecutor(1) as pool, backprop_of(self.trainer) as backprop:
            # A fit cannot keep all cores busy, so the next lessons are made beside it.
            ahead = pool.submit(self.make_lessons, number + 1, latest) if looks_ahead else None
            if not made.exists():
                self.fit(student, number, rates, backprop)
                write(made, weights.to_bytes(student.mean))
            results = self.trainer.gate([made, best], self.curriculum.gate, GATE_VISITS, seed=number)
            papers = sorted(self.folder.glob("exam-*.lessons"))
            exams = {path.stem[5:]: examine(student.mean, path, backprop) for path in papers}
            if ahead:
                ahead.result()
        seconds = round(processor_time() - began)
        kept = number if surplus(results) > 0 else int(best.stem)
        facts = {"round": number, "best": kept, "shape": str(student.model.shape), "rates": rates}
        self.curve.add(facts | {"seconds": seconds, "gate": results, "exams": exams})
        for path in self.folder.glob("[0-9]*.lessons"):
            if round_of(path) <= number - WINDOW:
                path.unlink()

    def fit(self, student: Student, number: int, rates: tuple[float, float], backprop: Backprop | None) -> None:
        files: list[tuple[Lessons, float]] = []
        for name, source in self.sources().items():
            paths = sorted(path for path in self.folder.glob(f"[0-9]*-{name}-*.lessons") if round_of(path) <= number)
            ages, lessons = np.array([number - round_of(path) for path in paths]), [*map(Lessons, paths)]
            shares = source.fading**ages * [len(file.points) for file in lessons]
            files += zip(lessons, shares / shares.sum() * source.points * source.repeats, strict=True)
        syllabus, saved = Syllabus(files), time.monotonic()
        steps = max(1, int(sum(share for _, share in files) * self.length / POINTS_PER_BATCH))
        if student.round != number:
            student.round, student.round_start = number, student.steps
        while (done := student.steps - student.round_start) < steps:
            student.step(syllabus, float(np.interp(done, [0, steps], rates)), backprop)
            if done + 1 == steps or time.monotonic() - saved > SECONDS_PER_CHECKPOINT:
                student.save(self.folder / "checkpoint.pt")
                saved = time.monotonic()


def backprop_of(trainer: Trainer) -> AbstractContextManager[Backprop | None]:
    """A graphics card has no need of it."""
    return closing(Backprop(trainer.programs / "backprop", trainer.cores)) if DEVICE.type == "cpu" else nullcontext()


def processor_time() -> float:
    """That of this program, and of those that it has started and seen end."""
    return sum(os.times()[:4])


def round_of(path: Path) -> int:
    return int(path.name.split("-")[0])
