//! `anygo bench`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anygo_arena::seconds;
use anygo_engine::Search;
use anygo_engine::network::Kernel;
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
    /// Measure the neural network, with each kernel that this processor can run, instead of playouts
    #[arg(long)]
    network: bool,
    /// Print a line of JSON for each figure
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let specs = if self.board.is_empty() { vec!["9x9".to_owned(), "19x19".to_owned()] } else { self.board.clone() };
        let boards = specs.iter().map(|spec| open_board(spec)).collect::<Result<Vec<_>>>()?;
        for (spec, board) in specs.iter().zip(boards) {
            let game = Game::new(Rules::new(&Settings { board: Some(Arc::new(board)), ..Settings::default() })?);
            if self.network { self.measure_network(spec, &game)? } else { self.measure_playouts(spec, &game)? }
        }
        let turn = self.time / TURNS;
        for (spec, grid) in LIKE_SIZED.into_iter().filter(|_| self.board.is_empty() && !self.network) {
            let boards = [open_board(spec)?, open_board(grid)?];
            let [moves, _, ratio] = speed::compare(|| boards.each_ref().map(|board| speed::uniform(board, turn).moves));
            self.report(
                format!("{spec}: {:.1} million moves a second, {:.0}% of {grid}", moves / 1e6, ratio * 100.0),
                json!({"measure": "shape", "board": spec, "moves": moves.round(), "grid": grid, "ratio": ratio}),
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn measure_playouts(&self, spec: &str, game: &Game) -> io::Result<()> {
        let [moves, playouts, _] = speed::compare(|| {
            let rates = speed::uniform(game.board(), self.time / TURNS);
            [rates.moves, rates.playouts]
        });
        self.report(
            format!("{spec}: {playouts:.0} uniform playouts a second, {:.1} million moves", moves / 1e6),
            json!({"measure": "uniform", "board": spec, "playouts": playouts.round(), "moves": moves.round()}),
        )?;
        self.measure_search(spec, game, Search::Playouts, "playouts")
    }

    fn measure_network(&self, spec: &str, game: &Game) -> io::Result<()> {
        for kernel in Kernel::available() {
            let rate = |kernel| speed::evaluations(game.board(), kernel, self.time / TURNS);
            let [rate, _, ratio] = speed::compare(|| [kernel, Kernel::PORTABLE].map(rate));
            let ratio = if kernel == Kernel::PORTABLE { 1.0 } else { ratio };
            let gain =
                if kernel == Kernel::PORTABLE { String::new() } else { format!(", {ratio:.1} times the portable") };
            self.report(
                format!("{spec}: {rate:.0} evaluations a second with the {kernel} kernel{gain}"),
                json!({"measure": "network", "board": spec, "kernel": kernel.to_string(),
                       "evaluations": rate.round(), "ratio": ratio}),
            )?;
        }
        self.measure_search(spec, game, Search::Network, "visits")
    }

    fn measure_search(&self, spec: &str, game: &Game, search: Search, unit: &str) -> io::Result<()> {
        let cores = anygo_engine::cores();
        let (threads, turn) = (self.threads.map_or(cores, usize::from), 2 * self.time / TURNS);
        let [all, one, ratio] = speed::compare(|| [threads, 1].map(|count| speed::search(game, search, count, turn)));
        self.report(
            format!("{spec}: {one:.0} {unit} a second in search, and {all:.0} on {threads} threads: {ratio:.2} times"),
            json!({"measure": "search", "board": spec, unit: one.round(), "threads": threads,
                   format!("{unit}_on_threads"): all.round(), "ratio": ratio}),
        )
    }

    fn report(&self, text: String, figures: Value) -> io::Result<()> {
        writeln!(io::stdout(), "{}", if self.json { figures.to_string() } else { printable(&text) })
    }
}
