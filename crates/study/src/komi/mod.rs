//! Komi: the table of results by komi, and the fair komi of any game. `docs/internals/study.md` has the method.

mod exact;
mod fit;
mod game;
mod self_play;
mod table;

pub use exact::{is_symmetric, solved};
pub use fit::{Fit, GameResult};
pub use self_play::{Sample, SelfPlay};
pub use table::KomiTable;
