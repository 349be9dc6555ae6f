//! `anygo komi --estimate`: its flags, and the choice of a method.

use std::time::{Duration, Instant};

use anygo_arena::seconds;
use anygo_engine::{Config, LEVELS};
use anygo_rules::{Color, Rules};
use anygo_solver::Limits;
use anygo_study::komi::{SelfPlay, is_symmetric, solved};
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::finding::Finding;
use crate::cli::between;
use crate::cli::computer::{THREADS, any_seed};
use crate::cli::interrupt::{self, is_stopped};

const MAX_GAMES: usize = 1_000_000;

#[derive(clap::Args)]
#[command(next_help_heading = "The estimate")]
#[group(requires = "estimate", multiple = true)]
pub struct EstimateFlags {
    /// The games to play; four times as many halve the interval
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = between(1..=MAX_GAMES))]
    games: usize,
    /// Stop after so long, and estimate from the games that have ended
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    max_time: Option<Duration>,
    /// The computer's strength, from 1 to 7
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = between(1..=*LEVELS.end() - 1))]
    level: u8,
    /// Games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = between(THREADS))]
    threads: Option<u16>,
    /// A seed repeats the games, on any number of threads [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long the solver may try on a small board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    solve_time: Duration,
    /// Play games even where the answer could be had exactly
    #[arg(long)]
    self_play: bool,
}

impl EstimateFlags {
    pub fn find(&self, rules: &Rules) -> Result<Finding> {
        interrupt::listen()?;
        let began = Instant::now();
        // If the solver fails, there must be time left for games.
        let time = self.max_time.map_or(self.solve_time, |most| self.solve_time.min(most / 2));
        let limits = Limits { time, is_stopped, ..Limits::default() };
        if self.self_play {
            self.measure(rules, began)
        } else if is_symmetric(rules) {
            Ok(Finding::Symmetric)
        } else {
            solved(rules, limits).map_or_else(|| self.measure(rules, began), |komi| Ok(Finding::Solved(komi)))
        }
    }

    fn measure(&self, rules: &Rules, began: Instant) -> Result<Finding> {
        let cores = anygo_engine::cores();
        let plan = SelfPlay {
            games: self.games,
            time: self.max_time.map(|most| most.saturating_sub(began.elapsed())),
            is_stopped,
            strength: Config::level(self.level).context("there is no such level")?,
            threads: self.threads.map_or(cores, usize::from),
            // Short enough to be typed again.
            seed: self.seed.unwrap_or_else(|| any_seed() % 1_000_000),
        };
        // The bar draws nothing unless standard error is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(self.games as u64).with_style(style);
        bar.tick();
        let sample = plan.run(rules, &|| bar.inc(1));
        bar.finish_and_clear();
        ensure!(sample.games > 0 || !is_stopped(), "stopped before the first game had ended");
        let fits = rules.colors.without(Color::Black).iter().map(|color| Some((color, sample.fit(rules, color)?)));
        let fits =
            fits.collect::<Option<_>>().context("no game had a result; allow more with --games or --max-time")?;
        Ok(Finding::Measured { fits, games: sample.games, level: self.level, seed: plan.seed })
    }
}
