use serde::Serialize;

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
