//! Boards as JSON graphs.

use serde::Serialize;
use serde_json::Value;

use crate::adjacency::Adjacency;
use crate::error::quoted;
use crate::names::{self, NameIndex, Names};
use crate::vector::Vector;
use crate::{Board, MAX_NEIGHBORS, MAX_POINTS, Point, spacing};

/// Far beyond any real drawing, and small enough that no sum of squares overflows.
const MAX_COORDINATE: f64 = 1e12;

/// A board in the form that JSON gives it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Graph {
    /// Every point, in the order of their indices.
    pub points: Vec<GraphPoint>,
    /// The names of every pair of neighbours, once each.
    pub edges: Vec<[String; 2]>,
}

/// A point of a [`Graph`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GraphPoint {
    /// What players call it.
    pub name: String,
    /// Where it is in space.
    pub position: [f64; 3],
}

/// The board that a JSON object describes, or the cause of its fault.
pub(crate) fn read(graph: &Value) -> Result<Board, String> {
    let list = |key: &str| graph[key].as_array().ok_or_else(|| format!("a graph needs a list \"{key}\""));
    let (points, edges) = (list("points")?, list("edges")?);
    if points.is_empty() || points.len() > MAX_POINTS {
        return Err(format!("it has {} points, but a board has from 1 to {MAX_POINTS}", points.len()));
    }
    let (names, index) = read_names(points)?;
    let positions = read_positions(points)?;
    let edges = edges
        .iter()
        .zip(1..)
        .map(|(edge, number)| read_edge(edge, &index).map_err(|cause| format!("edge {number}: {cause}")));
    let adjacency = Adjacency::from_edges(points.len(), edges.collect::<Result<Vec<_>, _>>()?);
    for (index, name) in names.iter().enumerate() {
        let count = adjacency.of(Point::new(index)).len();
        if count > MAX_NEIGHBORS {
            return Err(format!("point {} has {count} neighbours, and the limit is {MAX_NEIGHBORS}", quoted(name)));
        }
    }
    let positions = positions.unwrap_or_else(|| spacing::invent_positions(&adjacency));
    let names = Names::build(names.len(), |index, name| name.push_str(&names[index]));
    Ok(Board::from_parts(None, names, adjacency, positions))
}

fn read_name(name: &Value) -> Result<String, String> {
    match name {
        Value::String(name) => Ok(name.trim().to_owned()),
        Value::Number(number) => Ok(number.to_string()),
        _ => Err("expected a name, as a string or a number".to_owned()),
    }
}

fn read_names(points: &[Value]) -> Result<(Vec<String>, NameIndex), String> {
    let mut names = Vec::with_capacity(points.len());
    let mut index = NameIndex::default();
    for (at, point) in points.iter().enumerate() {
        let fault = |cause: String| format!("point {}: {cause}", at + 1);
        let name = match point {
            Value::Object(fields) if !fields.contains_key("name") => (at + 1).to_string(),
            Value::Object(fields) => read_name(&fields["name"]).map_err(fault)?,
            bare => read_name(bare).map_err(fault)?,
        };
        names::check(&name).map_err(fault)?;
        if let Some(earlier) = index.insert(&name, Point::new(at)) {
            let (name, earlier) = (quoted(&name), earlier.index() + 1);
            return Err(fault(format!("the name {name} is taken by point {earlier} (letter case is ignored)")));
        }
        names.push(name);
    }
    Ok((names, index))
}

/// Every point's position, or `None` if no point has one.
fn read_positions(points: &[Value]) -> Result<Option<Vec<Vector>>, String> {
    if points.iter().all(|point| point["position"].is_null()) {
        return Ok(None);
    }
    let positions = points.iter().zip(1..).map(|(point, number)| match &point["position"] {
        Value::Null => Err(format!("point {number} has no position: give one to every point, or to none")),
        position => read_position(position).ok_or_else(|| {
            format!("point {number}: a position is a list of two or three numbers, each within ±{MAX_COORDINATE:e}")
        }),
    });
    positions.collect::<Result<_, _>>().map(Some)
}

fn read_position(position: &Value) -> Option<Vector> {
    let number = |value: &Value| value.as_f64().filter(|number| number.abs() <= MAX_COORDINATE);
    match position.as_array()?.as_slice() {
        [x, y] => Some([number(x)?, number(y)?, 0.0]),
        [x, y, z] => Some([number(x)?, number(y)?, number(z)?]),
        _ => None,
    }
}

fn read_edge(edge: &Value, index: &NameIndex) -> Result<[usize; 2], String> {
    let Some([a, b]) = edge.as_array().map(Vec::as_slice) else {
        return Err("expected a list of two names".to_owned());
    };
    let (a, b) = (read_name(a)?, read_name(b)?);
    let find = |name: &str| index.get(name).ok_or_else(|| format!("there is no point {}", quoted(name)));
    let ends = [find(&a)?.index(), find(&b)?.index()];
    if ends[0] == ends[1] { Err(format!("point {} cannot be its own neighbour", quoted(&a))) } else { Ok(ends) }
}
