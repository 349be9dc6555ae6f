//! Edits and forced moves, with which records and GTP take a game wherever they need it.

use anygo_board::Point;

use super::{Judge, check_seat};
use crate::{Color, ColorSet, Effect, Phase, Reason, Refusal};

impl Judge<'_> {
    pub(super) fn force(&mut self, color: Color, point: Option<Point>) -> Result<(), Refusal> {
        self.check_can_move(color)?;
        if let Some(point) = point.filter(|&point| self.state.field.position().at(point).is_some()) {
            return Err(Reason::Occupied { point: self.rules.board.name(point).into() }.into());
        }
        self.go_on();
        if self.status().phase == Phase::Handicap && (color != Color::Black || point.is_none()) {
            self.begin_game();
        }
        match point {
            Some(point) => self.make_play(color, point),
            None => self.make_pass(color),
        }
        Ok(())
    }

    pub(super) fn edit(
        &mut self,
        stones: &[(Color, Point)],
        empty: &[Point],
        to_play: Option<Color>,
    ) -> Result<(), Refusal> {
        to_play.map(|color| self.check_can_move(color)).transpose()?;
        let board = &self.rules.board;
        let mut is_set = vec![false; board.len()];
        for &(color, point) in stones {
            check_seat(self.rules, color.into())?;
            if std::mem::replace(&mut is_set[point.index()], true) {
                return Err(Reason::PointNamedTwice { point: board.name(point).into() }.into());
            }
        }
        let cleared = empty.iter().map(|&point| (point, None));
        let changes: Vec<_> = cleared.chain(stones.iter().map(|&(color, point)| (point, Some(color)))).collect();
        // Taking stones off smothers none, and a record may do that at every move.
        if !stones.is_empty()
            && let Some(point) = self.state.field.position().edited(&changes).without_liberty().next()
        {
            return Err(Reason::NoLiberty { point: board.name(point).into() }.into());
        }
        self.go_on();
        if self.status().phase == Phase::Handicap {
            self.begin_game();
        }
        if !changes.is_empty() {
            self.emit(Effect::Edited(changes));
        }
        self.emit(Effect::Turn(to_play.unwrap_or(self.status().to_play)));
        Ok(())
    }

    fn check_can_move(&self, color: Color) -> Result<(), Refusal> {
        check_seat(self.rules, color.into())?;
        if self.playing_if_reopened().contains(color) {
            return Ok(());
        }
        Err(Reason::HasLeft { color }.into())
    }

    /// A game cannot go on with one colour, so the one whose leaving ended it comes back.
    fn playing_if_reopened(&self) -> ColorSet {
        let status = self.status();
        status.playing.iter().chain(status.last_to_leave.filter(|_| status.playing.len() == 1)).collect()
    }

    fn go_on(&mut self) {
        let status = self.status();
        let phase = match status.phase {
            Phase::Handicap | Phase::Bidding | Phase::Playing => return,
            _ if status.handicap_left > 0 => Phase::Handicap,
            _ if status.between_rounds => Phase::Bidding,
            _ => Phase::Playing,
        };
        self.emit(Effect::Reopened { phase, playing: self.playing_if_reopened() });
    }
}
