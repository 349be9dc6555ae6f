//! Asks the network about the end of a line, and turns its answer into a result under the game's stakes.

use fastrand::Rng;

use super::second_opinion::SecondOpinion;
use super::tree::{Edge, ROOT};
use crate::Tuning;
use crate::fast::{EMPTY, Goban, NOWHERE, Spot, Stone};
use crate::network::{Evaluator, Network, Opinion, Question};
use crate::search::Situation;

/// A point that is so clearly one colour's counts as part of its groups.
const HELD: f32 = 0.6;

/// One thread's means to judge positions that follow from one situation.
pub(super) struct Judge<'a, 't> {
    situation: &'a Situation<'t>,
    colors: [Stone; 2],
    tuning: &'a Tuning,
    goban: Goban<'t>,
    evaluator: Evaluator<'a, 't>,
    second: Option<SecondOpinion<'t>>,
}

/// What has been made of a position.
pub(super) struct Judgement<'a> {
    /// For the colour to play there.
    pub opinion: &'a Opinion,
    /// For the first colour.
    pub win_and_lead: (f32, f32),
    side: usize,
    situation: &'a Situation<'a>,
    /// The colour to play there, and the moves that have led there.
    color: Stone,
    ply: usize,
}

impl<'a, 't> Judge<'a, 't> {
    pub fn new(network: &'a Network, situation: &'a Situation<'t>, colors: [Stone; 2], tuning: &'a Tuning) -> Self {
        let evaluator = Evaluator::new(network, situation.topology());
        Self { situation, colors, tuning, goban: situation.goban.clone(), evaluator, second: None }
    }

    /// From now on, a playout has a share in each judgement.
    pub fn consult_playouts(&mut self, rng: Rng) {
        self.second = Some(SecondOpinion::new(self.situation.topology(), self.tuning, rng));
    }

    /// Judges what follows some moves, each of which is given with the side that is to play after it.
    pub fn judge(&mut self, moves: &[(Spot, usize)], is_over: bool) -> Judgement<'_> {
        let (Situation { stakes, .. }, colors) = (self.situation, self.colors);
        let (mut scores, mut recent) = (stakes.banked, self.situation.recent);
        let mut side = usize::from(self.situation.to_play != colors[0]);
        self.goban.copy_from(&self.situation.goban);
        if moves.is_empty() && !self.situation.barred.is_empty() {
            self.goban.ban(self.situation.barred.iter().copied());
        }
        for &(spot, next) in moves {
            self.goban.play(colors[side], spot);
            scores[usize::from(colors[side])] -= if spot == NOWHERE { 0.0 } else { stakes.tax };
            (recent, side) = ([spot, recent[0], recent[1]], next);
        }
        let (own, other) = (colors[side], colors[1 - side]);
        let second = self.second.as_mut().filter(|_| !is_over);
        let played_out = second.map(|second| second.of(&self.goban, own, recent[0], stakes, scores));
        let question = Question { goban: &self.goban, colors: [own, other], recent, tax: stakes.tax };
        // Where play stops, a second look with the other colour to play says more than the network's guess at it.
        let turned = is_over.then(|| self.evaluator.evaluate(&Question { colors: [other, own], ..question }).value);
        let opinion = self.evaluator.evaluate(&question);
        let value = opinion.value;
        scores[usize::from(own)] += match turned {
            Some(turned) => (value.lead - turned.lead) / 2.0,
            None if stakes.is_auction => value.mean(),
            None => value.lead_under(stakes.tax),
        };
        let holder = |&owner: &f32| {
            if owner > HELD {
                own
            } else if owner < -HELD {
                other
            } else {
                EMPTY
            }
        };
        stakes.charge_for_groups(&mut scores, &self.goban, opinion.ownership.iter().map(holder));
        let lead = stakes.lead(&scores, colors[0]);
        let win = 1.0 / (1.0 + (-lead / (self.tuning.guided_spread * value.spread)).exp());
        let mix = |judged: f32, played: f32| judged + self.tuning.guided_playout_share * (played - judged);
        let win_and_lead = played_out.map_or((win, lead), |scores| {
            (mix(win, stakes.win(&scores, colors[0])), mix(lead, stakes.lead(&scores, colors[0])))
        });
        Judgement { opinion, win_and_lead, side, situation: self.situation, color: own, ply: moves.len() }
    }
}

impl Judgement<'_> {
    /// For the first colour.
    pub fn ownership(&self) -> impl ExactSizeIterator<Item = f32> {
        let sign = if self.side == 0 { 1.0 } else { -1.0 };
        self.opinion.ownership.iter().map(move |owner| sign * owner)
    }

    /// The likeliest plays, so many at most, and the pass, in order, as far as they may be tried.
    pub fn edges(&self, most: usize) -> Vec<Edge> {
        let edge = |&(spot, prior): &(Spot, f32)| Edge { spot, prior, children: [ROOT; 2] };
        let mut edges: Vec<Edge> = self.opinion.policy.iter().map(edge).collect();
        let all = edges.len();
        self.situation.bar(&mut edges, self.color, self.ply, |edge| edge.spot);
        // A region that the network thinks little of must be searched as keenly as the whole board.
        if edges.len() < all && self.situation.has_restrictions() {
            let sum = edges.iter().map(|edge| edge.prior).sum::<f32>().max(f32::MIN_POSITIVE);
            edges.iter_mut().for_each(|edge| edge.prior /= sum);
        }
        let pass = edges.pop_if(|edge| edge.spot == NOWHERE);
        if edges.len() > most {
            edges.select_nth_unstable_by(most, likelier);
            edges.truncate(most);
        }
        edges.extend(pass);
        edges.sort_unstable_by(likelier);
        edges.shrink_to_fit();
        edges
    }
}

pub(super) fn likelier(one: &Edge, other: &Edge) -> std::cmp::Ordering {
    other.prior.total_cmp(&one.prior).then(one.spot.cmp(&other.spot))
}
