//! Internal to anygo, with no stable interface: boards as graphs.
//!
//! A [`Board`] is made from a spec such as `19` or `torus:9`, from a picture, or from a [`Graph`] in JSON. It numbers
//! its [`Point`]s from 0, and the rules know only those and their neighbours. Coordinates exist for names and for
//! drawing: a [`Grid`] has the columns and rows of a board that has any, and a [`Layout`] puts any board on a page.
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
mod file;
mod flood;
mod graph;
mod grid;
mod handicap;
mod layout;
mod names;
mod picture;
mod point;
mod shapes;
mod spacing;
mod spec;
mod vector;

pub use board::Board;
pub use error::{BoardError, BoardReason};
pub use graph::{Graph, GraphPoint};
pub use grid::{Grid, Wrap, column_name};
pub use layout::Layout;
pub use point::Point;

/// The most points that a board may have.
pub const MAX_POINTS: usize = 4096;
/// The most neighbours that a point may have.
pub const MAX_NEIGHBORS: usize = 32;
/// The most lines that a grid may have in any direction, which is also the limit of SGF.
pub const MAX_SIDE: usize = 52;
/// The most characters in the name of a point.
pub const MAX_NAME_LENGTH: usize = 32;
/// The most bytes in a board file.
pub const MAX_FILE_BYTES: usize = 16 << 20;
