//! Reads one position.

use std::time::{Duration, Instant};

use anygo_board::Point;
use anygo_engine::life::{Effort, assess};
use anygo_engine::network::Weights;
use anygo_engine::{Appraisal, Computer, Config, Search, UnusedWeights};
use anygo_rules::{Action, ByColor, Color, Disputes, Game, Outcome, Phase, Rules};
use anygo_wire::Refusal;
use anygo_wire::review::{Candidate, Reading, ReviewEffort};

use super::judges::Judges;
use super::timeline::{Move, Timeline};
use super::verdict::Options;
use super::{move_name, tenths};
use crate::katago::{Failure, Judge};

/// A [`Depth`]'s visits are for a board of so many points. Others get about the same time.
const USUAL_POINTS: f32 = 361.0;
/// A smaller board gets at most this many times the visits.
const MOST_GAIN: f32 = 3.0;
const FEWEST_VISITS: u64 = 2;
/// The share of the visits for each of the searches that measure the temperature.
const FOR_TEMPERATURE: f32 = 0.15;
/// A line's further moves have had a visit or two.
const LONGEST_LINE: usize = 8;
const MOST_CANDIDATES: usize = 5;
/// KataGo gets this share of the visits, since each of its own sees far more and takes far longer.
const FOR_KATAGO: f32 = 0.5;
/// The share of those that it has for all its searches for the temperature.
const FOR_KATAGO_TEMPERATURE: f32 = 0.4;
/// In a hurry, its first search of a position takes no longer, and no search is waited for much beyond its time.
const HURRIED_SEARCH: Duration = Duration::from_secs(2);
const HURRIED_WAIT: Duration = Duration::from_secs(25);
const MEMORY: usize = 128 << 20;

/// How closely each position is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth {
    /// The visits of a position's first search on 19x19. Every other search is in proportion.
    pub visits: u64,
    /// Whether the temperature is searched for, and large costs are looked at again.
    pub is_thorough: bool,
}

impl From<ReviewEffort> for Depth {
    fn from(effort: ReviewEffort) -> Self {
        match effort {
            ReviewEffort::Quick => Self { visits: 8, is_thorough: false },
            ReviewEffort::Full => Self { visits: 64, is_thorough: true },
        }
    }
}

/// Reads positions, on the caller's thread.
pub struct Reviewer {
    computer: Computer,
    pub(super) depth: Depth,
    seed: u64,
    judges: Judges,
    is_hurried: bool,
}

impl Reviewer {
    /// The same depth and seed give the same readings.
    pub fn new(depth: Depth, seed: u64) -> Self {
        let computer = Computer::new(Config { memory: MEMORY, ..Config::default() });
        Self { computer, depth, seed, judges: Judges::default(), is_hurried: false }
    }

    /// The same, with other judges than the network that is built in.
    pub fn with_judges(mut self, judges: Judges) -> Self {
        self.computer.config.weights = judges.weights.clone();
        Self { judges, ..self }
    }

    /// The same, for a reader who waits: a slow KataGo stops short of its visits.
    pub fn hurried(self) -> Self {
        Self { is_hurried: true, ..self }
    }

    /// Checks that these weights can judge a game under these rules. A review sees every stone, whoever else did.
    pub fn check_weights(weights: &Weights, rules: &Rules) -> Result<(), UnusedWeights> {
        Config { weights: weights.clone(), search: Search::Network, ..Config::default() }.check_weights(rules)
    }

    /// Reads the position after so many moves, or the last if there are fewer. Only KataGo can fail.
    pub fn read(&mut self, timeline: &mut Timeline, moves: usize) -> Result<Reading, Failure> {
        let (steps, played) = (timeline.steps_before(moves), timeline.move_after(moves));
        let standing = if played.is_some() { steps } else { timeline.open_steps(steps) };
        let mut game = timeline.real_after(standing);
        let is_real = game.entries().len() == standing;
        let status = game.status();
        // A record may go on after the end, or give a colour two moves in a row.
        let is_due = |color| status.phase == Phase::Playing && status.to_play == color;
        let to_play = played.map(|(color, _)| color);
        let is_ready = to_play.is_none_or(|color| !is_real || is_due(color))
            || game.act(Action::Edit { stones: Vec::new(), empty: Vec::new(), to_play }).is_ok();
        let played_here = played.filter(|_| is_real && is_ready);
        let counted = played_here.map_or(Ok(None), |(color, _)| self.lead_if_last(timeline, moves, color))?;
        let mut reading = self.look(&game, played_here, counted)?;
        if game.phase() == Phase::Counting {
            self.count(&game, timeline.game().outcome(), &mut reading)?;
        }
        let is_over = played.is_none() && timeline.game().phase() == Phase::Finished;
        if is_over || !is_real {
            reading.line.clear();
            reading.candidates.clear();
        }
        Ok(Reading {
            moves: moves.min(timeline.moves()) as u32,
            steps: steps as u32,
            to_play: to_play.or(reading.to_play).filter(|_| !is_over),
            bids: timeline.bids_after(moves),
            ..reading
        })
    }

    /// Reads the position at which `game` stands.
    pub fn read_end(&mut self, game: Game) -> Result<Reading, Refusal> {
        let mut timeline = Timeline::for_review(game)?;
        let moves = timeline.moves();
        Ok(self.read(&mut timeline, moves)?)
    }

