//! Asks the evaluator about the ends of lines, and turns its answers into outcomes under the game's stakes.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::aim::Outcome;
use super::descent::{Step, is_over};
use super::tree::{Edge, ROOT};
use crate::Tuning;
use crate::fast::{EMPTY, Goban, NOWHERE, Spot, Stone};
use crate::network::{Evaluator, Model, Opinion, PerColor, Question, Recent};
use crate::search::{Scores, Situation};

/// A point of which one colour has so much counts as part of its groups.
const HELD: f32 = 0.8;

/// One thread's means to judge positions that follow from one situation.
pub(super) struct Judge<'a, 't> {
    situation: &'a Situation<'t>,
    tuning: &'a Tuning,
    evaluator: Box<dyn Evaluator<'t> + Send + 'a>,
    /// These two are kept from batch to batch, for their memory.
    leaves: Vec<Leaf<'t>>,
    opinions: Vec<Opinion>,
    spare: Goban<'t>,
}

/// The position at the end of a line.
struct Leaf<'t> {
    goban: Goban<'t>,
    to_play: Stone,
    recent: Recent,
    /// What each colour has apart from its area.
    banked: Scores,
    /// The colours, from the one to play on, with each of which to play the evaluator is asked. Where play stops, the
    /// mean over all of them says more than its guess at what the turn is worth.
    starters: usize,
}

/// What has been made of a position.
pub(super) struct Judgement<'a> {
    pub opinion: &'a Opinion,
    pub outcome: Outcome,
    pub exchange: Option<u32>,
    situation: &'a Situation<'a>,
    tuning: &'a Tuning,
    /// The colour to play there, and the moves that have led there.
    color: Stone,
    ply: usize,
}

impl<'a, 't> Judge<'a, 't> {
    pub fn new(model: &'a dyn Model, situation: &'a Situation<'t>, tuning: &'a Tuning) -> Self {
        let evaluator = model.evaluator(situation.topology());
        let spare = situation.goban.clone();
        Self { situation, tuning, evaluator, leaves: Vec::new(), opinions: Vec::new(), spare }
    }

    /// The number of lines that it likes to be given at once.
    pub fn batch_size(&self) -> usize {
        self.evaluator.batch_size().max(1)
    }

    /// Judges the end of each line.
    pub fn judge(&mut self, lines: &[Vec<Step>]) -> Vec<Judgement<'_>> {
        let Self { situation, tuning, evaluator, leaves, opinions, spare } = self;
        leaves.resize_with(leaves.len().max(lines.len()), || Leaf::new(situation));
        leaves.iter_mut().zip(lines).for_each(|(leaf, line)| leaf.follow(situation, line));
        let questions: Vec<_> = leaves[..lines.len()].iter().flat_map(|leaf| leaf.questions(situation)).collect();
        opinions.resize_with(opinions.len().max(questions.len()), Opinion::default);
        evaluator.evaluate_all(&questions, &mut opinions[..questions.len()]);

        let (mut unread, mut judgements) = (&mut opinions[..], Vec::with_capacity(lines.len()));
        for (leaf, line) in leaves.iter().zip(lines) {
            let (own, rest) = unread.split_at_mut(leaf.starters);
            leaf.doubt_broken_ladder(&mut own[0].policy, spare, tuning);
            let outcome = leaf.outcome(own, situation, tuning);
            let (color, ply, exchange) = (leaf.to_play, line.len(), leaf.exchange());
            judgements.push(Judgement { opinion: &own[0], outcome, exchange, situation, tuning, color, ply });
            unread = rest;
        }
        judgements
    }
}

impl<'t> Leaf<'t> {
    fn new(situation: &Situation<'t>) -> Self {
        let Situation { to_play, recent, .. } = *situation;
        Self { goban: situation.goban.clone(), to_play, recent, banked: situation.stakes.banked, starters: 1 }
    }

    fn follow(&mut self, situation: &Situation<'t>, line: &[Step]) {
        let stakes = &situation.stakes;
        (self.to_play, self.recent, self.banked) = (situation.to_play, situation.recent, stakes.banked);
        self.goban.copy_from(&situation.goban);
        if line.is_empty() && !situation.barred.is_empty() {
            self.goban.ban(situation.barred.iter().copied());
        }
        for &Step { spot, next, .. } in line {
            self.goban.play(self.to_play, spot);
            self.banked[usize::from(self.to_play)] -= if spot == NOWHERE { 0.0 } else { stakes.tax };
            (self.recent, self.to_play) = ([spot, self.recent[0], self.recent[1]], next);
        }
        self.starters = if is_over(line, stakes) { stakes.order.count() } else { 1 };
    }

    fn questions(&self, situation: &Situation<'t>) -> impl Iterator<Item = Question<'_, 't>> {
        let (order, tax) = (situation.stakes.order, situation.stakes.tax);
        let starters = std::iter::successors(Some(self.to_play), move |&color| Some(order.after(color)));
        starters.take(self.starters).map(move |to_play| Question {
            goban: &self.goban,
            to_play,
            order,
            recent: self.recent,
            tax,
        })
    }

