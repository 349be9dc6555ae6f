//! The temperature, and the bid that follows from it.
//!
//! A position's mean is halfway between its leads with either colour first, and a play is worth what it adds to the
//! mean. With L the lead if Black starts, R if White does, and L' if Black makes its best play and starts again, that
//! is (L' + L)/2 - (L + R)/2 = (L' - R)/2. Unlike L - R, this holds with many plays left and with one.

use anygo_rules::{BidRange, Color, Points};

use super::{Bids, Thought};
use crate::fast::{NOWHERE, Stone};
use crate::playout::stone;
use crate::search::{Budget, Situation};

/// A bid is rare and counts for much, so each of its searches has at least so many playouts.
const LEAST_PLAYOUTS: u64 = 150;
const MOST_PLAYOUTS: u64 = 200_000;
/// A smaller estimate is noise: the least that is ever fought for is a ko of one stone, at a third.
const LEAST_TEMPERATURE: f32 = 0.25;
/// The bids of [`Bids::Fixed`], round by round. After these it bids the least that it may.
const FIXED: [f32; 7] = [12.0, 8.0, 5.0, 3.0, 2.0, 1.0, 0.0];

impl Thought<'_> {
    pub(super) fn bid(mut self, color: Color) -> Points {
        let status = self.view.status();
        let wish = match self.config.bids {
            _ if self.is_overlong() => f32::MIN,
            Bids::Estimated => self.temperature(color),
            Bids::Scaled(factor) => factor * self.temperature(color),
            Bids::Fixed => FIXED.get(status.round_number.saturating_sub(1)).copied().unwrap_or(f32::MIN),
        };
        readable(wish, status.bid_range(self.view.rules()))
    }

    pub(super) fn temperature(&mut self, color: Color) -> f32 {
        self.memory.forget();
        let samples = if self.view.field().is_some() { 1 } else { 3 };
        let budget = Budget { playouts: self.budget.playouts / samples, ..self.budget.part(0.25 / samples as f64) };
        let budget = budget.between(LEAST_PLAYOUTS, MOST_PLAYOUTS);
        let by_area = (0..samples).map(|_| self.worth_of_a_play(stone(color), budget)).sum::<f32>() / samples as f32;
        // A neutral point adds 1 to the area, and any play worth more than that is one that territory counts too.
        let by_area = if by_area < 1.0 + LEAST_TEMPERATURE { by_area.clamp(0.0, 1.0).round() } else { by_area };
        by_area - f32::from(self.view.rules().filling_costs())
    }

    fn worth_of_a_play(&mut self, own: Stone, budget: Budget) -> f32 {
        let mut situation = self.situation();
        situation.stakes = situation.stakes.untaxed();
        let rival = situation.stakes.order.after(own);
        let [first, first_twice] = self.leads(&situation.with_turn(own), own, budget);
        let [second, second_twice] = self.leads(&situation.with_turn(rival), own, budget);
        let own_gain = (first_twice - second) / 2.0;
        if situation.stakes.order.count() > 2 {
            return own_gain;
        }
        // A threat looks as large as what it threatens, but is answered. Then what counts is what the other side
        // gains by forestalling it, of which the formula shows half.
        let rival_gain = (first - second_twice) / 2.0;
        f32::midpoint(own_gain, rival_gain).min(2.0 * own_gain.min(rival_gain).max(0.5))
    }

    /// The lead of `color` as things stand, and if the colour to play could start again after its best play.
    fn leads(&mut self, situation: &Situation<'_>, color: Stone, budget: Budget) -> [f32; 2] {
        let findings = self.searcher.search(situation, budget);
        let lead = findings.prospect(color).lead;
        if findings.best() == NOWHERE {
            return [lead, lead];
        }
        let again = situation.after(findings.best()).with_turn(situation.to_play);
        [lead, self.searcher.search(&again, budget).prospect(color).lead]
    }
}

/// The allowed bid nearest to `wish`, in units that a person can read if the range has any.
fn readable(wish: f32, BidRange { min, max, step }: BidRange) -> Points {
    let wish = f64::from(wish).clamp(min.to_f64(), max.to_f64().max(min.to_f64()));
    let per_point = match wish {
        4.0.. => 2,
        _ if wish >= 1.0 || wish <= 0.0 => 4,
        _ => 8,
    };
    let unit = Points::whole(1) / per_point;
    let is_readable = |multiple: &Points| multiple.floor_to(unit) == *multiple;
    // Every step is a number of 1200ths, so one of these multiples is whole.
    let unit = (1..=1200).map(|times| step * times).find(is_readable).unwrap_or(step);
    let nearest = |unit: Points| {
        let size = unit * (wish.abs() / unit.to_f64()).round() as usize;
        (if wish < 0.0 { -size } else { size }).min(max.floor_to(unit)).max(min.ceil_to(unit))
    };
    Some(nearest(unit)).filter(|bid| *bid <= max && (bid.to_f64() - wish).abs() <= 1.0).unwrap_or_else(|| nearest(step))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bid(wish: f32, [min, max, step]: [&str; 3]) -> String {
        let [min, max, step] = [min, max, step].map(|number| number.parse().unwrap());
        readable(wish, BidRange { min, max, step }).to_string()
    }

    #[test]
    fn bids_are_halves_then_quarters_then_eighths() {
        let bids = [12.3, 2.3, 0.36, -0.9, -7.0, 900.0].map(|wish| bid(wish, ["-1", "162", "1/1200"]));
        assert_eq!(bids, ["12.5", "2.25", "0.375", "-1", "-1", "162"]);
    }

    #[test]
    fn a_bid_at_the_ceiling_stays_readable() {
        assert_eq!(bid(9.0, ["-1", "7499/1200", "1/1200"]), "6");
        assert_eq!(bid(3.0, ["0", "1/1200", "1/1200"]), "0");
    }

    #[test]
    fn a_bid_is_a_multiple_of_the_step() {
        assert_eq!(bid(2.4, ["-1", "162", "1/3"]), "2");
        assert_eq!(bid(12.0, ["0", "160", "5"]), "10");
        assert_eq!(bid(10.2, ["-119/120", "162", "7/1200"]), "10.5");
    }
}
