//! Where the dead stones of a record come from.

use anygo_board::Point;
use anygo_record::Replay;
use anygo_rules::{Disputes, Game, RuleSet, Rules, excerpt};
use anyhow::{Context, Result, bail, ensure};

/// The value of `--dead`.
#[derive(Clone)]
pub enum Dead {
    Marks,
    Auto,
    Named(Vec<String>),
}

impl From<&str> for Dead {
    fn from(text: &str) -> Self {
        match text.trim().to_lowercase().as_str() {
            "marks" => Self::Marks,
            "auto" => Self::Auto,
            "none" => Self::Named(Vec::new()),
            _ => Self::Named(text.split(',').map(str::to_owned).collect()),
        }
    }
}

/// The dead stones at the end of `replay`.
pub fn stones(choice: Option<&Dead>, replay: &Replay) -> Result<Vec<Point>> {
    match (choice, &replay.dead) {
        (Some(Dead::Named(names)), _) => named(&replay.game, names),
        (Some(Dead::Marks) | None, Some(marked)) => Ok(marked.clone()),
        (Some(Dead::Marks), None) => bail!("the record marks no dead stones or territory; {HOW_TO_NAME}"),
        (Some(Dead::Auto), _) => find(&replay.game),
        (None, None) => find(&replay.game).context("the record has no marks"),
    }
}

const HOW_TO_NAME: &str = "name the dead stones with --dead C3,Q16, or give --dead none";

/// Decides which stones are dead, without the players' word.
fn find(_game: &Game) -> Result<Vec<Point>> {
    bail!("dead stones cannot be found automatically; {HOW_TO_NAME}")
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

/// Whether `rule_set` knows no dead stones. A house rule holds only for the rule set that the game was `played` under.
pub fn all_stand(played: &Rules, rule_set: RuleSet) -> bool {
    let disputes = if rule_set == played.rule_set { played.disputes } else { rule_set.switches().disputes };
    disputes == Disputes::None
}
