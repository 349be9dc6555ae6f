//! The analysis commands of Leela Zero and KataGo.

use std::time::{Duration, Instant};

use anygo_board::{Board, Point};
use anygo_engine::{Analysis, Candidate};
use anygo_rules::{Color, Game};

use super::engine::Engine;
use super::table::BAD_VERTEX_LIST;
use super::wire::{Failure, Wire};
use super::words::{Words, expected, vertex, vertex_name};

/// The search looks for input this often.
const SLICE: Duration = Duration::from_millis(50);
const USUAL_INTERVAL: Duration = Duration::from_secs(1);
const CENTISECOND: Duration = Duration::from_millis(10);
/// The tree keeps no ownership, so a report on a finished search needs new playouts for that.
const OWNERSHIP_PLAYOUTS: u64 = 200;
/// Standard errors from a win rate down to its lower confidence bound.
const CONFIDENCE: f32 = 1.96;

/// Whose form the reports have.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Leela,
    Kata,
}

/// What the client wants to be told.
struct Wishes {
    dialect: Dialect,
    color: Color,
    interval: Duration,
    min_moves: usize,
    max_moves: usize,
    allowed: Option<Vec<Option<Point>>>,
    avoided: Vec<Option<Point>>,
    has_ownership: bool,
}

/// Reports on the position until the next line of input.
pub fn analyze(engine: &mut Engine, words: Words, wire: &mut Wire, dialect: Dialect) -> Result<String, Failure> {
    let wishes = Wishes::read(words, &engine.table.game, dialect)?;
    let game = engine.table.with_turn(wishes.color)?;
    wire.begin_stream()?;
    let (mut due, mut has_reported) = (Instant::now() + wishes.interval, false);
    loop {
        let began = Instant::now();
        let analysis = engine.analyze(&game, SLICE);
        // A search that has nothing left to do comes back early, and must not spin.
        let is_over = wire.has_input(SLICE.saturating_sub(began.elapsed()));
        let is_due = if is_over { !has_reported } else { Instant::now() >= due };
        if is_due {
            wire.stream(&wishes.report(&analysis, game.board()))?;
            (due, has_reported) = (Instant::now() + wishes.interval.saturating_sub(SLICE / 2), true);
        }
        if is_over {
            return Ok(String::new());
        }
    }
}

/// Makes the move that `genmove` would, and reports on the search for it.
pub fn genmove(engine: &mut Engine, words: Words, wire: &mut Wire, dialect: Dialect) -> Result<String, Failure> {
    let wishes = Wishes::read(words, &engine.table.game, dialect)?;
    if wishes.allowed.is_some() || !wishes.avoided.is_empty() {
        return Err(Failure::Plain("allow and avoid only filter an analysis, and cannot bind a move".into()));
    }
    let game = engine.table.with_turn(wishes.color)?;
    let choice = engine.choose(wishes.color)?;
    let playouts = if wishes.has_ownership { OWNERSHIP_PLAYOUTS } else { 1 };
    let report = wishes.report(&engine.findings(&game, playouts), game.board());
    let name = engine.make(choice)?;
    wire.begin_stream()?;
    wire.stream(&report)?;
    Ok(format!("play {name}"))
}

impl Wishes {
    fn read(mut words: Words, game: &Game, dialect: Dialect) -> Result<Self, Failure> {
        let mut wishes = Self {
            dialect,
            color: game.status().to_play,
            interval: USUAL_INTERVAL,
            min_moves: 0,
            max_moves: usize::MAX,
            allowed: None,
            avoided: Vec::new(),
            has_ownership: false,
        };
        if words.peek().is_some_and(|word| word.parse::<Color>().is_ok()) {
            wishes.color = words.color(game.rules())?;
        }
        if words.peek().is_some_and(|word| word.starts_with(|first: char| first.is_ascii_digit())) {
            wishes.interval = CENTISECOND * words.int()?;
        }
        while let Some(key) = words.next() {
            match key {
                "interval" => wishes.interval = CENTISECOND * words.int()?,
                "minmoves" => wishes.min_moves = words.int()? as usize,
                "maxmoves" => wishes.max_moves = words.int()? as usize,
                "allow" | "avoid" => wishes.restrict(key, &mut words, game)?,
                "ownership" if dialect == Dialect::Kata => {
                    wishes.has_ownership = words.read("true or false", |word| word.parse().ok())?;
                }
                _ => return Err(expected("a colour, an interval or an option", key)),
            }
        }
        Ok(wishes)
    }

