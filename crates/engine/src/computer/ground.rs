//! What is left to do on a board, as a person would see it.

use crate::fast::{EMPTY, Goban, NOWHERE, Spot, Stone};
use crate::search::{Expectation, Findings, Situation, Stakes};

/// A chain whose colour has less of it than this is dead.
const DEAD: f32 = 0.3;
/// With a greater swing than this, more is at stake than a neutral point.
const CALM: f32 = 2.5;
/// About twice the fair komi, which is much the same on all boards from 9x9 up.
const OPENING_TEMPERATURE: f32 = 13.0;

/// A play that tidies up for the count, the most natural first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum CleanupPlay {
    /// It closes a border, takes a neutral point, or takes a liberty from stones that must be captured.
    Plain,
    /// It prepares such a capture.
    Approach,
    /// It gives up stones for one.
    Sacrifice,
}

/// The board as a search divides it, from the side of the colour to play.
pub(super) struct Ground {
    /// The part of the points that have an owner, or are neutral for good.
    decided: f32,
    /// Whether the game has hardly begun. However lopsided it is, people play on.
    is_young: bool,
    swing: Option<f32>,
    /// For each point, whether it is still contested.
    is_open: Vec<bool>,
    chores: Vec<Option<CleanupPlay>>,
    /// The stones, without the dead ones.
    living: Vec<Stone>,
}

/// A guess at what a play adds to the area, while so many points are in doubt.
pub fn guess_temperature(points_in_doubt: f32) -> f32 {
    (points_in_doubt / 3.0).min(OPENING_TEMPERATURE)
}

impl Ground {
    pub fn new(situation: &Situation<'_>, expectation: &Expectation, must_capture: bool) -> Self {
        let (goban, own, topology) = (&situation.goban, situation.to_play, situation.topology());
        let share = |spot: Spot, color: Stone| expectation.ownership[usize::from(spot)][usize::from(color)];
        let is_rival = |stone: Stone| stone < EMPTY && stone != own;
        let is_dead = |spot: Spot| goban.at(spot) < EMPTY && share(goban.head(spot), goban.at(spot)) < DEAD;
        let living: Vec<Stone> =
            topology.spots().map(|spot| if is_dead(spot) { EMPTY } else { goban.at(spot) }).collect();
        let borders = borders(goban, &living);
        let is_living_rival = |spot: Spot| is_rival(living[usize::from(spot)]);
        let is_prey = |spot: Spot| must_capture && is_rival(goban.at(spot)) && is_dead(spot);
        let touches =
            |spot: Spot, is_it: &dyn Fn(Spot) -> bool| topology.neighbors(spot).iter().any(|&next| is_it(next));
        let nears = |spot: Spot, is_it: &dyn Fn(Spot) -> bool| {
            touches(spot, &|next| is_it(next) || (goban.at(next) == EMPTY && touches(next, is_it)))
        };
        let is_open = |spot: Spot| {
            let is_shared = !borders[usize::from(spot)].is_power_of_two();
            let is_theirs = expectation.owner(spot).is_some_and(is_rival);
            let is_contested = !is_theirs && (expectation.owner(spot) != Some(own) || nears(spot, &is_living_rival));
            goban.at(spot) == EMPTY && is_shared && is_contested
        };
        let is_open: Vec<bool> = topology.spots().map(is_open).collect();
        let cleanup = |spot: Spot| match goban.at(spot) == EMPTY && goban.is_sound(own, spot) {
            true if is_open[usize::from(spot)] || touches(spot, &is_prey) => Some(CleanupPlay::Plain),
            true => nears(spot, &is_prey).then_some(CleanupPlay::Approach),
            false => touches(spot, &is_prey).then_some(CleanupPlay::Sacrifice),
        };
        let is_neutral = |spot: Spot| {
            goban.at(spot) == EMPTY
                && touches(spot, &is_living_rival)
                && touches(spot, &|next| living[usize::from(next)] == own)
        };
        let is_decided = |&spot: &Spot| expectation.owner(spot).is_some() || is_neutral(spot);
        Self {
            decided: topology.spots().filter(is_decided).count() as f32 / topology.len() as f32,
            is_young: is_young(situation),
            swing: expectation.swing,
            chores: topology.spots().map(cleanup).collect(),
            is_open,
            living,
        }
    }

