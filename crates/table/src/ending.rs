//! The ends that the server gives a game: calling it off, and counting it when the players do not.

use anygo_board::Point;
use anygo_rules::{Action, ByColor, Effect, Motion, Phase, Position, Trial};
use anygo_wire::{Ending, ErrorCode, GameKind, Refusal, Role};

use crate::limits::MAX_ACTIONS;
use crate::log::Fact;
use crate::places::{role_of, seat_of};
use crate::reading::forbidden;
use crate::table::Cause;
use crate::{Moment, Table};

impl Table {
    /// Ends the game with no result, for whoever runs the server. Says whether there was a game to end.
    pub fn stop(&mut self, now: Moment) -> bool {
        let is_in_progress = self.opening.kind != GameKind::Record && !self.is_over();
        if is_in_progress {
            self.end(None, Ending::Stopped, &mut Cause::server(now));
        }
        is_in_progress
    }

    pub(crate) fn call_off(&mut self, role: Role, cause: &mut Cause) -> Result<(), Refusal> {
        self.check_call_off(role)?;
        self.end(None, Ending::CalledOff, cause);
        Ok(())
    }

    pub(crate) fn check_call_off(&self, role: Role) -> Result<(), Refusal> {
        // Moves may be made before the last seat is taken, and no clock would ever run for one who then stays away.
        let is_under_way = self.all_have_moved() && self.absent().is_empty();
        if role != Role::Host && !seat_of(role).is_some_and(|seat| self.is_playing(seat)) {
            Err(forbidden("only a player or the creator can call the game off"))
        } else if self.is_over() {
            Err(Refusal::new(ErrorCode::Phase, "the game is over"))
        } else if is_under_way {
            Err(Refusal::new(ErrorCode::Phase, "the game is under way and cannot be called off, but you can resign"))
        } else {
            Ok(())
        }
    }

    pub(crate) fn all_have_moved(&self) -> bool {
        let has_moved = |seat| self.accounts.get(&role_of(seat)).is_some_and(|account| account.has_moved);
        self.seats().all(|(seat, _)| has_moved(seat) || !self.is_playing(seat))
    }

    /// Counts a game that is not over with the `dead` stones, or without them leaves it with no result.
    pub(crate) fn end(&mut self, dead: Option<Vec<Point>>, ending: Ending, cause: &mut Cause) {
        self.judge(Action::End { dead }, cause).expect("the game is not over, and the stones are on its board");
        self.write(cause, Fact::Ended { ending, role: cause.by });
    }

    /// Whether all that is left is for the computer to say which stones are dead.
    pub(crate) fn awaits_verdict(&self) -> bool {
        let cannot_go_on = self.allowance.has_expired || self.totals.actions >= MAX_ACTIONS;
        cannot_go_on && self.opening.kind == GameKind::Game && !self.is_over()
    }

    /// The position that the computer is to judge.
    pub(crate) fn position_to_judge(&self) -> Position {
        let lifted: Vec<_> = self.unanswered_stones().into_iter().map(|stone| (stone, None)).collect();
        self.game.real_position().edited(&lifted)
    }

    /// The stones played, without a capture, since the colour that is now to play accepted a count and left. It must
    /// not lose by them what it had when all passed.
    fn unanswered_stones(&self) -> Vec<Point> {
        let (absent, mut stones) = (self.status().to_play, Vec::new());
        if self.game.phase() != Phase::Playing || self.status().confirming {
            return stones;
        }
        for effect in self.game.entries().rev().flat_map(|entry| entry.effects.iter().rev()) {
            match *effect {
                Effect::Accepted { color, .. } if color == absent => {
                    stones.retain(|&stone| self.game.position().at(stone).is_some());
                    return stones;
                }
                Effect::Played { color, .. } | Effect::Passed { color, .. } if color == absent => break,
                Effect::Played { point, ref removed, .. } if removed.is_empty() => stones.push(point),
                Effect::CountingBegan => break,
                _ => {}
            }
        }
        Vec::new()
    }

    /// The unanswered stones that stand alone in the absent colour's territory, given the other `dead` stones.
    fn intruders(&self, dead: &[Point]) -> Vec<Point> {
        let (unanswered, position) = (self.unanswered_stones(), self.game.real_position());
        let is_alone = |&stone: &Point| position.chain(stone).all(|other| unanswered.contains(&other));
        let mut alone: Vec<Point> = unanswered.iter().copied().filter(is_alone).collect();
        let territory = self.game.count(&[dead, &alone].concat()).territory;
        alone.retain(|stone| territory[stone.index()] == Some(self.status().to_play));
        alone
    }

    /// Counts the game. The computer's `verdict` of dead stones holds only where the players differ.
    pub(crate) fn adjudicate(&mut self, verdict: Vec<Point>, cause: &mut Cause) {
        let dead = match (&self.status().trial, self.claims()) {
            (Some(trial), _) => dead_after_trial(trial, self.game.real_position(), &verdict),
            (None, Some(claims)) => {
                let times_named = |stone: &Point| claims.iter().filter(|claim| claim.contains(stone)).count();
                let agreed =
                    claims.iter().take(1).flatten().copied().filter(|stone| times_named(stone) == claims.len());
                agreed.chain(verdict.into_iter().filter(|stone| times_named(stone) > 0)).collect()
            }
            (None, None) => [self.intruders(&verdict), verdict].concat(),
        };
        self.end(Some(dead), Ending::Adjudicated, cause);
    }

    /// The dead stones that each colour, and any partner, has last named. There are none unless every colour has named
    /// some since the last board play.
    fn claims(&self) -> Option<Vec<Vec<Point>>> {
        let mut named = ByColor::<Option<&Vec<Point>>>::default();
        for effect in self.game.entries().flat_map(|entry| entry.effects) {
            match effect {
                Effect::Played { .. } | Effect::CountingBegan => named = ByColor::default(),
                Effect::Accepted { color, dead } | Effect::Disputed { color, dead: Some(dead) } => {
                    named[*color] = Some(dead);
                }
                _ => {}
            }
        }
        let votes = self.status().votes.iter().filter_map(|vote| match &vote.motion {
            Motion::Accept(dead) => Some(Some(dead.clone())),
            Motion::Resign => None,
        });
        self.status().playing.iter().map(|color| named[color].cloned()).chain(votes).collect()
    }
}

/// What earlier copies have settled stands, unless the verdict takes off a rival beside a chain that they found dead.
fn dead_after_trial(trial: &Trial, real: &Position, verdict: &[Point]) -> Vec<Point> {
    let is_contested = |stone: &Point| trial.stones.contains(stone) || trial.later.contains(stone);
    let judged: Vec<Point> = verdict.iter().copied().filter(is_contested).collect();
    let touches_judged = |stone: &Point| real.board().neighbors(*stone).iter().any(|other| judged.contains(other));
    let in_doubt = real.whole_chains(&trial.found_dead.iter().copied().filter(touches_judged).collect::<Vec<_>>());
    let found = trial.found_dead.iter().filter(|stone| !in_doubt.contains(stone) || verdict.contains(stone));
    found.chain(&trial.agreed_dead).chain(&judged).copied().collect()
}
