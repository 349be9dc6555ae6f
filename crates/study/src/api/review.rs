//! The review of a game, a few positions at a time, and its variations.

use std::time::Instant;

use anygo_rules::Game;
use anygo_wire::describe::{StepLog, banned_points, bid_range};
use anygo_wire::review::{Mistakes, MistakesRequest, Review, ReviewEffort, ReviewRequest, VariationRequest, Varied};
use anygo_wire::{Refusal, ServerReason};

use super::count::checked_steps;
use crate::records::{GameReview, StoredReading};
use crate::review::{Judges, LONGEST_REQUEST, MOST_MISTAKES, Reviewer, Timeline, largest_mistakes, play_out};

/// One request reads so many positions at most.
const MOST_READINGS: u32 = 64;
/// Every reader sees the same review of a game.
const SEED: u64 = 0;

fn reviewer(effort: ReviewEffort, judges: Judges) -> Reviewer {
    Reviewer::new(effort.into(), SEED).with_judges(judges).hurried()
}

pub(super) fn review(game: Game, request: &ReviewRequest, judges: Judges) -> Result<Review, Refusal> {
    let (began, mut timeline) = (Instant::now(), Timeline::for_review(game)?);
    let (moves, from) = (timeline.moves() as u32, request.from.unwrap_or(0));
    if from > moves {
        return Err(ServerReason::TooFewMoves { max: moves as usize }.at("from"));
    }
    let count = request.count.unwrap_or(MOST_READINGS).clamp(1, MOST_READINGS);
    let mut reviewer = reviewer(request.effort.unwrap_or_default(), judges);
    let due = (from..=moves).take(count as usize).take_while(|&at| at == from || began.elapsed() < LONGEST_REQUEST);
    let readings: Vec<_> = due.map(|at| reviewer.read(&mut timeline, at as usize)).collect::<Result<_, _>>()?;
    let next = Some(from + readings.len() as u32).filter(|&next| next <= moves);
    Ok(Review { moves, readings, next })
}

/// Reads the next few positions of a review that is kept, and gives what is to be stored.
pub fn go_on(review: &mut GameReview, effort: ReviewEffort, judges: Judges) -> Result<Vec<StoredReading>, Refusal> {
    review.offer(&judges);
    let mut reviewer = reviewer(effort, judges);
    review.go_on(effort, |timeline, moves| Ok(reviewer.read(timeline, moves)?))
}

/// The largest mistakes among readings that a client has gathered.
pub fn mistakes(MistakesRequest { mut readings }: MistakesRequest) -> Mistakes {
    readings.sort_by_key(|reading| reading.moves);
    Mistakes { moves: largest_mistakes(&readings, MOST_MISTAKES).iter().map(|one| one.reading.moves).collect() }
}

pub(super) fn vary(game: Game, request: &VariationRequest, judges: Judges) -> Result<Varied, Refusal> {
    let mut game = branch(game, request.steps)?;
    let (from, mut steps) = (game.entries().len(), StepLog::after(&game));
    play_out(&mut game, &request.actions, |game| steps.note_last(game))?;
    let view = game.whole_view();
    Ok(Varied {
        from: from as u32,
        steps: steps.seen_by(&view, from),
        state: view.state(),
        bid_range: bid_range(game.rules(), game.status()),
        banned: banned_points(&game, game.first_to_act()),
        reading: request.read.map(|effort| reviewer(effort, judges).read_end(game)).transpose()?,
    })
}

/// The game from which a variation goes on: after so many steps, or after all, less any that ended it.
pub(super) fn branch(game: Game, steps: Option<u32>) -> Result<Game, Refusal> {
    let steps = checked_steps(&game, steps)?;
    let mut timeline = Timeline::new(game);
    Ok(timeline.after(timeline.open_steps(steps)))
}
