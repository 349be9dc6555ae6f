//! One line of analysis, in the form of Leela Zero or KataGo.

use anygo_board::{Board, Point};
use anygo_engine::{Analysis, Candidate};
use anygo_rules::Game;

use super::engine::Engine;
use super::words::vertex_name;

/// Standard errors from a win rate down to its lower confidence bound.
const CONFIDENCE: f32 = 1.96;

/// Whose form the reports have.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Dialect {
    #[default]
    Leela,
    Kata,
}

/// What a report tells.
#[derive(Default)]
pub struct Form {
    dialect: Dialect,
    pub min_moves: usize,
    pub max_moves: usize,
    pub has_ownership: bool,
    pub has_ownership_of_moves: bool,
    has_root: bool,
    has_line_visits: bool,
    has_edge_visits: bool,
}

impl Form {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, max_moves: usize::MAX, ..Self::default() }
    }

    /// The switch of the part that KataGo calls `key`.
    pub fn part(&mut self, key: &str) -> Option<&mut bool> {
        match key {
            _ if self.dialect != Dialect::Kata => None,
            "ownership" => Some(&mut self.has_ownership),
            "movesOwnership" => Some(&mut self.has_ownership_of_moves),
            "rootInfo" => Some(&mut self.has_root),
            "pvVisits" => Some(&mut self.has_line_visits),
            "pvEdgeVisits" => Some(&mut self.has_edge_visits),
            _ => None,
        }
    }

    /// The line for the analysis that `engine` has just made of `game`. It is empty if there is no move to show.
    pub fn report(&self, analysis: &Analysis, game: &Game, engine: &mut Engine) -> String {
        let (board, color) = (game.board(), game.status().to_play);
        let ranked = analysis.candidates.iter().enumerate();
        let shown = ranked.filter(|(rank, candidate)| candidate.visits > 0 || *rank < self.min_moves);
        let shown: Vec<_> = shown.take(self.max_moves).map(|(_, candidate)| candidate).collect();
        if shown.is_empty() {
            return String::new();
        }
        let mut parts: Vec<_> = shown.iter().enumerate().map(|(order, shown)| self.info(order, shown, board)).collect();
        if self.has_ownership_of_moves {
            let moves: Vec<_> = shown.iter().map(|candidate| candidate.point).collect();
            for (info, owners) in parts.iter_mut().zip(engine.ownership_of_moves(game, &moves)) {
                *info += &format!(" movesOwnership{}", grid(board, &owners));
            }
        }
        if self.has_root {
            parts.push(root(&analysis.candidates));
        }
        if self.has_ownership {
            let owners = analysis.ownership.iter().map(|shares| {
                shares.iter().map(|(owner, &share)| if owner == color { share } else { -share }).sum::<f32>()
            });
            parts.push(format!("ownership{}", grid(board, &owners.collect::<Vec<_>>())));
        }
        parts.join(" ")
    }

    fn info(&self, order: usize, candidate: &Candidate, board: &Board) -> String {
        let &Candidate { point, visits, win_rate, lead, prior, ref line, ref line_visits } = candidate;
        // The widest error that a rate can have, so that a few lucky visits promise little.
        let bound = win_rate - CONFIDENCE * 0.5 / (visits.max(1) as f32).sqrt();
        let [win_rate, prior, bound] = [win_rate, prior, bound].map(|share| match self.dialect {
            Dialect::Leela => format!("{:.0}", share.clamp(0.0, 1.0) * 10_000.0),
            Dialect::Kata => format!("{:.4}", share.clamp(0.0, 1.0)),
        });
        let lead = if self.dialect == Dialect::Kata { score(lead) } else { String::new() };
        let line = line.iter().map(|&point| vertex_name(board, point)).collect::<Vec<_>>().join(" ");
        let name = vertex_name(board, point);
        let figures = format!("visits {visits} winrate {win_rate}{lead} prior {prior} lcb {bound}");
        let mut info = format!("info move {name} {figures} order {order} pv {line}");
        // The two differ only in a search where several lines share a position.
        for (key, is_wanted) in [(" pvVisits", self.has_line_visits), (" pvEdgeVisits", self.has_edge_visits)] {
            if is_wanted {
                info += key;
                info.extend(line_visits.iter().map(|visits| format!(" {visits}")));
            }
        }
        info
    }
}

/// The means over all visits, also those to moves that are not shown.
fn root(candidates: &[Candidate]) -> String {
    let visits: u64 = candidates.iter().map(|candidate| candidate.visits).sum();
    let mean = |figure: fn(&Candidate) -> f32| {
        let sum: f32 = candidates.iter().map(|candidate| candidate.visits as f32 * figure(candidate)).sum();
        sum / visits.max(1) as f32
    };
    let (win_rate, lead) = (mean(|candidate| candidate.win_rate), mean(|candidate| candidate.lead));
    format!("rootInfo visits {visits} winrate {:.4}{}", win_rate.clamp(0.0, 1.0), score(lead))
}

fn score(lead: f32) -> String {
    format!(" scoreMean {lead:.2} scoreLead {lead:.2}")
}

/// A number for each point: on a flat grid row by row from the top left, as clients draw it, with 0 for a hole.
fn grid(board: &Board, values: &[f32]) -> String {
    let cells: Vec<Option<Point>> = match board.grid().map(|grid| (grid, grid.dimensions())) {
        Some((grid, &[columns, rows])) => {
            (0..rows).rev().flat_map(|row| (0..columns).map(move |column| grid.point_at(&[column, row]))).collect()
        }
        _ => board.points().map(Some).collect(),
    };
    let value = |cell: Option<Point>| cell.and_then(|point| values.get(point.index())).unwrap_or(&0.0);
    cells.into_iter().map(|cell| format!(" {:.3}", value(cell))).collect()
}
