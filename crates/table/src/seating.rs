//! Tokens and invitations.

use anygo_rules::{Action, Visibility};
use anygo_wire::{Claim, Claimed, Ending, ErrorCode, Invitation, InvitationRequest, Refusal, Role, Seat, SeatKind};

use crate::limits::MAX_SIDE_ACTIONS;
use crate::log::Fact;
use crate::places::{Place, for_referee, role_of, title};
use crate::reading::{self, faulty, forbidden};
use crate::secrets::{Hashed, derived_secret, new_secret};
use crate::table::Cause;
use crate::{Moment, Table};

/// The shortest has about 128 bits, if it is random.
const RETRY_KEY_LENGTHS: std::ops::RangeInclusive<usize> = 22..=64;

impl Table {
    /// What a token makes its holder. Without one, that is a spectator.
    pub fn role(&self, token: Option<&str>) -> Result<Role, Refusal> {
        let Some(token) = token.map(Hashed::of) else { return Ok(Role::Spectator) };
        let place = self.opening.places.iter().find(|place| place.token.as_ref() == Some(&token));
        let reason = "this token is none of this game's; its seat may have been moved or reissued";
        place.map(|place| place.role).ok_or_else(|| Refusal::new(ErrorCode::Token, reason))
    }

    /// Exchanges an invitation, or the wish for an open seat, for a token.
    pub fn claim(&mut self, claim: &Claim, now: Moment) -> Result<Claimed, Refusal> {
        let name = reading::name(claim.name.as_deref().unwrap_or_default());
        let name = name.map_err(|cause| faulty(format!("name: {cause}")))?;
        let token = match &claim.retry_key {
            None => new_secret(),
            Some(key) if RETRY_KEY_LENGTHS.contains(&key.len()) => {
                derived_secret([&self.id, claim.code.as_deref().unwrap_or_default().trim(), key])
            }
            Some(_) => {
                let (least, most) = RETRY_KEY_LENGTHS.into_inner();
                return Err(faulty(format!("retry_key: it must have from {least} to {most} characters")));
            }
        };
        if let Ok(you) = self.role(Some(&token)) {
            return Ok(Claimed { you, token });
        }
        self.tick(now);
        let place = self.claimed_place(claim)?;
        let (role, is_new_player) = (place.role, place.seat().is_some() && !place.was_taken);
        let cause = &mut Cause::server(now);
        self.write(cause, Fact::Claimed { role, token: Hashed::of(&token), name });
        // A new player has had no say in a pause.
        if is_new_player {
            if let Some(request) = &self.pause_request {
                self.write(cause, Fact::PauseDeclined { role: request.by });
            }
            self.end_pause(cause);
        }
        Ok(Claimed { you: role, token })
    }

    fn claimed_place(&self, claim: &Claim) -> Result<&Place, Refusal> {
        let mut places = self.opening.places.iter();
        let (place, reason) = match claim.code.as_deref().map(Hashed::of) {
            Some(code) => (
                places.find(|place| place.invitation.as_ref() == Some(&code)),
                "this invitation has been used, replaced or withdrawn, or is not whole; ask for a new one",
            ),
            None => (
                places.find(|place| place.is_open() && claim.seat.is_none_or(|seat| place.role == role_of(seat))),
                "there is no such open seat; somebody may have taken it",
            ),
        };
        // After the end a holder may still move to another device, for the sake of a rematch.
        if self.is_over() && place.is_none_or(|place| place.token.is_none()) {
            let end = if self.ending == Some(Ending::CalledOff) { ": it was called off" } else { "" };
            return Err(Refusal::new(ErrorCode::Invitation, format!("the game is over{end}")));
        }
        place.ok_or_else(|| Refusal::new(ErrorCode::Invitation, reason))
    }

