//! What a seat may do, as far as its view can tell.

use anygo_board::Point;
use anygo_rules::{Legal, Phase, Sight, View};

/// What the view's seat may do now. Where stones are unseen, the points are those that are still worth a try.
pub fn legal(view: &View<'_>) -> Legal {
    let status = view.status();
    let is_waited_for = view.seat().is_some_and(|seat| status.to_act().contains(seat.color));
    let is_in = |phase| is_waited_for && status.phase == phase;
    let (color, tries) = (status.to_play, view.recent_tries());
    let may_play = |&point: &Point| match view.field() {
        None => view.at(point) == Sight::Nothing && !tries.contains(&point),
        Some(field) if status.phase == Phase::Handicap => {
            field.position().at(point).is_none() && !field.position().preview(color, point).is_suicide
        }
        Some(field) => field.check(color, point, status.playing.after(color)).is_ok(),
    };
    let mut points = Vec::new();
    if is_in(Phase::Playing) || is_in(Phase::Handicap) {
        points.extend(view.rules().board.points().filter(may_play));
    }
    Legal {
        pass: is_in(Phase::Playing) && (!status.must_play || points.is_empty()),
        points,
        bid: is_in(Phase::Bidding).then(|| status.bid_range(view.rules())),
    }
}
