use std::fs;

use anygo_record::{GameInfo, Notebook, Reader, clean, save};
use anygo_rules::{Action, Color, Settings};
use anygo_testkit::{corpus, table};
use serde_json::json;

use crate::tree;

fn open(sgf: &str) -> Notebook {
    Notebook::open(&tree(sgf), &Settings::default()).unwrap()
}

fn play(notebook: &Notebook, color: Color, point: &str) -> Action {
    Action::play(color, notebook.game().board().point(point).unwrap())
}

/// The record after its root, on one line.
fn moves(notebook: &Notebook) -> String {
    notebook.to_sgf().split_once('\n').unwrap().1.replace('\n', "")
}

/// Each variation as its steps, its points and its comments.
fn lines(notebook: &Notebook) -> Vec<String> {
    let name = |action: &Action| action.to_json(notebook.game().board())["point"].to_string().replace('"', "");
    let words = |actions: &[Action]| actions.iter().map(name).collect::<Vec<_>>().join(" ");
    let lines = notebook.variations(100).into_iter();
    lines.map(|line| format!("{}: {} {:?}", line.steps, words(&line.actions), line.comments)).collect()
}

#[test]
fn comments_and_variations_are_read_by_steps() {
    let notebook = open(
        "(;SZ[5]C[start];B[cc]C[one];C[two](;W[bb];B[dd]C[end])\
         (;W[dd]C[first](;B[bb])(;;B[aa]C[second];AB[ee][ed];W[ab])))",
    );
    assert_eq!(notebook.comments(), [(0, "start".into()), (1, "one\n\ntwo".into()), (3, "end".to_owned())]);
    assert_eq!(lines(&notebook), [r#"1: D2 B4 [(1, "first")]"#, r#"1: D2 A5 null A4 [(2, "second")]"#]);
    assert_eq!(notebook.variations(3).len(), 1);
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
        let notebook = open(sgf);
        assert_eq!(notebook.comments(), [(steps, "here".to_owned())], "{sgf}");
        assert_eq!(notebook.game().entry(steps - 1).action.color(), Some(Color::White), "{sgf}");
    }
}

#[test]
fn a_comment_is_added_once_and_replaced_only_on_purpose() {
    let mut notebook = open("(;SZ[5];B[cc]C[a bad move]XY[kept];W[bb])");
    let [first, second] = [1, 2].map(|steps| notebook.place(steps).unwrap());
    for text in ["a bad move", "a bad move, I think", "bad", "bad", " "] {
        notebook.add_comment(first, text);
    }
    notebook.add_comment(second, "];B[aa]\\");
    let expected = [(1, "a bad move\n\na bad move, I think\n\nbad".into()), (2, "];B[aa]\\".to_owned())];
    assert_eq!(open(&notebook.to_sgf()).comments(), expected);
    notebook.clear_comment(first);
    notebook.add_comment(first, "fine");
    notebook.add_comment(first, "fine indeed");
    assert_eq!(moves(&notebook), r";B[cc]XY[kept]C[fine indeed];W[bb]C[\];B[aa\]\\])");
    assert_eq!(notebook.place(3), None);
}

#[test]
fn a_variation_joins_the_tree_and_never_lengthens_the_game() {
    let mut notebook = open("(;SZ[5];B[cc](;W[bb])(;W[dd]TR[cc]))");
    let line = [play(&notebook, Color::White, "D2"), play(&notebook, Color::Black, "A1")];
    for _ in 0..2 {
        notebook.add_variation(1, &line).unwrap();
        notebook.add_variation(2, &[Action::pass(Color::Black)]).unwrap();
    }
    assert_eq!(moves(&notebook), ";B[cc](;W[bb](;)(;B[]))(;W[dd]TR[cc];B[ae]))");
    assert_eq!(open(&notebook.to_sgf()).game().entries().len(), 2);
    assert_eq!(open("(;SZ[9]HA[2]AB[aa][bb];W[ee])").add_variation(1, &[]), None);
}

#[test]
fn a_variation_on_another_board_is_in_private_properties() {
    let mut game = table(json!({"board": "ball:2", "colors": 3}));
    game.turns("1 2");
    let mut notebook = open(&save(&game, &GameInfo::default()));
    let line = [play(&notebook, Color::White, "7"), play(&notebook, Color::Red, "9")];
    let places = notebook.add_variation(1, &line).unwrap();
    notebook.add_comment(places[1], "red");
    assert_eq!(lines(&open(&notebook.to_sgf())), [r#"1: 7 9 [(2, "red")]"#]);
}

#[test]
fn real_records_lose_nothing_and_gain_nothing_from_their_own_notes() {
    let Some(folder) = corpus("wild") else { return };
    let (mut comments, mut variations) = (0, 0);
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let Some(Ok(tree)) = Reader::new(fs::read(&path).unwrap().as_slice()).next() else { continue };
        let Ok(mut notebook) = Notebook::open(&tree, &Settings::default()) else { continue };
        for (steps, text) in notebook.comments() {
            notebook.add_comment(notebook.place(steps).unwrap(), &text);
            comments += 1;
        }
        for line in notebook.variations(10_000) {
            notebook.add_variation(line.steps, &line.actions).unwrap();
            variations += 1;
        }
        assert!(notebook.to_sgf() == clean(&tree).unwrap().to_sgf(), "{}", path.display());
    }
    assert!(comments > 50 && variations > 10, "{comments} comments, {variations} variations");
}
