//! What is kept of one game of a match. Its JSON is printed and stored, so fields may only be added.

use std::collections::BTreeMap;
use std::fmt;

use anygo_rules::{Color, ColorSet, Effect, Game, Outcome, Points};
use serde::{Deserialize, Serialize};

/// One of the two sides of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The side from which every figure is seen.
    First,
    /// Its opponent.
    Second,
}

impl Side {
    /// The side that plays `color` where the first side has `first`.
    pub fn of(color: Color, first: Color) -> Self {
        if color == first { Self::First } else { Self::Second }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(if *self == Self::First { "first" } else { "second" })
    }
}

/// A player that was put out of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// Its side.
    pub player: Side,
    /// Its colour.
    pub color: Color,
    /// What it did.
    pub reason: String,
}

/// One game of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Its number, from 1.
    pub game: usize,
    /// The first side's colour.
    pub first_color: Color,
    /// The result, which is `Void` for a game that was stopped.
    pub result: String,
    /// The side that won, unless the sides share the game.
    pub winner: Option<Side>,
    /// The first side's share of the win.
    pub share: Points,
    /// The first side's lead over the best of the others, if the game was counted with it still in.
    pub margin: Option<Points>,
    /// Each colour's score, if the game was counted.
    pub score: Option<BTreeMap<Color, Points>>,
    /// The number of plays and passes.
    pub moves: usize,
    /// The bids for each round that had any.
    pub bids: Vec<BTreeMap<Color, Points>>,
    /// The temperature of each of those rounds.
    pub temperatures: Vec<Points>,
    /// Who was put out.
    pub forfeits: Vec<Forfeit>,
    /// Whether the game reached the limit of moves.
    pub stopped: bool,
}

impl Report {
    pub(super) fn new(number: usize, first: Color, game: &Game, forfeits: Vec<Forfeit>) -> Self {
        let (colors, playing) = (game.rules().colors, game.status().playing);
        let winners = game.outcome().map(Outcome::winners).filter(|winners| !winners.is_empty()).unwrap_or(playing);
        // Where none of the players could even start, none has beaten another.
        let have_all_failed = forfeits.len() == colors.len();
        let winners: ColorSet = if have_all_failed { colors } else { winners };
        let score = game.outcome().and_then(Outcome::score);
        let margin = score
            .filter(|_| playing.contains(first))
            .and_then(|score| playing.without(first).iter().map(|color| score[first] - score[color]).min());
        let (mut bids, mut temperatures) = (Vec::new(), Vec::new());
        for effect in game.entries().flat_map(|entry| entry.effects) {
            let Effect::RoundBegan(round) = effect else { continue };
            let opened: BTreeMap<_, _> = round.bids.iter().filter_map(|(color, bid)| Some((color, (*bid)?))).collect();
            if !opened.is_empty() {
                bids.push(opened);
                temperatures.push(round.temperature);
            }
        }
        Self {
            game: number,
            first_color: first,
            result: game.result().filter(|_| !have_all_failed).unwrap_or_else(|| "Void".into()),
            winner: if winners.contains(first) { winners.single().map(|_| Side::First) } else { Some(Side::Second) },
            share: Points::from(usize::from(winners.contains(first))) / winners.len(),
            margin,
            score: score.map(|score| colors.iter().map(|color| (color, score[color])).collect()),
            moves: game.status().moves,
            bids,
            temperatures,
            forfeits,
            stopped: game.outcome().is_none(),
        }
    }
}
