//! The next move of a playout: an answer to the last one if any is called for, and else a random one.

use fastrand::Rng;

use crate::Tuning;
use crate::fast::{EMPTY, Few, Goban, NOWHERE, Outlook, Spot, Stone, Table};

type Candidates = Few<8>;

pub(super) struct Policy<'t> {
    pub spare: Goban<'t>,
    /// For each point, each colour's reply to a play there.
    pub replies: Table<[Spot; 8]>,
    /// In 256ths, so that one random number serves a whole move.
    chances: [u16; 6],
}

impl<'t> Policy<'t> {
    pub fn new(spare: Goban<'t>, tuning: &Tuning) -> Self {
        let &Tuning { answer_atari, take_vital_point, repeat_reply, fight_for_liberties, make_shape, throw_in, .. } =
            tuning;
        let chances = [answer_atari, take_vital_point, repeat_reply, fight_for_liberties, make_shape, throw_in];
        Self { spare, replies: Table::filled([NOWHERE; 8]), chances: chances.map(|chance| (chance * 256.0) as u16) }
    }

    #[inline]
    pub fn choose(&mut self, goban: &mut Goban<'t>, color: Stone, last: Spot, rng: &mut Rng) -> Spot {
        let dice = rng.u64(..).to_le_bytes();
        let [answers_atari, takes_vital_point, repeats_reply, fights, makes_shape, throws_in] =
            std::array::from_fn(|index| u16::from(dice[index]) < self.chances[index]);
        if goban.at(last) < EMPTY {
            let pick = |spots: &[Spot]| spots.get((usize::from(dice[6]) * spots.len()) >> 8).copied();
            let friends = friends_beside(goban, color, last);
            if answers_atari && let Some(spot) = pick(&self.answers_to_atari(goban, color, last, &friends)) {
                return spot;
            }
            if takes_vital_point && let Some(spot) = vital_point(goban, color) {
                return spot;
            }
            let reply = self.replies[last][usize::from(color) % 8];
            if repeats_reply && goban.at(reply) == EMPTY && goban.is_sound(color, reply) {
                return reply;
            }
            if fights && let Some(spot) = pick(&liberty_fights(goban, color, last, &friends)) {
                return spot;
            }
            if makes_shape && let Some(spot) = shape(goban, color, last, dice[6]) {
                return spot;
            }
        }
        goban.find_random(rng, |goban, spot| mended(goban, color, spot, throws_in)).unwrap_or(NOWHERE)
    }

    #[inline]
    fn answers_to_atari(&mut self, goban: &Goban<'t>, color: Stone, last: Spot, friends: &[Spot]) -> Candidates {
        let mut answers = Candidates::default();
        if let Some(capture) =
            goban.last_liberty(last).filter(|&spot| goban.at(last) != color && goban.is_legal(color, spot))
        {
            answers.insert(capture);
        }
        for &friend in friends {
            let Some(liberty) = goban.last_liberty(friend) else { continue };
            for &capture in goban.counter_captures(friend).iter() {
                answers.insert_if(goban.is_legal(color, capture), capture);
            }
            answers.insert_if(goban.can_run(friend, goban.at(last), &mut self.spare), liberty);
        }
        answers
    }
}

/// The chains of `color` that touch `spot`.
#[inline]
fn friends_beside(goban: &Goban<'_>, color: Stone, spot: Spot) -> Few<4> {
    let mut friends = Few::default();
    for &neighbor in goban.topology().padded(spot) {
        friends.insert_if(goban.at(neighbor) == color, goban.head(neighbor));
    }
    friends
}

#[inline]
fn vital_point(goban: &Goban<'_>, color: Stone) -> Option<Spot> {
    let (3..=6, cleared) = goban.last_capture() else { return None };
    goban.vital_point(cleared).filter(|&spot| goban.is_legal(color, spot))
}

/// Where a chain with two liberties would gain more: ours to extend, and the last one played to be stopped.
#[inline]
fn liberty_fights(goban: &Goban<'_>, color: Stone, last: Spot, friends: &[Spot]) -> Candidates {
    let mut plays = Candidates::default();
    for &stone in friends.iter().chain([&last]) {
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

#[inline]
fn shape(goban: &Goban<'_>, color: Stone, last: Spot, die: u8) -> Option<Spot> {
    let around = goban.topology().surroundings(last);
    let bits = |bits, (index, &spot): (usize, &Spot)| bits | u32::from(goban.at(spot) == EMPTY) << index;
    let mut empty = around.iter().enumerate().fold(0, bits);
    let (mut good, mut count) = ([NOWHERE; 32], 0);
    while empty != 0 {
        let spot = around[empty.trailing_zeros() as usize];
        empty &= empty - 1;
        good[count % 32] = spot;
        count += usize::from(goban.is_good_shape(color, spot));
    }
    while count > 0 {
        let index = (usize::from(die) * count) >> 8;
        if goban.is_sound(color, good[index]) {
            return Some(good[index]);
        }
        count -= 1;
        good[index] = good[count];
    }
    None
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
