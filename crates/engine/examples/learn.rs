//! Fits the weights of the move features to a teacher's policy, and prints them.
//!
//! It reads the games of `scripts/label_moves.py` from standard input. docs/internals/search.md has the whole command.

use std::error::Error;

use anygo_board::Board;
use anygo_engine::fast::{EMPTY, Goban, NOWHERE, Spot, Stone, Topology};
use anygo_engine::knowledge::{FEATURES, Family, Feature, FeatureExtractor, Purpose, pattern_features, write_weights};
use serde_json::Value;

const EPOCHS: usize = 12;
const LEARNING_RATE: f32 = 0.1;
/// Pulls the weight of a rare feature towards 0.
const DECAY: f32 = 2e-4;
/// One position in so many is kept out of training, to measure by.
const HELD_OUT: usize = 10;

/// The plays in one position: the features of each, and the teacher's probability.
type Lesson = Vec<(Vec<Feature>, f32)>;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut for_search, mut for_playouts) = (Vec::new(), Vec::new());
    for line in std::io::stdin().lines() {
        add_game(&serde_json::from_str(&line?)?, &mut for_search, &mut for_playouts).ok_or("a game is malformed")?;
    }
    let mut weights = vec![0.0; FEATURES];
    for (name, lessons) in [("search", for_search), ("playouts", for_playouts)] {
        let (test, training) = lessons.split_at(lessons.len() / HELD_OUT);
        fit(&mut weights, training);
        let agreed = test.iter().filter(|lesson| agrees(&weights, lesson)).count();
        let loss = test.iter().map(|lesson| loss(&weights, lesson)).sum::<f32>() / test.len() as f32;
        eprintln!("{name}: the teacher's move in {agreed} of {} held-out positions; loss {loss:.3}", test.len());
    }
    print!("{}", write_weights(&weights));
    Ok(())
}

fn add_game(game: &Value, for_search: &mut Vec<Lesson>, for_playouts: &mut Vec<Lesson>) -> Option<()> {
    let board = Board::from_json(&game["board"]).ok()?;
    let topology = Topology::new(&board);
    let (mut goban, mut extractor, mut last) = (Goban::new(&topology), FeatureExtractor::new(&topology), NOWHERE);
    for (turn, color) in game["turns"].as_array()?.iter().zip([0, 1].into_iter().cycle()) {
        let policy = |spot: Spot| {
            turn["policy"][board.name(anygo_board::Point::new(spot.into()))].as_f64().unwrap_or(0.0) as f32
        };
        let playable = || goban.empties().iter().copied().filter(|&spot| goban.is_playable(color, spot));
        extractor.prepare(&goban, color, 1 - color, last);
        let in_search = |spot| {
            let mut features = pattern_features(&goban, color, spot, Purpose::Search);
            extractor.features(&goban, spot, |feature| features.push(feature));
            (features, policy(spot))
        };
        for_search.extend(normalised(playable().map(in_search).collect()));
        let sound = playable().filter(|&spot| goban.is_sound(color, spot));
        let in_playouts = sound.map(|spot| (playout_features(&goban, color, last, spot), policy(spot)));
        for_playouts.extend(normalised(in_playouts.collect()));
        last = board.point(turn["played"].as_str()?)?.index() as Spot;
        goban.play(color, last);
    }
    Some(())
}

fn playout_features(goban: &Goban<'_>, color: Stone, last: Spot, spot: Spot) -> Vec<Feature> {
    let is_answer = goban.topology().surroundings(spot).contains(&last);
    let mut features = pattern_features(goban, color, spot, if is_answer { Purpose::Answer } else { Purpose::Free });
    let neighbors = goban.topology().neighbors(spot).iter().filter(|&&next| goban.at(next) != EMPTY);
    let in_atari = neighbors.filter(|&&stone| goban.last_liberty(stone).is_some());
    features
        .extend(in_atari.map(|&stone| Family::Urgency.member([(goban.at(stone) == color).into(), is_answer.into()])));
    features
}

/// The lesson with probabilities that add up to 1, unless the teacher's choice is not among its plays.
fn normalised(mut lesson: Lesson) -> Option<Lesson> {
    let total: f32 = lesson.iter().map(|(_, probability)| probability).sum();
    lesson.iter_mut().for_each(|(_, probability)| *probability /= total);
    (total > 0.5).then_some(lesson)
}

fn probabilities(weights: &[f32], lesson: &Lesson) -> Vec<f32> {
    let odds = |features: &[Feature]| features.iter().map(|&feature| weights[usize::from(feature)]).sum::<f32>().exp();
    let odds: Vec<f32> = lesson.iter().map(|(features, _)| odds(features)).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}

/// Lowers the cross-entropy by AdaGrad.
fn fit(weights: &mut [f32], lessons: &[Lesson]) {
    let (mut squares, mut gradient) = (vec![1e-2_f32; FEATURES], vec![0.0_f32; FEATURES]);
    let (mut order, mut rng): (Vec<&Lesson>, _) = (lessons.iter().collect(), fastrand::Rng::with_seed(1));
    for _ in 0..EPOCHS {
        rng.shuffle(&mut order);
        for batch in order.chunks(16) {
            for lesson in batch {
                for ((features, wanted), probability) in lesson.iter().zip(probabilities(weights, lesson)) {
                    features.iter().for_each(|&feature| gradient[usize::from(feature)] += probability - wanted);
                }
            }
            for ((weight, slope), squares) in weights.iter_mut().zip(&mut gradient).zip(&mut squares) {
                if *slope != 0.0 {
                    let slope = std::mem::take(slope) + DECAY * batch.len() as f32 * *weight;
                    *squares += slope * slope;
                    *weight -= LEARNING_RATE * slope / squares.sqrt();
                }
            }
        }
    }
}

fn loss(weights: &[f32], lesson: &Lesson) -> f32 {
    lesson.iter().zip(probabilities(weights, lesson)).map(|((_, wanted), probability)| -wanted * probability.ln()).sum()
}

fn agrees(weights: &[f32], lesson: &Lesson) -> bool {
    let favourite = |values: Vec<f32>| (0..values.len()).max_by(|&one, &other| values[one].total_cmp(&values[other]));
    favourite(probabilities(weights, lesson)) == favourite(lesson.iter().map(|(_, wanted)| *wanted).collect())
}
