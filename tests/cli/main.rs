//! Tests of the `anygo` program, run as a user runs it.
#![cfg(feature = "cli")]

mod board;
mod komi;
mod program;
mod render;
