//! The steps of training that play Go. It is an example and no binary, or `cargo install` would find two programs.

use std::path::{Path, PathBuf};

use anygo_arena::PlayerSpec;
use anygo_engine::network::{Inputs, Network};
use anygo_train::exercise::Exercise;
use anygo_train::lessons::{Answer, Lessons};
use anygo_train::practice::Practice;
use anygo_train::teacher::{self, Teacher};
use anygo_train::teaching::{Teaching, draw_size};
use anygo_train::{gate, probes};
use anyhow::{Result, anyhow, ensure};
use clap::{Args, Parser, Subcommand};
use fastrand::Rng;

#[derive(Parser)]
struct Arguments {
    /// The source of all that is random.
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    /// A network of KataGo's explains games on rectangles.
    Teach {
        #[command(flatten)]
        request: Request,
        /// The teacher's file.
        model: PathBuf,
        /// The side of the one square to teach on.
        #[arg(long, value_parser = clap::value_parser!(u8).range(2..=19))]
        side: Option<u8>,
        /// KataGo itself and its settings, to check first that we run its network as it does.
        #[arg(long, num_args = 2, value_names = ["KATAGO", "CONFIG"])]
        check: Vec<PathBuf>,
    },
    /// A network plays itself.
    Practise {
        #[command(flatten)]
        request: Request,
        /// The games, each as settings in JSON with a `weight`.
        #[arg(required = true)]
        exercises: Vec<Exercise>,
        /// For a full search.
        #[arg(long)]
        visits: u64,
    },
    /// Plays a match, and prints a line of JSON.
    Gate {
        /// As in `anygo match`.
        first: PlayerSpec,
        second: PlayerSpec,
        /// Settings in JSON.
        exercise: Exercise,
        #[arg(long)]
        games: usize,
    },
    /// Prints the number of colours of a game, or says what is wrong with its settings.
    Colors { exercise: Exercise },
    /// Writes the positions on which a test compares the engine with the trainer.
    Probes { output: PathBuf },
}

/// The lessons that are wanted.
#[derive(Args)]
struct Request {
    /// The file to write.
    output: PathBuf,
    /// The weights that play.
    weights: PathBuf,
    /// The least number of points in all lessons together.
    #[arg(long)]
    points: usize,
}

fn main() -> Result<()> {
    let Arguments { seed, step } = Arguments::parse();
    let (mut lessons, rng) = (Lessons::default(), Rng::with_seed(seed));
    match step {
        Step::Teach { request, model, side, check } => {
            let (mut teacher, student) = (Teacher::load(&model)?, load(&request.weights)?);
            if let [katago, config] = &check[..] {
                eprintln!("{}", teacher::check(&mut teacher, katago, &model, config)?);
            }
            let mut teaching = Teaching { teacher, student: &student, lessons, rng };
            while teaching.lessons.points() < request.points {
                let size = side.map_or_else(|| draw_size(&mut teaching.rng), |side| (side.into(), side.into()));
                teaching.teach(size)?;
            }
            teaching.lessons.save(&request.output)
        }
        Step::Practise { request, exercises, visits } => {
            let network = load(&request.weights)?;
            let is_known = |exercise: &Exercise| network.knows_colors(exercise.rules.colors.len());
            ensure!(exercises.iter().all(is_known), "{} knows only two colours", request.weights.display());
            let mut practice = Practice { network: network.into(), exercises, visits, lessons, rng };
            while practice.lessons.points() < request.points {
                practice.play()?;
            }
            practice.lessons.save(&request.output)
        }
        Step::Gate { first, second, exercise, games } => {
            println!("{}", gate::play([&first, &second], &exercise, games, seed)?);
            Ok(())
        }
        Step::Colors { exercise } => {
            println!("{}", exercise.rules.colors.len());
            Ok(())
        }
        Step::Probes { output } => {
            probes::each(|spec, question| {
                let (topology, points) = (question.goban.topology(), question.goban.topology().len());
                let (policy, ownership) = (vec![0.0; points + 1], vec![Default::default(); points]);
                let board = lessons.board(spec, topology);
                lessons.add(
                    board,
                    &mut Inputs::new(topology),
                    question,
                    &Answer { policy, ownership, ..Answer::default() },
                );
            })?;
            lessons.save(&output)
        }
    }
}

fn load(path: &Path) -> Result<Network> {
    Network::load(path).map_err(|error| anyhow!("{} {error}", path.display()))
}
