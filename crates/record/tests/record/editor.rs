use std::fs;

use anygo_record::{GameInfo, Reader, RecordEditor, clean, save};
use anygo_rules::{Action, Color, Settings};
use anygo_testkit::{corpus, new_game};
use serde_json::json;

use crate::tree;

fn open(sgf: &str) -> RecordEditor {
    RecordEditor::open(&tree(sgf), &Settings::default()).unwrap()
}

fn play(editor: &RecordEditor, color: Color, point: &str) -> Action {
    Action::play(color, editor.game().board().point(point).unwrap())
}

/// The record after its root, on one line.
fn moves(editor: &RecordEditor) -> String {
    editor.to_sgf().split_once('\n').unwrap().1.replace('\n', "")
}

/// Each variation as its steps, its points and its comments.
fn lines(editor: &RecordEditor) -> Vec<String> {
    let name = |action: &Action| action.to_json(editor.game().board())["point"].to_string().replace('"', "");
    let words = |actions: &[Action]| actions.iter().map(name).collect::<Vec<_>>().join(" ");
    let lines = editor.variations(100).into_iter();
    lines.map(|line| format!("{}: {} {:?}", line.steps, words(&line.actions), line.comments)).collect()
}

#[test]
fn comments_and_variations_are_read_by_steps() {
    let editor = open(
        "(;SZ[5]C[start];B[cc]C[one];C[two](;W[bb];B[dd]C[end])\
         (;W[dd]C[first](;B[bb])(;;B[aa]C[second];AB[ee][ed];W[ab])))",
    );
    assert_eq!(editor.comments(), [(0, "start".into()), (1, "one\n\ntwo".into()), (3, "end".to_owned())]);
    assert_eq!(lines(&editor), [r#"1: D2 B4 [(1, "first")]"#, r#"1: D2 A5 null A4 [(2, "second")]"#]);
    assert_eq!(editor.variations(3).len(), 1);
}

#[test]
fn steps_follow_handicap_stones_setup_and_illegal_moves() {
    for (sgf, steps) in [
        ("(;SZ[9]HA[2]AB[cg][gc];W[ee]C[here];B[aa])", 1),
        ("(;SZ[9]HA[2]AB[aa][bb];W[ee]C[here];B[cc])", 3),
        ("(;SZ[9];AB[aa];AW[bb];W[ee]C[here])", 2),
        ("(;SZ[9];B[ee];W[ee]C[here];B[aa])", 3),
        ("(;SZ[9];B[ee];AW[aa]W[cc]C[here])", 3),
    ] {
        let editor = open(sgf);
        assert_eq!(editor.comments(), [(steps, "here".to_owned())], "{sgf}");
        assert_eq!(editor.game().entry(steps - 1).action.color(), Some(Color::White), "{sgf}");
    }
}

#[test]
fn a_comment_is_added_once_and_replaced_only_on_purpose() {
    let mut editor = open("(;SZ[5];B[cc]C[a bad move]XY[kept];W[bb])");
    let [first, second] = [1, 2].map(|steps| editor.place(steps).unwrap());
    for text in ["a bad move", "a bad move, I think", "bad", "bad", " "] {
        editor.add_comment(first, text);
    }
    editor.add_comment(second, "];B[aa]\\");
    let expected = [(1, "a bad move\n\na bad move, I think\n\nbad".into()), (2, "];B[aa]\\".to_owned())];
    assert_eq!(open(&editor.to_sgf()).comments(), expected);
    editor.clear_comment(first);
    editor.add_comment(first, "fine");
    editor.add_comment(first, "fine indeed");
    assert_eq!(moves(&editor), r";B[cc]XY[kept]C[fine indeed];W[bb]C[\];B[aa\]\\])");
    assert_eq!(editor.place(3), None);
}

#[test]
fn a_variation_joins_the_tree_and_never_lengthens_the_game() {
    let mut editor = open("(;SZ[5];B[cc](;W[bb])(;W[dd]TR[cc]))");
    let line = [play(&editor, Color::White, "D2"), play(&editor, Color::Black, "A1")];
    for _ in 0..2 {
        editor.add_variation(1, &line).unwrap();
        editor.add_variation(2, &[Action::pass(Color::Black)]).unwrap();
    }
    assert_eq!(moves(&editor), ";B[cc](;W[bb](;)(;B[]))(;W[dd]TR[cc];B[ae]))");
    assert_eq!(open(&editor.to_sgf()).game().entries().len(), 2);
    assert_eq!(open("(;SZ[9]HA[2]AB[aa][bb];W[ee])").add_variation(1, &[]), None);
}

#[test]
fn a_variation_on_another_board_is_in_private_properties() {
    let mut game = new_game(json!({"board": "ball:2", "colors": 3}));
    game.turns("1 2");
    let mut editor = open(&save(&game, &GameInfo::default()));
    let line = [play(&editor, Color::White, "7"), play(&editor, Color::Red, "9")];
    let places = editor.add_variation(1, &line).unwrap();
    editor.add_comment(places[1], "red");
    assert_eq!(lines(&open(&editor.to_sgf())), [r#"1: 7 9 [(2, "red")]"#]);
}

#[test]
fn real_records_lose_nothing_and_gain_nothing_from_their_own_notes() {
    let Some(folder) = corpus("wild") else { return };
    let (mut comments, mut variations) = (0, 0);
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let Some(Ok(tree)) = Reader::new(fs::read(&path).unwrap().as_slice()).next() else { continue };
        let Ok(mut editor) = RecordEditor::open(&tree, &Settings::default()) else { continue };
        for (steps, text) in editor.comments() {
            editor.add_comment(editor.place(steps).unwrap(), &text);
            comments += 1;
        }
        for line in editor.variations(10_000) {
            editor.add_variation(line.steps, &line.actions).unwrap();
            variations += 1;
        }
        assert!(editor.to_sgf() == clean(&tree).unwrap().to_sgf(), "{}", path.display());
    }
    assert!(comments > 50 && variations > 10, "{comments} comments, {variations} variations");
}
