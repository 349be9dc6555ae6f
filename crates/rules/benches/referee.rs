//! Whether a play costs more late in a long game, and how much memory a whole game on the largest board takes.
//!
//! It fails if the length of the game makes a play dearer than the target allows, or the memory is over its target.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anygo_board::Point;
use anygo_rules::{Action, Color, Game, Phase};
use anygo_testkit::new_game;
use fastrand::Rng;
use serde_json::json;

const EARLY: usize = 30;
const LATE: usize = 3000;
/// The plays that are timed, around each of those moves.
const WINDOW: usize = 40;
/// A move by which a small board is as full as it gets.
const SHORT: usize = 300;
const GAMES: u64 = 8;
const REPEATS: usize = 15;
const HELD_GAMES: usize = 1000;
const MOST_RATIO: f64 = 1.5;
const MOST_MEGABYTES: f64 = 100.0;

fn main() -> ExitCode {
    // First, before anything else has raised the peak.
    let mut is_met = whole_game("16x16x16");
    println!("\nThe memory of one game on 19x19, among {HELD_GAMES}");
    black_box([200, 290].map(hold_games));
    println!("\nA play at move {LATE} against one at move {EARLY} (target: at most {MOST_RATIO})");
    for board in ["9x9", "19x19", "52x52", "16x16x16"] {
        let games: Vec<Game> = (0..GAMES).map(|seed| long_game(board, seed)).collect();
        is_met &= compare(board, "the referee alone", &games, |_| {});
        is_met &= compare(board, "with the state as JSON", &games, |game| {
            black_box(serde_json::to_string(&game.whole_view().state()).expect("a state is JSON"));
        });
    }
    println!("A late board has more stones to join, capture and list. The last figure leaves that out: it sets the");
    println!("late plays against the very same plays, on the same stones, at move {EARLY} of a game.");
    println!("\nAn undo at move {LATE} against one at move {SHORT}, with as many stones (at most {MOST_RATIO})");
    is_met &= compare_undo("9x9");
    println!("\nThe list of legal plays in random games under Ing's ko rule");
    ["3x3", "9x9", "19x19", "honeycomb:3", "4x4x4", "40x1"].into_iter().for_each(time_ing_ko);
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A random legal play for the colour whose turn it is, among those that `is_wanted`.
fn random_play(game: &Game, rng: &mut Rng, is_wanted: impl Fn(Point) -> bool) -> Option<Action> {
    let is_fine = |&point: &Point| is_wanted(point) && game.is_legal(point);
    let guesses = (0..50).map(|_| Point::new(rng.usize(..game.board().len())));
    let point = guesses.chain(game.board().points()).find(is_fine)?;
    Some(Action::play(game.status().to_play, point))
}

/// Players who fill their own eyes can go on for ever.
fn long_game(board: &str, seed: u64) -> Game {
    let (mut game, mut rng) = (new_game(json!({"board": board})).0, Rng::with_seed(seed));
    for _ in 0..LATE + WINDOW {
        let turn = random_play(&game, &mut rng, |_| true).unwrap_or(Action::pass(game.status().to_play));
        game.act(turn).expect("the game goes on");
    }
    game
}

/// The game's last stones and plays, reached from an edit in as few moves as the early ones.
fn without_its_past(game: &Game) -> Game {
    let cut = LATE - EARLY + 1;
    let mut before = game.clone();
    before.truncate(cut);
    let stones = game.board().points().filter_map(|point| Some((before.position().at(point)?, point))).collect();
    let edit = Action::Edit { stones, empty: Vec::new(), to_play: Some(before.status().to_play) };
    let mut short = Game::new(game.rules().clone());
    for action in [edit].into_iter().chain(game.actions().skip(cut)) {
        short.act(action).expect("a shorter past bans nothing more");
    }
    short
}

fn compare(board: &str, what: &str, games: &[Game], answer: impl Fn(&Game)) -> bool {
    let short: Vec<Game> = games.iter().map(without_its_past).collect();
    let [early, same_stones, late] = [(games, EARLY), (&short, EARLY), (games, LATE)].map(|(games, around)| {
        let total: Duration = games.iter().map(|game| time_window(game, around - WINDOW / 2, &answer)).sum();
        total.as_secs_f64() * 1e6 / (games.len() * WINDOW) as f64
    });
    let (ratio, by_past) = (late / early, late / same_stones);
    println!(
        "{board:>9}  {what:<23} {early:>6.2} µs early, {late:>6.2} µs late: ratio {ratio:>5.2}; \
         with the same stones, {by_past:.2}"
    );
    by_past <= MOST_RATIO
}

fn compare_undo(board: &str) -> bool {
    const UNDOS: usize = 128;
    let games: Vec<Game> = (0..GAMES).map(|seed| long_game(board, seed)).collect();
    let [early, late] = [SHORT, LATE].map(|moves| {
        let time_once = |game: &Game| {
            let mut game = game.clone();
            game.truncate(moves);
            let start = Instant::now();
            (0..UNDOS).for_each(|_| _ = black_box(game.undo()));
            start.elapsed()
        };
        let total: Duration = games.iter().filter_map(|game| (0..REPEATS).map(|_| time_once(game)).min()).sum();
        total.as_secs_f64() * 1e6 / (games.len() * UNDOS) as f64
    });
    println!("{board:>9}  {early:>6.2} µs early, {late:>6.2} µs late: ratio {:>5.2}", late / early);
    late / early <= MOST_RATIO
}

/// The search for a ko has no simple bound, so its slowest case is worth watching.
fn time_ing_ko(board: &str) {
    let mut times = Vec::new();
    for seed in 0..GAMES {
        let (mut game, mut rng) = (new_game(json!({"board": board, "rules": "ing"})).0, Rng::with_seed(seed));
        while game.phase() == Phase::Playing && game.status().moves < 1000 {
            let start = Instant::now();
            let legal = game.legal().points;
            times.push(start.elapsed().as_secs_f64() * 1e3);
            let color = game.status().to_play;
            let turn = rng.choice(legal).map_or(Action::pass(color), |point| Action::play(color, point));
            game.act(turn).expect("the turn is legal");
        }
    }
    let (mean, most) = (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("{board:>11}  {mean:>6.3} ms on average, {most:>6.1} ms at most");
}

/// The best time for the actions of `game` that follow the first `skipped`.
fn time_window(game: &Game, skipped: usize, answer: impl Fn(&Game)) -> Duration {
    let actions: Vec<Action> = game.actions().take(skipped + WINDOW).collect();
    let time_once = |_| {
        let mut replay = Game::new(game.rules().clone());
        actions[..skipped].iter().for_each(|action| replay.act(action.clone()).expect("it was legal before"));
        let start = Instant::now();
        for action in &actions[skipped..] {
            replay.act(action.clone()).expect("it was legal before");
            answer(&replay);
        }
        start.elapsed()
    };
    (0..REPEATS).map(time_once).min().unwrap_or_default()
}

/// Plays until only eyes are left, and counts.
fn whole_game(board: &str) -> bool {
    let (mut game, mut rng) = (new_game(json!({"board": board})), Rng::with_seed(0));
    while game.phase() == Phase::Playing {
        let color = game.status().to_play;
        let is_no_eye =
            |point| game.board().neighbors(point).iter().any(|&next| game.position().at(next) != Some(color));
        let turn = random_play(&game, &mut rng, is_no_eye).unwrap_or(Action::pass(color));
        game.0.act(turn).expect("the turn is legal");
        black_box(game.whole_view().to_json());
    }
    black_box(game.accept(Color::Black, "").accept(Color::White, "").history_json());
    let (points, moves, result) = (game.board().len(), game.status().moves, game.result().unwrap_or_default());
    let megabytes = process_megabytes("VmHWM:");
    let peak = megabytes.map_or("is known only on Linux".into(), |size| format!("{size:.1} MB"));
    println!("A whole game on {points} points ({moves} moves, {result}): peak memory {peak}");
    println!("  target: at most {MOST_MEGABYTES} MB");
    megabytes.is_none_or(|size| size <= MOST_MEGABYTES)
}

/// Games of so many random plays on a shared board, which the caller keeps so that their memory is not used again.
fn hold_games(moves: usize) -> Vec<Game> {
    let (rules, mut rng) = (new_game(json!({"board": 19})).rules().clone(), Rng::with_seed(0));
    let before = process_megabytes("VmRSS:");
    let play = |_| {
        let mut game = Game::new(rules.clone());
        for _ in 0..moves {
            game.act(random_play(&game, &mut rng, |_| true).expect("the board has room")).expect("the play is legal");
        }
        game
    };
    let games: Vec<Game> = (0..HELD_GAMES).map(play).collect();
    if let Some((before, after)) = before.zip(process_megabytes("VmRSS:")) {
        println!("  at move {moves}: {:.1} kB", (after - before) * 1e3 / HELD_GAMES as f64);
    }
    games
}

fn process_megabytes(figure: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix(figure))?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
