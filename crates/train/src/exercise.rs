//! A game to practise, or to play a match in.

use std::str::FromStr;
use std::sync::Arc;

use anygo_board::Board;
use anygo_rules::{Rules, Settings, Visibility};
use anyhow::{Context, bail, ensure};
use fastrand::Rng;
use serde_json::{Map, Value, json};

/// Settings in JSON, which may have the further fields `weight` and `neighbors`.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The board's spec.
    pub board: String,
    /// What the settings come to.
    pub rules: Arc<Rules>,
    /// How often it is drawn; 1 unless given.
    pub weight: f32,
    /// If given, each game has a new board, which is the given one thinned to about so many neighbours a point.
    neighbors: Option<usize>,
}

impl Exercise {
    /// The rules of one game, after a name that only its board has.
    pub fn draw(&self, rng: &mut Rng) -> anyhow::Result<(String, Arc<Rules>)> {
        let Some(neighbors) = self.neighbors else { return Ok((self.board.clone(), self.rules.clone())) };
        let board = Some(Arc::new(thinned(&self.rules.board, neighbors, rng)?));
        let rules = Rules::new(&Settings { board, ..self.rules.settings() })?;
        Ok((format!("{} thinned {}", self.board, rng.u64(..)), Arc::new(rules)))
    }
}

/// Cuts edges at random, until none is left between two points that both have more than so many neighbours.
fn thinned(board: &Board, neighbors: usize, rng: &mut Rng) -> anyhow::Result<Board> {
    let mut degrees: Vec<usize> = board.points().map(|point| board.neighbors(point).len()).collect();
    let (mut graph, mut edges) = (board.graph(), board.edges().collect::<Vec<_>>());
    rng.shuffle(&mut edges);
    edges.retain(|ends| {
        let is_cut = ends.iter().all(|end| degrees[end.index()] > neighbors);
        ends.iter().for_each(|end| degrees[end.index()] -= usize::from(is_cut));
        !is_cut
    });
    graph.edges = edges.iter().map(|ends| ends.map(|end| board.name(end).to_owned())).collect();
    Ok(Board::from_json(&json!(graph))?)
}

impl FromStr for Exercise {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let mut fields: Map<String, Value> = serde_json::from_str(text)?;
        let weight = fields.remove("weight").map_or(Some(1.0), |weight| weight.as_f64()).filter(|&weight| weight > 0.0);
        let neighbors = serde_json::from_value(fields.remove("neighbors").unwrap_or_default())?;
        let board: String = serde_json::from_value(fields.remove("board").unwrap_or("19".into()))?;
        let mut settings = Settings::from_json(&fields.into())?;
        settings.board = Some(Arc::new(Board::open(&board)?));
        let rules = Arc::new(Rules::new(&settings)?);
        if let Some(variant) = rules.variants.names().next() {
            bail!("the network is trained on ordinary Go: leave out {variant}");
        }
        ensure!(rules.visibility == Visibility::Open, "the network is trained on open games: leave out the visibility");
        let weight = weight.context("weight: expected a number above 0")? as f32;
        Ok(Self { board, rules, weight, neighbors })
    }
}
