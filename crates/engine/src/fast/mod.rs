//! The board for playouts: quick, forgetful, and held equal to the referee's by a property test.

mod goban;
mod ladder;
mod liberties;
mod relations;
mod shape;
mod table;
mod tactics;
mod topology;

pub use goban::{EMPTY, Goban, Stone};
pub use relations::{Relation, Relations, USUAL_SOURCES};
pub(crate) use shape::Kind;
pub use table::{NOWHERE, Spot, Table};
pub use tactics::{Few, Outlook};
pub use topology::Topology;
