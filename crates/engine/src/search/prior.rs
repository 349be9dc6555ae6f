//! How likely each play is to be good, at a glance: the product of the odds of its features.

use std::sync::OnceLock;

use super::Stakes;
use super::node::{Edge, Node, Rewards};
use crate::Tuning;
use crate::fast::{EMPTY, Goban, NOWHERE, Outlook, Spot, Stone, Topology};

/// Further than this from the last play, or from any stone, it no longer matters how far.
const FAR: u8 = 4;

/// Makes nodes.
pub(super) struct Priors<'t> {
    tuning: Tuning,
    spare: Goban<'t>,
    odds: Vec<f32>,
    from_last: Vec<u8>,
    from_stones: Vec<u8>,
    queue: Vec<Spot>,
}

impl<'t> Priors<'t> {
    pub fn new(topology: &'t Topology, tuning: &Tuning) -> Self {
        let len = topology.len();
        let (odds, from_last, from_stones) = (vec![1.0; len], vec![FAR; len], vec![FAR; len]);
        Self { tuning: *tuning, spare: Goban::new(topology), odds, from_last, from_stones, queue: Vec::new() }
    }

    /// The node for `color`'s choices after a play on `last`. The pass comes last.
    pub fn node(&mut self, goban: &Goban<'t>, color: Stone, last: Spot, stakes: &Stakes, usual_reward: f32) -> Node {
        self.odds.fill(1.0);
        self.weigh_fights(goban, color, stakes.order.after(color));
        self.measure_distances(goban, last);
        let tuning = &self.tuning;
        let edge = |spot, odds: f32| Edge {
            spot,
            prior: odds,
            direct: Rewards::default(),
            later: Rewards::imagined(tuning.rave_start, usual_reward + tuning.rave_start_bonus * odds.ln()),
            child: OnceLock::new(),
        };
        let mut edges = Vec::with_capacity(goban.empties().len() + 1);
        let playable = goban.empties().iter().filter(|&&spot| goban.is_playable(color, spot));
        edges.extend(playable.map(|&spot| edge(spot, self.odds_of(goban, color, spot))));
        let for_plays: f32 = edges.iter().map(|edge| edge.prior).sum();
        let share = if stakes.is_pass_paid { tuning.paid_pass_prior } else { 0.0 };
        let for_pass = tuning.pass_odds + for_plays * share / (1.0 - share);
        edges.push(Edge { prior: for_pass, ..edge(NOWHERE, if stakes.is_pass_paid { 1.0 } else { tuning.pass_odds }) });
        edges.iter_mut().for_each(|edge| edge.prior /= for_plays + for_pass);
        Node::new(color, edges)
    }

    fn odds_of(&self, goban: &Goban<'t>, color: Stone, spot: Spot) -> f32 {
        let (tuning, index) = (&self.tuning, usize::from(spot));
        let safety = match goban.outlook(color, spot) {
            Outlook::Atari { size: 1, .. } => tuning.throw_in_odds,
            Outlook::Atari { size, .. } if goban.makes_killing_shape(color, spot, size) => tuning.throw_in_odds,
            Outlook::Atari { .. } => tuning.self_atari_odds,
            _ => 1.0,
        };
        let nearness = match self.from_last[index] {
            1 => tuning.touching_odds,
            2 => tuning.near_odds,
            3 => tuning.near_odds.sqrt(),
            _ => 1.0,
        };
        let ground = match (goban.topology().height(spot), self.from_stones[index]) {
            (0, 1) => tuning.edge_odds,
            (0, 2) => (tuning.edge_odds * tuning.lonely_edge_odds).sqrt(),
            (0, _) => tuning.lonely_edge_odds,
            (1, 3..) => tuning.lonely_edge_odds.sqrt(),
            (2..=4, 2..) => tuning.open_ground_odds,
            _ => 1.0,
        };
        let shape = if goban.is_good_shape(color, spot) { tuning.shape_odds } else { 1.0 };
        self.odds[index] * safety * nearness * ground * shape
    }

    /// Weighs the liberties of every chain that has one or two.
    fn weigh_fights(&mut self, goban: &Goban<'t>, color: Stone, next: Stone) {
        let Self { tuning, spare, odds, .. } = self;
        let mut weigh = |spot: Spot, factor: f32| odds[usize::from(spot)] *= factor;
        for head in goban.topology().spots().filter(|&spot| goban.at(spot) < EMPTY && goban.head(spot) == spot) {
            let is_own = goban.at(head) == color;
            let bulk = (goban.size(head).min(6) as f32).powf(tuning.size_power);
            if let Some(liberty) = goban.last_liberty(head) {
                let can_run = goban.can_run(head, if is_own { next } else { color }, spare);
                match (is_own, can_run) {
                    (true, true) => weigh(liberty, tuning.rescue_odds * bulk),
                    (true, false) => weigh(liberty, tuning.doomed_run_odds),
                    (false, true) => weigh(liberty, tuning.capture_odds * bulk),
                    (false, false) => weigh(liberty, tuning.needless_capture_odds * bulk),
                }
                if is_own {
                    goban.counter_captures(head).iter().for_each(|&capture| weigh(capture, tuning.rescue_odds * bulk));
                }
            } else if let Some([one, other]) = goban.two_liberties(head) {
                for (liberty, rest) in [(one, other), (other, one)] {
                    match is_own {
                        true if goban.room_at(head, liberty, rest) >= 2 => weigh(liberty, tuning.extension_odds),
                        true => {}
                        false if goban.ladder_works(head, color, liberty, spare) => weigh(liberty, tuning.ladder_odds),
                        false => weigh(liberty, tuning.atari_odds),
                    }
                }
            }
        }
    }

    fn measure_distances(&mut self, goban: &Goban<'t>, last: Spot) {
        self.queue.clear();
        if goban.at(last) < EMPTY {
            self.queue.extend(goban.chain(last));
        }
        spread(goban, &mut self.queue, &mut self.from_last);
        self.queue.clear();
        self.queue.extend(goban.topology().spots().filter(|&spot| goban.at(spot) < EMPTY));
        spread(goban, &mut self.queue, &mut self.from_stones);
    }
}

/// Finds the number of steps from the points in `queue`, where a whole chain is one step.
fn spread(goban: &Goban<'_>, queue: &mut Vec<Spot>, distances: &mut [u8]) {
    distances.fill(FAR);
    queue.iter().for_each(|&spot| distances[usize::from(spot)] = 0);
    let mut searched = 0;
    while let Some(&spot) = queue.get(searched).filter(|&&spot| distances[usize::from(spot)] + 1 < FAR) {
        searched += 1;
        let distance = distances[usize::from(spot)] + 1;
        for &neighbor in goban.topology().neighbors(spot) {
            if distances[usize::from(neighbor)] == FAR {
                for reached in goban.chain(neighbor) {
                    distances[usize::from(reached)] = distance;
                    queue.push(reached);
                }
            }
        }
    }
}
