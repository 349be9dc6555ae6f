//! The network by itself: its inputs, its kernels and its file.

use std::sync::Arc;

use anygo_board::Board;
use anygo_engine::fast::{Goban, NOWHERE, Spot, Topology};
use anygo_engine::network::{Inference, Inputs, Kernel, Network, Opinion, Question};
use anygo_testkit::diagram;
use fastrand::Rng;
use serde_json::json;

const WEIGHTS: &[u8] = include_bytes!("../../src/network/weights.bin");
/// The weights of the first release.
const FORMAT_1: &[u8] = include_bytes!("../stored/weights-1.bin");

fn question<'a, 't>(goban: &'a Goban<'t>) -> Question<'a, 't> {
    Question::between_two(goban, 0)
}

fn opinion(network: &Network, goban: &Goban<'_>, kernel: Kernel) -> Opinion {
    Inference::with_kernel(network, goban.topology(), kernel).evaluate(&question(goban)).clone()
}

fn half_filled<'t>(topology: &'t Topology, rng: &mut Rng) -> Goban<'t> {
    let mut goban = Goban::new(topology);
    for color in [0, 1].into_iter().cycle().take(topology.len() / 2) {
        let spot = goban.find_random(rng, |goban, spot| goban.is_playable(color, spot).then_some(spot));
        goban.play(color, spot.unwrap_or(NOWHERE));
    }
    goban
}

