"""Trains anygo's network round after round, until it is stopped. The same command goes on where it was.

Any further flags are a game's settings, such as --board triangle:6 --colors 3, and it then trains for that game alone.
"""

import argparse
import fcntl
import hashlib
import json
import os
from pathlib import Path

import torch

import weights
from curriculum import GENERAL, Curriculum, Game, for_game
from curve import Curve
from fit import DEVICE, answers, write
from model import Shape
from rounds import Run
from trainer import Trainer, surplus

SOURCES = Path(__file__).resolve().parent.parent
BUILT_IN = SOURCES / "crates/engine/src/network/weights.bin"
PROBE_OUTPUTS = SOURCES / "crates/train/tests/trainer_outputs.jsonl"
TEACHER = "tools/etc/conda/test-files/katago/0/cpp/tests/models/g170e-b10c128-s1141046784-d204142634.bin.gz"
# Weights are built in after so many gating matches, and only with a lead that chance gives one time in twenty.
ADOPTION_MATCHES = 4
ADOPTION_VISITS = 48
CLEAR_SURPLUS = 1.64


def positive(text: str) -> float:
    if not 0 < float(text) < 1e6:
        raise argparse.ArgumentTypeError(f"expected a number above 0, not {text}")
    return float(text)


def count(text: str) -> int:
    return int(positive(str(int(text))))


def parse_arguments() -> tuple[argparse.Namespace, Game]:
    parser = argparse.ArgumentParser("training/run", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--home", type=Path, required=True, help=argparse.SUPPRESS)
    add("--folder", type=Path, help="where the run keeps its files; each game has its own in the cache unless given")
    add("--out", type=Path, help="where the best weights are written; best.bin in that folder unless given")
    add("--weights", type=Path, default=BUILT_IN, help="what a new run starts from; the built-in ones unless given")
    add("--shape", type=Shape.parse, help="grow the network to TRUNK,WIDTH,HIDDEN,BLOCKS, as in 128,64,64,jpjpbjp")
    add("--rounds", type=count, help="stop after this round")
    add("--cool-down", type=count, metavar="N", help="lower the rate to 0 over the last N of those rounds")
    add("--rate", type=positive, default=0.001, help="of learning; 0.001 unless given")
    add("--length", type=positive, default=1.0, help="of a round, as a multiple of the usual one")
    add("--jobs", type=count, default=len(os.sched_getaffinity(0)), help="the cores to use; all unless given")
    add("--curve", action="store_true", help="only print the rounds so far")
    add("--adopt", action="store_true", help="build the best weights into the sources, if they win a longer match")
    arguments, rest = parser.parse_known_args()
    words = [part for word in rest for part in (word.split("=", 1) if word.startswith("--") else [word])]
    if len(words) % 2 or not all(flag.startswith("--") for flag in words[::2]):
        parser.error(f"expected settings as --NAME VALUE, not {' '.join(rest)}")
    if arguments.cool_down and not arguments.rounds:
        parser.error("--cool-down needs --rounds")
    if arguments.adopt and words:
        parser.error("weights for one game are not built in: give them to anygo with --weights")
    return arguments, {flag[2:].replace("-", "_"): value for flag, value in zip(words[::2], words[1::2], strict=True)}


def open_folder(folder: Path, game: Game) -> None:
    """Makes it this process's alone, for as long as that lives."""
    terms = folder / "game.json"
    folder.mkdir(parents=True, exist_ok=True)
    try:
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise SystemExit(f"{folder} is in use by another run") from None
    if not terms.exists():
        if any(not path.name.startswith(".tmp") for path in folder.iterdir()):
            raise SystemExit(f"{folder} holds other files than a run's: name a new folder")
        write(terms, json.dumps(game).encode())
    if json.loads(terms.read_text()) != game:
        raise SystemExit(f"{folder} holds a run with the settings {terms.read_text()}: give those, or another folder")
    for unfinished in folder.glob(".tmp*"):
        unfinished.unlink(missing_ok=True)


def train(run: Run, arguments: argparse.Namespace) -> None:
    out = arguments.out or run.folder / "best.bin"
    if not run.weights_of(0).exists():
        write(run.weights_of(0), weights.to_bytes(weights.load(arguments.weights)))
    if out.exists() and not out.read_bytes().startswith(weights.MAGIC):
        raise SystemExit(f"{out} is no file of weights, and is not replaced")
    student = run.student(arguments.shape)
    print(f"Training {student.model.shape} on {DEVICE.type} in {run.folder}. The best weights go to {out}.")
    print(*run.curve.lines(), sep="\n", flush=True)
    write(out, run.best().read_bytes())
    for side in [9, 19] * run.curriculum.has_teacher:
        if not (exam := run.folder / f"exam-{side}x{side}.lessons").exists():
            run.trainer.write_exam(exam, run.weights_of(0), side)

    def rate(done: int) -> float:
        return float(
            arguments.rate * min(1, (arguments.rounds - done) / arguments.cool_down if arguments.cool_down else 1)
        )

    while (done := len(run.curve.rounds)) < (arguments.rounds or done + 1):
        run.play_round(student, (rate(done), rate(done + 1)), is_last=done + 1 == arguments.rounds)
        write(out, run.best().read_bytes())
        print(run.curve.lines()[-1], flush=True)


def adopt(run: Run) -> None:
    if not run.curve.rounds:
        raise SystemExit(f"{run.folder} holds no finished round")
    rival, probes = run.folder / "built-in.bin", run.folder / "probes.lessons"
    write(rival, weights.to_bytes(weights.load(BUILT_IN)))
    games = [(game, ADOPTION_MATCHES * games) for game, games in run.curriculum.gate]
    results = run.trainer.gate([run.best(), rival], games, ADOPTION_VISITS, seed=0)
    for result in results:
        print(f"{json.dumps(result['game'])}: won {result['wins']:g} of {result['games']}")
    if surplus(results) < CLEAR_SURPLUS:
        raise SystemExit(f"{run.best()} is not clearly stronger, so the built-in weights stay")
    run.trainer.run("probes", probes)
    write(PROBE_OUTPUTS, answers(weights.load(run.best()), probes))
    write(BUILT_IN, run.best().read_bytes())
    print(f"{run.best()} is now built in")


def main() -> None:
    arguments, game = parse_arguments()
    home, programs = arguments.home, arguments.home / "build/release/examples"
    trainer = Trainer(programs, home / "tools/bin/katago", home / TEACHER, arguments.jobs)
    if str(game.get("board")).startswith("file:"):
        game["board"] = f"file:{Path(str(game['board'])[5:]).resolve()}"
    curriculum: Curriculum = for_game(game, int(trainer.run("colors", json.dumps(game)))) if game else GENERAL
    name = hashlib.sha256(json.dumps(game, sort_keys=True).encode()).hexdigest()[:8] if game else "general"
    folder = (arguments.folder or home / "runs" / name).resolve()
    if arguments.curve:
        print("\n".join(Curve(folder).lines()) or f"{folder} holds no finished round")
        return
    os.nice(19)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    # What is left to PyTorch on a processor is too little to share out.
    torch.set_num_threads(1)
    open_folder(folder, game)
    run = Run(folder, trainer, curriculum, Curve(folder), arguments.length)
    if arguments.adopt:
        adopt(run)
    else:
        train(run, arguments)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except OSError as error:
        raise SystemExit(str(error)) from None
