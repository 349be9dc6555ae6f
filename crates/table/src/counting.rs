//! Marking dead stones at the table, and counting a game that is over.

use std::sync::Arc;

use anygo_board::Point;
use anygo_engine::life::{Assessment, Effort, assess};
use anygo_record::{GameInfo, Record, RecordError, Replay, save};
use anygo_rules::{Game, Outcome, Phase, RuleSet, Rules, Settings};
use anygo_study::comparison::{Reckoning, all_stand};
use anygo_wire::{CountRequest, CountSheet, ErrorCode, Refusal, Seat};

use crate::Table;
use crate::caveats::Caveats;
use crate::log::{Fact, point, points};
use crate::reading::forbidden;
use crate::table::Cause;
use crate::views::{names, sheet};

/// A count that may have to find the dead stones, which takes up to a second.
pub struct CountJob {
    game: Game,
    dead: Option<Vec<Point>>,
    /// The rules that it was played under.
    played: Arc<Rules>,
    caveats: Caveats,
}

impl Table {
    pub(crate) fn mark(&mut self, seat: Seat, name: &str, dead: bool, cause: &mut Cause) -> Result<(), Refusal> {
        if self.is_wooden() {
            return Err(forbidden("a game at a wooden board has no stones to mark"));
        }
        if self.game.phase() != Phase::Counting {
            return Err(Refusal::new(ErrorCode::Phase, "stones are marked only while counting"));
        }
        if !self.status().playing.contains(seat.color) {
            return Err(Refusal::new(ErrorCode::Turn, "a colour that has left marks no stones"));
        }
        let point = self.game.board().name(stone(&self.game, name)?).to_owned();
        self.write(cause, Fact::Marked { point, dead });
        Ok(())
    }

    /// Prepares a count of a record or a finished game. It replays the game, so it may be slow.
    pub fn count(&self, request: &CountRequest) -> Result<CountJob, Refusal> {
        let (game, dead) = self.to_count(request.steps, request.dead.as_deref())?;
        let rule_set = request.rules.unwrap_or(self.rules.rule_set);
        let game = if rule_set == self.rules.rule_set { game } else { Recount::new(&game)?.under(rule_set)?.game };
        Ok(CountJob { game, dead, played: self.rules.clone(), caveats: Caveats::new(self, request.steps) })
    }

    /// The game after so many steps or at its end, and its dead stones if they are `named`, agreed or marked.
    pub(crate) fn to_count(
        &self,
        steps: Option<u32>,
        named: Option<&[String]>,
    ) -> Result<(Game, Option<Vec<Point>>), Refusal> {
        let last = self.steps.len() as u32;
        let game = self.at_step(steps.unwrap_or(last))?;
        let marked = self.opening.upload.as_ref().and_then(|upload| upload.dead.as_deref());
        let dead = match (named, game.outcome()) {
            (Some(names), _) => Some(names.iter().map(|name| stone(&game, name)).collect::<Result<_, _>>()?),
            (None, Some(Outcome::Counted { dead, .. })) => Some(dead.clone()),
            (None, _) if steps.is_some_and(|steps| steps < last) => None,
            (None, _) => marked.and_then(|names| points(game.board(), names).ok()),
        };
        Ok((game, dead))
    }
}

impl CountJob {
    /// Counts as `anygo score` does.
    pub fn run(self) -> CountSheet {
        let Self { game, dead, played, caveats } = self;
        let rule_set = game.rules().rule_set;
        let all_stand = all_stand(&played, rule_set);
        let (doubtful, dead) = match dead {
            Some(dead) => (Vec::new(), dead),
            None if all_stand => (Vec::new(), Vec::new()),
            None => {
                let found = assess(game.real_position(), game.status().playing, Effort::Thorough);
                (doubtful(&found, &played, rule_set), found.dead)
            }
        };
        let count = Reckoning::new(&game, &dead, all_stand);
        caveats.add_to(CountSheet { doubtful, ..sheet(&game, &count.count) }, &count, &dead)
    }
}

/// The groups that the computer is unsure of in a count under `rule_set`, by name.
pub(crate) fn doubtful(found: &Assessment, played: &Rules, rule_set: RuleSet) -> Vec<Vec<String>> {
    found.doubtful(played, rule_set).into_iter().map(|group| names(&played.board, group)).collect()
}

/// A game's moves, to be replayed under other rule sets, which may add passes or allow for a handicap.
pub(crate) struct Recount(Record);

impl Recount {
    pub fn new(game: &Game) -> Result<Self, Refusal> {
        Record::parse(save(game, &GameInfo::default()).as_bytes()).map(Self).map_err(unfit)
    }

    pub fn under(&self, rule_set: RuleSet) -> Result<Replay, Refusal> {
        self.0.replay(&Settings { rules: Some(rule_set), ..Settings::default() }).map_err(unfit)
    }
}

fn unfit(error: RecordError) -> Refusal {
    Refusal::new(ErrorCode::Settings, error.to_string())
}

fn stone(game: &Game, name: &str) -> Result<Point, Refusal> {
    let point = point(game.board(), name).map_err(|cause| Refusal::new(ErrorCode::Point, cause))?;
    let no_stone = || Refusal::new(ErrorCode::Point, format!("there is no stone on {}", game.board().name(point)));
    game.real_position().at(point).map(|_| point).ok_or_else(no_stone)
}
