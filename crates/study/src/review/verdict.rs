//! What a move cost.
//!
//! The referee makes the move, and the better one in its place, and both results get searches of the same size. So the
//! same colour is to play in both, and whatever the computer misjudges elsewhere on the board mostly cancels out.

use anygo_board::Point;
use anygo_rules::{Action, Color, Game, Points};
use anygo_wire::review::{Misjudged, Verdict};

use super::reviewer::Reviewer;
use super::timeline::Move;
use super::{move_name, tenths};
use crate::katago::Failure;

/// The shares of the visits for each move's first search, for that of a move that seems to be a mistake, and for that
/// of one that still seems to be a grave one.
const FIRST_LOOK: f32 = 0.25;
const SECOND_LOOK: f32 = 0.8;
const THIRD_LOOK: f32 = 2.5;
/// The least costs of these, in points.
pub(super) const MISTAKE: f32 = 2.0;
const GRAVE_MISTAKE: f32 = 5.0;
/// The least difference between a play and a paid pass that is pointed out.
const MISJUDGEMENT: f32 = 1.0;

/// What the colour to play could do.
pub(super) struct Options {
    pub line: Vec<Option<Point>>,
    pub best_play: Option<Point>,
    /// Its lead by the count, if its move was the pass that ended play. A search would let the others play on.
    pub counted: Option<f32>,
}

/// What follows a move, for the colour that makes it.
struct Continuation {
    lead: f32,
    variance: f32,
    /// From the move on.
    line: Vec<Option<Point>>,
}

/// How much better another move is than the one that was made.
#[derive(Clone, Copy, Default)]
struct ScoreGap {
    points: f32,
    /// So much of it may be the chance in playouts: two standard errors.
    chance: f32,
}

impl ScoreGap {
    fn is_at_least(self, points: f32) -> bool {
        self.points - self.chance >= points
    }
}

#[derive(Default)]
struct MoveComparison {
    to_best: ScoreGap,
    /// Under bidding, from a play to a pass, or from a pass to the best play.
    to_other_kind: ScoreGap,
}

impl Reviewer {
    /// Judges the move that was made in `game`, and puts in `options` any better line that this brings to light.
    pub(super) fn judge(&mut self, game: &Game, played: Move, options: &mut Options) -> Result<Verdict, Failure> {
        let (color, point) = played;
        let mut weighing = self.weigh(game, played, options, FIRST_LOOK)?;
        let is_doubtful = weighing.to_best.points >= MISTAKE || weighing.to_other_kind.points >= MISJUDGEMENT;
        let is_checked = self.depth.is_thorough && is_doubtful;
        if is_checked {
            weighing = self.weigh(game, played, options, SECOND_LOOK)?;
            if weighing.to_best.points >= GRAVE_MISTAKE {
                weighing = self.weigh(game, played, options, THIRD_LOOK)?;
            }
        }
        let is_misjudged = is_checked && weighing.to_other_kind.is_at_least(MISJUDGEMENT);
        Ok(Verdict {
            color,
            point: move_name(game.board(), point),
            cost: tenths(weighing.to_best.points),
            confirmed: is_checked && weighing.to_best.is_at_least(MISTAKE),
            pass_value: pass_value(game).map(|value| value.to_string()),
            misjudged: is_misjudged.then_some(point.map_or(Misjudged::ShouldPlay, |_| Misjudged::ShouldPass)),
            misjudged_by: is_misjudged.then(|| tenths(weighing.to_other_kind.points)),
        })
    }

    fn weigh(
        &mut self,
        game: &Game,
        (color, point): Move,
        options: &mut Options,
        share: f32,
    ) -> Result<MoveComparison, Failure> {
        let has_choice = pass_value(game).is_some() && !game.status().must_play;
        let other_kind = if point.is_some() { Some(None) } else { options.best_play.map(Some) }.filter(|_| has_choice);
        let mut rivals: Vec<_> = options.line.first().copied().into_iter().chain(other_kind).collect();
        rivals.dedup();
        rivals.retain(|&rival| rival != point);
        let mut weighing = MoveComparison::default();
        let counted = options.counted.map(|lead| Continuation { lead, variance: 0.0, line: vec![point] });
        let made = match counted {
            _ if rivals.is_empty() => None,
            None => self.sequel(game, color, point, share)?,
            counted => counted,
        };
        let Some(made) = made else { return Ok(weighing) };
        for rival in rivals {
            let Some(sequel) = self.sequel(game, color, rival, share)? else { continue };
            let gap =
                ScoreGap { points: sequel.lead - made.lead, chance: 2.0 * (sequel.variance + made.variance).sqrt() };
            if Some(rival) == other_kind {
                weighing.to_other_kind = gap;
            }
            if gap.points > weighing.to_best.points {
                weighing.to_best = gap;
                if options.line.first() != Some(&rival) || share > 1.0 {
                    options.line = sequel.line;
                }
            }
        }
        Ok(weighing)
    }

    fn sequel(
        &mut self,
        game: &Game,
        color: Color,
        point: Option<Point>,
        share: f32,
    ) -> Result<Option<Continuation>, Failure> {
        let mut next = game.clone();
        // A record's illegal move stands, and so it is judged like any other.
        if next.act(Action::Force { color, point }).is_err() {
            return Ok(None);
        }
        let found = self.appraise(&next, share)?;
        Ok(Some(Continuation {
            lead: found.leads[color],
            variance: found.variance,
            line: [vec![point], found.line].concat(),
        }))
    }
}

/// What a pass earns, in a round of Bid Go. An auction's buyer has paid for a play, and has no such choice.
fn pass_value(game: &Game) -> Option<Points> {
    let status = game.status();
    status.current_round().filter(|_| !status.is_auction(game.rules())).map(|round| round.temperature)
}
