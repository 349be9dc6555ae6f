//! The referee, tried against the rules, known answers and a second, naive referee.

mod generator;
