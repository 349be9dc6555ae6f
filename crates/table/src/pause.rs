//! Stopping the clocks, by consent.

use anygo_wire::{ErrorCode, NoteKind, PauseRequest, Refusal, Role, SeatKind};

use crate::Table;
use crate::log::Fact;
use crate::places::{role_of, seat_of};
use crate::reading::forbidden;
use crate::table::Cause;

impl Table {
    /// Asks for a pause, or agrees to one.
    pub(crate) fn pause(&mut self, role: Role, cause: &mut Cause) -> Result<(), Refusal> {
        self.check_clocks()?;
        if role != Role::Host && !seat_of(role).is_some_and(|seat| self.is_playing(seat)) {
            return Err(forbidden("only a player or the creator can ask for a pause"));
        }
        let request = self.pause_wanted(role);
        match request.waiting_for[..] {
            _ if self.paused || self.pause_request.as_ref() == Some(&request) => {}
            [] => self.write(cause, Fact::Paused),
            _ => self.write(cause, Fact::PauseWanted { role }),
        }
        Ok(())
    }

    /// Ends a pause, or declines the request for one.
    pub(crate) fn resume(&mut self, role: Role, cause: &mut Cause) -> Result<(), Refusal> {
        self.check_clocks()?;
        if self.pause_request.is_some() {
            self.write(cause, Fact::PauseDeclined { role });
        }
        self.end_pause(cause);
        Ok(())
    }

    pub(crate) fn end_pause(&mut self, cause: &Cause) {
        if self.paused && !self.is_over() {
            self.write(&mut Cause::server(cause.now), Fact::Resumed);
        }
    }

    pub(crate) fn fold_pause_wanted(&mut self, role: Role) -> Option<NoteKind> {
        let earlier = self.pause_request.replace(self.pause_wanted(role));
        earlier.is_none().then_some(NoteKind::PauseAsked { by: role })
    }

    /// The request once `role` wants it too. The creator speaks for the creator's own seats.
    fn pause_wanted(&self, role: Role) -> PauseRequest {
        let everybody = || PauseRequest { by: role, waiting_for: self.players().map(|(seat, _)| seat).collect() };
        let mut request = self.pause_request.clone().unwrap_or_else(everybody);
        let is_own = |seat| self.place(role_of(seat)).is_some_and(|place| place.kind == SeatKind::Own);
        request.waiting_for.retain(|&seat| if role == Role::Host { !is_own(seat) } else { role_of(seat) != role });
        request
    }

    fn check_clocks(&self) -> Result<(), Refusal> {
        if self.clocks.is_none() || self.is_over() {
            return Err(Refusal::new(ErrorCode::Phase, "this game has no clocks that run"));
        }
        Ok(())
    }
}