/// The built-in file with a change, and a checksum that fits it.
fn forged(change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = WEIGHTS[..WEIGHTS.len() - 4].to_vec();
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

#[test]
fn every_kernel_gives_the_very_same_opinion_even_with_absurd_weights() {
    let mut rng = Rng::with_seed(1);
    let absurd = Arc::new(Network::from_bytes(&forged(|bytes| rng.fill(&mut bytes[100..]))).unwrap());
    for spec in ["1x1", "2x3", "9", "19", "honeycomb:3", "geodesic:2", "3x3x3x3", "16x16x16"] {
        let topology = Topology::new(&Board::from_spec(spec).unwrap());
        let goban = half_filled(&topology, &mut rng);
        for network in [Network::built_in(), &absurd] {
            let portable = opinion(network, &goban, Kernel::PORTABLE);
            assert!((portable.policy.iter().map(|(_, share)| share).sum::<f32>() - 1.0).abs() < 1e-3, "{spec}");
            assert!(portable.value.leads[0].is_finite() && portable.value.spread > 0.0, "{spec}");
            for kernel in Kernel::available().skip(1) {
                assert_eq!(opinion(network, &goban, kernel), portable, "{kernel} on {spec}");
            }
        }
    }
}

#[test]
fn an_evaluation_allocates_nothing_and_leaves_no_trace_in_the_next() {
    let (topology, mut rng) = (Topology::new(&Board::from_spec("7x5").unwrap()), Rng::with_seed(2));
    let mut inference = Inference::new(Network::built_in(), &topology);
    for _ in 0..20 {
        let goban = half_filled(&topology, &mut rng);
        let fresh = opinion(Network::built_in(), &goban, Kernel::fastest());
        let made = allocation_counter::measure(|| assert!(*inference.evaluate(&question(&goban)) == fresh));
        assert_eq!(made.count_total, 0);
    }
}

#[test]
fn a_doughnut_looks_the_same_from_everywhere() {
    let topology = Topology::new(&Board::from_spec("torus:7").unwrap());
    let seen_from = |shift: Spot| {
        let moved = |spot: Spot| (spot + shift) % 7 + (spot / 7 + shift) % 7 * 7;
        let mut goban = Goban::new(&topology);
        [0, 1, 8, 9, 23, 30].into_iter().zip([0, 1].repeat(3)).for_each(|(spot, color)| goban.play(color, moved(spot)));
        let ownership = opinion(Network::built_in(), &goban, Kernel::fastest()).ownership;
        topology.spots().map(|spot| ownership[usize::from(moved(spot))]).collect::<Vec<_>>()
    };
    assert_eq!(seen_from(0), seen_from(4));
}

#[test]
fn chains_are_in_one_zone_if_they_cannot_be_cut() {
    let picture = "
        . O . . . . .
        X . X . . . .
        X . X . . . .
        . O . . . . .
        . . . . . O .
        . . . . X . X
        . X . X . . .";
    let game = diagram(json!({}), picture);
    let (topology, index) = (Topology::new(game.board()), |name| game.board().point(name).unwrap().index());
    let (goban, mut inputs) = (Goban::with_stones(&topology, game.position().stones()), Inputs::new(&topology));
    inputs.read(&question(&goban));
    let zone = |name| inputs.zones.numbers[index(name)];
    // A bamboo joint that is peeped at twice, a jump, and a diagonal.
    assert_eq!([zone("A5"), zone("B1"), zone("D1")], [zone("C5"), zone("D1"), zone("E2")]);
    assert_eq!(zone("D6"), zone("C6"));
    assert!(zone("B4") != zone("A5") && zone("B6") != zone("A5") && zone("F3") != zone("E2"));
    assert_ne!(zone("A5"), zone("B1"));
    assert_eq!(["A5", "B4", "B5", "D6", "F6"].map(|name| inputs.kinds[index(name)]), [0, 1, 2, 2, 3]);
}

#[test]
fn at_first_sight_it_knows_dead_stones_and_the_lead() {
    let game = diagram(json!({}), crate::endings::OVER);
    let topology = Topology::new(game.board());
    let goban = Goban::with_stones(&topology, game.position().stones());
    let Opinion { ownership, value, .. } = opinion(Network::built_in(), &goban, Kernel::fastest());
    let owner = |name| 2.0 * ownership[game.board().point(name).unwrap().index()][0] - 1.0;
    assert!(owner("B5") > 0.7 && owner("F5") > 0.9 && owner("J5") < -0.7, "{ownership:?}");
    assert!((value.leads[0] - 27.0).abs() < 4.0, "{value:?}");
}

#[test]
fn weights_of_format_1_say_what_they_said_in_the_first_release() {
    let (network, topology) = (Network::from_bytes(FORMAT_1).unwrap(), Topology::new(&Board::from_spec("9").unwrap()));
    let Opinion { value, policy, .. } = opinion(&network, &Goban::new(&topology), Kernel::fastest());
    let centre = policy.iter().find(|(spot, _)| *spot == 40).unwrap().1;
    // The release's trainer gave these in floating point.
    for (found, said) in [(value.leads[0], 6.788), (value.spread, 0.569), (value.swing, 15.34), (centre, 0.086)] {
        assert!((found / said - 1.0).abs() < 0.08, "{found} for {said}");
    }
    assert!(network.knows_colors(2) && !network.knows_colors(3));
}

#[test]
fn damaged_weights_are_refused_with_the_reason() {
    let flipped = |place: usize| [&WEIGHTS[..place], &[WEIGHTS[place] ^ 4], &WEIGHTS[place + 1..]].concat();
    for (bytes, reason) in [
        (Vec::new(), "is empty"),
        (b"version https://git-lfs.github.com/spec/v1".to_vec(), "is no file of anygo's weights"),
        (b"\x1f\x8b\x08\x00".to_vec(), "is compressed"),
        (WEIGHTS[..5].to_vec(), "is cut short, within its header"),
        (WEIGHTS[..12].to_vec(), "is cut short, within its header"),
        (WEIGHTS[..1000].to_vec(), "is cut short: it has 1000 bytes"),
        ([WEIGHTS, b"\n"].concat(), "is too long"),
        ([WEIGHTS, &vec![0; 64_000_000]].concat(), "larger than the 64 MB"),
        (forged(|bytes| bytes[8] = 5), "has weights of format 5"),
        (forged(|bytes| bytes[8..10].copy_from_slice(&[2, 17])), "has a layer of 544 channels"),
        (forged(|bytes| bytes[8..11].copy_from_slice(&[2, 1, 0])), "has a layer of 0 channels"),
        (flipped(50_000), "its checksum does not match"),
        (forged(|bytes| bytes[14] = 9), " is of no known kind"),
    ] {
        let error = Network::from_bytes(&bytes).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}, not {reason}");
    }
}
