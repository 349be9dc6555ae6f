//! Tests of a table, through what the server may call.

mod allowance;
mod clocks;
mod comparison;
mod computer;
mod counting;
mod disputes;
mod log;
mod opening;
mod records;
mod refusals;
mod review;
mod room;
mod seats;
mod steps;
mod undo;
mod upgrading;
mod wooden;
