//! The moves of players who only want to show what lives: they answer every threat, and never break a seki.

use anygo_board::Point;
use fastrand::Rng;

use super::eye::{encloser, vital_point};
use crate::fast::{EMPTY, Goban, NOWHERE, Outlook, SmallSet, Spot, Stone};
use crate::playout::Move;

/// After so many captures by a play on one point, it is taken again only to save stones. This ends a double ko.
const MOST_RETAKES: u8 = 3;
/// In 256ths, how often the last stone is answered by capturing it, making eyes around it, fighting for liberties,
/// making shape, and touching it.
const ANSWER_CHANCES: [u8; 5] = [250, 240, 150, 230, 128];
/// How often a lone stone goes into atari, where it could be played beside that point.
const THROW_IN_CHANCE: u8 = 100;
/// How often a random play in a small eye is moved to its vital point.
const EYE_CHANCE: u8 = 230;

/// Chooses moves, and remembers where the current playout has captured.
pub(super) struct Policy {
    pub rng: Rng,
    /// The moves of the current ending.
    pub moves: Vec<Move>,
    /// For each point, how often a play on it has captured.
    captures: Vec<u8>,
    in_play: Vec<bool>,
}

impl Policy {
    pub fn new(points: usize) -> Self {
        Self { rng: Rng::with_seed(1), moves: Vec::new(), captures: vec![0; points], in_play: vec![true; points] }
    }

    /// Lets every ko be fought anew.
    pub fn forget_captures(&mut self) {
        self.captures.fill(0);
    }

    /// From now on only an answer may be played outside `points`.
    pub fn confine_to(&mut self, points: &[Point]) {
        self.in_play.fill(false);
        points.iter().for_each(|point| self.in_play[point.index()] = true);
    }

    pub fn is_in_play(&self, spot: Spot) -> bool {
        self.in_play[usize::from(spot)]
    }

    /// The move of `color` that follows one on `last`: a point, or [`NOWHERE`].
    pub fn choose(&mut self, goban: &mut Goban<'_>, color: Stone, last: Spot) -> Spot {
        self.answer(goban, color, last).or_else(|| self.elsewhere(goban, color)).unwrap_or(NOWHERE)
    }

    pub fn play(&mut self, goban: &mut Goban<'_>, color: Stone, spot: Spot) {
        self.moves.push(Move { color, spot });
        goban.play(color, spot);
        if goban.last_capture().0 > 0 {
            self.captures[usize::from(spot)] = self.captures[usize::from(spot)].saturating_add(1);
        }
    }

    fn answer(&mut self, goban: &Goban<'_>, color: Stone, last: Spot) -> Option<Spot> {
        if goban.at(last) >= EMPTY {
            return None;
        }
        let dice = self.rng.u64(..).to_le_bytes();
        let [captures, makes_eyes, fights, makes_shape, attaches] =
            std::array::from_fn(|index| dice[index] < ANSWER_CHANCES[index]);
        let pick = |spots: SmallSet<8>| spots.get((usize::from(dice[7]) * spots.len()) >> 8).copied();
        let (neighbors, around) = (goban.topology().neighbors(last), goban.topology().surroundings(last));
        let mut friends = SmallSet::<8>::default();
        neighbors.iter().for_each(|&next| friends.insert_if(goban.at(next) == color, goban.head(next)));
        let useful = |spots: &[Spot], needs_shape: bool| {
            let mut useful = SmallSet::default();
            for &spot in spots.iter().filter(|&&spot| goban.at(spot) == EMPTY && self.is_in_play(spot)) {
                let fits = !needs_shape || goban.is_good_shape(color, spot);
                useful.insert_if(fits && self.is_fresh(spot) && goban.is_sound(color, spot), spot);
            }
            useful
        };
        let (captured, cleared) = goban.last_capture();
        pick(self.rescues(goban, color, &friends))
            .or_else(|| goban.last_liberty(last).filter(|&spot| captures && self.may_take(goban, color, spot)))
            .or_else(|| (captured >= 3).then(|| vital_point(goban, color, goban.at(last), cleared))?)
            .or_else(|| {
                makes_eyes
                    .then(|| vital_point(goban, color, color, last))?
                    .filter(|&spot| goban.is_playable(color, spot))
            })
            .or_else(|| fights.then(|| pick(liberty_fights(goban, color, last, &friends)))?)
            .or_else(|| makes_shape.then(|| pick(useful(around, true)))?)
            .or_else(|| attaches.then(|| pick(useful(neighbors, false)))?)
    }

