//! The dead stones and the ownership of a finished position.
//!
//! A survey of many endings shows what lives. A verdict weighs it against the players' belief that all is settled, and
//! where that is close, the fight is searched. `docs/territory.md` has the method and its figures.

mod benson;
mod ending;
mod eye;
mod fight;
mod groups;
mod outcome;
mod pieces;
mod policy;
mod reading;
mod search;
mod survey;
mod verdict;

use anygo_board::Point;
use anygo_rules::{ByColor, ColorSet, Position};

use crate::fast::{Goban, Topology};
use crate::playout::Order;
pub use benson::unconditional;
use ending::Endings;
use survey::Survey;
use verdict::Verdict;

/// How much work an assessment may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Enough to end each of many quick games.
    Quick,
    /// Enough to count a game between people.
    Thorough,
}

/// What becomes of the stones and points of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// Every dead stone, in order.
    pub dead: Vec<Point>,
    /// Every stone that lives in seki, in order.
    pub seki: Vec<Point>,
    /// For each point, each colour's share of it, from 0 to 1. The shared liberties of a seki are nobody's.
    pub ownership: Vec<ByColor<f32>>,
}

/// What an [`Effort`] may spend. Work is counted in points played out, so that large boards get fewer endings.
struct Budget {
    /// The endings that are made in any case, and those that are made if these leave any doubt.
    endings: [usize; 2],
    survey_work: usize,
    search_work: usize,
}

impl Effort {
    fn budget(self) -> Budget {
        match self {
            Self::Quick => Budget { endings: [16, 64], survey_work: 25_000, search_work: 0 },
            Self::Thorough => Budget { endings: [128, 384], survey_work: 250_000, search_work: 400_000 },
        }
    }
}

/// Fewer endings than this would be mere chance.
const FEWEST_ENDINGS: usize = 12;

/// Judges a position in which `colors` have stopped playing. The same position always gets the same answer.
///
/// Where two or more are left, the stones of any other colour, such as one that has resigned, are not defended.
pub fn assess(position: &Position, colors: ColorSet, effort: Effort) -> Assessment {
    let board = &**position.board();
    let present: ColorSet = position.stones().iter().flatten().copied().collect();
    if present.len() < 2 {
        // There is nobody to kill a stone, or to dispute a point.
        let shares = ByColor::from_fn(|color| f32::from(present.contains(color)));
        return Assessment { dead: Vec::new(), seki: Vec::new(), ownership: vec![shares; board.len()] };
    }
    // A colour without a stone has no part in the count, and its invasions would only blur the picture.
    let playing = colors.minus(colors.minus(present));
    let order = Order::new(if playing.len() < 2 { present } else { playing });
    let topology = Topology::new(board);
    let mut endings = Endings::new(Goban::with_stones(&topology, position.stones()), order);
    let mut survey = Survey::new(position, unconditional(position));

    let budget = effort.budget();
    // A move costs more where points have more neighbours than on a grid.
    let crowding = (board.edges().count() / (2 * board.len())).max(1);
    let affordable = (budget.survey_work / (crowding * board.len())).max(FEWEST_ENDINGS);
    for wanted in budget.endings {
        while survey.len() < wanted.min(affordable) {
            survey.add(endings.sample());
        }
        if survey.doubtful().is_empty() {
            break;
        }
    }
    let Verdict { mut dead, close } = Verdict::new(&survey);
    if fight::settle(&mut survey, &close, &mut endings, budget.search_work / crowding) {
        dead = Verdict::new(&survey).dead;
    }

    let stones = |chains: &[bool]| {
        board.points().filter(|&point| survey.chains.of(point).is_some_and(|chain| chains[chain])).collect()
    };
    Assessment {
        dead: stones(&dead),
        seki: stones(&outcome::seki(&survey, &dead)),
        ownership: outcome::ownership(&survey, &dead),
    }
}
