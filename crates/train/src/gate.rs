//! The match that decides whether new weights replace the best so far.

use anygo_arena::{Match, PlayerOptions, PlayerSpec};
use anygo_rules::View;
use serde_json::{Value, json};

use crate::exercise::Exercise;

/// Plays so many games, with two random plays at the start of each, and says how the first player did.
pub fn play(players: [&PlayerSpec; 2], exercise: &Exercise, games: usize, seed: u64) -> anyhow::Result<Value> {
    let terms = Match { seed, opening: 2, jobs: 1, ..Match::new(exercise.rules.clone(), games) };
    let options = |seed| PlayerOptions { seed, threads: Some(1), ..PlayerOptions::default() };
    let [first, second] = players.map(|spec| move |view: &View, seed| spec.start(view, &options(seed)));
    let (mut standing, mut wins) = (terms.standing(), 0.0);
    terms.run([&first, &second], &mut standing, |report, _, _| -> anyhow::Result<()> {
        wins += report.share.to_f64();
        Ok(())
    })?;
    Ok(json!({"colors": exercise.rules.colors.len(), "games": games, "wins": wins}))
}
