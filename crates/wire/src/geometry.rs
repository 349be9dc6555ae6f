//! All that is needed to draw a board.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Wrap;

/// A board, for drawing. Points are numbered from 0, in the order of `names`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Geometry {
    /// The spec in its canonical spelling; null for a graph.
    pub spec: Option<String>,
    /// What each point is called.
    pub names: Vec<String>,
    /// The neighbours of each point.
    pub neighbors: Vec<Vec<u32>>,
    /// Where each point is in space: a torus is a doughnut there, and a grid of three dimensions a lattice.
    pub positions: Vec<[f64; 3]>,
    /// Where each point is on a flat page, with y upwards. No two are less than 1 apart, which is a stone's width.
    pub places: Vec<[f64; 2]>,
    /// The places lie between 0 and this.
    pub size: [f64; 2],
    /// The lines to draw on that page. A grid has none across a joined edge or between layers.
    pub lines: Vec<Line>,
    /// The star points.
    pub stars: Vec<u32>,
    /// The coordinates, if the points are named as on a grid.
    pub grid: Option<GridShape>,
}

/// An edge on the flat page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Line {
    /// The points that it joins.
    pub ends: [u32; 2],
    /// The places that it passes through, from end to end, unless it is straight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub path: Option<Vec<[f64; 2]>>,
}

/// The coordinates of a grid, which may have holes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GridShape {
    /// The number of columns, of rows and of any further layers.
    pub dimensions: Vec<u32>,
    /// How the edges are joined, for each dimension.
    pub wraps: Vec<Wrap>,
    /// Each point's column, row from the bottom, and third and fourth coordinate, all from 0.
    pub coordinates: Vec<[u32; 4]>,
    /// The names of the columns.
    pub columns: Vec<String>,
    /// The flat layers. A grid of two dimensions has one.
    pub layers: Vec<Layer>,
}

/// A flat layer of a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Layer {
    /// Its third and fourth coordinate, from 0.
    pub at: [u32; 2],
    /// The place of its first column and row.
    pub corner: [f64; 2],
}
