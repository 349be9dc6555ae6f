//! Board specs, and board files: text pictures and JSON graphs.
#![no_main]

use std::fs;

use anygo_board::{Board, Layout, MAX_NEIGHBORS, MAX_POINTS};
use tempfile::NamedTempFile;

/// Laying out a larger board is slow, and reaches no new code.
const MOST_LAID_OUT: usize = 64;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = NamedTempFile::new().expect("a temporary file");
    fs::write(&file, bytes).expect("room for the input");
    Board::open(&format!("file:{}", file.path().display())).iter().for_each(check);
    Board::from_spec(&String::from_utf8_lossy(bytes)).iter().for_each(check);
});

fn check(board: &Board) {
    assert!((1..=MAX_POINTS).contains(&board.len()));
    for point in board.points() {
        let around = board.neighbors(point);
        assert!(around.len() <= MAX_NEIGHBORS && around.is_sorted_by(|a, b| a < b) && !around.contains(&point));
        assert!(around.iter().all(|&other| board.neighbors(other).contains(&point)), "an edge leads one way");
        assert_eq!(board.point(board.name(point)), Some(point), "a name leads to another point");
        assert!(board.position(point).iter().all(|coordinate| coordinate.is_finite()));
    }
    let written = serde_json::from_str(&board.to_json().to_string()).expect("JSON");
    assert_eq!(Board::from_json(&written).ok().as_ref(), Some(board), "a written board reads back as another");
    if board.len() <= MOST_LAID_OUT {
        let layout = Layout::of(board);
        let mut lengths = board.points().flat_map(|point| layout.place(point)).chain(layout.size());
        assert!(lengths.all(f64::is_finite), "a point is off the page");
    }
}
