//! The estimator, on made-up games whose fair komi is known, and self-play on small boards.

use anygo_engine::Config;
use anygo_rules::{Color, Rules, Settings};
use anygo_study::komi::{Fit, GameResult, SelfPlay, is_symmetric};
use fastrand::Rng;
use serde_json::{Value, json};

const REACH: f64 = 100.0;

fn rules(settings: Value) -> Rules {
    Rules::new(&Settings::from_json(&settings).expect("settings")).expect("sound settings")
}

fn trials(results: impl IntoIterator<Item = (f64, bool)>) -> Vec<GameResult> {
    results.into_iter().map(|(komi, won)| GameResult { komi, won: won.into() }).collect()
}

#[test]
fn the_interval_holds_the_truth_about_19_times_in_20() {
    let (fair, mut rng) = (7.3, Rng::with_seed(1));
    // The leads have far heavier tails than the model's, and the komi tried is off centre.
    for (games, width) in [(150, 3.0), (40, 3.0), (40, 20.0)] {
        let mut game = || {
            let komi = f64::from(rng.i32(3..14)) + 0.5;
            (komi, komi > fair + width * (std::f64::consts::PI * (rng.f64() - 0.5)).tan())
        };
        let fits = (0..200).map(|_| Fit::new(&trials((0..games).map(|_| game())), REACH).unwrap());
        let holds = |fit: &Fit| fit.low.is_none_or(|low| low <= fair) && fit.high.is_none_or(|high| fair <= high);
        let held = fits.filter(holds).count();
        assert!((182..=199).contains(&held), "{held} of 200, with {games} games and a width of {width}");
    }
}

#[test]
fn where_komi_alone_decides_the_interval_is_the_gap() {
    let games = (0..60).map(|game| 22.5 + f64::from(game % 6)).map(|komi| (komi, komi > 25.0));
    let Fit { komi, low, high } = Fit::new(&trials(games), REACH).unwrap();
    assert!((komi - 25.0).abs() < 0.01 && low.unwrap() >= 24.5 && high.unwrap() <= 25.5, "{komi} {low:?} {high:?}");
}

#[test]
fn games_that_rule_nothing_out_leave_the_interval_open() {
    let all_lost = Fit::new(&trials([(5.5, false); 40]), REACH).unwrap();
    assert!(all_lost.low.is_some() && all_lost.high.is_none(), "{all_lost:?}");
    let no_trend = Fit::new(&trials([(1.5, true), (1.5, false), (9.5, true), (9.5, false)].repeat(20)), REACH).unwrap();
    assert_eq!((no_trend.low, no_trend.high), (None, None));
    let too_few = Fit::new(&trials([(1.5, false), (2.5, true)].repeat(4)), REACH).unwrap();
    assert_eq!((too_few.low, too_few.high), (None, None));
    assert_eq!(Fit::new(&[], REACH), None);
}

fn fit(settings: Value, level: u8, games: usize, threads: usize) -> Fit {
    let plan = SelfPlay {
        games,
        time: None,
        is_stopped: || false,
        strength: Config::level(level).expect("a level"),
        threads,
        seed: 1,
    };
    let rules = rules(settings);
    let sample = plan.run(&rules, &|| {});
    assert_eq!(sample.games, games);
    sample.fit(&rules, Color::White).expect("results")
}

#[test]
fn self_play_finds_that_black_takes_all_of_3x3_from_any_first_guess() {
    for first_guess in [-5, 50] {
        let Fit { komi, low, high } = fit(json!({"board": 3, "komi": first_guess}), 6, 40, 1);
        assert!((komi - 9.0).abs() < 1.0 && low.unwrap() <= 9.0 && high.unwrap() >= 9.0, "{komi} {low:?} {high:?}");
    }
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    assert_eq!(fit(json!({"board": 5}), 1, 20, 1), fit(json!({"board": 5}), 1, 20, 3));
}

#[test]
fn bidding_is_even_only_from_an_empty_board() {
    let is_even = |settings| is_symmetric(&rules(settings));
    assert!(is_even(json!({"rules": "bid"})) && is_even(json!({"bidding": "auction", "colors": 3})));
    assert!(!is_even(json!({})) && !is_even(json!({"rules": "bid", "handicap": 2})));
    assert!(!is_even(json!({"rules": "bid", "setup": {"white": ["D4"]}})));
}