    /// Whether a play on the empty `spot` is legal, and is not one more turn of a cycle.
    pub fn may_take(&self, goban: &Goban<'_>, color: Stone, spot: Spot) -> bool {
        self.is_fresh(spot) && goban.is_legal(color, spot)
    }

    fn is_fresh(&self, spot: Spot) -> bool {
        self.captures[usize::from(spot)] < MOST_RETAKES
    }

    /// The plays that get one of `friends` out of atari.
    fn rescues(&self, goban: &Goban<'_>, color: Stone, friends: &[Spot]) -> SmallSet<8> {
        let mut rescues = SmallSet::default();
        for &friend in friends {
            let Some(liberty) = goban.last_liberty(friend) else { continue };
            for &capture in goban.counter_captures(friend).iter() {
                let is_worth_it = goban.size(friend) > 1 || self.may_take(goban, color, capture);
                rescues.insert_if(is_worth_it && goban.is_legal(color, capture), capture);
            }
            if rescues.is_empty() {
                rescues.insert_if(goban.is_sound(color, liberty), liberty);
            }
        }
        rescues
    }

    /// A random play, or a better one beside it.
    fn elsewhere(&mut self, goban: &mut Goban<'_>, color: Stone) -> Option<Spot> {
        let [throws_in, minds_eyes] = [THROW_IN_CHANCE, EYE_CHANCE].map(|chance| self.rng.u8(..) < chance);
        let Self { captures, in_play, rng, .. } = self;
        let captures = |spot: Spot| captures[usize::from(spot)];
        goban.find_random(rng, |goban, spot| {
            if !in_play[usize::from(spot)]
                || !goban.is_playable(color, spot)
                || captures(spot) >= MOST_RETAKES && is_ko(goban, color, spot)
            {
                return None;
            }
            if minds_eyes && let Some(owner) = encloser(goban, spot) {
                let vital = vital_point(goban, color, owner, spot);
                if vital.is_some() || owner == color && !touches_atari(goban, spot) {
                    return vital;
                }
            }
            let spot = match goban.outlook(color, spot) {
                Outlook::Safe => spot,
                Outlook::Atari { size: 1, .. } if throws_in => spot,
                Outlook::Atari { liberty, .. } if goban.is_sound(color, liberty) => liberty,
                Outlook::Atari { size: 1, .. } => spot,
                Outlook::Atari { .. } | Outlook::Suicide => return None,
            };
            // This ends the longer cycles, such as sending two and taking one.
            (captures(spot) < 2 * MOST_RETAKES).then_some(spot)
        })
    }
}

fn touches_atari(goban: &Goban<'_>, spot: Spot) -> bool {
    let neighbors = goban.topology().neighbors(spot);
    neighbors.iter().any(|&neighbor| goban.at(neighbor) != EMPTY && goban.last_liberty(neighbor).is_some())
}

/// Whether a play on `spot` has no liberty of its own, joins nothing, and takes no more than lone stones.
fn is_ko(goban: &Goban<'_>, color: Stone, spot: Spot) -> bool {
    let stands_alone =
        |&next: &Spot| goban.at(next) != color && (goban.size(next) == 1 || goban.last_liberty(next).is_none());
    goban.empty_neighbors(spot) == 0 && goban.topology().neighbors(spot).iter().all(stands_alone)
}

/// Where a chain with two liberties would gain more: ours to extend, and the last one played to be stopped.
fn liberty_fights(goban: &Goban<'_>, color: Stone, last: Spot, friends: &[Spot]) -> SmallSet<8> {
    let mut plays = SmallSet::default();
    for &stone in friends.iter().chain([&last]) {
        let Some([one, other]) = goban.two_liberties(stone) else { continue };
        for (liberty, rest) in [(one, other), (other, one)] {
            plays.insert_if(goban.room_at(stone, liberty, rest) >= 2 && goban.is_sound(color, liberty), liberty);
        }
        if stone != last {
            for &capture in goban.counter_captures(stone).iter() {
                plays.insert_if(goban.is_legal(color, capture), capture);
            }
        }
    }
    plays
}
