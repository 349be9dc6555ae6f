use std::fmt;

use serde_json::{Value, json};

use crate::adjacency::Adjacency;
use crate::names::Names;
use crate::{BoardError, Graph, GraphPoint, Grid, Point, spec};

/// A graph to play on, with a name and a position for each point.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    spec: Option<String>,
    names: Names,
    adjacency: Adjacency,
    positions: Vec<[f64; 3]>,
    grid: Option<Grid>,
}

#[expect(clippy::len_without_is_empty, reason = "no board is empty")]
impl Board {
    /// The board with this spec. It never opens a file.
    pub fn from_spec(spec: &str) -> Result<Self, BoardError> {
        spec::read(spec)
    }

    /// As [`Board::from_spec`], for the command line.
    pub fn open(spec: &str) -> Result<Self, BoardError> {
        Self::from_spec(spec)
    }

    /// The board that a spec or a number describes. It never opens a file.
    pub fn from_json(value: &Value) -> Result<Self, BoardError> {
        match value {
            Value::String(spec) => Self::from_spec(spec),
            Value::Number(size) => Self::from_spec(&size.to_string()),
            _ => Err(BoardError::new("board", "expected a spec")),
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
        let coordinates = (0..grid.len()).map(|index| grid.coordinates(Point::new(index)));
        let positions = coordinates.map(|[x, y, z, _]| [x as f64, y as f64, z as f64]).collect();
        Self { spec: Some(spec), names, adjacency, positions, grid: Some(grid) }
    }

    /// The spec if there is one, else the graph.
    pub fn to_json(&self) -> Value {
        self.spec().map_or_else(|| json!(self.graph()), Value::from)
    }

    /// The points and edges by name.
    pub fn graph(&self) -> Graph {
        let point = |point| GraphPoint { name: self.name(point).to_owned(), position: self.position(point) };
        let edges = self.edges().map(|ends| ends.map(|end| self.name(end).to_owned()));
        Graph { points: self.points().map(point).collect(), edges: edges.collect() }
    }

    /// The spec in its canonical spelling.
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

    /// What players call this point.
    pub fn name(&self, point: Point) -> &str {
        self.names.get(point.index())
    }

    /// The point with this name, whatever its case and the space around it.
    pub fn point(&self, name: &str) -> Option<Point> {
        self.grid()?.point_named(name.trim())
    }

    /// Where this point is in space.
    pub fn position(&self, point: Point) -> [f64; 3] {
        self.positions[point.index()]
    }

    /// The columns and rows of a plain grid of two dimensions, with no joined edges and no holes.
    pub fn rectangle(&self) -> Option<(usize, usize)> {
        self.grid().filter(|grid| grid.is_rectangle()).map(|grid| (grid.dimensions()[0], grid.dimensions()[1]))
    }

    /// The coordinates, if the points are named as on a grid.
    pub fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref()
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