    /// Invites another device to the asker's own role, or for the creator reissues a seat.
    pub fn invite(
        &mut self,
        asker: Role,
        request: &InvitationRequest,
        public_url: &str,
        now: Moment,
    ) -> Result<Invitation, Refusal> {
        let role = request.seat.map_or(asker, role_of);
        self.tick(now);
        match (asker, request.seat) {
            (Role::Spectator, _) => return Err(Refusal::new(ErrorCode::Token, "an invitation needs a token")),
            (Role::Host, Some(seat)) => self.check_reissue(seat)?,
            _ if role != asker => return Err(forbidden("only the creator's token can reissue a seat")),
            _ => {}
        }
        self.check_side_actions(asker, MAX_SIDE_ACTIONS)?;
        let code = new_secret();
        let fact = Fact::Invited { role, code: Hashed::of(&code), revokes: role != asker };
        self.write(&mut Cause { by: Some(asker), id: None, now }, fact);
        Ok(invitation(public_url, &self.id, role, code))
    }

    /// Withdraws the invitation to `role`, or closes that seat if it is open.
    pub(crate) fn withdraw(&mut self, asker: Role, role: Role, cause: &mut Cause) -> Result<(), Refusal> {
        let place = self.place(role).ok_or_else(|| faulty("this game has no such seat or referee"))?;
        if role != asker && (asker != Role::Host || place.token.is_some()) {
            return Err(forbidden("only the creator can withdraw another's invitation, and only to an empty place"));
        }
        if place.invitation.is_some() || place.is_open() {
            self.write(cause, Fact::InvitationWithdrawn { role });
        }
        Ok(())
    }

    /// Why the creator may not reissue this place, whatever it knows.
    pub(crate) fn bar_to_reissue(&self, place: &Place) -> Option<&'static str> {
        let others = || self.players().map(|(_, other)| other).filter(|other| other.role != place.role);
        // A creator can also sit in a seat by inviting themselves to it.
        let is_creators = match place.kind {
            SeatKind::Own => others().any(|other| other.kind != SeatKind::Own),
            _ => others().next().is_some() && others().all(Place::is_strangers),
        };
        match place.token {
            _ if self.is_over() => Some("the game is over"),
            _ if place.is_computer() => Some("it is the computer's"),
            Some(_) if place.is_strangers() => Some("it was taken as an open seat, and belongs to whoever took it"),
            Some(_) if is_creators && self.clocks.is_some() => {
                Some("that would stop the creator's own clock; move it to another device instead")
            }
            _ => None,
        }
    }

    /// The creator could claim the new invitation, so the seat must know nothing that a spectator does not.
    fn check_reissue(&self, seat: Seat) -> Result<(), Refusal> {
        let place = self.place(role_of(seat)).ok_or_else(|| faulty("seat: this game has no such seat"))?;
        let by = for_referee(&self.rules, seat);
        let view = self.game.view(Some(by));
        let is_own_play = |action: &Action| matches!(action, Action::Play { .. }) && action.color() == Some(by.color);
        // Whether it has tried a point is itself a secret, so a seat that could have counts as if it had.
        let may_have_tried = place.was_taken && self.status().to_act().contains(by.color);
        let reason = if let Some(bar) = self.bar_to_reissue(place) {
            bar
        } else if view.sealed_bid().is_some() {
            "it holds a sealed bid; wait until the bids are opened"
        } else if view.visibility() == Visibility::Phantom
            && (may_have_tried || self.game.entries().any(|entry| is_own_play(entry.action)))
        {
            "it knows of stones that others may not see"
        } else {
            return Ok(());
        };
        Err(forbidden(format!("the seat of {} cannot be reissued: {reason}", title(&self.rules, seat))))
    }
}

pub(crate) fn invitation(public_url: &str, game: &str, role: Role, code: String) -> Invitation {
    // The page cannot tell what a code is for without using it up.
    let purpose = if role == Role::Referee { "?for=referee" } else { "" };
    Invitation { url: format!("{}/join/{game}{purpose}#{code}", public_url.trim_end_matches('/')), code }
}
