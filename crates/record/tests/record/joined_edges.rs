use anygo_record::{Record, RecordEditor, clean};
use anygo_rules::{Action, Color, Settings};

use crate::tree;

fn game(edges: u8) -> String {
    // White surrounds the top left corner as on a flat board, and then takes the liberty across the top edge.
    format!("(;GM[q5go-1]SZ[5:4]TO[{edges}];B[aa];W[ab];B[];W[ba];B[];W[ad])")
}

#[test]
fn each_bit_of_to_joins_a_pair_of_edges_also_after_converting() {
    for (edges, board, black) in [(0, "5x4", ""), (1, "tube:5x4", "A4"), (2, "tube:4x5", ""), (3, "torus:5x4", "A4")] {
        for sgf in [game(edges), clean(&tree(game(edges))).unwrap().to_sgf()] {
            let record = Record::parse(sgf.as_bytes()).unwrap();
            let black_after = |moves| -> String {
                let game = record.replay_to(&Settings::default(), moves).unwrap().game;
                game.position().stones_of(Color::Black).map(|point| game.board().name(point)).collect()
            };
            assert_eq!((record.board().to_string(), black_after(6)), (board.into(), black.into()), "{sgf}");
            assert_eq!(black_after(4).is_empty(), edges == 0, "{sgf}");
        }
    }
}

#[test]
fn a_variation_on_a_turned_tube_is_written_in_the_records_own_letters() {
    let mut editor = RecordEditor::open(&tree(game(2)), &Settings::default()).unwrap();
    let point = editor.game().board().point("D1").unwrap();
    editor.add_variation(0, &[Action::play(Color::Black, point)]).unwrap();
    assert!(editor.to_sgf().contains("(;B[ea])"), "{}", editor.to_sgf());
}

#[test]
fn an_unknown_shape_is_refused() {
    let refusal = |sgf: String| Record::parse(sgf.as_bytes()).unwrap_err().to_string();
    assert_eq!(refusal(game(4)), "TO[4] is no board: q5Go writes 0 to 3");
    assert!(refusal(game(1).replace("q5go-1", "q5go-9")).starts_with("GM[q5go-9]"));
}
