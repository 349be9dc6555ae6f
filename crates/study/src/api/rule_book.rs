//! How the rule sets differ, whatever the game.

use anygo_rules::{Action, Game, Points, RuleSet, Rules, Settings};
use anygo_wire::Refusal;
use anygo_wire::comparison::{
    DiagramFrame, DiagramTurn, DiagramVerdict, KomiColumn, KomiResults, RuleBook, RuleDiagram, RuleSetRow,
};
use anygo_wire::describe::{geometry, names};
use serde_json::json;

use super::comparison::stones;
use crate::comparison::{Diagram, diagrams};
use crate::komi::KomiTable;

const KOMI_BOARDS: [&str; 3] = ["9", "13", "19"];

/// The table of differences, the diagrams and the tables of komi.
pub fn rule_book() -> Result<RuleBook, Refusal> {
    Ok(RuleBook {
        rule_sets: RuleSet::ALL.iter().copied().map(RuleSetRow::from).collect(),
        diagrams: diagrams()?.into_iter().map(rule_diagram).collect(),
        komi_tables: KOMI_BOARDS.into_iter().map(komi_results).collect::<Result<_, _>>()?,
    })
}

fn rule_diagram(Diagram { topic, game, points, rulings }: Diagram) -> RuleDiagram {
    let (rules, board) = (game.rules(), game.board());
    let mut again = Game::new(rules.clone());
    let mut frames = vec![DiagramFrame { turn: None, stones: stones(rules, again.position()) }];
    for entry in game.entries() {
        again.restore(entry.action.clone(), entry.effects);
        let turn = entry.action.color().map(|color| DiagramTurn {
            color,
            point: if let Action::Play { point, .. } = entry.action { Some(board.name(point).into()) } else { None },
            disputes: matches!(entry.action, Action::Dispute { .. }),
        });
        frames.push(DiagramFrame { turn, stones: stones(rules, again.position()) });
    }
    let before_refusals = rulings.iter().filter_map(|ruling| match ruling.verdict {
        DiagramVerdict::Refused { turn } => Some(turn - 1),
        _ => None,
    });
    let key_frame = before_refusals.max().unwrap_or(game.entries().len() as u32);
    let geometry = geometry(board);
    RuleDiagram { topic, geometry, frames, key_frame, points: names(board, points), rulings }
}

fn komi_results(board: &str) -> Result<KomiResults, Refusal> {
    let table = KomiTable::new(Rules::new(&Settings::from_json(&json!({"board": board}))?)?);
    let column = |&komi: &Points| KomiColumn {
        komi: komi.to_string(),
        black_must_exceed: table.to_exceed(komi).to_string(),
        results: table.totals.iter().map(|&black| table.result(komi, black)).collect(),
    };
    Ok(KomiResults {
        board: table.rules.board.to_string(),
        points: table.rules.board.len() as u32,
        totals: table.totals.iter().map(ToString::to_string).collect(),
        columns: table.komis.iter().map(column).collect(),
    })
}
