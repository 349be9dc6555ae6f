//! `anygo match`.

mod folder;
mod summary;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anygo_arena::{Match, PlayerOptions, PlayerSpec, Report, Sprt, Standing, seconds};
use anygo_rules::View;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::output::Force;
use crate::cli::settings::SettingsFlags;
use crate::cli::{between, interrupt};
use folder::Folder;

const MAX_GAMES: usize = 10_000_000;
const MAX_JOBS: usize = 256;
const MAX_ELO: f64 = 2000.0;

/// Play a match between two players, and say which is stronger
///
/// The first player takes each colour in turn, and every figure is from its side. See docs/reference/matches.md.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// level:N, playouts:N, visits:N, time:SECONDS, gtp:COMMAND or json:COMMAND
    #[arg(long, value_name = "PLAYER")]
    first: PlayerSpec,
    /// Its opponent, who takes all the other colours
    #[arg(long, value_name = "PLAYER")]
    second: PlayerSpec,
    /// The number of games; with --sprt, the most
    #[arg(long, value_name = "N", value_parser = between(1..=MAX_GAMES))]
    games: usize,
    /// Play so many games at once; they come out the same
    #[arg(long, short, value_name = "N", default_value_t = 1, value_parser = between(1..=MAX_JOBS))]
    jobs: usize,
    /// Another seed gives other games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop once it is clear whether the first player is LOW or HIGH Elo stronger [default if given alone: 0,100]
    #[arg(long, value_name = "LOW,HIGH", num_args = 0..=1, default_missing_value = "0,100", value_parser = sprt)]
    sprt: Option<Sprt>,
    /// Begin with so many random plays, which are repeated with the colours swapped
    #[arg(long, value_name = "PLAYS", default_value_t = 0)]
    opening: usize,
    /// Keep each game's record and line of JSON in this folder
    #[arg(long, short, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Go on with the match in that folder
    #[arg(long, requires = "out")]
    resume: bool,
    #[command(flatten)]
    force: Force,
    /// A program that takes longer for one answer forfeits
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
    /// Stop a game with no result after so many moves [default: 200, and 5 a point for each colour]
    #[arg(long, value_name = "N", value_parser = between(1..=u32::MAX as usize))]
    max_moves: Option<usize>,
    /// Show what the programs write to standard error
    #[arg(long)]
    show_stderr: bool,
    /// Print a line of JSON for each game, and one with the summary
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: SettingsFlags,
}

const EXAMPLES: &str = r#"A built-in player takes options after commas: playouts=N, visits=N, time=SECONDS, threads=N,
memory=MB, search=auto|network|playouts, weights=FILE, resign=no, bids=half|double|fixed.
A COMMAND is split into words as a shell would, but no shell runs it.

Examples:
  anygo match --first playouts:4000 --second playouts:1000 --games 200 --sprt --board torus:9 --jobs 2
  anygo match --first time:0.1 --second time:0.1,search=playouts --games 20 --board ball:4
  anygo match --first level:5 --second "gtp:gnugo --mode gtp" --games 20 --board 9 --rules japanese --out games
  anygo match --first "json:python3 examples/bot.py" --second level:1 --games 10 --board torus:9 --rules bid"#;

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let terms = self.terms()?;
        let players = [&self.first, &self.second];
        let (mut folder, earlier) = match &self.out {
            Some(path) => {
                let (folder, earlier) = Folder::open(path, &terms, players, self.resume, self.force)?;
                (Some(folder), earlier)
            }
            None => (None, Vec::new()),
        };
        let mut standing = terms.standing();
        for report in &earlier {
            if terms.is_over(&standing) {
                break;
            }
            standing.add(report);
            self.print(report)?;
        }
        interrupt::catch()?;
        let progress = progress_bar(&terms, &standing);
        let [first, second] = players.map(|spec| |view: &View, seed| spec.start(view, &self.seating(seed)));
        let played = terms.run([&first, &second], &mut standing, |report, game, standing| -> Result<()> {
            folder.as_mut().map(|folder| folder.add(report, game)).transpose()?;
            progress.set_message(summary::score(standing));
            progress.inc(1);
            Ok(progress.suspend(|| self.print(report))?)
        });
        progress.finish_and_clear();
        played?;
        let summarize = if self.json { summary::json } else { summary::text };
        writeln!(io::stdout(), "{}", summarize(&terms, players, &standing))?;
        Ok(ExitCode::SUCCESS)
    }

    fn terms(&self) -> Result<Match> {
        let usual = Match::new(Arc::new(self.settings.rules()?), self.games);
        let Self { seed, jobs, opening, sprt, .. } = *self;
        Ok(Match { seed, jobs, opening, sprt, max_moves: self.max_moves.unwrap_or(usual.max_moves), ..usual })
    }

    fn seating(&self, seed: u64) -> PlayerOptions {
        PlayerOptions { seed, threads: Some(1), timeout: self.timeout, shows_stderr: self.show_stderr }
    }

    fn print(&self, report: &Report) -> io::Result<()> {
        let line = if self.json { serde_json::to_string(report)? } else { summary::game(report) };
        writeln!(io::stdout(), "{line}")
    }
}

fn progress_bar(terms: &Match, standing: &Standing) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left");
    let bar = ProgressBar::new(terms.games as u64).with_style(style.expect("a sound template"));
    let bar = bar.with_position(standing.games as u64).with_message(summary::score(standing));
    bar.reset_eta();
    bar.tick();
    bar
}

fn sprt(text: &str) -> Result<Sprt, String> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MAX_ELO);
    let sprt = text.split_once(',').and_then(|(low, high)| Some(Sprt { low: elo(low)?, high: elo(high)? }));
    let cause = || format!("expected a lower and a higher difference in Elo within ±{MAX_ELO}, such as 0,100");
    sprt.filter(|sprt| sprt.low < sprt.high).ok_or_else(cause)
}
