use crate::program::{anygo, command, run};

#[test]
fn a_board_is_summed_up_and_drawn() {
    let expected = "\
tube:3x2-B2: 5 points, 6 edges
Neighbours: 2 at 3 points, 3 at 2 points

  A B C
2 .   . 2
1 . . . 1
  A B C
Left and right are joined.
";
    assert_eq!(anygo(["board", "Tube:3x2-b2"]).text(), expected);
}

#[test]
fn the_drawing_keeps_to_the_width_asked_for() {
    let widest = |columns: &str| {
        let text = run(command().args(["board", "5x5x5"]).env("COLUMNS", columns), b"").text();
        text.lines().filter(|line| line.contains(". .")).map(str::len).max()
    };
    assert_eq!([widest("50"), widest("100")], [Some(45), Some(77)]);
}

#[test]
fn printed_json_reads_back_as_the_same_graph() {
    let printed = anygo(["board", "goldberg:2", "--json"]);
    let [graph] = &printed.json()[..] else { panic!("one line: {printed:?}") };
    assert_eq!(["points", "edges"].map(|key| graph[key].as_array().map(Vec::len)), [Some(80), Some(120)]);
    assert_eq!(graph["points"][0]["name"], "1");

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &printed.stdout).unwrap();
    assert_eq!(anygo(["board", &format!("file:{}", file.path().display()), "--json"]).text(), printed.stdout);
}

#[test]
fn an_impossible_board_is_a_fault_of_the_input() {
    for (spec, cause) in [("52x52x52", "the limit is 4096"), ("file:no-such-board.txt", "no-such-board.txt")] {
        let run = anygo(["board", spec]);
        assert!(run.status == 1 && run.stdout.is_empty() && run.stderr.contains(cause), "{run:?}");
    }
}
