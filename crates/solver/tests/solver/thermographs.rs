//! Means and temperatures.

use anygo_board::{Point, column_name};
use anygo_rules::Color::{Black, White};
use anygo_rules::{Game, Points, Position};
use anygo_solver::{Initiative, Limits, Region, Thermograph, Unsolvable, solve_region};
use anygo_testkit::{diagram, new_game};
use fastrand::Rng;
use serde_json::json;

use crate::{AMPLE, points, region};

const MOST: Limits = Limits::positions(200_000);

fn by_territory(game: &Game, marked: &str) -> Thermograph {
    Thermograph::new(&region(game, marked).expect("a region"), true, false, MOST).expect("a thermograph")
}

fn summary(graph: &Thermograph) -> (String, String, Initiative) {
    (graph.mean.to_string(), graph.temperature.to_string(), graph.initiative)
}

fn expected(mean: &str, temperature: &str, initiative: Initiative) -> (String, String, Initiative) {
    (points(mean).to_string(), points(temperature).to_string(), initiative)
}

fn line(game: &Game, graph: &Thermograph, side: usize) -> String {
    let plays = graph.first[side].line.iter().map(|play| format!("{} {}", play.color, game.board().name(play.point)));
    plays.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_neutral_point_has_temperature_0_by_territory_and_1_by_area() {
    let game = diagram(json!({}), ". X . O .");
    assert_eq!(summary(&by_territory(&game, "C1")), expected("0", "0", Initiative::Gote));
    let by_area = Thermograph::new(&region(&game, "C1").unwrap(), false, false, MOST).unwrap();
    assert_eq!(summary(&by_area), expected("0", "1", Initiative::Gote));
}

#[test]
fn a_ko_for_one_stone_has_temperature_a_third() {
    let game = diagram(
        json!({}),
        "
        . X X O O .
        . X O . O .
        . X X O O .",
    );
    let ko = by_territory(&game, "C2 D2");
    assert_eq!(summary(&ko), expected("1/3", "1/3", Initiative::Ko));
    assert_eq!([line(&game, &ko, 0), line(&game, &ko, 1)], ["black D2, black C2", "white D2"]);
    assert_eq!(ko.first.each_ref().map(|start| start.mean_after), [points("1"), points("0")]);
    assert_eq!(ko.first[0].wall, [(points("0"), points("1")), (points("1/3"), points("1/3"))]);
}

#[test]
fn a_ko_that_only_one_colour_wants_to_start_has_a_best_play_for_that_colour_alone() {
    let game = diagram(
        json!({}),
        "
        . O . . X X . X .
        . O O X . . X X .
        . O O O X X X X .",
    );
    let ko = by_territory(&game, "C3 D3 E3 F3 G3 D2 E2 F2");
    assert_eq!(summary(&ko), expected("7/3", "5/3", Initiative::Ko));
    assert_eq!(ko.first.each_ref().map(|start| start.best.is_empty()), [true, false]);
    assert!(line(&game, &ko, 1).starts_with("white"));
}

#[test]
fn a_play_that_settles_a_position_is_worth_half_the_difference() {
    for stones in 2..6 {
        // Black captures them for two points each, or White connects them.
        let game = diagram(json!({}), &format!(". X {} X O .\n. X {} . O .", "X ".repeat(stones), "O ".repeat(stones)));
        let marked: Vec<_> = (2..3 + stones).map(|column| format!("{}1", column_name(column))).collect();
        let graph = by_territory(&game, &marked.join(" "));
        assert_eq!((graph.mean, graph.temperature), (stones.into(), stones.into()), "{stones} stones");
    }
}

#[test]
fn closed_corridors_come_ever_nearer_to_1() {
    for (length, temperature, mean) in
        [(2, "1/2", "1/2"), (3, "3/4", "5/4"), (4, "7/8", "17/8"), (7, "63/64", "321/64")]
    {
        let rows = [format!(". X {} O .", "X ".repeat(length)), format!(". X {} O .", ". ".repeat(length))];
        let game = diagram(json!({}), &rows.join("\n"));
        let marked: Vec<_> = (2..2 + length).map(|column| format!("{}1", column_name(column))).collect();
        assert_eq!(summary(&by_territory(&game, &marked.join(" "))), expected(mean, temperature, Initiative::Gote));
    }
}

#[test]
fn a_threat_is_sente_and_is_worth_what_forestalling_it_gains() {
    let game = diagram(
        json!({}),
        "
        . X X X X X X X O .
        . X O O O O . . O .",
    );
    let graph = by_territory(&game, "C1 D1 E1 F1 G1 H1");
    assert_eq!(summary(&graph), expected("8", "1", Initiative::Sente(White)));
    assert_eq!([line(&game, &graph, 0), line(&game, &graph, 1)], ["black H1", "white H1, black G1"]);
}

#[test]
fn territory_with_a_dead_stone_is_settled() {
    let game = diagram(json!({}), ". X X X X X .\n. X . O . X .");
    let graph = by_territory(&game, "C1 D1 E1");
    assert_eq!(summary(&graph), expected("4", "-1", Initiative::Settled));
    assert_eq!(graph.first.map(|start| start.best.len() + start.line.len()), [0, 0]);
}

#[test]
fn the_first_play_on_an_empty_board_is_worth_the_board() {
    for (board, size) in [("1x3", 3), ("3", 9)] {
        let whole = Region::whole(new_game(json!({"board": board})).position()).unwrap();
        let graph = Thermograph::new(&whole, false, false, MOST).unwrap();
        assert_eq!((graph.mean, graph.temperature), (Points::ZERO, Points::whole(size)), "{board}");
    }
}

#[test]
fn a_board_that_turns_on_a_long_cycle_or_an_endless_ko_is_refused() {
    for board in ["2", "1x2"] {
        let whole = Region::whole(new_game(json!({"board": board})).position()).unwrap();
        assert_eq!(Thermograph::new(&whole, false, false, MOST), Err(Unsolvable::Cycle), "{board}");
    }
}

/// Two random regions on the edge, in columns A to C and E to G, under a wall that changes colour at random.
fn two_regions(rng: &mut Rng) -> Option<(Game, [Vec<Point>; 2])> {
    let empty = new_game(json!({"board": "7x4"}));
    let at =
        |column: usize, row: usize| empty.board().point(&format!("{}{row}", column_name(column))).expect("a point");
    let insides = [0, 4].map(|left| {
        let cells = (left..left + 3).flat_map(|column| [at(column, 1), at(column, 2)]);
        cells.filter(|_| rng.u8(..4) > 0).collect::<Vec<_>>()
    });
    let is_inside = |point: &Point| insides.iter().any(|inside| inside.contains(point));
    let cells = (0..7).flat_map(|column| (1..4).map(move |row| (column, row))).map(|(column, row)| at(column, row));
    let stones: Vec<_> = cells
        .filter_map(|point| {
            let is_empty = is_inside(&point) && rng.u8(..3) > 0;
            if is_empty { None } else { Some((if rng.bool() { Black } else { White }, point)) }
        })
        .collect();
    let position = Position::with_stones(empty.rules().board.clone(), stones.iter().copied());
    let names = |color| position.stones_of(color).map(|point| empty.board().name(point)).collect::<Vec<_>>();
    let settings = json!({"board": "7x4", "ko": "spight", "setup": {"black": names(Black), "white": names(White)}});
    position.without_liberty().next().is_none().then(|| (new_game(settings).0, insides))
}

/// Only a ko makes a wall lean by more than one play.
fn has_ko(graph: &Thermograph) -> bool {
    let mut pieces = graph.first.iter().flat_map(|start| start.wall.windows(2));
    pieces.any(|ends| (ends[1].1 - ends[0].1).abs() > ends[1].0 - ends[0].0)
}

#[test]
fn the_means_of_independent_regions_add_up() {
    let (mut compared, mut hot, mut entangled) = (0, 0, 0);
    for seed in 0..1000 {
        let Some((game, [one, other])) = two_regions(&mut Rng::with_seed(seed)) else { continue };
        let regions =
            [&one, &other, &[one.as_slice(), &other].concat()].map(|marked| Region::enclosed(game.position(), marked));
        let [Ok(one), Ok(other), Ok(both)] = regions else { continue };
        let mut parts = [one.points(), other.points()].concat();
        parts.sort_unstable();
        let touches = |&point: &Point| game.board().neighbors(point).iter().any(|next| other.points().contains(next));
        // A chain between them is at stake, or the wall of one is at stake in the other.
        if parts != both.points() || one.points().iter().any(touches) {
            continue;
        }
        let [first, second] = [&one, &other].map(|region| Thermograph::new(region, false, false, MOST).unwrap());
        let sum = match Thermograph::new(&both, false, false, Limits::positions(20_000)) {
            Err(Unsolvable::ManyPositions(_)) => continue,
            sum => sum.unwrap(),
        };
        // A play in one region can be a threat for a ko in the other, and then they are not independent.
        if first.mean + second.mean != sum.mean {
            assert!(has_ko(&sum), "seed {seed}");
            entangled += 1;
            continue;
        }
        assert!(sum.temperature <= first.temperature.max(second.temperature), "seed {seed}");
        // At the foot of a thermograph plays are free, and there the solver has the value.
        for (start, color) in first.first.iter().zip([Black, White]) {
            assert_eq!(Some(start.wall[0].1), solve_region(&game, &one, color, AMPLE).unwrap().value(), "seed {seed}");
        }
        compared += 1;
        hot += usize::from(first.temperature.min(second.temperature) > Points::whole(1));
    }
    assert!(compared >= 40 && hot >= 10 && entangled <= 1, "{compared}, {hot}, {entangled}");
}
