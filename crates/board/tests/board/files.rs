use anygo_board::{Board, BoardError, MAX_FILE_BYTES};
use serde_json::{Value, json};

use crate::{around, board};

fn open(bytes: impl AsRef<[u8]>) -> Result<Board, BoardError> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("My-Board.txt");
    std::fs::write(&path, bytes).expect("a writable folder");
    Board::open(&format!("file:{}", path.display()))
}

#[test]
fn a_picture_is_a_grid_with_holes() {
    assert_eq!(open(" ..\n.+#.\n...\n"), Ok(board("4x3-D1,C2,A3,D3")));
    assert_eq!(open("\n\n  ...\n  ...  \n\n"), Ok(board("3x2")));
    assert_eq!(open(".\n\n."), Ok(board("1x3-A2")));
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    for clean in [" ..\n.+#.\n...\n", "{\"points\":[\"é\",\"b\"],\n\"edges\":[[\"É\",\"b\"]]}\n"] {
        let expected = open(clean).unwrap();
        let marked = format!("\u{feff}{clean}");
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for bytes in [
            marked.clone().into_bytes(),
            clean.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            clean.replace('\n', " \t\n").into_bytes(),
            clean.trim_end().into(),
            format!("{clean}\u{1a}").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
        ] {
            assert_eq!(open(&bytes).as_ref(), Ok(&expected), "{bytes:?}");
        }
    }
}

#[test]
fn bad_files_are_refused_with_the_place_and_the_cause() {
    let cases: [(Vec<u8>, &str); 10] = [
        ("".into(), "no point"),
        ("##\n".into(), "no point"),
        ("...\n.x.".into(), "line 2, column 2: found 'x'"),
        (". . .\n. . .".into(), "remove the spaces"),
        (".".repeat(53).into(), "at most 52 columns"),
        (".\n".repeat(53).into(), "52 rows"),
        (vec![0x89, b'P', 0, 0], "not text"),
        ("{\"points\":\n[".into(), "line 2"),
        ("[".repeat(1_000_000).into(), "not valid JSON"),
        (vec![b' '; MAX_FILE_BYTES + 1], "limit of 16 MiB"),
    ];
    for (bytes, cause) in cases {
        let message = open(bytes).unwrap_err().to_string();
        assert!(message.contains("My-Board.txt") && message.contains(cause), "{message}");
    }
}

#[test]
fn only_open_reads_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "..").unwrap();
    let spec = format!("file:{}", file.path().display());
    assert_eq!(Board::open(&spec), Ok(board("2x1")));
    assert!(Board::from_spec(&spec).is_err() && Board::from_json(&json!(spec)).is_err());
}

#[test]
fn a_graph_keeps_its_names_and_merges_repeated_edges() {
    let points =
        json!([{"name": "Ab", "position": [0.1, 2]}, {"name": 7, "position": [1, 2, 3]}, {"position": [5, 5]}]);
    let board = Board::from_json(&json!({"points": points, "edges": [["ab", 7], ["7", "AB"], [3, 7]]})).unwrap();
    assert_eq!((around(&board, "7"), board.edges().count()), ("Ab 3".to_owned(), 2));
    assert_eq!(board.position(board.point("aB").unwrap()), [0.1, 2.0, 0.0]);
}

#[test]
fn bad_graphs_are_refused_with_the_place_and_the_cause() {
    let points = |points: Value| json!({"points": points, "edges": []});
    let edges = |edges: Value| json!({"points": (0..40).collect::<Vec<_>>(), "edges": edges});
    for (graph, cause) in [
        (json!({"edges": []}), "needs a list \"points\""),
        (points(json!([])), "from 1 to 4096"),
        (points((0..4097).collect()), "4097 points"),
        (points(json!(["a", "A"])), "point 2: the name \"A\" is taken by point 1"),
        (points(json!(["Pass"])), "name of a move"),
        (points(json!([" "])), "is empty"),
        (points(json!(["a".repeat(33)])), "longer than 32"),
        (points(json!([null])), "point 1: expected a name"),
        (points(json!([{"position": [0, 0]}, {}])), "point 2 has no position"),
        (points(json!([{"position": [1e300, 0]}])), "point 1: a position is"),
        (edges(json!([[0, 1], [2, 2]])), "edge 2: point \"2\" cannot be its own neighbour"),
        (edges(json!([[0, "z"]])), "edge 1: there is no point \"z\""),
        (edges(json!([[0, 1, 2]])), "two names"),
        (edges((1..34).map(|other| json!([0, other])).collect()), "33 neighbours, and the limit is 32"),
    ] {
        let message = Board::from_json(&graph).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    for name in ["a,b", "a b", "a]", "a\\", "<a>", "a&b", "a\"", "a\u{1b}", "a\u{202e}", "\u{3164}"] {
        let message = Board::from_json(&points(json!([name]))).unwrap_err().to_string();
        assert!(message.contains("only letters, digits") && !message.contains(['\u{1b}', '\u{202e}']), "{message}");
    }
}
