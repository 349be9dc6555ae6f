//! The board for playouts: quick, forgetful, and held equal to the referee's by a property test.

mod goban;
mod ladder;
mod liberties;
mod point_map;
mod relations;
mod shape;
mod tactics;
mod topology;

pub use goban::{EMPTY, Goban, Stone};
pub use point_map::{NOWHERE, PointMap, Spot};
pub use relations::{Relation, Relations, USUAL_SOURCES};
pub(crate) use shape::Kind;
pub use tactics::{Outlook, SmallSet};
pub use topology::Topology;
