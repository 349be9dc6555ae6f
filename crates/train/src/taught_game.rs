//! A game on a rectangle, some of whose positions the teacher explains.
//!
//! Positions that follow each other teach much the same, so the student, which is far quicker, makes most moves. That
//! also shows the teacher the student's own mistakes.

use anygo_engine::fast::{Goban, NOWHERE, Spot, Stone, Topology};
use anygo_engine::network::{self, Inference};
use fastrand::Rng;

use crate::lessons::Answer;
use crate::styles::Style;
use crate::teacher::Question;

/// The positions that the teacher explains, in as many moves as the board has points on a side. A move changes less of
/// a larger board.
const TAUGHT_PER_SIDE: f32 = 2.8;
/// What is left of that once nearly all is settled.
const LATE_SHARE: f32 = 0.4;
/// Black's lead in an even game.
const USUAL_KOMI: f32 = 7.0;
/// The part of the games in which a colour may fall behind by any amount. Without a limit most would end in routs.
const UNBOUNDED_SHARE: f32 = 0.12;

/// One game in progress.
pub struct TrainingGame<'t> {
    /// Now, one move ago and two moves ago.
    gobans: [Goban<'t>; 3],
    /// The latest first.
    moves: Vec<Spot>,
    styles: [Style; 2],
    /// A colour that is further behind drops its style, and plays as well as it can.
    slack: f32,
    /// What the colour to play is thought to lead by.
    lead: f32,
    /// What the student thinks of the position that is to be explained.
    guess: network::Opinion,
    pub is_over: bool,
}

impl<'t> TrainingGame<'t> {
    pub fn new(topology: &'t Topology, rng: &mut Rng) -> Self {
        let (gobans, styles) = ([(); 3].map(|()| Goban::new(topology)), [(); 2].map(|()| Style::draw(rng)));
        let is_bounded = rng.f32() > UNBOUNDED_SHARE;
        let slack = if is_bounded { topology.len().isqrt() as f32 * rng.f32().powi(2) } else { f32::INFINITY };
        let mut game = Self {
            gobans,
            moves: Vec::new(),
            styles,
            slack,
            lead: USUAL_KOMI,
            guess: Default::default(),
            is_over: false,
        };
        // Stones thrown on the board make a game new from its first lesson. Some are a handicap.
        let is_handicap = rng.u8(..10) == 0;
        let thrown = if is_handicap {
            2 * rng.usize(..topology.len().isqrt() / 3 + 1)
        } else {
            rng.usize(..7).saturating_sub(2)
        };
        for _ in 0..thrown {
            let (goban, color) = (&game.gobans[0], game.to_play());
            let is_fit =
                |spot| goban.is_legal(color, spot) && (!is_handicap || color == 0 && topology.height(spot) > 1);
            let spot = rng.choice(goban.empties().iter().copied().filter(|&spot| is_fit(spot)).collect::<Vec<_>>());
            game.play(spot.unwrap_or(NOWHERE), USUAL_KOMI);
        }
        game
    }

    fn to_play(&self) -> Stone {
        (self.moves.len() % 2) as Stone
    }

    fn play(&mut self, spot: Spot, lead: f32) {
        let (color, points) = (self.to_play(), self.gobans[0].topology().len());
        self.gobans.rotate_right(1);
        let [now, before, _] = &mut self.gobans;
        now.copy_from(before);
        now.play(color, spot);
        self.moves.insert(0, spot);
        self.lead = -lead;
        self.is_over = self.moves.starts_with(&[NOWHERE; 2]) || 2 * self.moves.len() > 3 * points;
    }

    /// Makes a move that is drawn from a policy.
    pub fn follow(&mut self, policy: &[(Spot, f32)], lead: f32, rng: &mut Rng) {
        let (color, last) = (self.to_play(), self.moves.first().copied().unwrap_or(NOWHERE));
        let margin = if color == 0 { lead - USUAL_KOMI } else { lead + USUAL_KOMI };
        let style = if margin < -self.slack { Style::EARNEST } else { self.styles[usize::from(color)] };
        self.play(style.choose(&self.gobans[0], color, last, policy, rng), lead);
        // Once one side owns nearly all, what follows teaches little.
        self.is_over |= lead.abs() > 0.7 * self.gobans[0].topology().len() as f32 && rng.f32() < 0.15;
    }

    /// Lets the student play up to the next position that is taught, and guess the lead there.
    pub fn advance(&mut self, student: &mut Inference<'_, 't>, rng: &mut Rng) {
        let (mut error, share) = (None, TAUGHT_PER_SIDE / (self.gobans[0].topology().len() as f32).sqrt());
        loop {
            let opinion = student.evaluate(&self.for_student());
            let lead = opinion.value.leads[usize::from(self.to_play())];
            // The student's error lasts for some moves, and changes its sign with the colour to play.
            let error = error.get_or_insert(0.6 * (self.lead - lead).clamp(-15.0, 15.0));
            self.lead = lead + *error;
            let is_late = settled(opinion.ownership.iter().map(|shares| shares[0] - shares[1])) > 0.92;
            if self.is_over || rng.f32() < if is_late { LATE_SHARE * share } else { share } {
                return self.guess.clone_from(opinion);
            }
            *error = -*error;
            self.follow(&opinion.policy, self.lead, rng);
        }
    }

    pub fn for_student(&self) -> network::Question<'_, 't> {
        let recent = std::array::from_fn(|age| self.moves.get(age).copied().unwrap_or(NOWHERE));
        network::Question { recent, ..network::Question::between_two(&self.gobans[0], self.to_play()) }
    }

    pub fn for_teacher(&self) -> Question<'_, 't> {
        let recent = &self.moves[..self.moves.len().min(5)];
        Question { gobans: self.gobans.each_ref(), to_play: self.to_play(), recent, komi: even_komi(self.lead) }
    }

    /// The same stones with the other colour to play, where the colour to play has this answer.
    pub fn turned_for_teacher(&self, answer: &Answer) -> Question<'_, 't> {
        let open = 1.0 - settled(answer.ownership.iter().map(|shares| shares[0] - shares[1]));
        let (to_play, swing) = (1 - self.to_play(), 2.0 + 16.0 * open);
        let komi = even_komi(answer.leads[usize::from(to_play)] + swing);
        Question { gobans: [&self.gobans[0]; 3], to_play, recent: &[], komi }
    }

    /// How far the student's guess was from this answer: for the policy, and in like measure for the lead.
    pub fn surprise(&self, answer: &Answer) -> f32 {
        let points = answer.ownership.len();
        let divergence = |&(spot, guessed): &(Spot, f32)| {
            let share = answer.policy[usize::from(spot).min(points)];
            share * ((share + 1e-5) / (guessed + 1e-5)).ln()
        };
        let error = (answer.leads[0] - self.guess.value.leads[0]).abs();
        self.guess.policy.iter().map(divergence).sum::<f32>().max(0.0) + error / (2.0 + (points as f32).sqrt() / 4.0)
    }
}

/// What the colour to play must be given, if it leads by so much, for an even game.
pub fn even_komi(lead: f32) -> f32 {
    (-2.0 * lead).round().clamp(-300.0, 300.0) / 2.0
}

/// How clearly the points are owned on average, from 0 to 1.
pub fn settled(owners: impl ExactSizeIterator<Item = f32>) -> f32 {
    let points = owners.len() as f32;
    owners.map(f32::abs).sum::<f32>() / points
}
