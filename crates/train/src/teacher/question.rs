//! What the teacher is asked, and what it answers.

use anygo_engine::fast::{Goban, Spot, Stone};

/// A position under KataGo's `chinese` rules: area scoring, simple ko, no suicide.
#[derive(Clone, Copy)]
pub struct Question<'a, 't> {
    /// The position now, one move ago and two moves ago, with the oldest repeated where the game is shorter.
    pub gobans: [&'a Goban<'t>; 3],
    /// The colour to play, 0 or 1.
    pub to_play: Stone,
    /// Up to five moves, the latest first, beginning with the opponent's. A pass is `NOWHERE`.
    pub recent: &'a [Spot],
    /// Komi in favour of the colour to play, a multiple of 0.5.
    pub komi: f32,
}

/// What the network thinks, all for the colour to play. Points are in the board's order.
#[derive(Clone, Debug)]
pub struct Opinion {
    /// The probability of each point, 0 where it is illegal, and last that of the pass.
    pub policy: Vec<f32>,
    /// From -1 for the opponent's point to 1 for one's own.
    pub ownership: Vec<f32>,
    /// The lead in points, komi included.
    pub lead: f32,
    /// The standard deviation of the final score.
    pub deviation: f32,
    /// The probability of winning.
    pub win: f32,
    /// For each point, the channels from which the policy and the value are read. None is negative.
    pub hints: Vec<f32>,
}
