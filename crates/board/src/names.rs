//! The names of points: storing them, looking them up, and which ones a file may give.

use std::collections::BTreeMap;

use crate::error::quoted;
use crate::{MAX_NAME_LENGTH, Point};

/// Every point's name, in one string: a board is built for each record read, so it allocates little.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Names {
    text: String,
    /// Where each name starts, and lastly where the text ends.
    starts: Vec<u32>,
}

impl Names {
    /// Asks `write` to append the name for each index.
    pub fn build(len: usize, mut write: impl FnMut(usize, &mut String)) -> Self {
        let mut text = String::with_capacity(3 * len);
        let mut starts = Vec::with_capacity(len + 1);
        starts.push(0);
        for index in 0..len {
            write(index, &mut text);
            starts.push(text.len() as u32);
        }
        Self { text, starts }
    }

    pub fn get(&self, index: usize) -> &str {
        &self.text[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}

/// Finds a point by its name, whatever the case and the space around it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NameIndex(BTreeMap<String, Point>);

impl NameIndex {
    pub fn get(&self, name: &str) -> Option<Point> {
        self.0.get(&folded(name)).copied()
    }

    /// Adds a name, and returns the point that had it before.
    pub fn insert(&mut self, name: &str, point: Point) -> Option<Point> {
        self.0.insert(folded(name), point)
    }
}

impl<'a> FromIterator<(&'a str, Point)> for NameIndex {
    fn from_iter<I: IntoIterator<Item = (&'a str, Point)>>(names: I) -> Self {
        Self(names.into_iter().map(|(name, point)| (folded(name), point)).collect())
    }
}

/// By way of capitals, so that "ß" meets "SS" and the two small sigmas meet each other.
fn folded(name: &str) -> String {
    name.trim().chars().flat_map(char::to_lowercase).flat_map(char::to_uppercase).collect()
}

/// Accepts a name that needs no escaping in a list with commas, in SGF, in a terminal or in SVG.
pub(crate) fn check(name: &str) -> Result<(), String> {
    let is_allowed = |c: char| (c.is_alphanumeric() && !is_blank_letter(c)) || "_-.:".contains(c);
    let fault = if name.is_empty() {
        "is empty".to_owned()
    } else if name.chars().count() > MAX_NAME_LENGTH {
        format!("is longer than {MAX_NAME_LENGTH} characters")
    } else if let Some(other) = name.chars().find(|&c| !is_allowed(c)) {
        format!("has {other:?}, but a name may have only letters, digits and _ - . :")
    } else if ["PASS", "RESIGN"].contains(&folded(name).as_str()) {
        "is the name of a move".to_owned()
    } else {
        return Ok(());
    };
    Err(format!("the name {} {fault}", quoted(name)))
}

/// The Hangul fillers count as letters, but show as nothing.
fn is_blank_letter(c: char) -> bool {
    matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}')
}
