//! Plays each example under every rule set.

use std::collections::BTreeMap;

use anygo_board::{Point, column_name};
use anygo_rules::{Action, Color, Game, Phase, Refusal, RuleSet, Rules, Settings};
use anygo_wire::comparison::{DiagramTopic, DiagramVerdict, Ruling};
use serde_json::json;

use super::examples::{EXAMPLES, Example};
use super::{ScoredGame, differences};

/// A small game that shows one difference between the rule sets.
pub struct Diagram {
    /// Which.
    pub topic: DiagramTopic,
    /// The game, under a rule set that allows all its turns.
    pub game: Game,
    /// The points of its last position that make the counts differ.
    pub points: Vec<Point>,
    /// Each verdict, with the rule sets that give it.
    pub rulings: Vec<Ruling>,
}

/// All the diagrams.
pub fn diagrams() -> Result<Vec<Diagram>, Refusal> {
    EXAMPLES.iter().map(diagram).collect()
}

fn diagram(example: &Example) -> Result<Diagram, Refusal> {
    let (mut games, mut rulings) = (Vec::new(), Vec::<Ruling>::new());
    for &rule_set in RuleSet::ALL {
        let mut game = Game::new(rules(example, rule_set)?);
        let verdict = play(&mut game, example.turns);
        match rulings.iter_mut().find(|ruling| ruling.verdict == verdict) {
            Some(ruling) => ruling.rules.push(rule_set),
            None => rulings.push(Ruling { verdict, rules: vec![rule_set] }),
        }
        games.push(game);
    }
    let counts: Vec<_> = games.iter().map(|game| ScoredGame::new(game, &[], true)).collect();
    let shown = differences(counts.iter(), &counts[0]).into_iter().find(|found| Some(found.reason) == example.reason);
    games.sort_by_key(|game| std::cmp::Reverse(game.entries().len()));
    let points = shown.map(|difference| difference.points).unwrap_or_default();
    Ok(Diagram { topic: example.topic, game: games.swap_remove(0), points, rulings })
}

/// Without komi and bids, which would hide what is to be shown.
fn rules(example: &Example, rule_set: RuleSet) -> Result<Rules, Refusal> {
    let mut setup = BTreeMap::<Color, Vec<String>>::new();
    for (row, symbols) in example.picture.iter().rev().enumerate() {
        for (column, symbol) in symbols.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
            let color = if symbol == 'X' { Color::Black } else { Color::White };
            setup.entry(color).or_default().push(format!("{}{}", column_name(column), row + 1));
        }
    }
    let settings = json!({
        "board": format!("{}x{}", example.picture[0].len(), example.picture.len()),
        "rules": rule_set, "setup": setup, "komi": 0, "bidding": "none", "placement": "free",
        // A handicap of 1 changes only who starts, and under Tibetan rules that would be White.
        "handicap": example.handicap.max(1),
    });
    Rules::new(&Settings::from_json(&settings)?)
}

fn play(game: &mut Game, turns: &str) -> DiagramVerdict {
    let mut made = 0;
    for word in turns.split_whitespace() {
        if game.phase() == Phase::Finished {
            break;
        }
        let color = game.status().to_play;
        let action = match word {
            "pass" => Action::pass(color),
            "dispute" => Action::Dispute { by: game.status().playing.after(color).into(), dead: None },
            point => Action::play(color, point.to_owned()),
        };
        made += 1;
        if game.act_named(&action).is_err() {
            return DiagramVerdict::Refused { turn: made };
        }
    }
    let counted = || (game.phase() == Phase::Counting).then(|| game.count(&[]).outcome.result(game.rules()));
    game.result()
        .or_else(counted)
        .map_or(DiagramVerdict::Allowed, |result| DiagramVerdict::Ended { turn: made, result })
}