    fn restrict(&mut self, key: &str, words: &mut Words, game: &Game) -> Result<(), Failure> {
        let (color, list, depth) = (words.color(game.rules())?, words.word("a list of points")?, words.int()?);
        let names = list.split(',').filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("resign"));
        let points = names.map(|name| vertex(name, game.board(), BAD_VERTEX_LIST)).collect::<Result<Vec<_>, _>>()?;
        if color == self.color && depth > 0 {
            let list = if key == "allow" { self.allowed.get_or_insert_default() } else { &mut self.avoided };
            list.extend(points);
            list.sort_unstable();
            list.dedup();
        }
        Ok(())
    }

    fn report(&self, analysis: &Analysis, board: &Board) -> String {
        let is_wanted = |candidate: &&Candidate| {
            let is_in = |list: &Vec<Option<Point>>| list.binary_search(&candidate.point).is_ok();
            self.allowed.as_ref().is_none_or(is_in) && !is_in(&self.avoided)
        };
        let wanted = analysis.candidates.iter().filter(is_wanted).enumerate();
        let shown = wanted.filter(|(rank, candidate)| candidate.visits > 0 || *rank < self.min_moves);
        let shown = shown.take(self.max_moves).map(|(_, candidate)| candidate).enumerate();
        let mut parts: Vec<_> = shown.map(|(order, candidate)| self.info(order, candidate, board)).collect();
        if self.has_ownership && !parts.is_empty() {
            parts.push(self.ownership(analysis, board));
        }
        parts.join(" ")
    }

    fn info(&self, order: usize, candidate: &Candidate, board: &Board) -> String {
        let &Candidate { point, visits, win_rate, lead, prior, ref line } = candidate;
        // The widest error that a rate can have, so that a few lucky visits promise little.
        let bound = win_rate - CONFIDENCE * 0.5 / (visits.max(1) as f32).sqrt();
        let [win_rate, prior, bound] = [win_rate, prior, bound].map(|share| match self.dialect {
            Dialect::Leela => format!("{:.0}", share.clamp(0.0, 1.0) * 10_000.0),
            Dialect::Kata => format!("{:.4}", share.clamp(0.0, 1.0)),
        });
        let lead = match self.dialect {
            Dialect::Leela => String::new(),
            Dialect::Kata => format!(" scoreMean {lead:.2} scoreLead {lead:.2}"),
        };
        let line = line.iter().map(|&point| vertex_name(board, point)).collect::<Vec<_>>().join(" ");
        let name = vertex_name(board, point);
        let figures = format!("visits {visits} winrate {win_rate}{lead} prior {prior} lcb {bound}");
        format!("info move {name} {figures} order {order} pv {line}")
    }

    /// On a flat grid row by row from the top left, as clients draw it, with 0 for a hole.
    fn ownership(&self, analysis: &Analysis, board: &Board) -> String {
        let cells: Vec<Option<Point>> = match board.grid().map(|grid| (grid, grid.dimensions())) {
            Some((grid, &[columns, rows])) => {
                (0..rows).rev().flat_map(|row| (0..columns).map(move |column| grid.point_at(&[column, row]))).collect()
            }
            _ => board.points().map(Some).collect(),
        };
        let lead = |point: Point| {
            let shares = analysis.ownership.get(point.index())?;
            Some(shares.iter().map(|(color, &share)| if color == self.color { share } else { -share }).sum::<f32>())
        };
        let values = cells.into_iter().map(|cell| format!(" {:.3}", cell.and_then(lead).unwrap_or(0.0)));
        format!("ownership{}", values.collect::<String>())
    }
}
