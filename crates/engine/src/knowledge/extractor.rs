//! Finds the features of every play in one position.

use super::{Family, Feature};
use crate::fast::{EMPTY, Goban, NOWHERE, Outlook, SmallSet, Spot, Stone, Topology};

/// Further than this from a stone, it no longer matters how far.
const FAR: u8 = 4;
/// The steps over which stones spread their influence.
const INFLUENCE_STEPS: usize = 5;

type Liberties = SmallSet<6>;

/// What a play does in a fight, as ladder reading has it.
#[derive(Clone, Copy)]
enum Fight {
    Escapes,
    RunsInVain,
    Captures,
    CapturesWhatCannotRun,
    SavesByCapturing,
    StartsLadder,
    FillsKillingShape,
}

/// Works out what the plays of one colour in one position have in common, and then the features of each.
pub struct FeatureExtractor<'t> {
    color: Stone,
    last: Spot,
    spare: Goban<'t>,
    /// At the head of each chain.
    liberties: Vec<Liberties>,
    fights: Vec<SmallSet<3>>,
    from_last: Vec<u8>,
    from_own: Vec<u8>,
    from_others: Vec<u8>,
    /// From -1 for the other colours to 1 for this one.
    influence: Vec<f32>,
    next_influence: Vec<f32>,
    queue: Vec<Spot>,
}

impl<'t> FeatureExtractor<'t> {
    /// For one board.
    pub fn new(topology: &'t Topology) -> Self {
        let len = topology.len();
        Self {
            color: 0,
            last: NOWHERE,
            spare: Goban::new(topology),
            liberties: vec![SmallSet::default(); len],
            fights: vec![SmallSet::default(); len],
            from_last: vec![FAR; len],
            from_own: vec![FAR; len],
            from_others: vec![FAR; len],
            influence: vec![0.0; len],
            next_influence: vec![0.0; len],
            queue: Vec::with_capacity(len),
        }
    }

    /// Looks at a position in which `color` is to play after a play on `last`, and `next` follows.
    pub fn prepare(&mut self, goban: &Goban<'t>, color: Stone, next: Stone, last: Spot) {
        (self.color, self.last) = (color, last);
        self.fights.fill(SmallSet::default());
        for head in goban.topology().spots().filter(|&spot| goban.at(spot) < EMPTY && goban.head(spot) == spot) {
            self.liberties[usize::from(head)] = goban.liberties(head);
            self.read_fight(goban, head, next);
        }
        let spots = || goban.topology().spots().filter(|&spot| goban.at(spot) < EMPTY);
        let last_chain = (goban.at(last) < EMPTY).then(|| goban.chain(last)).into_iter().flatten();
        spread(goban, last_chain, true, &mut self.queue, &mut self.from_last);
        spread(goban, spots().filter(|&spot| goban.at(spot) == color), false, &mut self.queue, &mut self.from_own);
        spread(goban, spots().filter(|&spot| goban.at(spot) != color), false, &mut self.queue, &mut self.from_others);
        self.spread_influence(goban);
    }

    /// Gives `note` each feature, apart from shape, of a legal play in the position last looked at.
    #[inline]
    pub fn features(&self, goban: &Goban<'t>, spot: Spot, mut note: impl FnMut(Feature)) {
        let (topology, index) = (goban.topology(), usize::from(spot));
        let (height, steps) = (topology.height(spot), |distances: &[u8]| usize::from(distances[index]) - 1);
        let diagonals = &topology.surroundings(spot)[topology.neighbors(spot).len()..];
        note(Family::Ground.member([height, steps(&self.from_own), steps(&self.from_others)]));
        note(Family::Nearness.member([steps(&self.from_last), diagonals.contains(&self.last).into(), height]));
        let influence = (self.influence[index] * 4.5 + 4.5) as usize;
        note(Family::Influence.member([influence, height, (self.from_others[index] == 1).into()]));
        self.fights[index].iter().for_each(|&fight| note(fight));

        let mut jumps = [0; 2];
        if self.from_own[index].min(self.from_others[index]) <= 2 {
            self.contact_features(goban, spot, &mut note);
            for &stone in diagonals.iter().filter(|&&diagonal| goban.at(diagonal) != EMPTY).take(4) {
                let (liberties, is_own) = (self.liberties_of(goban, stone).len(), goban.at(stone) == self.color);
                note(Family::Diagonal.member([is_own.into(), liberties - 1, goban.size(stone) - 1]));
            }
            for &[over, stone] in topology.jumps(spot) {
                let is_jump = (goban.at(over) == EMPTY) & (goban.at(stone) != EMPTY);
                jumps[usize::from(goban.at(stone) != self.color)] += usize::from(is_jump);
            }
        }
        note(Family::Jumps.member([jumps[0], jumps[1], height]));
    }

