//! Internal to anygo, with no stable interface: boards as graphs.
//!
//! The rules know points and neighbours only. Coordinates exist for names and for drawing.
//!
//! ```
//! use anygo_board::Board;
//!
//! let board = Board::from_spec("torus:9")?;
//! let corner = board.point("a1").expect("a point of the board");
//! let around: Vec<&str> = board.neighbors(corner).iter().map(|&point| board.name(point)).collect();
//! assert_eq!(around, ["B1", "J1", "A2", "A9"]);
//! # Ok::<(), anygo_board::BoardError>(())
//! ```

mod adjacency;
mod board;
mod error;
mod graph;
mod grid;
mod handicap;
mod names;
mod point;
mod spec;

pub use board::Board;
pub use error::BoardError;
pub use graph::{Graph, GraphPoint};
pub use grid::{Grid, Wrap, column_name};
pub use point::Point;

/// The most points that a board may have.
pub const MAX_POINTS: usize = 4096;
/// The most neighbours that a point may have.
pub const MAX_NEIGHBORS: usize = 32;
/// The most lines that a grid may have in any direction, which is also the limit of SGF.
pub const MAX_SIDE: usize = 52;
