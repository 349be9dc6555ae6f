//! Internal to anygo, with no stable interface: exact values and thermographs, between two colours.
//!
//! [`solve`] searches a small game to its end within [`Limits`] of time and memory, and gives a [`Solution`]: the
//! value with perfect play, or bounds on it. A [`Region`] is a part of a position that no play elsewhere touches, and
//! its [`Thermograph`] says what it is worth at each temperature. Both work on a board of at most 64 points, kept as
//! the bits of a number, and say why they cannot answer with an [`Unsolvable`].
//!
//! ```
//! use anygo_rules::{Game, Points, Rules, Settings};
//! use anygo_solver::{Limits, solve};
//!
//! let settings = Settings::from_json(&serde_json::json!({"board": "2x2", "komi": 0}))?;
//! let solution = solve(&Game::new(Rules::new(&settings)?), Limits::default())?;
//! assert_eq!(solution.value(), Some(Points::whole(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod error;
mod exact;
mod limits;
mod region;
mod safety;
mod symmetry;
mod thermo;

pub use error::Unsolvable;
pub use exact::{Solution, Turn, solve, solve_region};
pub use limits::Limits;
pub use region::{MOST_POINTS, Region};
pub use thermo::{Initiative, LocalPlay, Start, Thermograph};
