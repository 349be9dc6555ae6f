use anygo_board::Board;
use anygo_engine::fast::{Goban, Topology};

use super::*;

/// The features for X to play, after `recent`, on a diagram whose first row is row 0.
fn features(rows: &[&str], recent: &[Spot], komi: f32) -> Features {
    let topology = Topology::new(&Board::from_spec(&format!("{}x{}", rows[0].len(), rows.len())).unwrap());
    let mut goban = Goban::new(&topology);
    let signs = rows.concat().into_bytes();
    let earlier = topology.spots().filter(|spot| !recent.contains(spot));
    for spot in earlier.chain(recent.iter().rev().copied()) {
        match signs.get(usize::from(spot)) {
            Some(b'.') => {}
            sign => goban.play(u8::from(sign != Some(&b'X')), spot),
        }
    }
    Features::new(&Question { gobans: [&goban; 3], to_play: 0, recent, komi }, &mut Ladders::new(&goban))
}

fn marked(features: &Features, feature: usize) -> Vec<usize> {
    (0..features.spatial.len()).filter(|&point| features.spatial[point] >> feature & 1 == 1).collect()
}

#[test]
fn a_ladder_is_seen_unless_a_stone_breaks_it() {
    let mut rows = [".......", "..XX...", ".XO....", ".X.....", ".......", ".......", "......."];
    let open = features(&rows, &[16], 7.0);
    assert_eq!(marked(&open, LIBERTIES + 1), [16]);
    assert_eq!(marked(&open, LADDERED), [16]);
    assert!(marked(&open, STARTS_LADDER).contains(&23));
    rows[4] = "...OOO.";
    assert_eq!(marked(&features(&rows, &[16], 7.0), LADDERED), [0; 0]);
}

#[test]
fn a_ko_is_marked_and_illegal() {
    let after = features(&["OXOX.", ".OX..", "....."], &[2], 7.0);
    assert_eq!((marked(&after, KO), marked(&after, RECENT)), (vec![1], vec![2]));
    assert!(!after.legal[1]);
}

#[test]
fn a_stone_in_the_eye_of_a_living_group_is_its_area() {
    let settled = features(&[".X.OX", "XXXXX", ".....", "..O.."], &[], 7.0);
    assert_eq!(marked(&settled, AREA), (0..10).collect::<Vec<_>>());
    assert_eq!(marked(&settled, AREA + 1), [17]);
}

#[test]
fn a_pass_hides_the_history() {
    let after = features(&["...", ".X.", "..."], &[NOWHERE, 4], 7.0);
    assert_eq!((marked(&after, RECENT + 1).len(), after.global[0]), (0, 0.0));
}

#[test]
fn the_wave_rises_through_a_komi_that_can_draw() {
    let wave = |komi| features(&["..."; 3], &[], komi).global[KOMI_PARITY];
    assert_eq!([6.5, 7.0, 7.5, 8.0, -7.5].map(wave), [-0.5, 0.0, 0.5, 0.0, -0.5]);
}
