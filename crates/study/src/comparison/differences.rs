//! Why the rule sets count a game differently.
//!
//! Every count is plain territory counting and some departures from it, so the departures that favour a colour in
//! this game are the whole explanation.

use anygo_board::Point;
use anygo_rules::{ByColor, Color, Counting, Points, RuleSet, Term, Unscored};
use anygo_wire::comparison::DifferenceReason as Reason;

use super::ScoredGame;

/// A way in which some rule sets depart from plain territory counting.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// Why.
    pub reason: Reason,
    /// What it adds to each colour's score.
    pub gains: ByColor<Points>,
    /// The points on the board that it comes from.
    pub points: Vec<Point>,
    /// The rule sets.
    pub rule_sets: Vec<RuleSet>,
}

/// What sets these counts of one game apart. `own` is the count by the rules that it was played under.
pub fn differences<'a>(all: impl Iterator<Item = &'a ScoredGame> + Clone, own: &ScoredGame) -> Vec<Difference> {
    let departures = all.clone().flat_map(|one| departures(one, own).into_iter().map(move |found| (one, found)));
    let is_tie = |one: &&ScoredGame| one.rules.black_wins_ties() && one.score(Color::Black) == one.score(Color::White);
    let ties = all.filter(is_tie).map(|one| (one, (Reason::Tie, ByColor::default())));
    let mut differences: Vec<Difference> = Vec::new();
    for (one, (reason, gains)) in departures.chain(ties) {
        let rule_set = one.rules.rule_set;
        match differences.iter_mut().find(|known| (known.reason, known.gains) == (reason, gains)) {
            Some(known) => known.rule_sets.push(rule_set),
            None => {
                differences.push(Difference { reason, gains, points: points(one, reason), rule_sets: vec![rule_set] });
            }
        }
    }
    differences
}

/// The departures of one rule set that do not treat all colours alike in this game.
fn departures(one: &ScoredGame, own: &ScoredGame) -> Vec<(Reason, ByColor<Points>)> {
    let rules = &*one.rules;
    let tally = |color: Color| &one.plain.tallies[color];
    let term = |wanted| {
        let of = |color| tally(color).terms(rules).into_iter().filter(|&(term, _)| term == wanted).map(|line| line.1);
        ByColor::from_fn(|color| of(color).sum())
    };
    let unscored = |reason| ByColor::from_fn(|color| -Points::from(one.unscored(color, reason).count()));
    let stones_played = ByColor::from_fn(|color| match rules.count {
        Counting::Territory => Points::ZERO,
        _ => (tally(color).stones + tally(color).captured + tally(color).dead).into(),
    });
    let (seki, must_fill) = (unscored(Unscored::Seki), unscored(Unscored::MustFill));
    // All that is left between the two counts. Only where dead stones stand can it be much.
    let rest = ByColor::from_fn(|color| one.score(color) - tally(color).total(rules) - seki[color] - must_fill[color]);
    let all = [
        (Reason::Stones, stones_played),
        (Reason::Neutral, term(Term::Shared)),
        (Reason::GroupTax, term(Term::Eyes)),
        (Reason::Seki, seki),
        (Reason::MustFill, must_fill),
        (Reason::PassStones, term(Term::Passes)),
        (Reason::Compensation, term(Term::Compensation)),
        (Reason::Income, ByColor::from_fn(|color| tally(color).income - own.plain.tallies[color].income)),
        (if one.keeps_dead_stones() { Reason::DeadStand } else { Reason::SekiUntaxed }, rest),
    ];
    let is_uneven = |gains: &ByColor<Points>| rules.colors.iter().any(|color| gains[color] != gains[Color::Black]);
    all.into_iter().filter(|(_, gains)| is_uneven(gains)).collect()
}

fn points(one: &ScoredGame, reason: Reason) -> Vec<Point> {
    let all = one.rules.board.points();
    let unscored = |why| one.rules.colors.iter().flat_map(move |color| one.unscored(color, why));
    let is_spoilt = |point: &Point| {
        one.plain.dead.binary_search(point).is_ok()
            || one.plain.territory[point.index()] != one.count.territory[point.index()]
    };
    let mut points: Vec<Point> = match reason {
        Reason::Stones => all.filter(|point| one.stones[point.index()].is_some()).collect(),
        Reason::Neutral => one.neutral().collect(),
        Reason::GroupTax => eyes(one),
        Reason::Seki | Reason::SekiUntaxed => unscored(Unscored::Seki).collect(),
        Reason::MustFill => unscored(Unscored::MustFill).collect(),
        Reason::Compensation => one.handicap.clone(),
        Reason::DeadStand => all.filter(is_spoilt).collect(),
        Reason::PassStones | Reason::Income | Reason::Tie => Vec::new(),
    };
    points.sort_unstable();
    points.dedup();
    points
}

/// Two points of each group's territory. Any two would do, and the first and last are seldom neighbours.
fn eyes(one: &ScoredGame) -> Vec<Point> {
    let ends = |group: Vec<Point>| {
        let territory = group.into_iter().filter(|point| one.plain.territory[point.index()].is_some());
        [territory.clone().min(), territory.max()]
    };
    one.rules.board.pieces(|point| one.holder(point)).into_iter().flat_map(ends).flatten().collect()
}
