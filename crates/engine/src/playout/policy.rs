//! The next move of a playout: an answer to the last one if any is called for, and else a random one.

use fastrand::Rng;

use crate::Tuning;
use crate::fast::{EMPTY, Goban, NOWHERE, Outlook, SmallSet, Spot, Stone};
use crate::knowledge::{Patterns, Purpose};

type Candidates = SmallSet<8>;

pub(super) struct Policy<'t> {
    spare: Goban<'t>,
    /// Stones that have been seen in atari, and left there.
    in_atari: Vec<Spot>,
    /// In 256ths, so that one random number serves a whole move.
    chances: [u16; 5],
    patterns: Patterns<'t>,
    /// By the weight of a shape: the odds of an answer, and the chance in 256ths that a random play is kept.
    answer_odds: [f32; 256],
    keeping_chances: [u16; 256],
    elsewhere_odds: f32,
}

impl<'t> Policy<'t> {
    pub fn new(spare: Goban<'t>, tuning: &Tuning) -> Self {
        let chances = [
            tuning.answer_atari,
            tuning.take_vital_point,
            tuning.fight_for_liberties,
            tuning.throw_in,
            tuning.settle_old_atari,
        ];
        let in_atari = Vec::with_capacity(spare.topology().len());
        let odds: [f32; 256] = std::array::from_fn(|weight| (f32::from(weight as i8) * Patterns::UNIT).exp());
        Self {
            patterns: Patterns::of(spare.topology()),
            spare,
            in_atari,
            chances: chances.map(|chance| (chance * 256.0) as u16),
            answer_odds: odds.map(|odds| odds.powf(tuning.answer_power)),
            keeping_chances: odds.map(|odds| (odds / tuning.poor_shape_odds * 256.0).min(256.0) as u16),
            elsewhere_odds: tuning.elsewhere_odds,
        }
    }

    /// Notes the chains that are in atari when a playout begins.
    pub fn begin(&mut self, goban: &Goban<'t>) {
        let is_head_in_atari =
            |&spot: &Spot| (goban.at(spot) < EMPTY) & (goban.head(spot) == spot) & goban.is_in_atari(spot);
        self.in_atari.clear();
        self.in_atari.extend(goban.topology().spots().filter(is_head_in_atari));
    }

    #[inline]
    pub fn choose(&mut self, goban: &mut Goban<'t>, color: Stone, last: Spot, rng: &mut Rng) -> Spot {
        let dice = rng.u64(..).to_le_bytes();
        let [answers_atari, takes_vital_point, fights, throws_in, settles] =
            std::array::from_fn(|index| u16::from(dice[index]) < self.chances[index]);
        let die = dice[7];
        let pick = |spots: &[Spot]| spots.get((usize::from(die) * spots.len()) >> 8).copied();
        if goban.at(last) < EMPTY {
            let answers = self.answers_to_atari(goban, color, last);
            if answers_atari && let Some(spot) = pick(&answers) {
                return spot;
            }
            if takes_vital_point && let Some(spot) = vital_point(goban, color) {
                return spot;
            }
            if fights && let Some(spot) = pick(&liberty_fights(goban, color, last)) {
                return spot;
            }
            if let Some(spot) = self.shapely_answer(goban, color, last, rng) {
                return spot;
            }
        }
        if settles && let Some(spot) = self.old_atari(goban, color) {
            return spot;
        }
        self.random_play(goban, color, throws_in, rng)
    }

    /// Draws one of the points around `last`, or none, by the odds of their shapes.
    #[inline]
    fn shapely_answer(&self, goban: &Goban<'t>, color: Stone, last: Spot, rng: &mut Rng) -> Option<Spot> {
        let around = goban.topology().surroundings(last);
        let bits = |bits, (index, &spot): (usize, &Spot)| bits | u32::from(goban.at(spot) == EMPTY) << index;
        let mut empty = around.iter().enumerate().fold(0, bits);
        let (mut answers, mut count, mut total) = ([(NOWHERE, 0.0); 32], 0, 0.0);
        while empty != 0 {
            let spot = around[empty.trailing_zeros() as usize];
            empty &= empty - 1;
            let odds = self.answer_odds[usize::from(self.patterns.weight(goban, color, spot, Purpose::Answer) as u8)];
            answers[count % 32] = (spot, odds);
            (count, total) = (count + 1, total + odds);
        }
        loop {
            let (drawn, mut sum) = (rng.f32() * (total + self.elsewhere_odds), 0.0);
            let is_passed = |&&(_, odds): &&(Spot, f32)| {
                sum += odds;
                sum <= drawn
            };
            let index = answers[..count].iter().filter(is_passed).count();
            let &(spot, odds) = answers[..count].get(index)?;
            if goban.is_sound(color, spot) {
                return Some(spot);
            }
            (count, total) = (count - 1, total - odds);
            answers[index] = answers[count];
        }
    }

