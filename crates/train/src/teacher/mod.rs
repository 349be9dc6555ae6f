//! Evaluates KataGo's g170 networks in batches, which KataGo's own CPU build cannot do.

mod area;
mod check;
mod features;
mod file;
mod gtp;
mod heads;
mod ladder;
mod layers;
mod network;
mod product;
mod transform;
mod winograd;

use std::path::Path;

use anygo_engine::fast::{Goban, Spot, Stone};
use anyhow::Context;

pub use check::{Agreement, Difference, check};
use features::Features;
use ladder::Ladders;
use network::{Network, Workspace};
use winograd::Tiling;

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

/// A network of KataGo's, with room to run it.
pub struct Teacher {
    network: Network,
    workspace: Workspace,
}

impl Teacher {
    /// Reads a `.bin.gz` file of model version 8.
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let network = file::unpack(path)
            .and_then(|bytes| Network::read(&mut file::Reader::new(&bytes)))
            .with_context(|| format!("cannot load the network {}", path.display()))?;
        Ok(Self { network, workspace: Workspace::default() })
    }

    /// Answers questions whose gobans all have the topology of one open rectangle, each side from 2 to 19.
    ///
    /// The network sees row 0 on top, so the numbers are KataGo's for the board turned upside down.
    /// After a pass the game is judged as if it went on, even after two, where KataGo would know that it is over.
    ///
    /// # Panics
    ///
    /// If a goban has not `width * height` points.
    pub fn answer(&mut self, width: usize, height: usize, questions: &[Question<'_, '_>]) -> Vec<Opinion> {
        let Some(first) = questions.first() else { return Vec::new() };
        let mut gobans = questions.iter().flat_map(|question| question.gobans);
        assert!(gobans.all(|goban| goban.topology().len() == width * height), "a goban is not {width}x{height}");
        let (tiling, mut ladders) = (Tiling::cheapest(width, height), Ladders::new(first.gobans[0]));
        let batches = questions.len().div_ceil(tiling.boards_at_once());
        let mut opinions = Vec::with_capacity(questions.len());
        for batch in questions.chunks(questions.len().div_ceil(batches)) {
            let features: Vec<_> = batch.iter().map(|question| Features::new(question, &mut ladders)).collect();
            opinions.extend(self.network.run(tiling, &features, &mut self.workspace));
        }
        opinions
    }
}
