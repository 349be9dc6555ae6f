//! Sorts the stones with which a plain record begins into handicap and setup.

use std::collections::BTreeMap;

use anygo_board::{Board, Point};
use anygo_rules::{Action, Color, Placement, Rules, Settings};

use crate::main_line::Step;

/// Moves the edits before the first move from `steps` into `settings`, as far as the referee allows.
///
/// `settings.handicap` comes in as the record declares it, and goes out as it was played.
pub(crate) fn settle(settings: &mut Settings, steps: &mut Vec<Step>, board: &Board, implied: Vec<Point>) {
    let mut stones: BTreeMap<Point, Color> = implied.into_iter().map(|point| (point, Color::Black)).collect();
    let mut named_to_play = None;
    let mut edits = 0;
    while let Some(Step::Other(Action::Edit { stones: added, empty, to_play })) = steps.get(edits) {
        empty.iter().for_each(|point| _ = stones.remove(point));
        stones.extend(added.iter().map(|&(color, point)| (point, color)));
        named_to_play = to_play.or(named_to_play);
        edits += 1;
    }
    let of = |wanted| stones.iter().filter(|&(_, &color)| color == wanted).map(|(&point, _)| point).collect::<Vec<_>>();
    let (black, white) = (of(Color::Black), of(Color::White));
    let moves = &steps[edits..];
    let handicap = handicap(settings.handicap.unwrap_or(0), black.len(), white.len(), moves);
    let (placed, other_black) = black.split_at(if handicap > 1 { handicap.min(black.len()) } else { 0 });
    let stars = board.fixed_handicap(handicap).filter(|_| stones.len() == handicap && placed.len() == handicap);
    let is_fixed = stars.is_some_and(|stars| stars.iter().all(|star| placed.contains(star)));

    let names = |points: &[Point]| points.iter().map(|&point| board.name(point).to_owned()).collect();
    let setup = [(Color::Black, other_black), (Color::White, &white)];
    settings.setup = Some(setup.iter().filter(|side| !side.1.is_empty()).map(|side| (side.0, names(side.1))).collect());
    settings.handicap = Some(handicap);
    settings.placement = (handicap > 1).then_some(if is_fixed { Placement::Fixed } else { Placement::Free });

    let to_play = match moves.first() {
        Some(Step::Move(first)) => first.color(),
        _ => named_to_play,
    };
    let mut opening = Vec::new();
    // Settings cannot say that White starts, which situational superko must know of the first position.
    let white_starts = handicap < 2 && to_play == Some(Color::White);
    // Stones that cannot stand as they are go in an edit too, whose replay mends them and says so.
    if (handicap > 1 || !stones.is_empty()) && (white_starts || Rules::new(settings).is_err()) {
        (settings.setup, settings.handicap) = (Some(BTreeMap::new()), Some(usize::from(handicap == 1)));
        let stones = stones.iter().map(|(&point, &color)| (color, point)).collect();
        opening.push(Action::Edit { stones, empty: Vec::new(), to_play });
    } else {
        opening.extend(placed.iter().filter(|_| !is_fixed).map(|&point| Action::play(Color::Black, point)));
        if handicap < 2 || placed.len() == handicap {
            opening.push(Action::Edit { stones: Vec::new(), empty: Vec::new(), to_play });
        }
    }
    steps.splice(..edits, opening.into_iter().map(Step::Other));
}

/// The handicap of a game that begins with so many stones of each colour, and goes on with `moves`.
fn handicap(declared: usize, black: usize, white: usize, moves: &[Step]) -> usize {
    let is_black_play = |step: &&Step| matches!(step, Step::Move(Action::Play { by, .. }) if by.color == Color::Black);
    let is_white_pass = |step: &&Step| matches!(step, Step::Move(Action::Pass { by }) if by.color == Color::White);
    // Programs that must alternate let White pass between the stones.
    let unanswered = moves.iter().filter(|step| !is_white_pass(step)).take_while(is_black_play).count();
    if declared > 1 && black + unanswered >= declared {
        return declared;
    }
    let in_a_row = moves.iter().take_while(is_black_play).count();
    let white_is_next = matches!(moves.get(in_a_row), Some(Step::Move(next)) if next.color() == Some(Color::White));
    match black + in_a_row {
        stones @ 2.. if white == 0 && white_is_next && (black == 0 || in_a_row == 0) => stones,
        _ => usize::from(declared == 1),
    }
}
