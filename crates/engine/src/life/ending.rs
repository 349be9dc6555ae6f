//! Plays a position out until every dead stone is off the board, and only life and seki are left.

use anygo_board::Point;

use super::policy::Policy;
use crate::fast::{EMPTY, Goban, NOWHERE, Outlook, Spot, Stone};
use crate::playout::Order;

/// The most stones that are given up to kill: a larger eye lives on any board that people play on.
const LARGEST_SACRIFICE: usize = 7;
/// The most risky plays that one ending tries, on a small board.
const MOST_TRIALS: usize = 12;

/// Makes endings of one position.
pub(super) struct Endings<'t> {
    start: Goban<'t>,
    pub goban: Goban<'t>,
    trial: Goban<'t>,
    pub order: Order,
    pub policy: Policy,
    /// The stones that the last ending killed by giving up a bent four, which takes a ko.
    pub killed_by_ko: Vec<Spot>,
}

impl<'t> Endings<'t> {
    pub fn new(start: Goban<'t>, order: Order) -> Self {
        let policy = Policy::new(start.topology().len());
        Self { goban: start.clone(), trial: start.clone(), start, order, policy, killed_by_ko: Vec::new() }
    }

    /// One more way in which the game could have been played out.
    pub fn sample(&mut self) -> &Goban<'t> {
        self.restart();
        let first = self.order.any(&mut self.policy.rng);
        self.finish(first, NOWHERE);
        &self.goban
    }

    /// From now on these colours play, and except to answer a threat only on `points`.
    pub fn confine(&mut self, order: Order, points: &[Point]) {
        self.order = order;
        self.policy.confine_to(points);
    }

    /// Goes back to the position.
    pub fn restart(&mut self) {
        self.goban.copy_from(&self.start);
        self.policy.forget_captures();
        self.policy.moves.clear();
        self.killed_by_ko.clear();
    }

    /// Plays to the end, with `first` to answer the play on `last`.
    ///
    /// When only risky plays are left, each is tried on a copy and kept if it gains. Giving up stones thus kills a dead
    /// shape or bent four, and spoils no seki, with no list of either.
    pub fn finish(&mut self, first: Stone, last: Spot) {
        play_out(&mut self.goban, &mut self.policy, &self.order, first, last);
        let plain_moves = self.policy.moves.len();
        let mut trials = MOST_TRIALS + self.goban.topology().len() / 32;
        let mut has_gained = true;
        while std::mem::take(&mut has_gained) {
            for (color, spot) in self.risks(first) {
                if trials > 0 && is_risk(&self.goban, color, spot) {
                    trials -= 1;
                    has_gained |= self.try_risk(color, spot);
                }
            }
        }
        self.policy.moves.truncate(plain_moves);
    }

    fn risks(&self, first: Stone) -> Vec<(Stone, Spot)> {
        let spots = self.goban.empties().iter().filter(|&&spot| self.policy.is_in_play(spot));
        let plays = self.order.from(first).flat_map(|color| spots.clone().map(move |&spot| (color, spot)));
        plays.filter(|&(color, spot)| is_risk(&self.goban, color, spot)).collect()
    }

    fn try_risk(&mut self, color: Stone, mut spot: Spot) -> bool {
        let Self { goban, trial, order, policy, killed_by_ko, .. } = self;
        let (before, scene) = (lead(goban, color), scene(goban, color, spot));
        trial.copy_from(goban);
        policy.forget_captures();
        let mut takes_ko = false;
        // A large eye is filled several times over before it is gone.
        for _ in 0..LARGEST_SACRIFICE {
            trial.play(color, spot);
            takes_ko |= is_bent_four(trial, spot);
            play_out(trial, policy, order, order.after(color), spot);
            if lead(trial, color) > before {
                let is_killed = |&stone: &Spot| ![color, EMPTY, trial.holder(stone)].contains(&goban.at(stone));
                killed_by_ko.extend(goban.topology().spots().filter(|stone| takes_ko && is_killed(stone)));
                std::mem::swap(goban, trial);
                return true;
            }
            let Some(&next) = scene.iter().find(|&&other| is_risk(trial, color, other)) else { break };
            spot = next;
        }
        false
    }
}

fn play_out(goban: &mut Goban<'_>, policy: &mut Policy, order: &Order, mut color: Stone, mut last: Spot) {
    let mut passes = 0;
    for _ in 0..goban.longest_playout() * order.count() {
        last = policy.choose(goban, color, last);
        policy.play(goban, color, last);
        passes = if last == NOWHERE { passes + 1 } else { 0 };
        // One pass more than there are colours, as a colour may have passed for a ko ban alone.
        if passes > order.count() {
            return;
        }
        color = order.after(color);
    }
}

/// The small chains of `color` that a play on `spot` would join, and their liberties.
fn scene(goban: &Goban<'_>, color: Stone, spot: Spot) -> Vec<Spot> {
    let neighbors = |spot| goban.topology().neighbors(spot).iter().copied();
    let joined = neighbors(spot).filter(|&next| goban.at(next) == color && goban.size(next) <= LARGEST_SACRIFICE);
    let stones = joined.flat_map(|stone| goban.chain(stone)).chain([spot]);
    stones.flat_map(|stone| neighbors(stone).filter(|&next| goban.at(next) == EMPTY).chain([stone])).collect()
}

/// Whether a play puts a few of the colour's own stones in atari, or fills an eye so as to approach a rival.
fn is_risk(goban: &Goban<'_>, color: Stone, spot: Spot) -> bool {
    let neighbors = |spot| goban.topology().neighbors(spot).iter().copied();
    if goban.at(spot) != EMPTY || !neighbors(spot).any(|next| goban.at(next) == color) || !goban.is_legal(color, spot) {
        return false;
    }
    if goban.is_playable(color, spot) {
        return matches!(goban.outlook(color, spot), Outlook::Atari { size: ..=LARGEST_SACRIFICE, .. });
    }
    let faces_rival = |stone| {
        let is_shared = |&liberty: &Spot| goban.holder(liberty) != color;
        goban.two_liberties(stone).is_some_and(|liberties| liberties.iter().any(is_shared))
    };
    neighbors(spot).any(faces_rival) && goban.outlook(color, spot) == Outlook::Safe
}

/// Whether the chain on `stone` is four stones in a line, of which an inner one has no other neighbours, as in a
/// corner. Once they are captured, their captor can throw in there for a ko.
fn is_bent_four(goban: &Goban<'_>, stone: Spot) -> bool {
    let neighbors = |spot| goban.topology().neighbors(spot);
    let links = |spot| neighbors(spot).iter().filter(|&&next| goban.at(next) == goban.at(stone)).count();
    goban.size(stone) == 4
        && goban.chain(stone).filter(|&spot| links(spot) == 1).count() == 2
        && goban.chain(stone).any(|spot| links(spot) == 2 && neighbors(spot).len() == 2)
}

/// The points that `color` holds, less those that others hold.
fn lead(goban: &Goban<'_>, color: Stone) -> isize {
    let sign = |holder| if holder == color { 1 } else { -isize::from(holder != EMPTY) };
    let stones: isize = (0..EMPTY).map(|other| sign(other) * goban.stones(other) as isize).sum();
    stones + goban.empties().iter().map(|&spot| sign(goban.holder(spot))).sum::<isize>()
}