    /// A random play. One of poor shape is likely to be passed over, but only a few times.
    #[inline]
    fn random_play(&self, goban: &mut Goban<'t>, color: Stone, throws_in: bool, rng: &mut Rng) -> Spot {
        // After three bytes the dice show 0, at which any shape is kept.
        let (mut dice, mut passed_over) = (rng.u32(..) >> 8, NOWHERE);
        let choose = |goban: &Goban<'t>, spot| {
            passed_over = mended(goban, color, spot, throws_in)?;
            let weight = self.patterns.weight(goban, color, passed_over, Purpose::Free);
            let die = u16::from(dice as u8);
            dice >>= 8;
            (die <= self.keeping_chances[usize::from(weight as u8)]).then_some(passed_over)
        };
        goban.find_random(rng, choose).unwrap_or(passed_over)
    }

    /// Captures or saves a chain that was left in atari.
    #[inline]
    fn old_atari(&mut self, goban: &Goban<'t>, color: Stone) -> Option<Spot> {
        for index in (0..self.in_atari.len()).rev() {
            let stone = self.in_atari[index];
            match goban.last_liberty(stone).filter(|_| goban.at(stone) < EMPTY) {
                None => drop(self.in_atari.swap_remove(index)),
                Some(liberty) if goban.at(stone) != color => {
                    if goban.is_legal(color, liberty) {
                        return Some(liberty);
                    }
                }
                Some(liberty) if goban.empty_neighbors(liberty) != 2 && goban.is_sound(color, liberty) => {
                    return Some(liberty);
                }
                Some(_) => {}
            }
        }
        None
    }

    #[inline]
    fn note_atari(&mut self, stone: Spot) {
        if self.in_atari.len() < self.in_atari.capacity() {
            self.in_atari.push(stone);
        }
    }

    #[inline]
    fn answers_to_atari(&mut self, goban: &Goban<'t>, color: Stone, last: Spot) -> Candidates {
        let mut answers = Candidates::default();
        if let Some(capture) =
            goban.last_liberty(last).filter(|&spot| goban.at(last) != color && goban.is_legal(color, spot))
        {
            answers.insert(capture);
        }
        for friend in goban.neighbors_where(last, |next| (goban.at(next) == color) & goban.is_in_atari(next)) {
            let Some(liberty) = goban.last_liberty(friend) else { continue };
            self.note_atari(friend);
            for &capture in goban.counter_captures(friend).iter() {
                answers.insert_if(goban.is_legal(color, capture), capture);
            }
            answers.insert_if(goban.can_run(friend, goban.at(last), &mut self.spare), liberty);
        }
        answers
    }
}

#[inline]
fn vital_point(goban: &Goban<'_>, color: Stone) -> Option<Spot> {
    let (3..=6, cleared) = goban.last_capture() else { return None };
    goban.vital_point(cleared).filter(|&spot| goban.is_legal(color, spot))
}

/// Where a chain with two liberties would gain more: ours to extend, and the last one played to be stopped.
#[inline]
fn liberty_fights(goban: &Goban<'_>, color: Stone, last: Spot) -> Candidates {
    let mut plays = Candidates::default();
    for stone in goban.neighbors_where(last, |next| (goban.at(next) == color) & goban.is_cramped(next)).chain([last]) {
        let Some([one, other]) = goban.two_liberties(stone) else { continue };
        let gains = [(one, other), (other, one)].map(|(liberty, rest)| goban.room_at(stone, liberty, rest) >= 2);
        // With two ways out a chain is in no danger, and an atari only drives it along.
        if gains[0] != gains[1] {
            let way_out = if gains[0] { one } else { other };
            plays.insert_if(goban.is_sound(color, way_out), way_out);
        }
    }
    plays
}

/// A random play, or a better one beside it. Several stones go into atari only to kill, so a seki stands.
#[inline(always)]
fn mended(goban: &Goban<'_>, color: Stone, spot: Spot, throws_in: bool) -> Option<Spot> {
    if !goban.is_playable(color, spot) {
        return None;
    }
    match goban.outlook(color, spot) {
        Outlook::Safe => Some(spot),
        Outlook::Atari { size: 1, .. } if throws_in => Some(spot),
        Outlook::Atari { liberty, .. } if goban.is_sound(color, liberty) => Some(liberty),
        Outlook::Atari { size, .. } => (size == 1 || goban.makes_killing_shape(color, spot, size)).then_some(spot),
        Outlook::Suicide => None,
    }
}
