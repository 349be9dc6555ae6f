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
mod question;
mod transform;
mod winograd;

use std::path::Path;

use anyhow::Context;

pub use check::{Agreement, Difference, check};
use features::Features;
use ladder::Ladders;
use network::{Network, Workspace};
pub use question::{Opinion, Question};
use winograd::Tiling;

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
