//! The engine runs the built-in weights as the trainer did.

use anygo_engine::network::{Inference, Kernel, Network};
use anygo_train::exercise::Exercise;
use anygo_train::lessons::in_turn_order;
use anygo_train::probes;
use serde::Deserialize;

/// What PyTorch made of a probe, in floating point.
#[derive(Deserialize)]
struct Outputs {
    policy: Vec<f32>,
    ownership: Vec<f32>,
    /// The spread, the swing, and the leads in turn order.
    value: Vec<f32>,
}

fn largest_difference(ours: &[f32], theirs: &[f32]) -> f32 {
    assert_eq!(ours.len(), theirs.len());
    ours.iter().zip(theirs).map(|(ours, theirs)| (ours - theirs).abs()).fold(0.0, f32::max)
}

#[test]
fn the_portable_kernel_gives_the_trainers_outputs_but_for_rounding() {
    let mut lines = include_str!("trainer_outputs.jsonl").lines();
    probes::each(|spec, question| {
        let expected: Outputs = serde_json::from_str(lines.next().unwrap()).unwrap();
        let topology = question.goban.topology();
        let mut inference = Inference::with_kernel(Network::built_in(), topology, Kernel::PORTABLE);
        let opinion = inference.evaluate(question);
        let mut policy = vec![0.0; topology.len() + 1];
        opinion.policy.iter().for_each(|&(spot, share)| policy[usize::from(spot).min(topology.len())] = share);
        let value =
            [&[opinion.value.spread, opinion.value.swing][..], &in_turn_order(question, &opinion.value.leads)].concat();
        let ownership: Vec<f32> =
            opinion.ownership.iter().map(|shares| shares[usize::from(question.to_play)]).collect();
        let differences = [
            largest_difference(&policy, &expected.policy),
            largest_difference(&ownership, &expected.ownership),
            largest_difference(&value, &expected.value),
        ];
        println!("{spec}: {differences:?} for {:?}", expected.value);
        // Random stones make for wild fights, in which rounding counts for most. The spread grows with them.
        let tolerances = [0.02, 0.05, 0.1 + 0.25 * expected.value[0]];
        assert!(differences.iter().zip(tolerances).all(|(&difference, most)| difference < most), "{spec}");
    })
    .unwrap();
    assert_eq!(lines.next(), None);
}

#[test]
fn an_exercise_with_a_variant_is_refused_by_name() {
    let refusal = r#"{"board":"9","bans":"tetris"}"#.parse::<Exercise>().unwrap_err();
    assert!(refusal.to_string().ends_with("leave out tetris"), "{refusal}");
}

#[test]
fn a_thinned_board_is_new_in_each_game_and_loses_no_more_edges_than_it_must() {
    let exercise = r#"{"board":"triangle:6","neighbors":5}"#.parse::<Exercise>().unwrap();
    let rng = &mut fastrand::Rng::with_seed(1);
    let [(name, rules), (other_name, other_rules)] = [(); 2].map(|()| exercise.draw(rng).unwrap());
    assert_ne!(name, other_name);
    assert_ne!(rules.board.graph(), other_rules.board.graph());
    let degree = |point| rules.board.neighbors(point).len();
    assert!(rules.board.edges().all(|ends| ends.into_iter().any(|end| degree(end) <= 5)));
    assert!(rules.board.points().all(|point| degree(point) >= exercise.rules.board.neighbors(point).len().min(5)));
}
