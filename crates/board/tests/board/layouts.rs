use anygo_board::{Board, Layout, Point};
use serde_json::{Value, json};

use crate::{all_boards, board, distance};

fn assert_stones_fit(board: &Board) {
    let layout = Layout::of(board);
    let mut places: Vec<[f64; 2]> = board.points().map(|point| layout.place(point)).collect();
    places.sort_by(|a, b| a[0].total_cmp(&b[0]));
    for (index, &place) in places.iter().enumerate() {
        assert!((0..2).all(|axis| (0.0..=layout.size()[axis]).contains(&place[axis])), "{board}: {place:?}");
        let mut near = places[index + 1..].iter().take_while(|other| other[0] < place[0] + 1.0);
        assert!(near.all(|&other| distance(place, other) > 0.999), "{board}: stones overlap at {place:?}");
    }
    for ([a, b], path) in layout.lines() {
        assert!(distance(path[0], layout.place(a)) + distance(path[path.len() - 1], layout.place(b)) < 1e-3, "{board}");
    }
    assert!(board.grid().is_some() || layout.lines().count() == board.edges().count(), "{board}");
}

fn without_positions(board: &Board) -> Board {
    let graph = board.graph();
    let names: Vec<&String> = graph.points.iter().map(|point| &point.name).collect();
    Board::from_json(&json!({"points": names, "edges": graph.edges})).expect("a valid graph")
}

#[test]
fn no_stones_overlap_on_any_board_or_on_its_graph() {
    for board in all_boards() {
        assert_stones_fit(&board);
        assert_stones_fit(&Board::from_json(&json!(board.graph())).unwrap());
    }
}

#[test]
fn no_stones_overlap_on_random_graphs_with_crowded_positions() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..300 {
        let (len, spots) = (random.usize(1..30), random.i32(0..4));
        let scale = [1e-200, 1e-6, 1.0, 1e11][random.usize(..4)];
        let mut position = || [(); 3].map(|()| f64::from(random.i32(-spots..=spots)) * scale);
        let points: Vec<Value> = (0..len).map(|_| json!({"position": position()})).collect();
        let edges = (0..random.usize(..2 * len)).map(|_| [random.usize(1..=len), random.usize(1..=len)]);
        let edges: Vec<_> = edges.filter(|[a, b]| a != b).collect();
        let board = Board::from_json(&json!({"points": points, "edges": edges})).unwrap();
        assert_stones_fit(&board);
        assert_stones_fit(&without_positions(&board));
    }
}

#[test]
fn a_bare_graph_is_laid_out_untangled() {
    for spec in ["9", "52", "honeycomb:4", "triangle:37"] {
        let (drawn, bare) = (board(spec), without_positions(&board(spec)));
        assert_stones_fit(&bare);
        assert_eq!(Board::from_json(&bare.to_json()).as_ref(), Ok(&bare));
        // Untangled, it is the usual drawing but for its scale and its angle.
        let span =
            |board: &Board, a: usize, b: usize| distance(board.position(Point::new(a)), board.position(Point::new(b)));
        let last = drawn.len() - 1;
        let scale = span(&bare, 0, last) / span(&drawn, 0, last);
        for (a, b) in (0..last).step_by(7).flat_map(|a| [(a, 0), (a, last / 2), (a, last - a)]) {
            let error = span(&bare, a, b) / scale - span(&drawn, a, b);
            assert!(error.abs() < 0.15 * span(&drawn, 0, last), "{spec}: {a} and {b} are off by {error}");
        }
    }
}

#[test]
fn layers_lie_side_by_side() {
    let board = board("3x3x2x2");
    let layout = Layout::of(&board);
    let place = |name: &str| layout.place(board.point(name).unwrap());
    assert_eq!([place("A1:1:1"), place("A1:2:1"), place("C3:2:2")], [[0.0, 6.0], [6.0, 6.0], [8.0, 2.0]]);
    assert_eq!((layout.size(), layout.lines().count()), ([8.0, 8.0], 4 * 12));
    assert_eq!(Layout::of(&crate::board("16x16x16")).size(), [72.0, 72.0]);
}
