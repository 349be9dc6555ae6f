//! The analysis commands of Leela Zero and KataGo.

use std::time::{Duration, Instant};

use anygo_rules::{Color, Game};

use super::engine::{Engine, Focus};
use super::game::BAD_VERTEX_LIST;
use super::protocol::{Failure, Protocol};
use super::report::{Dialect, Form};
use super::words::{Words, expected, vertex};

/// The search looks for input this often.
const SLICE: Duration = Duration::from_millis(50);
const USUAL_INTERVAL: Duration = Duration::from_secs(1);
const CENTISECOND: Duration = Duration::from_millis(10);
/// The tree keeps no ownership, so a report on a finished search needs new playouts for that.
const OWNERSHIP_PLAYOUTS: u64 = 200;

/// What the client has asked for.
struct Request {
    color: Color,
    interval: Duration,
    focus: Focus,
    form: Form,
}

/// Reports on the position until the next line of input.
pub fn analyze(
    engine: &mut Engine,
    words: Words,
    protocol: &mut Protocol,
    dialect: Dialect,
) -> Result<String, Failure> {
    let Request { color, interval, focus, form } = Request::read(words, &engine.client.game, dialect)?;
    let game = engine.client.with_turn(color)?;
    protocol.begin_stream()?;
    let (mut due, mut has_reported) = (Instant::now() + interval, false);
    loop {
        let began = Instant::now();
        let analysis = engine.analyze(&game, &focus, SLICE);
        // A search that has nothing left to do comes back early, and must not spin.
        let is_over = protocol.has_input(SLICE.saturating_sub(began.elapsed()));
        let is_due = if is_over { !has_reported } else { Instant::now() >= due };
        if is_due {
            protocol.stream(&form.report(&analysis, &game, engine))?;
            (due, has_reported) = (Instant::now() + interval.saturating_sub(SLICE / 2), true);
        }
        if is_over {
            return Ok(String::new());
        }
    }
}

/// Makes the move that `genmove` would, and reports on the search for it.
pub fn genmove(
    engine: &mut Engine,
    words: Words,
    protocol: &mut Protocol,
    dialect: Dialect,
) -> Result<String, Failure> {
    let Request { color, focus, form, .. } = Request::read(words, &engine.client.game, dialect)?;
    let game = engine.client.with_turn(color)?;
    let choice = engine.choose_in(game.clone(), &focus)?;
    let analysis = engine.findings(&game, &focus, if form.has_ownership { OWNERSHIP_PLAYOUTS } else { 1 });
    let report = form.report(&analysis, &game, engine);
    let name = engine.make(choice)?;
    protocol.begin_stream()?;
    protocol.stream(&report)?;
    Ok(format!("play {name}"))
}

impl Request {
    fn read(mut words: Words, game: &Game, dialect: Dialect) -> Result<Self, Failure> {
        let (mut color, mut interval) = (game.status().to_play, USUAL_INTERVAL);
        let (mut focus, mut form) = (Focus::default(), Form::new(dialect));
        if words.peek().is_some_and(|word| word.parse::<Color>().is_ok()) {
            color = words.color(game.rules())?;
        }
        if words.peek().is_some_and(|word| word.starts_with(|first: char| first.is_ascii_digit())) {
            interval = CENTISECOND * words.int()?;
        }
        while let Some(key) = words.next() {
            match key {
                "interval" => interval = CENTISECOND * words.int()?,
                "minmoves" => form.min_moves = words.int()? as usize,
                "maxmoves" => form.max_moves = words.int()? as usize,
                "allow" | "avoid" => restrict(&mut focus, key, &mut words, game)?,
                _ => {
                    let part = form.part(key).ok_or_else(|| expected("a colour, an interval or an option", key))?;
                    *part = words.read("true or false", |word| word.to_lowercase().parse().ok())?;
                }
            }
        }
        focus.notes_ownership_by_move = form.has_ownership_of_moves;
        Ok(Self { color, interval, focus, form })
    }
}

/// Reads the arguments of `allow` or `avoid`.
fn restrict(focus: &mut Focus, key: &str, words: &mut Words, game: &Game) -> Result<(), Failure> {
    let (color, list, depth) = (words.color(game.rules())?, words.word("a list of points")?, words.int()? as usize);
    let names = list.split(',').filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("resign"));
    let moves = names.map(|name| vertex(name, game.board(), BAD_VERTEX_LIST)).collect::<Result<Vec<_>, _>>()?;
    if key == "allow" {
        focus.restrictions.allow(color, &moves, depth);
    } else {
        focus.restrictions.avoid(color, &moves, depth);
    }
    Ok(())
}
