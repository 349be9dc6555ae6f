//! What each entry of the log does to the table. Nothing here judges.

use anygo_rules::{Action, Color, Effect, Phase};
use anygo_wire::{Note, NoteKind, Rematch, Role, Seat, SeatKind, UndoRequest};

use crate::Table;
use crate::log::{Entry, Fact, point, points};
use crate::places::{Place, from_referee, role_of, seat_of};
use crate::secrets::Hashed;
use crate::table::Account;
use crate::undo::opens_bids;
use crate::views::StepFacts;

impl Table {
    /// Applies a stored entry to the game, and then to the rest.
    pub(crate) fn replay(&mut self, entry: Entry) -> Result<(), String> {
        match &entry.fact {
            Fact::Acted(deed) => deed.restore(&mut self.game)?,
            Fact::Tried { seat, point: name } => self.game.note_try(seat.color, point(self.game.board(), name)?),
            _ => {}
        }
        self.fold(entry)
    }

    /// Applies an entry to all but the game's actions and tries.
    pub(crate) fn fold(&mut self, Entry { at, up, by, id, request, version, fact }: Entry) -> Result<(), String> {
        if let Some(version) = version {
            self.version = version;
            // A clock that this version stops is not charged for the time since the last entry.
            self.run_game_clocks(None);
            self.presence.creator_seen = Some(up);
        }
        self.latest.up = up;
        self.count_witnesses(&fact, at);
        let mover = self.mover(&fact);
        if let Some(account) = by.and_then(|role| self.accounts.get_mut(&role)) {
            account.ids.extend(id.map(|id| (id, request)));
            let is_move = mover.is_some() || matches!(fact, Fact::Tried { .. });
            account.side_actions += usize::from(!is_move);
        }
        let marker = self.marker(&fact, by).map(|color| (color, self.marks.clone().unwrap_or_default()));
        if let Some(kind) = self.apply(fact)? {
            self.notes.push(Note { kind, at, steps: self.steps.len() as u32 });
        }
        if let Some((color, before)) = marker
            && self.marks.as_ref().is_some_and(|marks| *marks != before)
        {
            self.allowance.marks_changed(color);
        }
        self.run_clocks(mover);
        if let (Some(color), Some(clocks), Some(step)) = (mover, &self.clocks, self.steps.last_mut()) {
            step.clock = Some((color, clocks.read(color, up)));
        }
        Ok(())
    }

    /// A viewer's `seq` counts only what that viewer witnesses, or it would betray another's refused try.
    fn count_witnesses(&mut self, fact: &Fact, at: i64) {
        match *fact {
            Fact::Tried { seat, .. } | Fact::PassAgain { seat, .. } => self.account(seat).private_entries += 1,
            Fact::Invited { revokes: false, .. } | Fact::CreatorSeen | Fact::CreatorGone => {}
            Fact::InvitationWithdrawn { role } if self.place(role).is_some_and(|place| place.token.is_some()) => {}
            _ => {
                self.totals.public_entries += 1;
                self.latest.wall = at;
            }
        }
    }

    fn mover(&self, fact: &Fact) -> Option<Color> {
        let action = self.game.entries().next_back().filter(|_| matches!(fact, Fact::Acted(_)))?.action;
        action.color().filter(|_| matches!(action, Action::Play { .. } | Action::Pass { .. } | Action::Bid { .. }))
    }

    /// The colour that may change the marks by this entry.
    fn marker(&self, fact: &Fact, by: Option<Role>) -> Option<Color> {
        match fact {
            Fact::Marked { .. } => Some(seat_of(by?)?.color),
            Fact::Acted(_) if self.game.phase() == Phase::Counting => self.game.entries().next_back()?.action.color(),
            _ => None,
        }
    }

