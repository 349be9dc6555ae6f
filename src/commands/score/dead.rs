//! Where the dead stones of a record come from.

use std::str::FromStr;

use anygo_board::Point;
use anygo_engine::life::{Effort, assess};
use anygo_record::Replay;
use anygo_rules::{Game, excerpt};
use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

/// The value of `--dead`.
#[derive(Clone)]
pub enum Dead {
    Marks,
    Auto,
    Named(Vec<String>),
}

impl FromStr for Dead {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_lowercase().as_str() {
            "marks" => Ok(Self::Marks),
            "auto" => Ok(Self::Auto),
            "none" => Ok(Self::Named(Vec::new())),
            // An unset shell variable must not pass for `none`.
            list if list.split(',').all(|name| name.trim().is_empty()) => Err("it names no point; write none for that"),
            _ => Ok(Self::Named(text.split(',').map(str::to_owned).collect())),
        }
    }
}

/// Who says that the stones are dead.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Marks,
    Auto,
    Named,
}

/// The dead stones at the end of `replay`.
pub fn stones(choice: Option<&Dead>, replay: &Replay) -> Result<(Vec<Point>, Origin)> {
    match (choice, &replay.dead) {
        (Some(Dead::Named(names)), _) => Ok((named(&replay.game, names)?, Origin::Named)),
        (Some(Dead::Marks) | None, Some(marked)) => Ok((marked.clone(), Origin::Marks)),
        (Some(Dead::Marks), None) => {
            bail!("the record marks no dead stones or territory; give --dead auto, or name them with --dead C3,Q16")
        }
        (Some(Dead::Auto), _) | (None, None) => Ok((find(&replay.game), Origin::Auto)),
    }
}

/// Decides which stones are dead from the position alone.
fn find(game: &Game) -> Vec<Point> {
    assess(game.real_position(), game.status().playing, Effort::Thorough).dead
}

fn named(game: &Game, names: &[String]) -> Result<Vec<Point>> {
    let board = game.board();
    // Spaces separate points too, unless a board file has them in a name.
    let names = names.iter().flat_map(|name| match board.point(name) {
        Some(_) => vec![name.as_str()],
        None => name.split_whitespace().collect(),
    });
    let stone = |name: &str| {
        let point = board.point(name).with_context(|| format!("--dead: {board} has no point {:?}", excerpt(name)))?;
        ensure!(game.real_position().at(point).is_some(), "--dead: there is no stone on {}", board.name(point));
        Ok(point)
    };
    names.map(stone).collect()
}
