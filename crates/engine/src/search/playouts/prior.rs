//! Makes nodes, with each play's prior probability of being best.

use std::sync::OnceLock;

use fastrand::Rng;

use super::node::{Edge, Node, Rewards};
use crate::Tuning;
use crate::fast::{Goban, NOWHERE, Spot, Stone, Topology};
use crate::knowledge::{FeatureExtractor, Patterns, Purpose, weights};
use crate::search::{Situation, whimsical_shift};

pub(super) struct Priors<'t> {
    tuning: Tuning,
    rng: Rng,
    extractor: FeatureExtractor<'t>,
    odds: Vec<(Spot, f32)>,
}

impl<'t> Priors<'t> {
    pub fn new(topology: &'t Topology, tuning: &Tuning, rng: Rng) -> Self {
        Self {
            tuning: *tuning,
            rng,
            extractor: FeatureExtractor::new(topology),
            odds: Vec::with_capacity(topology.len()),
        }
    }

    /// The node for `color`'s choices after a play on `last`, which is so many moves from `situation`.
    pub fn node(
        &mut self,
        goban: &Goban<'t>,
        color: Stone,
        last: Spot,
        situation: &Situation<'_>,
        ply: usize,
        usual_reward: f32,
    ) -> Node {
        let (stakes, is_confined) = (&situation.stakes, situation.is_confined(color, ply));
        // A play that the user has named is tried even if it fills an eye.
        let is_tried = |&&spot: &&Spot| {
            (if is_confined { goban.is_legal(color, spot) } else { goban.is_playable(color, spot) })
                && !situation.is_restricted(color, spot, ply)
        };
        let Self { tuning, rng, extractor, odds } = self;
        let (weights, patterns) = (weights(), Patterns::of(goban.topology()));
        extractor.prepare(goban, color, stakes.order.after(color), last);
        odds.clear();
        for &spot in goban.empties().iter().filter(is_tried) {
            let mut weight = f32::from(patterns.weight(goban, color, spot, Purpose::Search)) * Patterns::UNIT;
            extractor.features(goban, spot, |feature| weight += weights[usize::from(feature)]);
            if tuning.whim > 0.0 {
                weight += whimsical_shift(tuning.whim, rng);
            }
            odds.push((spot, (weight * tuning.prior_power).exp()));
        }
        let for_plays: f32 = odds.iter().map(|(_, odds)| odds).sum();
        let pass_share = if stakes.is_pass_paid { tuning.paid_pass_prior } else { 0.0 };
        let for_pass = tuning.pass_odds + for_plays * pass_share / (1.0 - pass_share);
        // A forbidden pass is only a last resort, and takes next to nothing from the plays' priors.
        let is_last_resort = for_plays > 0.0 && situation.is_restricted(color, NOWHERE, ply);
        let for_pass = if is_last_resort { for_plays * f32::EPSILON } else { for_pass };
        odds.push((NOWHERE, for_pass));

        let highest = odds.iter().map(|&(_, odds)| odds).fold(0.0, f32::max);
        let edge = |&(spot, odds): &(Spot, f32)| {
            let guess = usual_reward + tuning.first_guess + tuning.guess_slope * (odds / highest).ln();
            Edge {
                spot,
                prior: odds / (for_plays + for_pass),
                direct: Rewards::default(),
                later: Rewards::imagined(tuning.rave_start, guess),
                child: OnceLock::new(),
            }
        };
        let mut edges = odds.iter().map(edge).collect();
        situation.bar(&mut edges, color, ply, |edge| edge.spot);
        Node::new(color, edges)
    }
}
