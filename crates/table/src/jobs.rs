//! What the computer has to do at a table. It thinks apart from the table, which meanwhile goes on.

use std::time::Duration;

use anygo_arena::remote::time_left;
use anygo_board::Point;
use anygo_engine::life::{Assessment, Effort, assess};
use anygo_engine::{Computer, Config, LEVELS};
use anygo_rules::{Action, Game, Phase, Position};
use anygo_wire::{ErrorCode, GameKind, Seat};

use crate::counting::doubtful;
use crate::log::Fact;
use crate::places::{for_referee, role_of};
use crate::table::Cause;
use crate::views::names;
use crate::{Moment, Table};

/// No level keeps a thread longer, whatever the board.
const LONGEST_THOUGHT: Duration = Duration::from_secs(4);
/// A thought in a hurry gets this part of its time.
const HURRY: u32 = 8;
/// After so many refusals in a row the simplest level chooses, since it shares the least with the one that failed.
const REFUSALS_TO_SIMPLIFY: u64 = 3;
pub(crate) const MEMORY: usize = 96 << 20;

/// Something for the computer to think about.
pub struct Job {
    stamp: Stamp,
    task: Task,
}

enum Task {
    Propose(Position, anygo_rules::ColorSet),
    Decide(Box<Game>, Seat, Box<Config>),
    /// It names these dead stones, unless it reopens play.
    Name(Box<Game>, Seat, Box<Config>, Vec<Point>),
}

/// What came of a [`Job`].
#[derive(Clone, Debug)]
pub struct Answer {
    stamp: Stamp,
    finding: Finding,
}

#[derive(Clone, Debug)]
enum Finding {
    Dead(Assessment),
    Action(Seat, Option<Action>),
}

/// An answer that the referee refused, which is a fault of the computer's. It names no point and no amount.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefusedAnswer {
    /// The action's `do`, if the computer chose any.
    pub action: Option<&'static str>,
    /// The kind of the refusal, if it was more than an action without effect.
    pub error: Option<ErrorCode>,
    /// How many answers in a row have been refused, with this one.
    pub in_a_row: u64,
}

/// The moment of the game that a job is about. Another colour's sealed bid leaves it as it is.
type Stamp = (u64, Phase);

impl Table {
    /// The next thing that the computer has to do.
    pub fn job(&self, now: Moment) -> Option<Job> {
        let task = if self.is_proposing() || self.awaits_verdict() {
            Task::Propose(self.position_to_judge(), self.status().playing)
        } else {
            let (seat, level) = self.due_computers().next()?;
            let is_first_word = self.status().accepted.is_empty() && self.status().votes.is_empty();
            match &self.proposal {
                // Its own look at the stones might be hastier than the proposal was.
                Some(dead) if is_first_word && self.refused_answers == 0 => {
                    Task::Name(Box::new(self.game.clone()), seat, Box::new(self.config(seat, level, now)), dead.clone())
                }
                _ => Task::Decide(Box::new(self.game.clone()), seat, Box::new(self.config(seat, level, now))),
            }
        };
        Some(Job { stamp: self.stamp(), task })
    }

    /// Acts on an answer, unless the game has moved on. After a refusal the next job is to choose again.
    pub fn answer(&mut self, Answer { stamp, finding }: Answer, now: Moment) -> Result<(), RefusedAnswer> {
        self.tick(now);
        let cause = &mut Cause::server(now);
        match finding {
            _ if stamp != self.stamp() => {}
            Finding::Dead(found) if self.awaits_verdict() => self.adjudicate(found.dead, cause),
            Finding::Dead(found) if self.is_proposing() => {
                let doubtful = doubtful(&found, &self.rules, self.rules.rule_set);
                self.write(cause, Fact::Proposed { dead: names(self.game.board(), found.dead), doubtful });
            }
            Finding::Action(seat, action) if self.due_computers().any(|(due, _)| due == seat) => {
                let (actions, verb) = (self.totals.actions, action.as_ref().map(Action::verb));
                let refusal = action.and_then(|action| self.judge(action, cause).err());
                // A new try in hidden play counts as an action, and is no fault.
                if self.totals.actions == actions {
                    self.refused_answers += 1;
                    let error = refusal.map(|refusal| refusal.error);
                    return Err(RefusedAnswer { action: verb, error, in_a_row: self.refused_answers });
                }
                self.repeat_passes(now);
            }
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn has_work(&self) -> bool {
        self.is_proposing() || self.awaits_verdict() || self.due_computers().next().is_some()
    }

    pub(crate) fn is_proposing(&self) -> bool {
        self.opening.kind == GameKind::Game && self.game.phase() == Phase::Counting && self.marks.is_none()
    }

    fn stamp(&self) -> Stamp {
        (self.totals.changes, self.game.phase())
    }

    /// The computer's seats that have something to do, with their levels. It goes along with a partner's vote before
    /// all else, and leaves the count to a partner who is a person.
    fn due_computers(&self) -> impl Iterator<Item = (Seat, u8)> {
        let computers = || self.seats().filter_map(|(seat, place)| Some((seat, place.level?)));
        let leads = |seat: Seat| self.game.phase() != Phase::Counting || !self.has_person(seat);
        let following = computers().filter(|&(seat, _)| self.owes_vote(seat));
        following.chain(computers().filter(move |&(seat, _)| self.is_waited_for(seat) && leads(seat)))
    }

    fn owes_vote(&self, seat: Seat) -> bool {
        self.view(role_of(seat)).joining_vote().is_some()
    }

    fn has_person(&self, team: Seat) -> bool {
        self.seats().any(|(seat, place)| seat.color == team.color && !place.is_computer())
    }

    fn config(&self, seat: Seat, level: u8, now: Moment) -> Config {
        let level = if self.refused_answers < REFUSALS_TO_SIMPLIFY { level } else { *LEVELS.start() };
        let level = Config::level(level).unwrap_or_default();
        let reading =
            self.clocks.as_ref().filter(|_| !self.is_past_play()).map(|clocks| clocks.read(seat.color, now.up));
        let clock = self.opening.clock.zip(reading).and_then(|(control, reading)| time_left(control, reading));
        let allotted = clock.map(|clock| clock.allot(&self.game.view(None)));
        Config {
            time: [level.time, allotted, Some(LONGEST_THOUGHT)].into_iter().flatten().min(),
            threads: 1,
            seed: self.opening.seed.wrapping_add(self.rewinds.len() as u64 + (self.refused_answers << 32)),
            memory: MEMORY,
            resigns: !self.has_person(seat),
            ..level
        }
    }
}

impl Job {
    /// Thinks, on this thread alone. In a `hurry` it takes less time over it.
    pub fn run(self, hurry: bool) -> Answer {
        let computer = |config: Config| {
            Computer::new(Config { time: config.time.map(|time| if hurry { time / HURRY } else { time }), ..config })
        };
        let finding = match self.task {
            Task::Propose(position, colors) => Finding::Dead(assess(&position, colors, Effort::Thorough)),
            Task::Name(game, seat, config, dead) => {
                let by = for_referee(game.rules(), seat);
                Finding::Action(seat, Some(computer(*config).accept_or_reopen(&game.view(Some(by)), by, dead)))
            }
            Task::Decide(game, seat, config) => {
                let view = game.view(Some(for_referee(game.rules(), seat)));
                Finding::Action(seat, computer(*config).decide(&view))
            }
        };
        Answer { stamp: self.stamp, finding }
    }
}