    /// Gives what is to be announced.
    fn apply(&mut self, fact: Fact) -> Result<Option<NoteKind>, String> {
        match fact {
            Fact::Opened(_) => return Err("it opens the game a second time".into()),
            Fact::Acted(_) => self.after_action(),
            Fact::Tried { .. } => {
                self.totals.actions += 1;
                self.totals.changes += 1;
            }
            Fact::PassAgain { seat, on } => self.account(seat).passes_again = on,
            Fact::Proposed { dead, doubtful } => {
                let dead = points(self.game.board(), &dead)?;
                self.marks.get_or_insert_with(|| dead.clone());
                (self.proposal, self.doubtful) = (Some(dead), doubtful);
                self.allowance.countdown.reset();
            }
            Fact::Marked { point: name, dead } => {
                let chain = self.game.position().whole_chains(&[point(self.game.board(), &name)?]);
                let marks = self.marks.get_or_insert_default();
                marks.retain(|stone| chain.binary_search(stone).is_err());
                marks.extend(chain.iter().filter(|_| dead));
                marks.sort_unstable();
            }
            Fact::Tallied { seat, amount } => self.tallies[seat.color] = amount.0,
            Fact::UndoAsked { seat, steps } => {
                self.undo = Some(UndoRequest { by: seat, steps: steps as u32, waiting_for: self.consenters(seat) });
                return Ok(Some(NoteKind::UndoAsked { by: seat }));
            }
            Fact::UndoAllowed { seat } => {
                self.undo.iter_mut().for_each(|undo| undo.waiting_for.retain(|&other| other != seat));
            }
            Fact::UndoRefused { seat } => {
                self.undo = None;
                return Ok(Some(NoteKind::UndoRefused { by: seat }));
            }
            Fact::Undone { seat, steps } => {
                let taps = self.taps_after(steps);
                self.rewind(steps);
                return Ok(Some(NoteKind::Undone { by: seat, taps }));
            }
            Fact::RematchAsked { seat } => {
                self.rematch.get_or_insert(Rematch { asked: Vec::new(), game: None }).asked.push(seat);
                return Ok(Some(NoteKind::RematchAsked { by: seat }));
            }
            Fact::Rematched { game } => self.rematch.as_mut().ok_or("nobody asked for a rematch")?.game = Some(game),
            Fact::RematchWithdrawn { seat } => {
                self.rematch.iter_mut().for_each(|rematch| rematch.asked.retain(|&other| other != seat));
                self.rematch.take_if(|rematch| rematch.asked.is_empty());
                return Ok(Some(NoteKind::RematchWithdrawn { by: seat }));
            }
            Fact::Said { role, text } => {
                self.totals.chat_lines += 1;
                return Ok(Some(NoteKind::Chat { by: role, text }));
            }
            Fact::ChatErased => self.totals.chat_lines += 1,
            Fact::Erased => self.totals.erasures += 1,
            Fact::Watched(is_watched) => self.is_unwatched = !is_watched,
            Fact::Renamed { seat, name } => self.place_mut(role_of(seat))?.name = name,
            Fact::Paused => {
                (self.paused, self.pause_request) = (true, None);
                return Ok(Some(NoteKind::Paused));
            }
            Fact::Resumed => {
                self.paused = false;
                return Ok(Some(NoteKind::Resumed));
            }
            Fact::PauseWanted { role } => return Ok(self.fold_pause_wanted(role)),
            Fact::PauseDeclined { role } => {
                self.pause_request = None;
                return Ok(Some(NoteKind::PauseDeclined { by: role }));
            }
            Fact::Arrived { seat } => self.arrive(seat),
            Fact::CreatorSeen => {
                self.presence.creator_seen = Some(self.latest.up);
                self.presence.renewals += 1;
            }
            Fact::CreatorGone => self.presence.creator_seen = None,
            Fact::DeviceShared { seat, device } => self.account(seat).device = Some(device),
            Fact::AllowanceExpired => {
                (self.allowance.has_expired, self.undo, self.pause_request) = (true, None, None);
                self.totals.changes += 1;
            }
            Fact::Ended { ending, role } => {
                self.ending = Some(ending);
                return Ok(Some(NoteKind::Ended { ending, by: role }));
            }
            Fact::Upgraded => {}
            Fact::Invited { role, code, revokes } => {
                self.place_mut(role)?.invitation = Some(code);
                if revokes {
                    self.reissue(role)?;
                    return Ok(Some(NoteKind::Reissued { who: role }));
                }
            }
            Fact::InvitationWithdrawn { role } => return self.withdraw_invitation(role),
            Fact::Claimed { role, token, name } => return self.seat_holder(role, token, name).map(Some),
        }
        Ok(None)
    }

