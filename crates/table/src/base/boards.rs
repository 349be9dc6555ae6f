//! Games on the same plain board share it, which saves a third of the memory of a new game on 19x19.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use anygo_board::Board;
use anygo_rules::Rules;
use parking_lot::Mutex;

/// By columns and rows, of which there are few. A board lasts only as long as its games.
static IN_USE: Mutex<BTreeMap<(usize, usize), Weak<Board>>> = Mutex::new(BTreeMap::new());

pub(crate) fn with_shared_board(mut rules: Rules) -> Rules {
    let Some(size) = rules.board.rectangle() else { return rules };
    let mut in_use = IN_USE.lock();
    let known = in_use.entry(size).or_default();
    match known.upgrade().filter(|board| *board == rules.board) {
        Some(board) => rules.board = board,
        None => *known = Arc::downgrade(&rules.board),
    }
    rules
}

#[cfg(test)]
mod tests {
    use anygo_rules::Settings;
    use serde_json::json;

    use super::*;

    #[test]
    fn only_equal_boards_are_shared() {
        let board = |spec: &str| {
            let rules = Rules::new(&Settings::from_json(&json!({"board": spec})).unwrap()).unwrap();
            with_shared_board(rules).board
        };
        let first = board("7x11");
        let same = ["7x11", "11x7", "torus:7x11", "7x11-A1"].map(|spec| Arc::ptr_eq(&first, &board(spec)));
        assert_eq!(same, [true, false, false, false]);
    }
}
