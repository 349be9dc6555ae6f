//! Holds the teacher against KataGo itself.

use std::fmt;
use std::path::Path;

use anygo_board::Board;
use anygo_engine::fast::{Goban, NOWHERE, Spot, Topology};
use anyhow::{Result, ensure};
use fastrand::Rng;

use super::gtp::Script;
use super::{Opinion, Question, Teacher};

/// Width, height, komi and the most turns. The sizes use every tiling, and the small games reach their ends.
const GAMES: [(usize, usize, f32, usize); 4] =
    [(9, 9, 7.0, 110), (7, 7, 8.5, 70), (11, 6, -2.5, 90), (19, 19, 7.5, 40)];
/// KataGo is slow, so it is asked only on every so many turns, and after a pass.
const TURNS_PER_QUESTION: usize = 5;

/// How far apart one output is, over all positions.
#[derive(Clone, Copy, Debug)]
pub struct Difference {
    /// The mean.
    pub mean: f32,
    /// The largest.
    pub largest: f32,
}

/// How far the teacher is from KataGo.
#[derive(Clone, Debug)]
pub struct Agreement {
    /// The number of positions compared.
    pub positions: usize,
    /// The share of the probability that lies elsewhere.
    pub policy: Difference,
    /// At the point of a position where it differs most.
    pub ownership: Difference,
    /// In points.
    pub lead: Difference,
    /// In points.
    pub deviation: Difference,
    /// As a probability.
    pub win: Difference,
}

/// Compares the teacher with KataGo on a few seeded games, and fails if they differ by more than rounding explains.
pub fn check(teacher: &mut Teacher, katago: &Path, model: &Path, config: &Path) -> Result<Agreement> {
    let (mut script, mut ours, mut rng) = (Script::default(), Vec::new(), Rng::with_seed(1));
    for game in GAMES {
        ours.extend(play(teacher, game, &mut script, &mut rng)?);
    }
    let agreement = Agreement::between(&ours, &script.run(katago, model, config)?);
    let is_close = agreement.outputs().iter().all(|(_, difference, tolerance)| difference.mean <= *tolerance);
    ensure!(is_close, "the teacher disagrees with KataGo: {agreement}");
    Ok(agreement)
}

/// Plays by the teacher's policy, and gives its opinions on the positions that the script asks about.
fn play(
    teacher: &mut Teacher,
    game: (usize, usize, f32, usize),
    script: &mut Script,
    rng: &mut Rng,
) -> Result<Vec<Opinion>> {
    let (width, height, komi, turns) = game;
    let topology = Topology::new(&Board::from_spec(&format!("{width}x{height}"))?);
    let mut gobans = [(); 3].map(|()| Goban::new(&topology));
    let (mut recent, mut opinions) = (Vec::new(), Vec::new());
    script.start(width, height, komi);
    for turn in 0..turns {
        let (to_play, komi) = if turn % 2 == 0 { (0, -komi) } else { (1, komi) };
        let question = Question { gobans: gobans.each_ref(), to_play, recent: &recent, komi };
        let opinion = teacher.answer(width, height, &[question]).remove(0);
        let mut left = rng.f32();
        let chosen = opinion.policy[..width * height].iter().position(|share| {
            left -= share;
            left < 0.0
        });
        if turn % TURNS_PER_QUESTION == 0 || recent[0] == NOWHERE {
            script.ask(to_play);
            opinions.push(opinion);
        }
        let spot = chosen.map_or(NOWHERE, |point| point as Spot);
        if spot == NOWHERE && recent.contains(&NOWHERE) {
            break;
        }
        script.play(to_play, spot);
        recent.insert(0, spot);
        recent.truncate(5);
        gobans.rotate_right(1);
        let [now, before, _] = &mut gobans;
        now.copy_from(before);
        now.play(to_play, spot);
    }
    Ok(opinions)
}

impl Agreement {
    fn between(ours: &[Opinion], theirs: &[Opinion]) -> Self {
        let measure = |gap: fn(&Opinion, &Opinion) -> f32| {
            let gaps = ours.iter().zip(theirs).map(|(our, their)| gap(our, their));
            Difference { mean: gaps.clone().sum::<f32>() / ours.len() as f32, largest: gaps.fold(0.0, f32::max) }
        };
        Self {
            positions: ours.len(),
            policy: measure(|our, their| gaps(&our.policy, &their.policy).sum::<f32>() / 2.0),
            ownership: measure(|our, their| gaps(&our.ownership, &their.ownership).fold(0.0, f32::max)),
            lead: measure(|our, their| (our.lead - their.lead).abs()),
            deviation: measure(|our, their| (our.deviation - their.deviation).abs()),
            win: measure(|our, their| (our.win - their.win).abs()),
        }
    }

    /// Each with its name and the largest mean that passes.
    fn outputs(&self) -> [(&'static str, Difference, f32); 5] {
        [
            ("policy", self.policy, 0.002),
            ("ownership", self.ownership, 0.004),
            ("lead", self.lead, 0.02),
            ("deviation", self.deviation, 0.02),
            ("win", self.win, 0.002),
        ]
    }
}

fn gaps(ours: &[f32], theirs: &[f32]) -> impl Iterator<Item = f32> {
    ours.iter().zip(theirs).map(|(our, their)| (our - their).abs())
}

impl fmt::Display for Agreement {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "mean (largest) differences on {} positions", self.positions)?;
        self.outputs().iter().try_for_each(|(name, Difference { mean, largest }, _)| {
            write!(formatter, ", {name} {mean:.5} ({largest:.5})")
        })
    }
}
