//! Runs the network's blocks forwards and backwards, for training without a graphics card.
//!
//! On a processor PyTorch spends most of a step in these blocks. Here they are multiplied in 16 bits, as the engine
//! does, and a few boards at a time, which stay in the cache. The outputs, the losses and the optimiser are PyTorch's.
//!
//! A [`Trunk`] is made from the [`Parameters`]. It takes a [`Graph`] forwards and leaves a [`Tape`], and with that
//! adds the gradients to further `Parameters`.

mod buffers;
mod graph;
mod layer;
mod messages;
mod product;
mod trunk;

pub use graph::{Graph, KINDS, Lists, Position};
pub use trunk::{Parameters, Tape, Trunk};
