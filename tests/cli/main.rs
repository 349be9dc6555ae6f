//! Tests of the `anygo` program, run as a user runs it.
#![cfg(feature = "cli")]

mod board;
mod komi;
mod play;
mod program;
mod referee_records;
mod render;
mod check;
mod convert;
mod interop;
mod wild;
