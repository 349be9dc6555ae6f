//! Plays, passes, repetition and bids.

use anygo_board::Point;
use anygo_rules::{Code, Color, Motion, Phase, Points};

use super::ing::Play;
use super::{Naive, Round, Stones};

impl Naive {
    pub(super) fn begin_after_handicap(&mut self) {
        if self.handicap_left > 0 && self.playing.contains(&Color::Black) {
            return;
        }
        let first = self.setup.first;
        self.give_turn(if self.playing.contains(&first) { first } else { self.next(first) });
        self.phase = if self.setup.bidding == "none" { Phase::Playing } else { Phase::Bidding };
    }

    pub(super) fn give_turn(&mut self, color: Color) {
        self.to_play = color;
        self.past.push((self.stones.clone(), color));
    }

    pub(super) fn has_legal_play(&mut self) -> bool {
        self.stones.board.points().any(|point| self.after_play(point).is_ok())
    }

    /// The position after a play by the colour whose turn it is, and the stones that it removes.
    pub(super) fn after_play(&mut self, point: Point) -> Result<(Stones, Vec<Point>), Code> {
        if self.stones.has(point) {
            return Err(Code::Occupied);
        }
        let placed = self.stones.with(&[point], Some(self.to_play));
        let mut removed = placed.breathless();
        removed.retain(|&stone| placed.at(stone) != Some(self.to_play));
        let mut after = placed.with(&removed, None);
        if after.liberties(point).is_empty() {
            removed = after.block(point);
            if !self.setup.suicide || removed.len() == 1 || self.phase == Phase::Handicap {
                return Err(Code::Suicide);
            }
            after = after.with(&removed, None);
        }
        if let Some(ban) = self.ban(point, &after, &removed) {
            self.note(ban);
            return Err(Code::Ko);
        }
        Ok((after, removed))
    }

