//! Makes a file of lessons. It is an example and no binary, or `cargo install` would find two programs.

use std::path::PathBuf;

use anygo_engine::network::{Inputs, Network};
use anygo_train::lessons::{Answer, Lessons};
use anygo_train::practice::{Exercise, Practice};
use anygo_train::probes;
use anygo_train::teacher::{self, Teacher};
use anygo_train::teaching::{Class, draw_size};
use anyhow::anyhow;
use clap::{Parser, Subcommand};
use fastrand::Rng;

#[derive(Parser)]
struct Arguments {
    /// The file to write.
    output: PathBuf,
    /// The source of all that is random.
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    #[command(subcommand)]
    source: Source,
}

#[derive(Subcommand)]
enum Source {
    /// A network of KataGo explains games on rectangles.
    Teacher {
        /// Its file.
        model: PathBuf,
        /// The least number of lessons.
        #[arg(long)]
        lessons: usize,
        /// Weights that make most of the moves.
        #[arg(long)]
        student: Option<PathBuf>,
        /// The side of the one square to teach on.
        #[arg(long, value_parser = clap::value_parser!(u8).range(2..=19))]
        side: Option<u8>,
        /// KataGo itself and its settings, to check first that we run its network as it does.
        #[arg(long, num_args = 2, value_names = ["KATAGO", "CONFIG"])]
        check: Vec<PathBuf>,
    },
    /// A network plays itself, on other boards and with bids.
    Practice {
        /// Its file.
        weights: PathBuf,
        /// The games, each as BOARD=WEIGHT or BOARD+bids=WEIGHT.
        #[arg(required = true)]
        exercises: Vec<Exercise>,
        /// The least number of lessons.
        #[arg(long)]
        lessons: usize,
        /// For each move.
        #[arg(long)]
        visits: u64,
    },
    /// The positions on which a test compares the engine with the trainer.
    Probes,
}

fn main() -> anyhow::Result<()> {
    let Arguments { output, seed, source } = Arguments::parse();
    let load = |path: PathBuf| Network::load(&path).map_err(|error| anyhow!("{} {error}", path.display()));
    let (mut lessons, rng) = (Lessons::default(), Rng::with_seed(seed));
    match source {
        Source::Teacher { model, lessons: wanted, student, side, check } => {
            let (mut teacher, student) = (Teacher::load(&model)?, student.map(load).transpose()?);
            if let [katago, config] = &check[..] {
                println!("{}", teacher::check(&mut teacher, katago, &model, config)?);
            }
            let mut class = Class { teacher, student: student.as_ref(), lessons, rng };
            while class.lessons.count() < wanted {
                let (width, height) = side.map_or_else(|| draw_size(&mut class.rng), |side| (side.into(), side.into()));
                class.teach(width, height)?;
            }
            lessons = class.lessons;
        }
        Source::Practice { weights, exercises, lessons: wanted, visits } => {
            let mut practice = Practice { network: load(weights)?.into(), exercises, visits, lessons, rng };
            while practice.lessons.count() < wanted {
                practice.play()?;
            }
            lessons = practice.lessons;
        }
        Source::Probes => probes::each(|spec, question| {
            let (topology, points) = (question.goban.topology(), question.goban.topology().len());
            let blank = Answer { policy: vec![0.0; points + 1], ownership: vec![0.0; points], lead: 0.0, swing: None };
            let board = lessons.board(spec, topology);
            lessons.add(board, &mut Inputs::new(topology), question, &blank);
        })?,
    }
    println!("{}: {} lessons", output.display(), lessons.count());
    lessons.save(&output)
}
