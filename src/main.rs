//! The `anygo` program.

fn main() {}