    #[inline]
    fn contact_features(&self, goban: &Goban<'t>, spot: Spot, note: &mut impl FnMut(Feature)) {
        let (mut friends, mut enemies, mut liberties) =
            (SmallSet::<4>::default(), SmallSet::<4>::default(), Liberties::default());
        for &neighbor in goban.topology().neighbors(spot) {
            match goban.at(neighbor) {
                EMPTY => liberties.insert(neighbor),
                stone if stone == self.color => friends.insert(goban.head(neighbor)),
                _ => enemies.insert(goban.head(neighbor)),
            }
        }
        let (mut size, mut captures) = (1, false);
        for &enemy in enemies.iter() {
            let own = self.liberties_of(goban, enemy);
            let room =
                goban.topology().neighbors(spot).iter().filter(|&next| goban.at(*next) == EMPTY && !own.contains(next));
            note(Family::Enemy.member([own.len() - 1, size_class(goban.size(enemy)), room.count()]));
            captures |= own.len() == 1;
        }
        for &friend in friends.iter() {
            size += goban.size(friend);
            self.liberties_of(goban, friend).iter().for_each(|&liberty| liberties.insert_if(liberty != spot, liberty));
        }
        for &friend in friends.iter() {
            let before = self.liberties_of(goban, friend).len();
            let gain = (liberties.len() + 1).saturating_sub(before);
            note(Family::Friend.member([before - 1, size_class(goban.size(friend)), gain]));
        }
        note(Family::Liberties.member([liberties.len(), size_class(size), captures.into()]));
        note(Family::Junction.member([friends.len(), enemies.len()]));
        if let (1, Outlook::Atari { size: size @ 2.., .. }) = (liberties.len(), goban.outlook(self.color, spot))
            && goban.makes_killing_shape(self.color, spot, size)
        {
            note(Family::Fight.member([Fight::FillsKillingShape as usize, size_class(size), 0]));
        }
    }

    #[inline]
    fn liberties_of(&self, goban: &Goban<'t>, stone: Spot) -> &Liberties {
        &self.liberties[usize::from(goban.head(stone))]
    }

    fn read_fight(&mut self, goban: &Goban<'t>, head: Spot, next: Stone) {
        let (color, liberties, is_own) = (self.color, self.liberties[usize::from(head)], goban.at(head) == self.color);
        let is_fresh = || {
            let is_of_chain = |&spot: &Spot| goban.head(spot) == head;
            self.last != NOWHERE && goban.topology().neighbors(self.last).iter().chain([&self.last]).any(is_of_chain)
        };
        let mut note = |spot: Spot, fight: Fight| {
            let feature = Family::Fight.member([fight as usize, size_class(goban.size(head)), is_fresh().into()]);
            self.fights[usize::from(spot)].insert(feature);
        };
        match *liberties {
            [liberty] if is_own => {
                note(
                    liberty,
                    if goban.can_run(head, next, &mut self.spare) { Fight::Escapes } else { Fight::RunsInVain },
                );
                goban.counter_captures(head).iter().for_each(|&capture| note(capture, Fight::SavesByCapturing));
            }
            [liberty] if goban.can_run(head, color, &mut self.spare) => note(liberty, Fight::Captures),
            [liberty] => note(liberty, Fight::CapturesWhatCannotRun),
            [_, _] if !is_own => {
                let ataris = liberties.iter().filter(|&&atari| goban.ladder_works(head, color, atari, &mut self.spare));
                ataris.for_each(|&atari| note(atari, Fight::StartsLadder));
            }
            _ => {}
        }
    }

    /// Each empty point takes the mean of its neighbours, again and again.
    fn spread_influence(&mut self, goban: &Goban<'t>) {
        for (spot, influence) in goban.topology().spots().zip(&mut self.influence) {
            *influence = 2.0 * f32::from(goban.at(spot) == self.color) - f32::from(goban.at(spot) != EMPTY);
        }
        self.next_influence.copy_from_slice(&self.influence);
        for _ in 0..INFLUENCE_STEPS {
            for &spot in goban.empties() {
                let neighbors = goban.topology().neighbors(spot);
                let sum: f32 = neighbors.iter().map(|&neighbor| self.influence[usize::from(neighbor)]).sum();
                self.next_influence[usize::from(spot)] = sum / neighbors.len().max(1) as f32;
            }
            std::mem::swap(&mut self.influence, &mut self.next_influence);
        }
    }
}

fn size_class(stones: usize) -> usize {
    usize::from(stones > 1) + usize::from(stones > 3)
}

/// Finds the steps from `sources` over empty points, and if `over_chains` also over chains, each of which is one step.
fn spread(
    goban: &Goban<'_>,
    sources: impl Iterator<Item = Spot>,
    over_chains: bool,
    queue: &mut Vec<Spot>,
    steps: &mut [u8],
) {
    queue.clear();
    queue.extend(sources);
    steps.fill(FAR);
    queue.iter().for_each(|&spot| steps[usize::from(spot)] = 0);
    let mut searched = 0;
    while let Some(&spot) = queue.get(searched).filter(|&&spot| steps[usize::from(spot)] + 1 < FAR) {
        searched += 1;
        let distance = steps[usize::from(spot)] + 1;
        for &neighbor in goban.topology().neighbors(spot) {
            if steps[usize::from(neighbor)] == FAR && (over_chains || goban.at(neighbor) == EMPTY) {
                for reached in goban.chain(neighbor) {
                    steps[usize::from(reached)] = distance;
                    queue.push(reached);
                }
            }
        }
    }
}
