//! The computer player's strength and limits as command-line flags.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anygo_arena::{seconds, weights};
use anygo_engine::network::Network;
use anygo_engine::{Config, LEVELS, Search};
use clap::Args;

use super::{Usage, between};

/// The threads that may be asked for.
pub const THREADS: RangeInclusive<u16> = 1..=1024;

#[derive(Args)]
#[command(next_help_heading = "The computer")]
pub struct ComputerFlags {
    /// The strength, from 1 (a beginner's first opponent) to 8; the flags below replace its limits
    #[arg(long, value_name = "N", value_parser = level)]
    level: Option<Config>,
    /// The most playouts for a decision. Without --visits this chooses the playout search
    #[arg(long, value_name = "N", value_parser = between(1..=1_000_000_000_000_u64))]
    playouts: Option<u64>,
    /// The most positions that the network judges for a decision
    #[arg(long, value_name = "N", value_parser = between(1..=1_000_000_000_000_u64))]
    visits: Option<u64>,
    /// How positions are judged: network, playouts, or auto for the stronger of them [default: auto]
    #[arg(long, value_name = "KIND", value_parser = Search::from_str)]
    search: Option<Search>,
    #[command(flatten)]
    weights: WeightsFlag,
    /// The most time for a decision [default: about a second, unless there is another limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Threads that search [default: one for each core, or the level's]
    #[arg(long, value_name = "N", value_parser = between(THREADS))]
    threads: Option<u16>,
    /// With one thread and a limit on playouts or visits, a seed repeats its play [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most memory for the search [default: 512]
    #[arg(long, value_name = "MB", value_parser = between(64..=1_000_000_u32))]
    memory: Option<u32>,
    /// Play every game to the end
    #[arg(long)]
    no_resign: bool,
}

#[derive(Args)]
pub struct WeightsFlag {
    /// A file with other weights for the network than those that are built in
    #[arg(long, value_name = "FILE", value_parser = weights)]
    pub weights: Option<Arc<Network>>,
}

/// The complaint about `--weights` that would play no part.
pub fn unused_weights(cause: impl Display) -> Usage {
    Usage(format!("--weights: {cause}"))
}

impl ComputerFlags {
    pub fn config(&self) -> Config {
        let cores = anygo_engine::cores();
        let usual = self.level.clone().unwrap_or_else(|| Config { threads: cores, ..Config::default() });
        let has_limit = self.playouts.is_some() || self.visits.is_some() || self.time.is_some();
        Config {
            playouts: if has_limit { self.playouts } else { usual.playouts },
            visits: if has_limit { self.visits } else { usual.visits },
            search: self.search.unwrap_or(usual.search),
            weights: self.weights.weights.clone(),
            time: if has_limit { self.time } else { usual.time },
            spares_large_boards: usual.spares_large_boards && !has_limit,
            threads: self.threads.map_or(usual.threads, usize::from),
            seed: self.seed.unwrap_or_else(any_seed),
            memory: self.memory.map_or(usual.memory, |megabytes| (megabytes as usize).saturating_mul(1_000_000)),
            resigns: usual.resigns && !self.no_resign,
            ..usual
        }
    }

    /// The seed, if one was given.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }
}

/// A seed that differs from run to run, so that the computer does not play one game for ever.
pub fn any_seed() -> u64 {
    RandomState::new().hash_one(())
}

fn level(text: &str) -> Result<Config, String> {
    let config = text.trim().parse().ok().and_then(Config::level);
    config.ok_or_else(|| format!("the levels run from {} to {}", LEVELS.start(), LEVELS.end()))
}
