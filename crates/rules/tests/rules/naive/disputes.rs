//! Disputes and reopening.

use anygo_board::Point;
use anygo_rules::Color;

use super::{Naive, Round};

impl Naive {
    pub(super) fn dispute(&mut self, color: Color, named: Option<&[Point]>) {
        self.namings.extend(named.map(|named| (color, self.chains(named))));
        self.disputes += 1;
        if self.setup.disputes == "confirm" {
            return self.confirm();
        }
        if self.disputes == 3 {
            self.note("a third dispute");
            return self.count(&[]);
        }
        let is_round = self.setup.is_plain_territory() || self.setup.bidding != "none";
        self.note(if is_round { "a dispute begins a round" } else { "a dispute resumes play" });
        self.take_back_passes();
        self.go_on(self.to_play, is_round);
        self.resumed_without_play = true;
    }

    pub(super) fn reopen(&mut self, color: Color) {
        if self.setup.disputes != "confirm" {
            self.note("a reopening is a dispute");
            return self.dispute(color, None);
        }
        let is_round = self.setup.bidding != "none";
        self.note(if is_round { "a reopening begins a round" } else { "a reopening resumes play" });
        self.reopeners.push(color);
        self.take_back_passes();
        self.go_on(self.next(color), is_round);
    }

    fn take_back_passes(&mut self) {
        let Some(&first) = self.added_passes.first() else { return };
        self.note("passes are taken back");
        self.added_passes.iter().for_each(|&color| self.passes[color] -= 1);
        self.turn_to(if self.playing.contains(&first) { first } else { self.next(first) });
    }

    fn go_on(&mut self, starter: Color, is_round: bool) {
        let temperature = self.setup.lowest_bid();
        self.resume(is_round.then_some(Round { temperature, starter, must_play: false, is_auction: false }));
        self.turn_to(starter);
    }

    /// Gives the turn without counting the position a second time.
    fn turn_to(&mut self, color: Color) {
        self.to_play = color;
        if !self.past[self.last_pass..].contains(&(self.stones.clone(), color)) {
            self.give_turn(color);
        }
    }

    fn confirm(&mut self) {
        let last_named = |&color: &Color| self.namings.iter().rfind(|naming| naming.0 == color);
        let sets: Vec<Vec<Point>> = self.playing.iter().filter_map(last_named).map(|naming| naming.1.clone()).collect();
        self.contested = self.stones.those(|point| self.stones.has(point));
        if sets.len() == self.playing.len() {
            self.note("every colour has named a set");
            self.agreed_dead = self.stones.those(|point| sets.iter().all(|set| set.contains(&point)));
            self.contested = self.stones.those(|point| sets.iter().any(|set| set.contains(&point)));
            self.contested.retain(|point| !self.agreed_dead.contains(point));
        }
        self.to_try = self.setup.colors.clone();
        self.to_try.swap(0, 1);
        self.to_try.retain(|&color| self.contested.iter().any(|&point| self.stones.at(point) == Some(color)));
        self.begin_copy();
    }

    fn begin_copy(&mut self) {
        let Some(&color) = self.to_try.first() else { return self.count_confirmed() };
        self.real = Some(self.stones.clone());
        (self.past, self.last_pass) = (Vec::new(), 0);
        self.give_turn(self.next(color));
        self.resume(None);
    }

    pub(super) fn end_copy(&mut self) {
        let (real, color) = (self.real.take().expect("play is on a copy"), self.to_try.remove(0));
        let copy = std::mem::replace(&mut self.stones, real.clone());
        let is_lost = |point: Point| match copy.at(point) {
            Some(stone) => stone != color,
            None => !copy.touched(point).contains(&color),
        };
        let is_dead = |&stone: &Point| real.at(stone) == Some(color) && real.block(stone).into_iter().all(is_lost);
        self.found_dead.extend(self.contested.iter().copied().filter(is_dead));
        if !self.to_try.is_empty() {
            self.note("a further copy");
        }
        self.begin_copy();
    }

    fn count_confirmed(&mut self) {
        let stands = |stone: Point| {
            let mut around = self.stones.block(stone).into_iter().flat_map(|point| self.stones.board.neighbors(point));
            around.any(|&other| self.found_dead.contains(&other) && self.stones.at(other) != self.stones.at(stone))
        };
        let dead: Vec<Point> = self.found_dead.iter().copied().filter(|&stone| !stands(stone)).collect();
        if dead.len() < self.found_dead.len() {
            self.note("dead chains touch, and stand");
        }
        self.note(if dead.is_empty() { "confirmation finds no dead" } else { "confirmation finds dead" });
        self.count(&self.stones.those(|point| dead.contains(&point) || self.agreed_dead.contains(&point)));
    }
}
