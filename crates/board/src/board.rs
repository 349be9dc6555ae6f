use std::fmt;
use std::path::Path;

use serde_json::{Value, json};

use crate::adjacency::Adjacency;
use crate::names::{NameIndex, Names};
use crate::shapes::{Mesh, grid_position};
use crate::vector::{Vector, rounded};
use crate::{BoardError, Graph, GraphPoint, Grid, Point, file, graph, spec};

/// A graph to play on, with a name and a position for each point.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    spec: Option<String>,
    names: Names,
    adjacency: Adjacency,
    positions: Vec<Vector>,
    naming: Naming,
}

/// How a name leads to its point.
#[derive(Clone, Debug, PartialEq)]
enum Naming {
    Grid(Grid),
    Listed(NameIndex),
}

#[expect(clippy::len_without_is_empty, reason = "no board is empty")]
impl Board {
    /// The board with this spec. It never opens a file.
    pub fn from_spec(spec: &str) -> Result<Self, BoardError> {
        spec::read(spec)
    }

    /// As [`Board::from_spec`], but `file:PATH` is allowed too. It is for the command line, not for a client's text.
    pub fn open(spec: &str) -> Result<Self, BoardError> {
        match spec::file_path(spec) {
            Some(path) => file::read(Path::new(path)),
            None => spec::read(spec),
        }
    }

    /// The board that a spec, a number or a graph describes. It never opens a file.
    pub fn from_json(value: &Value) -> Result<Self, BoardError> {
        match value {
            Value::String(spec) => Self::from_spec(spec),
            Value::Number(size) => Self::from_spec(&size.to_string()),
            Value::Object(_) => graph::read(value).map_err(|cause| BoardError::new("board", cause)),
            _ => Err(BoardError::new("board", "expected a spec such as \"19\", or an object with points and edges")),
        }
    }

    pub(crate) fn from_grid(spec: String, grid: Grid) -> Self {
        let names = Names::build(grid.len(), |index, name| grid.write_name(Point::new(index), name));
        let adjacency = Adjacency::build(grid.len(), |point, around| {
            for axis in 0..grid.dimensions().len() {
                around.extend(grid.step(point, axis, false));
                around.extend(grid.step(point, axis, true));
            }
        });
        let positions = (0..grid.len()).map(|index| grid_position(&grid, Point::new(index))).collect();
        Self { spec: Some(spec), names, adjacency, positions, naming: Naming::Grid(grid) }
    }

    /// The board whose points are numbered from 1.
    pub(crate) fn from_mesh(spec: String, mesh: Mesh) -> Self {
        let len = mesh.positions.len();
        let names = Names::build(len, |index, name| name.push_str(&(index + 1).to_string()));
        let positions = mesh.positions.into_iter().map(rounded).collect();
        Self::from_parts(Some(spec), names, Adjacency::from_edges(len, mesh.edges), positions)
    }

    pub(crate) fn from_parts(spec: Option<String>, names: Names, adjacency: Adjacency, positions: Vec<Vector>) -> Self {
        let index = (0..positions.len()).map(|index| (names.get(index), Point::new(index))).collect();
        Self { spec, names, adjacency, positions, naming: Naming::Listed(index) }
    }

    /// This board without the points that `is_hole` marks, which must leave at least one.
    pub(crate) fn with_holes(&self, is_hole: &[bool]) -> Self {
        let (holes, kept): (Vec<Point>, Vec<Point>) = self.points().partition(|point| is_hole[point.index()]);
        if holes.is_empty() {
            return self.clone();
        }
        let holes: Vec<&str> = holes.iter().map(|&hole| self.name(hole)).collect();
        let spec = format!("{self}-{}", holes.join(","));
        if let Some(grid) = self.grid() {
            return Self::from_grid(spec, grid.filtered(|point| !is_hole[point.index()]));
        }
        let names = Names::build(kept.len(), |index, name| name.push_str(self.name(kept[index])));
        let adjacency = Adjacency::build(kept.len(), |point, around| {
            let before = self.neighbors(kept[point.index()]);
            around.extend(before.iter().filter_map(|other| kept.binary_search(other).ok()).map(Point::new));
        });
        Self::from_parts(Some(spec), names, adjacency, kept.iter().map(|&point| self.position(point)).collect())
    }

    /// The spec if there is one, else the graph. [`Board::from_json`] makes an equal board of it.
    pub fn to_json(&self) -> Value {
        self.spec().map_or_else(|| json!(self.graph()), Value::from)
    }

    /// The points and edges by name.
    pub fn graph(&self) -> Graph {
        let point = |point| GraphPoint { name: self.name(point).to_owned(), position: self.position(point) };
        let edges = self.edges().map(|ends| ends.map(|end| self.name(end).to_owned()));
        Graph { points: self.points().map(point).collect(), edges: edges.collect() }
    }

    /// The spec in its canonical spelling. A picture is a grid with holes; a graph from JSON has no spec.
    pub fn spec(&self) -> Option<&str> {
        self.spec.as_deref()
    }

    /// The number of points.
    #[inline]
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// Every point, in the order of their indices.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + ExactSizeIterator + Clone + use<> {
        (0..self.len()).map(Point::new)
    }

    /// Every pair of neighbours, once each.
    pub fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        self.points().flat_map(|a| self.neighbors(a).iter().filter(move |&&b| a < b).map(move |&b| [a, b]))
    }

    /// The points next to this one, in rising order.
    #[inline]
    pub fn neighbors(&self, point: Point) -> &[Point] {
        self.adjacency.of(point)
    }

    pub(crate) fn adjacency(&self) -> &Adjacency {
        &self.adjacency
    }

    /// What players call this point.
    pub fn name(&self, point: Point) -> &str {
        self.names.get(point.index())
    }

    /// The point with this name, whatever its case and the space around it.
    pub fn point(&self, name: &str) -> Option<Point> {
        match &self.naming {
            Naming::Grid(grid) => grid.point_named(name.trim()),
            Naming::Listed(index) => index.get(name),
        }
    }

    /// Where this point is in space: a torus is a doughnut there. For a flat page, see [`Layout`](crate::Layout).
    pub fn position(&self, point: Point) -> [f64; 3] {
        self.positions[point.index()]
    }

    /// The columns and rows of a plain grid of two dimensions, with no joined edges and no holes.
    pub fn rectangle(&self) -> Option<(usize, usize)> {
        self.grid().filter(|grid| grid.is_rectangle()).map(|grid| (grid.dimensions()[0], grid.dimensions()[1]))
    }

    /// The coordinates, if the points are named as on a grid.
    pub fn grid(&self) -> Option<&Grid> {
        match &self.naming {
            Naming::Grid(grid) => Some(grid),
            Naming::Listed(_) => None,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spec() {
            Some(spec) => f.pad(spec),
            None => f.pad(&format!("graph of {} points", self.len())),
        }
    }
}
