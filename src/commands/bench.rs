//! `anygo bench`.

use std::io::{self, Write};
use std::num::NonZero;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anygo_arena::seconds;
use anygo_engine::speed::{self, LIKE_SIZED, TURNS};
use anygo_rules::{Game, Rules, Settings};
use anyhow::Result;
use serde_json::{Value, json};

use crate::cli::between;
use crate::cli::computer::THREADS;
use crate::cli::output::printable;
use crate::cli::settings::open_board;

/// Measure how fast the computer player is on this machine
///
/// Each figure is the median of several turns. Run nothing else meanwhile.
#[derive(clap::Args)]
pub struct Args {
    /// Measure only this board; may be repeated [default: 9 and 19, and other shapes against grids of like size]
    #[arg(long, value_name = "SPEC")]
    board: Vec<String>,
    /// The time for each figure
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "0.7")]
    time: Duration,
    /// The threads to compare with one [default: one for each core]
    #[arg(long, value_name = "N", value_parser = between(THREADS))]
    threads: Option<u16>,
    /// Print a line of JSON for each figure
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let specs = if self.board.is_empty() { vec!["9x9".to_owned(), "19x19".to_owned()] } else { self.board.clone() };
        let boards = specs.iter().map(|spec| open_board(spec)).collect::<Result<Vec<_>>>()?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let (threads, turn) = (self.threads.map_or(cores, usize::from), self.time / TURNS);
        for (spec, board) in specs.iter().zip(boards) {
            let [moves, playouts, _] = speed::compare(|| {
                let rates = speed::uniform(&board, turn);
                [rates.moves, rates.playouts]
            });
            self.report(
                format!("{spec}: {playouts:.0} uniform playouts a second, {:.1} million moves", moves / 1e6),
                json!({"measure": "uniform", "board": spec, "playouts": playouts.round(), "moves": moves.round()}),
            )?;
            let game = Game::new(Rules::new(&Settings { board: Some(Arc::new(board)), ..Settings::default() })?);
            let [all, one, ratio] =
                speed::compare(|| [threads, 1].map(|threads| speed::search(&game, threads, 2 * turn)));
            self.report(
                format!(
                    "{spec}: {one:.0} playouts a second in search, and {all:.0} on {threads} threads: {ratio:.2} times"
                ),
                json!({"measure": "search", "board": spec, "playouts": one.round(), "threads": threads,
                       "playouts_on_threads": all.round(), "ratio": ratio}),
            )?;
        }
        for (spec, grid) in LIKE_SIZED.into_iter().filter(|_| self.board.is_empty()) {
            let boards = [open_board(spec)?, open_board(grid)?];
            let [moves, _, ratio] = speed::compare(|| boards.each_ref().map(|board| speed::uniform(board, turn).moves));
            self.report(
                format!("{spec}: {:.1} million moves a second, {:.0}% of {grid}", moves / 1e6, ratio * 100.0),
                json!({"measure": "shape", "board": spec, "moves": moves.round(), "grid": grid, "ratio": ratio}),
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn report(&self, text: String, figures: Value) -> io::Result<()> {
        writeln!(io::stdout(), "{}", if self.json { figures.to_string() } else { printable(&text) })
    }
}
