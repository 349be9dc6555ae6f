//! Ways to choose moves that lead where good play seldom does: to fights, ladders, races and large dead groups.
//!
//! People play so, and a search is full of such lines, so the network must have seen how they end.

use anygo_engine::fast::{EMPTY, Goban, NOWHERE, Spot, Stone};
use fastrand::Rng;

use crate::draw::weighted;

/// The part of all moves that are all but random, and of those that are passes, as in Bid Go.
const WILD_SHARE: f32 = 0.02;
const PASS_SHARE: f32 = 0.01;
/// The part of the colours that play ladders out, whether they work or not.
const STUBBORN_SHARE: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Earnest,
    Careful,
    Sloppy,
    /// Likes to take liberties, and to answer nearby.
    Fighting,
    /// Now and then overlooks what is urgent.
    Heedless,
}

/// How one colour plays throughout a game.
#[derive(Clone, Copy)]
pub struct Style {
    kind: Kind,
    is_stubborn: bool,
}

impl Style {
    /// That of a colour which has fallen behind.
    pub const EARNEST: Self = Self { kind: Kind::Earnest, is_stubborn: false };

    pub fn draw(rng: &mut Rng) -> Self {
        let kinds = [(Kind::Careful, 9.0), (Kind::Sloppy, 3.0), (Kind::Fighting, 5.0), (Kind::Heedless, 3.0)];
        let kind = weighted(kinds.into_iter(), rng).unwrap_or(Kind::Careful);
        Self { kind, is_stubborn: rng.f32() < STUBBORN_SHARE }
    }

    /// A move for `color` after one on `last`, drawn from a policy.
    pub fn choose(self, goban: &Goban<'_>, color: Stone, last: Spot, policy: &[(Spot, f32)], rng: &mut Rng) -> Spot {
        if self.is_stubborn
            && last != NOWHERE
            && let Some(step) = ladder_step(goban, color, last, rng)
        {
            return step;
        }
        let points = goban.topology().len();
        let (luck, is_opening) = (rng.f32(), points - goban.empties().len() < points.isqrt());
        let power = match self.kind {
            Kind::Earnest => 2.5,
            _ if luck > 1.0 - PASS_SHARE => return NOWHERE,
            _ if luck < WILD_SHARE => 0.25,
            _ if is_opening => 0.7,
            Kind::Sloppy => 0.7,
            Kind::Fighting => 0.9,
            Kind::Careful | Kind::Heedless => 1.15,
        };
        let overlooks = self.kind == Kind::Heedless && rng.f32() < 0.12;
        let odds = |&(spot, share): &(Spot, f32)| match self.kind {
            Kind::Fighting if spot != NOWHERE => (spot, share.powf(power) * appeal(goban, color, last, spot)),
            _ if overlooks && share > 0.1 && spot != NOWHERE => (spot, 0.0),
            _ => (spot, share.powf(power)),
        };
        weighted(policy.iter().map(odds).collect::<Vec<_>>().into_iter(), rng).unwrap_or(NOWHERE)
    }
}

/// How much more than others a fighter likes this play.
fn appeal(goban: &Goban<'_>, color: Stone, last: Spot, spot: Spot) -> f32 {
    let is_weak_rival =
        |&next: &Spot| ![color, EMPTY].contains(&goban.at(next)) && !goban.liberties::<5>(next).is_full();
    let presses = goban.topology().neighbors(spot).iter().any(is_weak_rival);
    let answers = goban.topology().surroundings(spot).contains(&last);
    (1.0 + 4.0 * f32::from(presses)) * (1.0 + 2.0 * f32::from(answers))
}

/// Most of the time, the flight from an atari on `last`, or the atari that keeps the chain on `last` in a ladder.
fn ladder_step(goban: &Goban<'_>, color: Stone, last: Spot, rng: &mut Rng) -> Option<Spot> {
    let mut goes_on = |prey: Spot| rng.f32() < if goban.size(prey) > 2 { 0.95 } else { 0.4 };
    let own = goban.topology().neighbors(last).iter().copied().filter(|&next| goban.at(next) == color);
    let mut flights = own.filter_map(|prey| Some((prey, goban.last_liberty(prey)?)));
    if let Some((prey, flight)) = flights.find(|&(_, flight)| goban.is_sound(color, flight)) {
        return goes_on(prey).then_some(flight);
    }
    let [one, other] = *goban.liberties::<3>(last) else { return None };
    let keeps_hold = |&[atari, flight]: &[Spot; 2]| {
        let mut after = goban.clone();
        after.play(color, atari);
        after.is_legal(goban.at(last), flight) && {
            after.play(goban.at(last), flight);
            after.liberties::<3>(last).len() == 2
        }
    };
    let mut ataris = [[one, other], [other, one]].into_iter().filter(|&[atari, _]| goban.is_sound(color, atari));
    ataris.find(keeps_hold).map(|[atari, _]| atari).filter(|_| goes_on(last))
}
