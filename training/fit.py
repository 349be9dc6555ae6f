"""One stage of training: fits the network to lessons, and goes on where it was stopped."""

import argparse
import copy
import json
from pathlib import Path

import numpy as np
import torch

import weights
from lessons import Batch, Lesson, Lessons
from losses import figures, total_loss
from model import Model
from soap import Soap

POINTS_PER_BATCH = 4096
WARM_UP_STEPS = 60
STEPS_PER_CHECKPOINT = 500
# The weights that are written are a running mean over about so many steps.
MEAN_STEPS = 400
WEIGHT_DECAY = 0.02
LARGEST_GRADIENT = 4.0


class Syllabus:
    """Files of lessons, each position of which is drawn with a weight: `FILE` or `FILE=WEIGHT`."""

    def __init__(self, named: list[str]) -> None:
        parts = [name.rsplit("=", 1) if "=" in name else [name, "1"] for name in named]
        self.files = [Lessons(Path(path)) for path, _ in parts]
        shares = np.array([len(file) * float(weight) for file, (_, weight) in zip(self.files, parts, strict=True)])
        self.bounds = np.cumsum(shares)[:-1] / shares.sum()
        self.planes = self.files[0].planes

    def batch(self, step: int) -> Batch:
        """The same for the same step, so that a run that was stopped ends as one that was not."""
        rng, room = np.random.default_rng(step), POINTS_PER_BATCH
        drawn: list[Lesson] = []
        while room > 0:
            file = self.files[np.searchsorted(self.bounds, rng.random())]
            drawn.append(file[int(rng.random() * len(file))])
            room -= drawn[-1].board.points
        return Batch(drawn, self.planes)


def write(path: Path, content: bytes) -> None:
    path.with_suffix(".part").write_bytes(content)
    path.with_suffix(".part").replace(path)


@torch.no_grad()
def report(model: Model, path: Path) -> None:
    """Prints how the model does on lessons that it has not had."""
    file = Lessons(path)
    batch = Batch([file[index] for index in range(len(file))], file.planes)
    shown = ", ".join(f"{name} {figure:.3f}" for name, figure in figures(model(batch), batch).items())
    print(f"  {path.stem}: {shown}", flush=True)


@torch.no_grad()
def answers(model: Model, path: Path) -> bytes:
    """The outputs for each position of a file, to which a test holds the engine's."""

    def answer(lesson: Lesson) -> dict[str, object]:
        batch = Batch([lesson], file.planes)
        outputs = model(batch)
        lists = {"policy": torch.cat(outputs.log_policy(batch)).exp(), "ownership": outputs.ownership}
        lists["value"] = torch.cat([outputs.lead, outputs.spread, outputs.swing.relu()])
        return {name: [round(number, 3) for number in numbers.tolist()] for name, numbers in lists.items()}

    file = Lessons(path)
    return "".join(json.dumps(answer(file[index]), separators=(",", ":")) + "\n" for index in range(len(file))).encode()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the weights to write; the checkpoint, NAME.pt, is kept beside them")
    parser.add_argument("lessons", nargs="+", help=Syllabus.__doc__)
    parser.add_argument("--after", type=Path, help="the weights to go on from, with their checkpoint if it is there")
    parser.add_argument("--blocks", default="jpjpbjpbjp", help="of a new network: whom each block hears")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rates", type=float, nargs=2, required=True, help="of learning, at the start and the end")
    parser.add_argument("--exams", type=Path, nargs="*", default=[], help="lessons to report on")
    parser.add_argument("--probes", type=Path, help="lessons whose outputs are written to NAME.jsonl")
    parser.add_argument("--threads", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    torch.set_num_threads(arguments.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    syllabus, checkpoint = Syllabus(arguments.lessons), arguments.output.with_suffix(".pt")
    origin = checkpoint if checkpoint.exists() else arguments.after and arguments.after.with_suffix(".pt")
    saved = torch.load(origin) if origin and origin.exists() else {"blocks": arguments.blocks, "steps": 0}
    is_bare = arguments.after and "model" not in saved
    model = weights.load(arguments.after, syllabus.planes) if is_bare else Model(syllabus.planes, saved["blocks"])
    mean, optimizer = copy.deepcopy(model), Soap(model.parameters(), WEIGHT_DECAY)
    parts: dict[str, Model | Soap] = {"model": model, "mean": mean, "optimizer": optimizer}
    for name in parts.keys() & saved.keys():
        parts[name].load_state_dict(saved[name])

    first = saved["first"] if origin == checkpoint else saved["steps"]
    for step in range(saved["steps"] + 1, first + arguments.steps + 1):
        batch = syllabus.batch(step)
        optimizer.zero_grad()
        total_loss(model(batch), batch).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), LARGEST_GRADIENT, error_if_nonfinite=True)
        rate = np.interp(step - first, [0, arguments.steps], arguments.rates)
        optimizer.advance(float(rate) * min(step / WARM_UP_STEPS, 1))
        with torch.no_grad():
            for averaged, latest in zip(mean.parameters(), model.parameters(), strict=True):
                latest.clamp_(-weights.LARGEST_WEIGHT, weights.LARGEST_WEIGHT)
                averaged.lerp_(latest, max(1 / MEAN_STEPS, 10 / (step + 9)))
        if step % STEPS_PER_CHECKPOINT == 0 or step == first + arguments.steps:
            states = {name: part.state_dict() for name, part in parts.items()}
            torch.save({"blocks": model.reaches, "steps": step, "first": first, **states}, f"{checkpoint}.part")
            Path(f"{checkpoint}.part").replace(checkpoint)
            print(f"{arguments.output.stem}: step {step - first} of {arguments.steps}", flush=True)

    for exam in arguments.exams:
        report(mean, exam)
    if arguments.probes:
        write(arguments.output.with_suffix(".jsonl"), answers(mean, arguments.probes))
    write(arguments.output, weights.to_bytes(mean))


if __name__ == "__main__":
    main()
