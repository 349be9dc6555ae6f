//! A second opinion on a board that looks finished, from the judge of dead stones, which reads such boards best.

use anygo_board::Point;
use anygo_rules::{Color, Count, Points, Position, View};

use crate::life::{Effort, assess};

/// The most steps from a stone to any point of a safe territory.
const WIDEST_TERRITORY: usize = 4;

/// Whether every border is closed, and it comes to no more than a neutral point which of these plays is made first.
pub(super) fn changes_nothing(view: &View, position: &Position, plays: [(Color, Option<Point>); 2]) -> bool {
    let [(one, _), (other, _)] = plays;
    let takes_ko =
        |&(color, point): &(Color, Option<Point>)| point.is_some_and(|point| position.preview(color, point).takes_ko);
    if plays.iter().any(takes_ko) {
        // The judge counts no ko threats, and so cannot say what a ko is worth.
        return false;
    }
    let Some(before) = closed_count(view, position) else { return false };
    // A lone stone in a territory that is closed and narrow does not live.
    let is_idle = |color: Color, point: Point| {
        let neighbors = position.board().neighbors(point);
        let is_alone = neighbors.iter().all(|&next| position.at(next).is_none());
        is_alone && before.territory[point.index()].is_some_and(|owner| owner != color)
    };
    let lead_after = |(color, point): (Color, Option<Point>)| {
        let point = point.filter(|&point| !is_idle(color, point));
        let removed = point.iter().flat_map(|&point| position.removed_by(color, point)).map(|stone| (stone, None));
        let changes: Vec<_> = point.map(|point| (point, Some(color))).into_iter().chain(removed).collect();
        let count = closed_count(view, &position.edited(&changes))?;
        let area = |color: Color| Points::from(count.tallies[color].stones + count.tallies[color].territory);
        Some(area(one) - area(other))
    };
    let swing = || Some(lead_after(plays[0])? - lead_after(plays[1])?);
    swing().is_some_and(|swing| swing <= Points::whole(2))
}

/// The count, if two colours live, no territory is wide enough to invade, and each point that is nobody's is next to
/// a living stone.
fn closed_count(view: &View, position: &Position) -> Option<Count> {
    let (mut rules, status) = (view.rules().as_ref().clone(), view.status());
    rules.seki_points = true;
    let count = Count::new(&rules, status, position, &assess(position, status.playing, Effort::Quick).dead);
    let is_living = |point: Point| position.at(point).is_some() && count.dead.binary_search(&point).is_err();
    if status.playing.iter().filter(|&color| count.tallies[color].stones > 0).count() < 2 {
        return None;
    }
    let is_closed = |point: Point| {
        let is_held = is_living(point) || count.territory[point.index()].is_some();
        is_held || rules.board.neighbors(point).iter().any(|&next| is_living(next))
    };
    let steps = rules.board.steps_from(rules.board.points().filter(|&point| is_living(point)));
    (rules.board.points().all(is_closed) && steps.iter().all(|&steps| steps <= WIDEST_TERRITORY)).then_some(count)
}
