use std::fs;
use std::path::Path;

use crate::program::{Run, anygo, anygo_with_input};

/// Black's third move captures White's first stone.
const GAME: &str = "(;SZ[4]PB[<b>&]PW[White]RE[B+R];B[ba];W[aa];B[ab];W[])";

fn render(sgf: &str, flags: &[&str]) -> Run {
    anygo_with_input([&["render", "-", "-o", "-"], flags].concat(), sgf)
}

/// The black and the white stones in a diagram.
fn stones(svg: &str) -> [usize; 2] {
    ["#000", "#fff"].map(|fill| svg.matches(&format!("r=\"14.3\" fill=\"{fill}\"")).count())
}

#[test]
fn a_record_is_drawn_at_any_move() {
    for (moves, expected, caption) in [
        ("0", [0, 0], "Before the first move."),
        ("2", [1, 1], "Move 2: White A4."),
        ("3", [2, 0], "Move 3: Black A3."),
        ("4", [2, 0], "Move 4: White passes. Result: B+R"),
    ] {
        let svg = render(GAME, &["--move", moves]).text();
        assert_eq!(stones(&svg), expected, "{svg}");
        assert!(svg.contains(&format!(">{caption}<")) && svg.contains("Black: &lt;b&gt;&amp;"), "{svg}");
        assert_eq!(svg.matches("r=\"8.7\"").count(), usize::from(["2", "3"].contains(&moves)), "the last move's ring");
    }
    assert_eq!(render(GAME, &[]).text(), render(GAME, &["--move", "4"]).text());
}

#[test]
fn marked_territory_shows_only_at_the_end() {
    let sgf = "(;SZ[3]RU[Chinese];B[bb];W[aa];B[];W[]TB[aa:cc])";
    let squares = |flags: &[&str]| render(sgf, flags).text().matches("width=\"10.8\"").count();
    assert_eq!([squares(&[]), squares(&["--move", "2"])], [7, 0]);
}

#[test]
fn an_illegal_move_is_drawn_with_a_remark() {
    let run = render("(;SZ[4];B[aa];W[aa])", &[]);
    assert!(run.stderr.contains("move 2"), "{run:?}");
    assert_eq!(stones(&run.text()), [0, 1]);
}

#[test]
fn the_name_of_the_output_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("ball.svg", &b"<svg "[..]), ("ball.PNG", b"\x89PNG")] {
        let path = folder.path().join(name);
        anygo(["render", "ball:2", "-o", path.to_str().unwrap()]).text();
        assert!(fs::read(path).unwrap().starts_with(start), "{name}");
    }
    assert_eq!(anygo(["render", "9", "-o", folder.path().join("ball.gif").to_str().unwrap()]).status, 2);
}

#[test]
fn a_name_that_no_font_can_show_gets_a_remark() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.png");
    let remark = |name: &str| {
        let run = anygo_with_input(["render", "-", "-o", path.to_str().unwrap()], format!("(;SZ[2]PB[{name}])"));
        assert_eq!(run.status, 0, "{run:?}");
        run.stderr
    };
    assert_eq!(remark("Zoë Ильина"), "");
    // Unicode has assigned nothing in this plane.
    assert!(remark("Zoë \u{70000}").contains("no font here has all of \"Black: Zoë"));
}

#[test]
fn a_fault_leaves_an_older_diagram_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let old = anygo(["render", "3", "-o", "-"]).text();
    for (name, text) in [("old.svg", old.as_str()), ("game.sgf", GAME), ("empty.sgf", ""), ("board.txt", "...")] {
        fs::write(path(name), text).unwrap();
    }
    for (source, status, cause) in [
        (path("game.sgf"), 1, "ends at move 4"),
        (path("empty.sgf"), 1, "is empty"),
        (path("board.txt"), 1, "write file:"),
        (path("missing.sgf"), 1, "missing.sgf"),
        (path(""), 1, "a folder"),
        ("ball:99".into(), 1, "from 1 to 26"),
        ("9".into(), 2, "needs a game record"),
    ] {
        let run = anygo(["render", &source, "-o", &path("old.svg"), "--move", "5"]);
        assert!(run.status == status && run.stderr.contains(cause), "{run:?}");
        assert_eq!(fs::read_to_string(path("old.svg")).unwrap(), old);
    }
}

#[test]
fn the_gallery_is_up_to_date() {
    let images = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    let script = fs::read_to_string(images.join("make.sh")).unwrap();
    let pictures: Vec<_> = script.lines().filter_map(|line| line.strip_prefix("draw ")?.split_once(' ')).collect();
    assert!(!pictures.is_empty());
    // Coordinates may differ in their last digit from one machine to another, but the elements and words may not.
    let outline = |svg: String| svg.split('"').step_by(2).collect::<String>().replace('\r', "");
    for (name, spec) in pictures {
        let stored = fs::read_to_string(images.join(format!("{name}.svg"))).unwrap();
        assert!(outline(stored) == outline(anygo(["render", spec, "-o", "-"]).text()), "{name}: run make.sh");
    }
}
