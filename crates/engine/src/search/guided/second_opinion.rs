//! A playout from the end of a line, as in AlphaGo, for boards on which the network is often wrong.

use fastrand::Rng;

use crate::Tuning;
use crate::fast::{EMPTY, Goban, Spot, Stone, Topology};
use crate::playout::Playouts;
use crate::search::{Scores, Stakes};

/// One thread's means to play positions out.
pub(super) struct SecondOpinion<'t> {
    playouts: Playouts<'t>,
    goban: Goban<'t>,
    holders: Vec<Stone>,
    stack: Vec<Spot>,
    rng: Rng,
}

impl<'t> SecondOpinion<'t> {
    pub fn new(topology: &'t Topology, tuning: &Tuning, rng: Rng) -> Self {
        let (playouts, goban) = (Playouts::new(topology, tuning), Goban::new(topology));
        Self { playouts, goban, holders: vec![EMPTY; topology.len()], stack: Vec::new(), rng }
    }

    /// What `scores` come to at the end of one playout, after a move on `last`.
    pub fn of(&mut self, goban: &Goban<'t>, to_play: Stone, last: Spot, stakes: &Stakes, mut scores: Scores) -> Scores {
        stakes.charge_for_start(&mut scores, to_play, stakes.tax);
        self.goban.copy_from(goban);
        self.playouts.run(&mut self.goban, &stakes.order, to_play, last, &mut self.rng);
        stakes.add_areas(&mut scores, &self.goban, &mut self.holders, &mut self.stack);
        scores
    }
}
