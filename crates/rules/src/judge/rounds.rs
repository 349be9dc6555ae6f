//! Bids, and the rounds of Bill Spight's Bid Go.

use super::Judge;
use crate::{Bidding, Color, ColorSet, Effect, Points, Reason, Refusal, Round};

impl Judge<'_> {
    pub(super) fn bid(&mut self, color: Color, amount: Points) -> Result<(), Refusal> {
        let range = self.status().bid_range(self.rules);
        let ceiling = self.status().temperature().filter(|_| self.rules.bidding == Bidding::Spight);
        let reason = match ceiling {
            Some(temperature) if amount >= temperature => Reason::BidNotLower { temperature },
            _ if amount.floor_to(range.step) != amount => Reason::BidOffStep { step: range.step },
            _ if amount < range.min => Reason::BidTooLow { min: range.min },
            _ if amount > range.max => Reason::BidTooHigh { max: range.max },
            _ => {
                self.make_bid(color, amount);
                return Ok(());
            }
        };
        Err(reason.into())
    }

    pub fn make_bid(&mut self, color: Color, amount: Points) {
        self.emit(Effect::Bid { color, amount });
        self.open_bids_if_all_in();
    }

    pub(super) fn open_bids_if_all_in(&mut self) {
        let status = self.status();
        if !status.to_act().is_empty() {
            return;
        }
        let bids = self.state.sealed_bids;
        let amounts = || status.playing.iter().filter_map(|color| bids[color]);
        let temperature = amounts().sum::<Points>() / status.playing.len();
        let highest: ColorSet = status.playing.iter().filter(|&color| bids[color] == amounts().max()).collect();
        // Going round from the last of all colours is going from Black on.
        let starter = highest.after(status.last_to_play.unwrap_or(Color::Green));
        self.begin_round(Round { bids, temperature, starter });
        if self.status().is_auction(self.rules) && !self.can_play(starter) {
            self.begin_counting();
        }
    }

    pub(super) fn begin_round(&mut self, round: Round) {
        let starter = round.starter;
        self.emit(Effect::RoundBegan(Box::new(round)));
        self.emit(Effect::PlayBegan);
        self.emit(Effect::Turn(starter));
    }

    /// Ends an auction's round, in which `buyer` has made its one play.
    pub(super) fn sell_play(&mut self, buyer: Color) {
        let amount = self.status().temperature().unwrap_or_default();
        for color in self.status().playing.without(buyer).iter() {
            self.emit(Effect::Paid { color, amount });
        }
        self.after_round();
    }

    pub(super) fn stop_round(&mut self) {
        if let Some(round) = self.status().current_round() {
            self.pass_until(round.starter);
        }
        self.after_round();
    }

    fn after_round(&mut self) {
        // Where temperatures need not fall, only this makes every game end.
        let has_come_round = self.rules.bidding != Bidding::Spight && self.state.field.began_a_round();
        if self.status().temperature().is_some_and(Points::is_positive) && !has_come_round {
            self.emit(Effect::BiddingBegan);
        } else {
            self.begin_counting();
        }
    }
}
