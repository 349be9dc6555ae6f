//! The arguments of a command.

use std::time::Duration;

use anygo_board::{Board, Point};
use anygo_rules::{Color, Points, Rules, excerpt};
use serde_json::Value;

use super::protocol::Failure;

/// The protocol's largest integer, and so its longest time in seconds.
const MAX_INT: u32 = i32::MAX.unsigned_abs();
/// The referee's limits on a number of points. No game can tell a komi beyond them from one at them.
const MAX_KOMI: f64 = 100_000.0;
const KOMI_STEPS: i64 = 10_000;

/// The words of a line that have not been read yet.
#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.0.trim_start_matches(' ');
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        self.0 = rest;
        (!word.is_empty()).then_some(word)
    }
}

impl<'a> Words<'a> {
    pub fn peek(mut self) -> Option<&'a str> {
        self.next()
    }

    /// Refuses a word that is left. Every command calls this before it changes anything.
    pub fn end(self) -> Result<(), Failure> {
        self.peek().map_or(Ok(()), |word| Err(expected("no more arguments", word)))
    }

    /// Reads the one argument that is left.
    pub fn only<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T, Failure>) -> Result<T, Failure> {
        let value = read(&mut self)?;
        self.end().map(|()| value)
    }

    /// Reads an argument that may be left out at the end of the line.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Failure>) -> Result<Option<T>, Failure> {
        self.peek().map(|_| read(self)).transpose()
    }

    pub fn word(&mut self, what: &str) -> Result<&'a str, Failure> {
        self.next().ok_or_else(|| Failure::syntax(format_args!("{what} is missing")))
    }

    pub fn read<T>(&mut self, what: &str, read: impl FnOnce(&str) -> Option<T>) -> Result<T, Failure> {
        let word = self.word(what)?;
        read(word).ok_or_else(|| expected(what, word))
    }

    pub fn int(&mut self) -> Result<u32, Failure> {
        self.read("a whole number", |word| word.parse().ok().filter(|&number| number <= MAX_INT))
    }

    /// Some clients send fractions of a second, and some go below zero when the time is up.
    pub fn seconds(&mut self) -> Result<Duration, Failure> {
        let seconds = self.read("a number of seconds", finite)?;
        Ok(Duration::from_secs_f64(seconds.clamp(0.0, MAX_INT.into())))
    }

    /// Seconds, where a negative number means that there is no limit.
    pub fn limit(&mut self) -> Result<Option<Duration>, Failure> {
        let is_negative = self.peek().and_then(finite).is_some_and(|seconds| seconds < 0.0);
        Ok(Some(self.seconds()?).filter(|_| !is_negative))
    }

    /// Any float, as the protocol demands, and any exact number.
    pub fn komi(&mut self) -> Result<Points, Failure> {
        let nearest = |komi: f64| (komi.clamp(-MAX_KOMI, MAX_KOMI) * KOMI_STEPS as f64).round() as i64;
        self.read("a number", |word| {
            word.parse().ok().or(finite(word).map(|komi| Points::fraction(nearest(komi), KOMI_STEPS)))
        })
    }

    pub fn color(&mut self, rules: &Rules) -> Result<Color, Failure> {
        self.read("a colour of this game", |word| word.parse().ok().filter(|&color| rules.colors.contains(color)))
    }

    /// The rest of the line.
    pub fn json(self) -> Result<Value, Failure> {
        serde_json::from_str(self.0).map_err(|error| Failure::syntax(format_args!("not JSON: {error}")))
    }
}

/// A point, or `None` for a pass. A well-formed vertex that is not on the board fails with `off_board`.
pub fn vertex(word: &str, board: &Board, off_board: &'static str) -> Result<Option<Point>, Failure> {
    if word.eq_ignore_ascii_case("pass") {
        return Ok(None);
    }
    let row = word.strip_prefix(|letter: char| letter.is_ascii_alphabetic() && !letter.eq_ignore_ascii_case(&'i'));
    match board.point(word) {
        Some(point) => Ok(Some(point)),
        None if row.is_some_and(|row| row.parse::<u8>().is_ok_and(|row| row > 0)) => {
            Err(Failure::fixed(off_board, format_args!("the board has no point {:?}", excerpt(word))))
        }
        None => Err(expected("a point of this board", word)),
    }
}

pub fn vertex_name(board: &Board, point: Option<Point>) -> &str {
    point.map_or("pass", |point| board.name(point))
}

pub fn names(board: &Board, points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| board.name(point)).collect::<Vec<_>>().join(" ")
}

pub fn expected(what: &str, word: &str) -> Failure {
    Failure::syntax(format_args!("expected {what}, not {:?}", excerpt(word)))
}

fn finite(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}