    fn after_action(&mut self) {
        let entry = self.game.entry(self.steps.len());
        let actor = entry.action.seat().map(from_referee);
        let is_computers = actor.and_then(|seat| self.place(role_of(seat))).is_some_and(Place::is_computer);
        let is_bid = matches!(entry.action, Action::Bid { .. });
        let is_pass = matches!(entry.action, Action::Pass { .. });
        let is_move = is_pass || matches!(entry.action, Action::Play { .. });
        let accepted = entry.effects.iter().find_map(|effect| match effect {
            Effect::Accepted { dead, .. } => Some(dead.clone()),
            _ => None,
        });
        let is_resignation = matches!(entry.action, Action::Resign { .. });
        let has_left = entry.effects.iter().any(|effect| matches!(effect, Effect::Left(_)));
        let (stops_play, opens_bids) = (entry.effects.contains(&Effect::CountingBegan), opens_bids(entry));
        self.steps.push(StepFacts::of_last(&self.game));
        for (&role, account) in &mut self.accounts {
            account.has_moved |= opens_bids || (actor.map(role_of) == Some(role) && !is_bid && !is_resignation);
        }
        if stops_play {
            self.allowance.play_stopped(self.steps.len());
        } else if self.game.phase() != Phase::Counting && (has_left || !is_resignation) {
            self.allowance.countdown.reset();
        }
        if has_left {
            self.vacancy.reset();
        }
        self.pause_request.take_if(|_| !is_computers || has_left);
        self.refused_answers = 0;
        self.totals.actions += 1;
        self.totals.changes += u64::from(!is_bid);
        // The computer's first acceptance only repeats its proposal, which people may have corrected meanwhile.
        if accepted.is_some() && !(is_computers && accepted == self.proposal) {
            (self.marks, self.proposal) = (accepted, None);
        }
        if self.game.phase() != Phase::Counting {
            (self.marks, self.proposal) = (None, None);
            self.doubtful.clear();
        }
        if is_move {
            self.note_move();
        }
        let only_passes = self.game.phase() == Phase::Playing && !self.status().passed.is_empty();
        for (&role, account) in &mut self.accounts {
            account.passes_again &= only_passes && !(is_pass && actor.map(role_of) == Some(role));
        }
        // A person who goes on has answered the request.
        let still_stands = |undo: &UndoRequest| is_computers && self.undo_point(undo.by) == Ok(undo.steps as usize);
        self.undo = self.undo.clone().filter(still_stands);
    }

    fn rewind(&mut self, steps: usize) {
        self.game.truncate(steps);
        self.steps.truncate(steps);
        self.rewinds.push(steps);
        self.totals.changes += 1;
        (self.marks, self.proposal, self.undo) = (None, None, None);
        self.doubtful.clear();
        self.rematch.take_if(|rematch| rematch.game.is_none());
        self.accounts.values_mut().for_each(|account| account.passes_again = false);
        self.note_move();
        self.accounts.values_mut().for_each(|account| account.seq_at_last_undo = account.seq_at_last_move);
        self.allowance.rewind(steps);
        if self.version > 1 {
            self.restore_clocks();
        }
    }

    /// Takes a place from whoever may hold it. The next holder is a guest, and inherits nothing of that person's.
    fn reissue(&mut self, role: Role) -> Result<(), String> {
        let is_version_1 = self.version == 1;
        let place = self.place_mut(role)?;
        let was_held = place.token.take().is_some();
        if is_version_1 {
            return Ok(());
        }
        place.kind = SeatKind::Invited;
        if was_held {
            place.name = None;
            let account = self.accounts.entry(role).or_default();
            (account.changed_hands, account.passes_again, account.device) = (true, false, None);
        }
        Ok(())
    }

    fn seat_holder(&mut self, who: Role, token: Hashed, name: Option<String>) -> Result<NoteKind, String> {
        let had_started = self.has_started();
        let place = self.place_mut(who)?;
        let has_moved = place.token.replace(token).is_some();
        (place.invitation, place.was_taken) = (None, true);
        place.name = name.or(place.name.take());
        self.accounts.entry(who).or_default().device = None;
        if !had_started {
            self.gather();
        }
        seat_of(who).into_iter().for_each(|seat| self.arrive(seat));
        Ok(if has_moved { NoteKind::Moved { who } } else { NoteKind::Joined { who } })
    }

    fn withdraw_invitation(&mut self, who: Role) -> Result<Option<NoteKind>, String> {
        let place = self.place_mut(who)?;
        place.invitation = None;
        if place.token.is_some() {
            return Ok(None);
        }
        place.kind = SeatKind::Invited;
        self.opening.places.retain(|place| who != Role::Referee || place.role != who);
        Ok(Some(NoteKind::InvitationWithdrawn { who }))
    }

    fn note_move(&mut self) {
        for account in self.accounts.values_mut() {
            account.seq_at_last_move = self.totals.public_entries + account.private_entries;
        }
    }

    fn account(&mut self, seat: Seat) -> &mut Account {
        self.accounts.entry(role_of(seat)).or_default()
    }

    fn place_mut(&mut self, role: Role) -> Result<&mut Place, String> {
        self.opening.places.iter_mut().find(|place| place.role == role).ok_or_else(|| "it names no seat".into())
    }
}
