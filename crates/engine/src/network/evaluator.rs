//! The seam between the search and whatever judges its positions.

use anygo_rules::Color;

use crate::fast::{Goban, NOWHERE, Spot, Stone, Topology};
use crate::playout::Order;

/// The last moves, the latest first. A pass, or a move that is not known, is [`NOWHERE`].
pub type Recent = [Spot; 3];

/// A number for each colour, at the index of its [`Stone`]. It is 0 for a colour that is not playing.
pub type PerColor = [f32; Color::ALL.len()];

/// A position to judge.
#[derive(Clone, Copy)]
pub struct Question<'a, 't> {
    /// The stones.
    pub goban: &'a Goban<'t>,
    /// The colour to play.
    pub to_play: Stone,
    /// The colours that are playing.
    pub order: Order,
    /// How it has come about.
    pub recent: Recent,
    /// What a board play costs against a pass: 1 where territory is counted, and in Bid Go the temperature more.
    pub tax: f32,
}

impl<'a, 't> Question<'a, 't> {
    /// A position between Black and White, with no last move and no tax.
    pub fn between_two(goban: &'a Goban<'t>, to_play: Stone) -> Self {
        let order = Order::new([Color::Black, Color::White].into_iter().collect());
        Self { goban, to_play, order, recent: [NOWHERE; 3], tax: 0.0 }
    }
}

/// What an evaluator thinks of a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opinion {
    /// The legal plays and last the pass, each with its probability of being best.
    pub policy: Vec<(Spot, f32)>,
    /// For each point, each colour's share of it at the end. They add up to 1.
    pub ownership: Vec<PerColor>,
    /// What it makes of the whole.
    pub value: Value,
}

/// How a position stands, in points of area and without komi.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    /// Each colour's lead over the mean of the others, if no play were taxed.
    pub leads: PerColor,
    /// How far a lead is off as a rule: the scale of a logistic distribution.
    pub spread: f32,
    /// How much the colour to play loses by a pass. Among many plays this is the temperature.
    pub swing: f32,
}

/// Judges positions on one board, for one thread.
pub trait Evaluator<'t> {
    /// The number of positions that the search should gather before it asks. More than one makes the search guess
    /// ahead, so that pays only if they are judged faster together.
    fn batch_size(&self) -> usize;

    /// Writes an opinion for each question. There may be more of them than the batch size, or fewer.
    fn evaluate_all(&mut self, questions: &[Question<'_, 't>], opinions: &mut [Opinion]);
}

/// What the threads of a search share, and make their evaluators from.
pub trait Model: Sync {
    /// An evaluator for this board.
    fn evaluator<'a, 't: 'a>(&'a self, topology: &'t Topology) -> Box<dyn Evaluator<'t> + Send + 'a>;
}
