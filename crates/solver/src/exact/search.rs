//! The search for a proof that one side can get a certain lead within so many moves.

use super::moves::{Continuation, MoveRules, Play};
use super::past::{Dependencies, Past, Trace};
use super::scoring::Lead;
use super::state::State;
use super::transpositions::{PROVEN, TranspositionTable, Verdict, is_win};
use crate::bitboard::{Bitboard, for_side, members, size};
use crate::limits::Clock;

/// The prover looks so many moves less far after its unlikely moves.
const MOST_SPARED: u16 = 4;

/// The time is up, or the allowance of nodes is spent.
pub struct Interrupted;

pub struct Search<'a> {
    pub move_rules: MoveRules<'a>,
    pub past: Past,
    pub table: TranspositionTable,
    pub clock: Clock,
    pub nodes: u64,
    /// The number of nodes at which it is interrupted.
    pub last_node: u64,
    /// The lead that Black needs.
    pub target: Lead,
    /// The side that loses if nothing is proven in time.
    pub prover: usize,
}

/// A move: a place and its play, or a pass.
pub type Move = Option<(usize, Play)>;

impl Search<'_> {
    fn search(&mut self, state: &State, depth: u16) -> Result<Verdict, Interrupted> {
        self.nodes += 1;
        if self.nodes >= self.last_node || self.clock.is_up_at(self.nodes) {
            return Err(Interrupted);
        }
        if let Some(verdict) = self.assured(state) {
            return Ok(verdict);
        }
        let (key, before) = (state.key(&self.move_rules.symmetries), self.nodes);
        if let Some(verdict) = self.table.find(key, state, &self.past, (self.target, self.prover, depth)) {
            return Ok(verdict.clone());
        }
        if depth == 0 {
            let winner = 1 - self.prover;
            return Ok(Verdict {
                winner,
                lead: self.target - winner as Lead,
                depth,
                dependencies: Dependencies::default(),
            });
        }
        let (mut verdict, _) = self.expand(state, depth)?;
        verdict.dependencies.is_given(self.move_rules.own_mark(state));
        self.table.keep(key, &verdict, self.nodes - before);
        Ok(verdict)
    }

    /// Tries the moves until one wins, and names that one.
    pub fn expand(&mut self, state: &State, depth: u16) -> Result<(Verdict, Move), Interrupted> {
        let side = state.side;
        let mut loss = Verdict { winner: 1 - side, lead: 0, depth: PROVEN, dependencies: Dependencies::default() };
        let mut best = Lead::MIN;
        let moves = self.moves(state, &mut loss.dependencies);
        let mut order: Vec<(i32, usize)> = moves.iter().map(|choice| -self.promise(state, choice)).zip(0..).collect();
        order.sort_unstable();
        for (rank, &(_, index)) in order.iter().enumerate() {
            // Looking less far after unlikely moves can delay a proof, but never makes a false one.
            let spared = if side == self.prover { (2 * rank as u16).min(MOST_SPARED) } else { 0 };
            let mut verdict = self.follow(state, &moves[index], (depth - 1).saturating_sub(spared))?;
            if verdict.depth != PROVEN {
                verdict.depth = depth;
            }
            if verdict.winner == side {
                let bans = moves[index].iter().flat_map(|(_, play)| play.bans).flatten();
                bans.for_each(|ban| verdict.dependencies.avoids(ban));
                return Ok((verdict, moves[index]));
            }
            best = best.max(for_side(side, verdict.lead));
            loss.depth = loss.depth.min(verdict.depth);
            loss.dependencies.join(&verdict.dependencies);
        }
        Ok((Verdict { lead: for_side(side, best), ..loss }, None))
    }

    /// The legal moves. Whoever beats them all relies on the bans of the others.
    fn moves(&mut self, state: &State, dependencies: &mut Dependencies) -> Vec<Move> {
        let open = self.move_rules.bitboard.empty(state.stones) & !state.barred;
        let mut moves = Vec::with_capacity(size(open) as usize + 1);
        moves.push(None);
        for place in members(open) {
            let Some(play) = self.move_rules.play(state, place) else { continue };
            match play.bans.into_iter().flatten().find(|&ban| self.past.has(ban)) {
                Some(ban) => dependencies.needs(ban),
                None => moves.push(Some((place, play))),
            }
        }
        moves
    }

    pub fn make(&mut self, state: &State, choice: &Move, trace: &mut Trace) -> Continuation {
        match choice {
            Some((_, play)) => self.move_rules.make(play, &mut self.past, trace),
            None => self.move_rules.pass(state, &mut self.past, trace),
        }
    }

    fn follow(&mut self, state: &State, choice: &Move, depth: u16) -> Result<Verdict, Interrupted> {
        let (before, mut trace) = (self.past.now(), Trace::default());
        let verdict = match self.make(state, choice, &mut trace) {
            Continuation::Next(next) => self.search(&next, depth),
            Continuation::Over(lead) => Ok(self.proven(lead)),
        };
        self.past.go_back(&before);
        let mut verdict = verdict?;
        trace.take_back(&mut verdict.dependencies);
        Ok(verdict)
    }

    fn proven(&self, lead: Lead) -> Verdict {
        Verdict { winner: usize::from(lead < self.target), lead, depth: PROVEN, dependencies: Dependencies::default() }
    }

    fn assured(&mut self, state: &State) -> Option<Verdict> {
        let target = self.target;
        let lead =
            (0..2).find_map(|side| self.move_rules.assured(state, side).filter(|&lead| is_win(side, lead, target)))?;
        let mut verdict = self.proven(lead);
        verdict.dependencies.on_safety = lead != self.move_rules.by_passing(state, verdict.winner);
        Some(verdict)
    }

    /// How likely a move is to win: by what is known of it, and else by its looks.
    fn promise(&mut self, state: &State, choice: &Move) -> i32 {
        const CERTAIN: i32 = 1 << 28;
        let (side, target) = (state.side, self.target);
        let (after, looks) = match choice {
            Some((place, play)) => (play.after, looks(self.move_rules.bitboard, &play.after, side, Some(*place))),
            None => {
                let is_ahead = is_win(side, self.move_rules.standing(state), target);
                if is_ahead && state.passes > 0 {
                    return CERTAIN + 1;
                }
                let after = State { side: 1 - side, barred: 0, passes: state.passes + 1, ..*state };
                (after, if is_ahead { looks(self.move_rules.bitboard, state, side, None) + 2 } else { -1000 })
            }
        };
        if self.move_rules.assured(&after, side).is_some_and(|lead| is_win(side, lead, target)) {
            return CERTAIN + looks.min(0);
        }
        let hint = self.table.hint(after.key(&self.move_rules.symmetries), target, side, self.prover);
        // That a move has failed in a short search says little, as all the others have too.
        looks + if hint > 0 || hint == -i32::from(PROVEN) { 1000 * hint } else { 0 }
    }
}

/// How good the stones look for `side`, which has just played on `last`.
fn looks(bitboard: &Bitboard, state: &State, side: usize, last: Option<usize>) -> i32 {
    let empty = bitboard.empty(state.stones);
    let strength = |side: usize| {
        let (own, wall) = (state.stones[side], bitboard.walls[side]);
        let liberties = (bitboard.beside(own) | wall) & empty;
        let room = liberties | bitboard.beside(liberties) & empty;
        let joined = own & (bitboard.beside(own) | wall);
        2 * size(own) + size(joined) + 3 * size(liberties) + size(room) + 4 * size(state.safe[side].held)
    };
    let is_in_atari = last.is_some_and(|place| {
        let chain = bitboard.flood(1 << place, state.stones[side]);
        chain & bitboard.walls[side] == 0 && size(bitboard.beside(chain) & empty) <= 1
    });
    let faults = 8 * i32::from(is_in_atari) + 500 * i32::from(state.has_fallen[side]);
    strength(side) - strength(1 - side) + for_side(side, bitboard.area(state.stones)) - faults
}
