use anygo_arena::{Estimate, Report, Sprt, Standing, Verdict};
use serde_json::json;

/// The standing after games with these margins.
fn standing(colors: usize, margins: impl IntoIterator<Item = i32>) -> Standing {
    let mut standing = crate::terms(&json!({"colors": colors}), 0).standing();
    for margin in margins {
        let (winner, share) =
            [(Some("second"), "0"), (None, "0.5"), (Some("first"), "1")][(margin.signum() + 1) as usize];
        let report = json!({
            "game": 1, "first_color": "black", "result": "", "winner": winner, "share": share,
            "margin": margin.to_string(), "moves": 0, "bids": [], "temperatures": [], "forfeits": [], "stopped": false,
        });
        standing.add(&serde_json::from_value::<Report>(report).expect("a report"));
    }
    standing
}

fn record(colors: usize, wins: usize, losses: usize) -> Standing {
    standing(colors, [vec![1; wins], vec![-1; losses]].concat())
}

#[track_caller]
fn assert_near(estimate: Option<Estimate>, expected: [f64; 3], tolerance: f64) {
    let Estimate { value, low, high } = estimate.expect("an estimate");
    let is_near = [value, low, high].iter().zip(expected).all(|(got, wanted)| (got - wanted).abs() < tolerance);
    assert!(is_near, "{estimate:?}");
}

#[test]
fn the_win_rate_has_wilsons_interval() {
    // Two of the examples in Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    assert_near(record(2, 81, 182).win_rate(), [0.3080, 0.2553, 0.3662], 1e-4);
    assert_near(record(2, 0, 20).win_rate(), [0.0, 0.0, 0.1611], 1e-4);
    assert_eq!(record(2, 0, 0).win_rate(), None);
    let drawn = standing(2, [0, 0, 3, 3]);
    assert_eq!((drawn.draws(), drawn.win_rate().unwrap().value), (2, 0.75));
}

#[test]
fn elo_is_zero_among_equals_and_unbounded_without_a_loss() {
    assert!((record(2, 10, 1).elo().unwrap().value - 400.0).abs() < 1e-9);
    assert!(record(3, 10, 20).elo().unwrap().value.abs() < 1e-9);
    let sweep = record(2, 7, 0).elo().unwrap();
    assert!(sweep.low > 0.0 && sweep.low.is_finite() && sweep.high == f64::INFINITY, "{sweep:?}");
}

#[test]
fn the_margin_has_students_interval() {
    // The standard error is the root of a half, and the quantile for four degrees of freedom 2.7764.
    assert_near(standing(2, 1..=5).margin(), [3.0, 1.0368, 4.9632], 1e-3);
    assert_eq!(standing(2, [4]).margin().unwrap().high, f64::INFINITY);
}

#[test]
fn the_sequential_test_waits_for_both_colours() {
    // At 100 Elo a win is 1.2801 times as likely as among equals, and 1.2801 to the 12th is the first power over 19.
    let sprt = Sprt { low: 0.0, high: 100.0 };
    let verdicts = [10, 12, 13].map(|wins| sprt.verdict(&record(2, wins, 0)));
    assert_eq!(verdicts, [None, Some(Verdict::High), None]);
    assert_eq!(sprt.verdict(&record(2, 0, 10)), Some(Verdict::Low));
}

#[test]
fn the_sequential_test_errs_no_more_often_than_it_says() {
    let (sprt, mut rng) = (Sprt { low: 0.0, high: 200.0 }, fastrand::Rng::with_seed(1));
    for (rate, wrong) in [(0.5, Verdict::High), (0.7597, Verdict::Low)] {
        let mut run = || {
            let (mut wins, mut games) = (0, 0);
            loop {
                wins += (0..2).filter(|_| rng.f64() < rate).count();
                games += 2;
                if let Some(verdict) = sprt.verdict(&record(2, wins, games - wins)) {
                    return verdict;
                }
            }
        };
        let errors = (0..400).filter(|_| run() == wrong).count();
        assert!((4..=26).contains(&errors), "{errors} of 400 at a rate of {rate}");
    }
}
