//! What must hold of any game, and of any record that is read without an error.

use anygo_record::{GameInfo, Reader, Record, Tree, clean, save};
use anygo_rules::{Color, Game, Settings};
use libfuzzer_sys::Corpus;
use serde_json::Value;

/// More games in one input would reach no new code.
const GAMES: usize = 3;

/// The settings, the actions and the state.
pub fn knowledge(game: &Game) -> [Value; 2] {
    [game.history_json(), game.whole_view().to_json()]
}

/// A saved game reads back as the same game.
pub fn check_saving(game: &Game, info: &GameInfo) {
    let sgf = save(game, info);
    let loaded = Record::parse(sgf.as_bytes()).and_then(|record| record.replay(&Settings::default()));
    let loaded = loaded.unwrap_or_else(|error| panic!("a saved game does not open: {error}\n{sgf}"));
    assert_eq!(knowledge(&loaded.game), knowledge(game), "saving changes the game:\n{sgf}");
    assert_eq!(loaded.game.tries(), game.tries(), "saving changes the tries:\n{sgf}");
}

/// Checks the games of a file in any format.
pub fn check_records(bytes: &[u8]) {
    for tree in Reader::new(bytes).take(GAMES).flatten() {
        let record = Record::new(&tree);
        let replay = record.as_ref().ok().and_then(|record| record.replay(&Settings::default()).ok());
        if let (Ok(record), Some(replay)) = (&record, &replay) {
            check_saving(&replay.game, record.info());
        }
        check_cleaning(&tree, replay.as_ref().map(|replay| &replay.game));
    }
}

/// As [`check_records`], but only with one of a format's marks, or the fuzzer would wander off to the other formats.
pub fn check_marked_records(bytes: &[u8], marks: &[&str]) -> Corpus {
    let has = |mark: &str| bytes.windows(mark.len()).any(|part| part == mark.as_bytes());
    if has("(;") || !marks.iter().any(|mark| has(mark)) {
        return Corpus::Reject;
    }
    check_records(bytes);
    Corpus::Keep
}

/// A converted record is one game, with the same stones and komi.
fn check_cleaning(tree: &Tree, game: Option<&Game>) {
    let Ok(cleaned) = clean(tree) else { return };
    let sgf = cleaned.to_sgf();
    let trees: Result<Vec<_>, _> = Reader::new(sgf.as_bytes()).collect();
    let Ok([again]) = trees.as_deref() else { panic!("a converted record is not one game:\n{sgf}") };
    assert_eq!(again.problems(), [], "a converted record has faults of syntax:\n{sgf}");
    let Some(game) = game else { return };
    let replay = Record::new(again).and_then(|record| record.replay(&Settings::default()));
    let replay = replay.unwrap_or_else(|error| panic!("a converted record does not open: {error}\n{sgf}"));
    assert_eq!(replay.game.position().stones(), game.position().stones(), "converting moves stones:\n{sgf}");
    // SGF has no fractions.
    let komi = |game: &Game| game.rules().komi[Color::White].to_decimal();
    assert_eq!(komi(&replay.game), komi(game), "converting changes the komi:\n{sgf}");
}
