//! Ladders as the network was taught to see them. Unlike the engine's reading, this tries every atari and escape.

use anygo_engine::fast::{Goban, NOWHERE, SmallSet, Spot, Stone};

/// After this many plays a chain is taken to escape.
const MOST_PLAYS: usize = 25_000;

/// The point that a ko closes on this turn.
pub fn ko(goban: &Goban<'_>) -> Option<Spot> {
    let (1, spot) = goban.last_capture() else { return None };
    let is_lone_captor = |&next: &Spot| goban.size(next) == 1 && goban.is_in_atari(next);
    goban.topology().neighbors(spot).iter().any(is_lone_captor).then_some(spot)
}

/// A reader of ladders. It has one spare board, and takes plays back by replaying the rest.
pub struct Ladders<'t> {
    spare: Goban<'t>,
    line: Vec<(Stone, Spot)>,
    plays: usize,
}

impl<'t> Ladders<'t> {
    pub fn new(goban: &Goban<'t>) -> Self {
        Self { spare: goban.clone(), line: Vec::new(), plays: 0 }
    }

    /// If a ladder catches the chain on `prey`, the ataris that begin it. A chain in atari has none, and runs first.
    pub fn catch(&mut self, root: &Goban<'t>, prey: Spot) -> Option<SmallSet<2>> {
        let (hunter, mut ataris) = (root.at(prey) ^ 1, SmallSet::default());
        match *root.liberties::<3>(prey) {
            [_] => self.is_doomed_after(root, prey, None).then_some(ataris),
            [one, other] => {
                for atari in [one, other].into_iter().filter(|&atari| root.is_legal(hunter, atari)) {
                    ataris.insert_if(self.is_doomed_after(root, prey, Some(atari)), atari);
                }
                (!ataris.is_empty()).then_some(ataris)
            }
            _ => None,
        }
    }

    fn is_doomed_after(&mut self, root: &Goban<'t>, prey: Spot, atari: Option<Spot>) -> bool {
        let hunter = root.at(prey) ^ 1;
        self.plays = 0;
        self.line.clear();
        self.line.extend(atari.map(|atari| (hunter, atari)));
        // A pass lifts any ko ban, which the prey does not have to respect at the start.
        self.line.push((hunter, NOWHERE));
        self.replay(root);
        self.is_doomed(root, prey) && self.plays < MOST_PLAYS
    }

    fn replay(&mut self, root: &Goban<'t>) {
        self.spare.copy_from(root);
        self.line.iter().for_each(|&(color, spot)| self.spare.play(color, spot));
    }

    /// With the prey to play. A ladder that depends on a ko does not count.
    fn is_doomed(&mut self, root: &Goban<'t>, prey: Spot) -> bool {
        let Some(liberty) = self.spare.last_liberty(prey).filter(|_| ko(&self.spare).is_none()) else { return false };
        let mut escapes = SmallSet::<5>::default();
        self.spare.counter_captures(prey).iter().chain(&[liberty]).for_each(|&spot| escapes.insert(spot));
        !self.any_works(root, root.at(prey), &escapes, |ladders| !ladders.is_caught(root, prey))
    }

    /// With the hunter to play.
    fn is_caught(&mut self, root: &Goban<'t>, prey: Spot) -> bool {
        let goban = &self.spare;
        let (one, other) = match *goban.liberties::<3>(prey) {
            [one, other] => (one, other),
            ref liberties => return liberties.len() < 2,
        };
        // Only a cycle is this long.
        if self.line.len() > goban.topology().len() * 3 / 2 {
            return true;
        }
        if is_lost_in_double_ko(goban, prey, [one, other]) {
            return true;
        }
        let are_apart = !goban.topology().neighbors(one).contains(&other);
        let ataris: &[Spot] = match [one, other].map(|spot| are_apart && goban.empty_neighbors(spot) >= 3) {
            [true, true] => &[],
            [true, false] => &[one],
            [false, true] => &[other],
            _ if goban.room_at(prey, one, other) >= goban.room_at(prey, other, one) => &[one, other],
            _ => &[other, one],
        };
        self.any_works(root, root.at(prey) ^ 1, ataris, |ladders| ladders.is_doomed(root, prey))
    }

    fn any_works(&mut self, root: &Goban<'t>, color: Stone, spots: &[Spot], works: impl Fn(&mut Self) -> bool) -> bool {
        let depth = self.line.len();
        spots.iter().any(|&spot| {
            if self.line.len() > depth {
                self.line.truncate(depth);
                self.replay(root);
            }
            self.plays < MOST_PLAYS && self.spare.is_legal(color, spot) && {
                self.plays += 1;
                self.line.push((color, spot));
                self.spare.play(color, spot);
                works(self)
            }
        })
    }
}

/// Whether both liberties are the mouths of kos, and neither filling one nor a capture would help.
fn is_lost_in_double_ko(goban: &Goban<'_>, prey: Spot, liberties: [Spot; 2]) -> bool {
    let is_hopeless_ko = |&mouth: &Spot| {
        let around = goban.topology().neighbors(mouth);
        if around.iter().any(|&next| goban.at(next) != goban.at(prey)) {
            return false;
        }
        let mut in_atari = around.iter().filter(|&&next| goban.is_in_atari(next));
        let is_ko = in_atari.next().is_some_and(|&next| goban.size(next) == 1) && in_atari.next().is_none();
        let mut joined = SmallSet::<4>::default();
        around.iter().for_each(|&next| goban.liberties::<4>(next).iter().for_each(|&spot| joined.insert(spot)));
        is_ko && !joined.is_full()
    };
    liberties.iter().all(is_hopeless_ko) && goban.counter_captures(prey).is_empty()
}
