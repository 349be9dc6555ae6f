//! Tests of the solver and of thermographs.

mod known;
mod minimax;
mod regions;
mod thermographs;

use std::time::Duration;

use anygo_rules::{Game, Points};
use anygo_solver::{Limits, Region, Unsolvable};

/// No test is meant to meet the limit on time.
const AMPLE: Limits = Limits { time: Duration::from_secs(3600), memory: 64_000_000, is_stopped: || false };

fn points(text: &str) -> Points {
    text.parse().expect("a number")
}

fn region(game: &Game, marked: &str) -> Result<Region, Unsolvable> {
    let marked: Vec<_> = marked.split_whitespace().map(|name| game.board().point(name).expect("a point")).collect();
    Region::enclosed(game.position(), &marked)
}
