//! Marking dead stones at the table, and counting a game that is over.

use anygo_board::Point;
use anygo_engine::life::{Effort, assess};
use anygo_record::{GameInfo, Record, RecordError, save};
use anygo_rules::{Disputes, Game, Outcome, Phase, RuleSet, Settings};
use anygo_wire::{CountRequest, CountSheet, ErrorCode, Refusal, Seat};

use crate::Table;
use crate::log::{Fact, point, points};
use crate::reading::forbidden;
use crate::table::Cause;
use crate::views::sheet;

/// A count that may have to find the dead stones, which takes up to a second.
pub struct CountJob {
    game: Game,
    dead: Option<Vec<Point>>,
    all_stand: bool,
}

impl Table {
    pub(crate) fn mark(&mut self, seat: Seat, name: &str, dead: bool, cause: &mut Cause) -> Result<(), Refusal> {
        if self.is_wooden() {
            return Err(forbidden("a game at a wooden board has no stones to mark"));
        }
        if self.game.phase() != Phase::Counting {
            return Err(Refusal::new(ErrorCode::Phase, "stones are marked only while counting"));
        }
        if !self.status().playing.contains(seat.color.into()) {
            return Err(Refusal::new(ErrorCode::Turn, "a colour that has left marks no stones"));
        }
        let point = self.game.board().name(stone(&self.game, name)?).to_owned();
        self.write(cause, Fact::Marked { point, dead });
        Ok(())
    }

    /// Prepares a count of a record or a finished game. It replays the game, so it may be slow.
    pub fn count(&self, request: &CountRequest) -> Result<CountJob, Refusal> {
        let last = self.steps.len() as u32;
        let game = self.at_step(request.steps.unwrap_or(last))?;
        let marked = self.opening.upload.as_ref().and_then(|upload| upload.dead.as_deref());
        let dead = match (&request.dead, game.outcome()) {
            (Some(names), _) => Some(names.iter().map(|name| stone(&game, name)).collect::<Result<_, _>>()?),
            (None, Some(Outcome::Counted { dead, .. })) => Some(dead.clone()),
            (None, _) if request.steps.is_some_and(|steps| steps < last) => None,
            (None, _) => marked.and_then(|names| points(game.board(), names).ok()),
        };
        let Some(other) = request.rules.map(RuleSet::from).filter(|&other| other != self.rules.rule_set) else {
            return Ok(CountJob { game, dead, all_stand: self.rules.disputes == Disputes::None });
        };
        let game = recounted(&game, other).map_err(|error| Refusal::new(ErrorCode::Settings, error.to_string()))?;
        Ok(CountJob { game, dead, all_stand: other.switches().disputes == Disputes::None })
    }
}

impl CountJob {
    /// Counts as `anygo score` does.
    pub fn run(self) -> CountSheet {
        let Self { game, dead, all_stand } = self;
        let dead = match dead {
            _ if all_stand => Vec::new(),
            Some(dead) => dead,
            None => assess(game.real_position(), game.status().playing, Effort::Thorough).dead,
        };
        sheet(&game, &game.count(&dead))
    }
}

/// The same moves under another rule set, which may add passes or allow for a handicap.
fn recounted(game: &Game, rule_set: RuleSet) -> Result<Game, RecordError> {
    let record = Record::parse(save(game, &GameInfo::default()).as_bytes())?;
    Ok(record.replay(&Settings { rules: Some(rule_set), ..Settings::default() })?.game)
}

fn stone(game: &Game, name: &str) -> Result<Point, Refusal> {
    let point = point(game.board(), name).map_err(|cause| Refusal::new(ErrorCode::Point, cause))?;
    let no_stone = || Refusal::new(ErrorCode::Point, format!("there is no stone on {}", game.board().name(point)));
    game.real_position().at(point).map(|_| point).ok_or_else(no_stone)
}