    /// Whether so little is in doubt that the search's `choice` is to be checked against what a person would do. The
    /// network knows the owners long before the end, and until then its choices are natural enough.
    pub fn is_ending(&self, choice: Spot) -> bool {
        let is_calm = self.swing.is_none_or(|swing| swing < CALM) || choice == NOWHERE || !self.is_open.contains(&true);
        !self.is_young && self.decided >= 0.8 && is_calm
    }

    /// Whether it is too early to pass, whatever the network thinks. It gives a handicap game up at once, and on a
    /// board without an edge it makes too little of a few stones' start.
    pub fn calls_for_play(&self, stakes: &Stakes) -> bool {
        self.is_young && (!stakes.is_pass_paid || stakes.tax < self.guess())
    }

    /// Whether no more than a play or two are in doubt.
    pub fn is_all_but_settled(&self) -> bool {
        !self.is_young && self.decided >= 0.95
    }

    /// Whether a good part of the board may yet go either way.
    pub fn has_much_in_doubt(&self) -> bool {
        self.is_young || self.decided < 0.85
    }

    /// Whether enough is settled to tell who has won.
    pub fn is_taking_shape(&self) -> bool {
        !self.is_young && self.decided >= 0.6
    }

    /// A guess at what a play adds to the area, while much is in doubt. The swing of a last play is twice that.
    pub fn likely_temperature(&self) -> Option<f32> {
        self.swing.filter(|_| !self.is_all_but_settled()).or((!self.is_taking_shape()).then(|| self.guess()))
    }

    fn guess(&self) -> f32 {
        guess_temperature((1.0 - self.decided) * self.is_open.len() as f32)
    }

    /// Whether a play on `spot` is in no colour's territory. A pass is not.
    pub fn is_open(&self, spot: Spot) -> bool {
        self.is_open.get(usize::from(spot)) == Some(&true)
    }

    /// Whether a play on `spot` tidies up for the count.
    pub fn is_chore(&self, spot: Spot) -> bool {
        self.chores[usize::from(spot)].is_some()
    }

    /// The points that only the colour to play surrounds, after its `play` if one is given.
    pub fn enclosed(&self, situation: &Situation<'_>, play: Option<Spot>) -> usize {
        let mut living = self.living.clone();
        play.into_iter().for_each(|spot| living[usize::from(spot)] = situation.to_play);
        borders(&situation.goban, &living).into_iter().filter(|&colors| colors == 1 << situation.to_play).count()
    }

    /// The best play among the most natural that are left.
    pub fn next_chore(&self, findings: &Findings) -> Option<Spot> {
        let chores = findings.plays().filter_map(|play| Some((self.chores[usize::from(play.spot)]?, play.spot)));
        chores.min_by_key(|&(cleanup, _)| cleanup).map(|(_, spot)| spot)
    }
}

/// Borders take chains, and a wall across a board is about as long as the root of its size. A handicap is given to
/// a weaker player, whose mistakes are worth waiting for.
pub(super) fn is_young(situation: &Situation<'_>) -> bool {
    let goban = &situation.goban;
    let points = goban.topology().len();
    let in_chains = goban.topology().spots().filter(|&spot| goban.at(spot) != EMPTY && goban.size(spot) > 1).count();
    let is_roomy = goban.empties().len() as f32 > 0.55 * points as f32;
    is_roomy
        && ((in_chains as f32) < 1.5 * (points as f32).sqrt() - 5.0
            || (situation.has_handicap && situation.follows_play()))
}

/// For each point without a living stone, the colours around its region, as bits.
fn borders(goban: &Goban<'_>, living: &[Stone]) -> Vec<u8> {
    let mut borders = vec![0_u8; living.len()];
    let mut stack: Vec<(Spot, u8)> = goban
        .topology()
        .spots()
        .zip(living)
        .filter(|(_, stone)| **stone < EMPTY)
        .map(|(spot, stone)| (spot, 1 << stone))
        .collect();
    while let Some((spot, color)) = stack.pop() {
        for &next in goban.topology().neighbors(spot) {
            if living[usize::from(next)] == EMPTY && borders[usize::from(next)] & color == 0 {
                borders[usize::from(next)] |= color;
                stack.push((next, color));
            }
        }
    }
    borders
}