    /// The lead of `color` by the count, if its move after so many is the last, and stops play.
    fn lead_if_last(&mut self, timeline: &mut Timeline, moves: usize, color: Color) -> Result<Option<f32>, Failure> {
        let steps = timeline.steps_before(moves) + 1;
        let stops = moves + 1 == timeline.moves() && timeline.after(steps).phase() == Phase::Counting;
        Ok(if stops { self.read(timeline, moves + 1)?.lead.get(&color).copied() } else { None })
    }

    fn look(&mut self, game: &Game, played: Option<Move>, counted: Option<f32>) -> Result<Reading, Failure> {
        let (status, view) = (game.status(), game.whole_view());
        let found = self.appraise(game, 1.0)?;
        let temperature = match found.swing.filter(|_| !self.depth.is_thorough) {
            Some(swing) => swing.max(0.0) - f32::from(game.rules().filling_costs()),
            None if let Some(judge) = self.katago(game, FOR_KATAGO_TEMPERATURE) => judge.temperature(&view)?,
            None => self.computer(game, FOR_TEMPERATURE).temperature(&view),
        };
        let mut options = Options { line: found.line, best_play: found.best_play, counted };
        let played = played.map(|played| self.judge(game, played, &mut options)).transpose()?;
        let has_turn = matches!(status.phase, Phase::Playing | Phase::Handicap);
        let line = options.line.iter().take(if has_turn { LONGEST_LINE } else { 0 });
        let candidate = |one: &anygo_engine::Candidate| Candidate {
            point: move_name(game.board(), one.point),
            lead: tenths(one.lead),
            visits: one.visits.try_into().unwrap_or(u32::MAX),
        };
        let mut candidates: Vec<_> = found.candidates.iter().filter(|one| has_turn && one.visits > 0).collect();
        // A closer look may have changed which move is best.
        candidates.sort_by_key(|one| options.line.first() != Some(&one.point));
        Ok(Reading {
            moves: status.moves as u32,
            steps: game.entries().len() as u32,
            to_play: has_turn.then_some(status.to_play),
            lead: status.playing.iter().map(|color| (color, tenths(found.leads[color]))).collect(),
            temperature: tenths(temperature),
            ownership: game.rules().colors.iter().map(|color| (color, digits(&found.ownership, color))).collect(),
            line: line.map(|&point| move_name(game.board(), point)).collect(),
            played,
            bids: Default::default(),
            candidates: candidates.into_iter().take(MOST_CANDIDATES).map(candidate).collect(),
            judge: self.judges.katago_for(game.rules()).map(|katago| katago.name().to_owned()),
        })
    }

    /// Once play has stopped, a count knows better than a search.
    fn count(&self, game: &Game, outcome: Option<&Outcome>, reading: &mut Reading) -> Result<(), Failure> {
        let (rules, position, playing) = (game.rules(), game.real_position(), game.status().playing);
        let effort = if self.depth.is_thorough { Effort::Thorough } else { Effort::Quick };
        let count = game.count(&match outcome {
            Some(Outcome::Counted { dead, .. }) => dead.clone(),
            _ if rules.disputes == Disputes::None => Vec::new(),
            _ if let Some(judge) = self.katago(game, 1.0) => judge.find_dead(rules, position)?.dead,
            _ => assess(position, playing, effort).dead,
        });
        let score = |color: Color| count.tallies[color].total(rules).to_f64() as f32;
        for (&color, lead) in &mut reading.lead {
            let rivals = playing.without(color);
            *lead = tenths(score(color) - rivals.iter().map(score).sum::<f32>() / rivals.len() as f32);
        }
        let living = |point: Point| position.at(point).filter(|_| count.dead.binary_search(&point).is_err());
        for (&color, digits) in &mut reading.ownership {
            let owns = |point: Point| living(point).or(count.territory[point.index()]) == Some(color);
            *digits = game.board().points().map(|point| if owns(point) { '9' } else { '0' }).collect();
        }
        Ok(())
    }

    /// Searches with this share of the usual visits.
    pub(super) fn appraise(&mut self, game: &Game, share: f32) -> Result<Appraisal, Failure> {
        match self.katago(game, share) {
            Some(judge) => judge.appraise(&game.whole_view()),
            None => Ok(self.computer(game, share).appraise(&game.whole_view())),
        }
    }

    /// KataGo, if it is the judge, set for this share of its usual visits.
    fn katago(&self, game: &Game, share: f32) -> Option<Judge<'_>> {
        let (katago, visits) = (self.judges.katago_for(game.rules())?, (self.depth.visits as f32 * FOR_KATAGO) as u64);
        let judge = Judge { time: self.is_hurried.then_some(HURRIED_SEARCH), ..Judge::new(katago, visits) }.part(share);
        Some(Judge { deadline: judge.time.map(|time| Instant::now() + time + HURRIED_WAIT), ..judge })
    }

    /// The computer, set for a search with this share of the usual visits.
    fn computer(&mut self, game: &Game, share: f32) -> &mut Computer {
        let for_size = (USUAL_POINTS / game.board().len() as f32).min(MOST_GAIN);
        let visits = ((self.depth.visits as f32 * share * for_size) as u64).max(FEWEST_VISITS);
        self.computer.config.visits = Some(visits);
        // A second look must not repeat the luck of the first.
        self.computer.config.seed = self.seed ^ visits.rotate_left(32);
        &mut self.computer
    }
}

fn digits(ownership: &[ByColor<f32>], color: Color) -> String {
    ownership.iter().map(|shares| char::from(b'0' + (shares[color].clamp(0.0, 1.0) * 9.0).round() as u8)).collect()
}