    fn ban(&self, point: Point, after: &Stones, removed: &[Point]) -> Option<&'static str> {
        let has_stood = |from: usize| self.past[from..].iter().any(|(stones, _)| stones == after);
        match self.setup.ko.as_str() {
            _ if self.phase == Phase::Handicap => None,
            _ if self.real.is_some() => {
                let retakes = is_ko(point, after, removed) && self.kos_taken.contains(&(removed[0], point));
                has_stood(self.last_pass).then_some("ko on the copy").or(retakes.then_some("ko threat on the copy"))
            }
            "basic" => (self.before_last_turn.as_ref() == Some(after)).then_some("basic ko"),
            "positional" => has_stood(0).then_some("positional ko"),
            "situational" => self.past.contains(&(after.clone(), self.next(self.to_play))).then_some("situational ko"),
            "spight" => has_stood(self.last_pass).then_some("spight ko"),
            "ing" => {
                let play = Play::new(&self.stones, self.to_play, point, after);
                self.ing.ban(&play, self.setup.suicide, has_stood(self.last_pass))
            }
            _ if has_stood(0) => Some("positional ko in Tibet"),
            _ => self.just_removed.contains(&point).then_some("tibetan ko"),
        }
    }

    pub(super) fn play(&mut self, point: Point) {
        let color = self.to_play;
        let (after, removed) = self.after_play(point).expect("the play has been checked");
        if removed.contains(&point) {
            self.note("a chain takes its own life");
        }
        if self.real.is_none() {
            removed.iter().for_each(|&stone| self.lost[self.stones.at(stone).unwrap_or(color)] += 1);
        } else if is_ko(point, &after, &removed) {
            self.kos_taken.push((point, removed[0]));
        }
        self.take_turn();
        if self.phase == Phase::Handicap {
            self.note("free handicap");
            self.stones = after;
            self.handicap_left -= 1;
            return self.begin_after_handicap();
        }
        if self.setup.ko == "ing" && self.real.is_none() && self.ing.add(Play::new(&self.stones, color, point, &after))
        {
            self.note("an odd cycle is played once");
        }
        self.before_last_turn = Some(std::mem::replace(&mut self.stones, after));
        self.just_removed = removed;
        self.last_to_play = Some(color);
        self.passed_in_a_row.clear();
        self.resumed_without_play = false;
        self.give_turn(self.next(color));

        let now = (self.stones.clone(), self.to_play);
        let times = self.past[self.last_pass..].iter().filter(|&then| *then == now).count();
        if self.setup.ko == "basic" && times == 3 {
            self.note("no result");
            self.finish(None, Vec::new(), "Void".into());
        } else if let Some(round) = self.round.clone().filter(|round| round.is_auction) {
            self.note("a play is sold");
            for &other in self.playing.iter().filter(|&&other| other != color) {
                self.income[other] += round.temperature;
            }
            self.end_round();
        }
    }

    fn take_turn(&mut self) {
        self.turns[self.to_play] += 1;
        self.votes.clear();
        if let Some(round) = &mut self.round {
            round.must_play = false;
        }
    }

    pub(super) fn pass(&mut self) {
        let pass = (self.to_play, self.stones.clone());
        let times = 1 + self.passes_made.iter().filter(|&earlier| *earlier == pass).count();
        if self.round.as_ref().is_some_and(|round| round.must_play) {
            self.note("a starter has no play");
        }
        self.passes_made.push(pass);
        self.passed_in_a_row.push(self.to_play);
        self.take_turn();
        self.add_pass();
        match self.round.clone() {
            _ if self.real.is_some() && times == 2 => self.end_copy(),
            _ if self.real.is_some() => {}
            Some(round) if round.is_auction => {
                self.note("a buyer's heir passes");
                (self.round, self.phase) = (None, Phase::Bidding);
            }
            Some(round) if times == 2 => {
                while self.to_play != round.starter {
                    self.note("the referee completes a round");
                    self.add_pass();
                }
                self.end_round();
            }
            Some(_) => {}
            None if self.have_all_passed() => self.stop_plain_play(),
            None if times == 3 => {
                self.note("a third pass in one position");
                self.stop_plain_play();
            }
            None => {}
        }
    }

    /// A pass by the colour to play, or by the referee for it.
    fn add_pass(&mut self) {
        if self.real.is_none() {
            self.passes[self.to_play] += 1;
        }
        if let Some(round) = self.round.as_ref().filter(|round| !round.is_auction) {
            self.income[self.to_play] += round.temperature;
        }
        self.before_last_turn = Some(self.stones.clone());
        self.just_removed.clear();
        self.kos_taken.clear();
        self.ing.cool();
        self.last_pass = self.past.len();
        self.give_turn(self.next(self.to_play));
    }

    pub(super) fn have_all_passed(&self) -> bool {
        self.playing.iter().all(|color| self.passed_in_a_row.contains(color))
    }

    pub(super) fn stop_plain_play(&mut self) {
        while self.setup.pass_stones && self.to_play != self.playing[0] {
            self.note("the last colour passes last");
            self.added_passes.push(self.to_play);
            self.passes[self.to_play] += 1;
            self.to_play = self.next(self.to_play);
        }
        self.stop();
    }

    pub(super) fn resume(&mut self, round: Option<Round>) {
        self.phase = Phase::Playing;
        self.passes_made.clear();
        self.passed_in_a_row.clear();
        self.added_passes.clear();
        self.named_dead.clear();
        self.namings.clear();
        self.votes.retain(|vote| vote.1 == Motion::Resign);
        self.temperature = round.as_ref().map(|round| round.temperature).or(self.temperature);
        self.round = round;
    }

    fn end_round(&mut self) {
        let is_hot = self.round.take().is_some_and(|round| round.temperature > Points::ZERO);
        if !is_hot {
            self.stop();
        } else if self.setup.bidding != "spight" && self.round_beginnings.contains(&self.stones) {
            self.note("a round stops where one began");
            self.stop();
        } else {
            self.phase = Phase::Bidding;
        }
    }

    pub(super) fn may_bid(&self, amount: Points) -> bool {
        let falls = self.setup.bidding != "spight" || self.temperature.is_none_or(|last| amount < last);
        let is_in_range = self.setup.lowest_bid() <= amount && amount <= (2 * self.stones.list.len()).into();
        falls && is_in_range && amount.floor_to(self.setup.bid_step) == amount
    }

    pub(super) fn open_bids(&mut self) {
        if self.bids.len() < self.playing.len() {
            return;
        }
        let bids = std::mem::take(&mut self.bids);
        let temperature = bids.iter().map(|bid| bid.1).sum::<Points>() / bids.len();
        let highest = bids.iter().map(|bid| bid.1).max().expect("somebody bids");
        let mut starter = self.last_to_play.map_or(self.playing[0], |last| self.next(last));
        while !bids.contains(&(starter, highest)) {
            starter = self.next(starter);
        }
        let must_play = temperature > Points::ZERO;
        let is_auction = must_play && self.setup.bidding == "auction";
        self.resume(Some(Round { temperature, starter, must_play, is_auction }));
        self.round_beginnings.push(self.stones.clone());
        self.give_turn(starter);
        if is_auction && !self.has_legal_play() {
            self.note("a buyer has no play");
            self.round = None;
            self.stop();
        }
    }
}

/// Whether a lone stone took a lone stone, and can itself be taken there.
fn is_ko(point: Point, after: &Stones, removed: &[Point]) -> bool {
    removed.len() == 1 && after.block(point).len() == 1 && after.liberties(point).len() == 1
}
