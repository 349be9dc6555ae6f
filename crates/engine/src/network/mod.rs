//! A small neural network that sees any board as a graph. `docs/internals/network.md` describes it and its training.
//!
//! A [`Network`] holds the weights, and an [`Inference`] runs them on one board: it answers a [`Question`] with an
//! [`Opinion`]. The search knows neither, but only the traits [`Model`] and [`Evaluator`].

mod evaluator;
mod forward;
mod inference;
mod inputs;
mod kernels;
mod messages;
mod planes;
mod weights;
mod zones;

pub use evaluator::{Evaluator, Model, Opinion, PerColor, Question, Recent, Value};
pub use inference::Inference;
pub use inputs::Inputs;
pub use kernels::Kernel;
pub use planes::Planes;
pub use weights::{Network, Weights, WeightsError};
pub use zones::Zones;