    /// A checksum that positions share if they have come about by the same local exchange.
    fn exchange(&self) -> Option<u32> {
        let (goban, last) = (&self.goban, Some(self.recent[0]).filter(|&last| last != NOWHERE)?);
        let mut hasher = DefaultHasher::new();
        (self.to_play, last, self.recent[1]).hash(&mut hasher);
        let jumps = goban.topology().jumps(last).iter().map(|[_, to]| to);
        for &spot in goban.topology().surroundings(last).iter().chain(jumps) {
            let is_in_atari = goban.at(spot) != EMPTY && goban.last_liberty(spot).is_some();
            hasher.write_u8(2 * goban.at(spot) + u8::from(is_in_atari));
        }
        Some(hasher.finish() as u32)
    }

    /// Makes it unlikely that the last stone's chain is chased in a ladder that does not work. Each step of one looks
    /// good to the network, and the end is further away than a short search reads.
    fn doubt_broken_ladder(&self, policy: &mut [(Spot, f32)], spare: &mut Goban<'t>, tuning: &Tuning) {
        let (goban, prey) = (&self.goban, self.recent[0]);
        if prey == NOWHERE || [EMPTY, self.to_play].contains(&goban.at(prey)) {
            return;
        }
        let ataris = goban.liberties::<3>(prey);
        for (spot, share) in policy.iter_mut().filter(|(spot, _)| ataris.len() == 2 && ataris.contains(spot)) {
            if goban.ladder_is_broken(prey, self.to_play, *spot, spare) {
                *share *= tuning.guided_broken_ladder;
            }
        }
    }

    /// From the answers to its questions.
    fn outcome(&self, opinions: &[Opinion], situation: &Situation<'_>, tuning: &Tuning) -> Outcome {
        let (stakes, Opinion { value, ownership, .. }, mut scores) = (&situation.stakes, &opinions[0], self.banked);
        for opinion in opinions {
            let areas = stakes.scores_with_leads(&opinion.value.leads);
            scores.iter_mut().zip(areas).for_each(|(score, area)| *score += area / opinions.len() as f32);
        }
        if let [_] = opinions {
            // The start is paid for by the tax, unless no play is worth so much. In an auction it is worth nothing.
            let price = if stakes.is_auction { value.swing } else { stakes.tax.min(value.swing) };
            stakes.charge_for_start(&mut scores, self.to_play, price);
        }
        let holder = |shares: &PerColor| (0..EMPTY).find(|&color| shares[usize::from(color)] > HELD).unwrap_or(EMPTY);
        stakes.charge_for_groups(&mut scores, &self.goban, ownership.iter().map(holder));

        let mut outcome = Outcome::default();
        let best = stakes.order.all().map(|color| scores[usize::from(color)]).fold(f32::MIN, f32::max);
        for color in stakes.order.all() {
            let odds = ((scores[usize::from(color)] - best) / (tuning.guided_spread * value.spread)).exp();
            (outcome.wins[usize::from(color)], outcome.leads[usize::from(color)]) = (odds, stakes.lead(&scores, color));
        }
        let all: f32 = outcome.wins.iter().sum();
        Outcome { wins: outcome.wins.map(|odds| odds / all), ..outcome }
    }
}

impl Judgement<'_> {
    /// Each colour's share of the first point, then of the second, and so on.
    pub fn ownership(&self) -> impl ExactSizeIterator<Item = f32> {
        self.opinion.ownership.as_flattened().iter().copied()
    }

    /// The likeliest plays, so many at most, and the pass, in order, as far as they may be tried.
    pub fn edges(&self, most: usize) -> Vec<Edge> {
        let edge = |&(spot, prior): &(Spot, f32)| Edge { spot, prior, child: ROOT };
        let mut edges: Vec<Edge> = self.opinion.policy.iter().map(edge).collect();
        self.situation.bar(&mut edges, self.color, self.ply, |edge| edge.spot);
        let pass = edges.pop_if(|edge| edge.spot == NOWHERE);
        if edges.len() > most {
            edges.select_nth_unstable_by(most, likelier);
            edges.truncate(most);
        }
        edges.extend(pass);
        // What is left adds up to 1, so that a region that the network thinks little of is searched as keenly.
        edges.iter_mut().for_each(|edge| edge.prior = edge.prior.powf(self.tuning.guided_power));
        let sum = edges.iter().map(|edge| edge.prior).sum::<f32>().max(f32::MIN_POSITIVE);
        edges.iter_mut().for_each(|edge| edge.prior /= sum);
        edges.sort_unstable_by(likelier);
        edges.shrink_to_fit();
        edges
    }
}

pub(super) fn likelier(one: &Edge, other: &Edge) -> std::cmp::Ordering {
    other.prior.total_cmp(&one.prior).then(one.spot.cmp(&other.spot))
}
