//! Which regions are enclosed, and what they come to.

use anygo_rules::Color::{Black, White};
use anygo_solver::{Limits, Region, Thermograph, Turn, Unsolvable, solve_region};
use anygo_testkit::{diagram, new_game};
use serde_json::json;

use crate::{AMPLE, points, region};

const STRAIGHT_THREE: &str = "
    . . . . . .
    X X X X X .
    O O O O X .
    . . . O X .";
const GROUP: &str = "A1 B1 C1 D1 A2 B2 C2 D2";

#[test]
fn a_straight_three_dies_or_lives_by_who_starts() {
    for (rules, if_black, if_white) in [("chinese", "8", "-8"), ("japanese", "13", "-2")] {
        let game = diagram(json!({"rules": rules}), STRAIGHT_THREE);
        let (group, vital) = (region(&game, GROUP).unwrap(), game.board().point("B1").unwrap());
        let [black, white] = [Black, White].map(|first| solve_region(&game, &group, first, AMPLE).unwrap());
        assert_eq!(white.value(), Some(points(if_white)), "{rules}");
        assert_eq!([black.line[0], white.line[0]], [Turn::Play(Black, vital), Turn::Play(White, vital)]);
        // By territory the play that kills is made inside it, and costs a point.
        assert_eq!(black.value(), Some(points(if_black) - points(if rules == "japanese" { "1" } else { "0" })));
    }
}

#[test]
fn a_region_that_is_not_enclosed_is_refused_with_the_place() {
    let game = diagram(json!({}), STRAIGHT_THREE);
    let reason = |marked| region(&game, marked).err().unwrap().to_string();
    assert!(reason("A1 B1").contains("not enclosed: B1 is next to the empty point C1"));
    assert_eq!(region(&game, "A3 B3").err(), Some(Unsolvable::Full));
    assert_eq!(region(&game, "").err(), Some(Unsolvable::Full));
}

#[test]
fn a_chain_with_no_liberty_outside_is_at_stake_though_it_is_not_marked() {
    let game = diagram(json!({}), STRAIGHT_THREE);
    assert_eq!(region(&game, "A1 B1 C1").unwrap().points().len(), GROUP.split(' ').count());
}

#[test]
fn marked_stones_that_belong_to_a_wall_are_left_out() {
    let game = diagram(json!({}), STRAIGHT_THREE);
    assert_eq!(region(&game, &format!("{GROUP} A3 E1")).unwrap().points(), region(&game, GROUP).unwrap().points());
}

#[test]
fn a_region_that_is_too_large_or_has_a_third_colour_is_refused() {
    let game = new_game(json!({"board": 9}));
    let all: Vec<_> = game.board().points().collect();
    assert_eq!(Region::enclosed(game.position(), &all).err(), Some(Unsolvable::LargeRegion(81)));
    let whole = Region::whole(new_game(json!({"board": 5})).position()).unwrap();
    assert_eq!(Thermograph::new(&whole, true, false, Limits::positions(5_000)), Err(Unsolvable::ManyPositions(5_000)));
    let stopped = Limits { is_stopped: || true, ..Limits::positions(5_000) };
    assert_eq!(Thermograph::new(&whole, true, false, stopped), Err(Unsolvable::OutOfTime));
    let game = diagram(json!({"colors": 3}), ". X . R .");
    assert_eq!(region(&game, "C1").err(), Some(Unsolvable::ThirdColor("D1".into())));
}
