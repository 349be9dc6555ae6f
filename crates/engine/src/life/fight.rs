//! Finds the fights whose verdict is close, and has each searched alone.

use anygo_board::Point;
use anygo_rules::ColorSet;

use super::ending::Endings;
use super::pieces::Pieces;
use super::search::Search;
use super::survey::Survey;
use crate::fast::Spot;
use crate::playout::{Order, stone};

/// In a wider space than this a short search learns nothing.
const LARGEST_ARENA: usize = 150;
/// How many steps from the stones at stake a move can matter. A whole chain is one step.
const REACH: usize = 3;
/// More steps of search than this for each point within reach seldom change its mind.
const STEPS_PER_POINT: usize = 200;

struct Fight {
    /// The number of stones at stake.
    stake: usize,
    /// The points within reach of them.
    scene: Vec<Point>,
    /// The piece of the board, walled in by safe chains, that has to be played out.
    arena: Vec<Point>,
    colors: ColorSet,
}

/// Replaces most of what the survey says of `chains` with what a search finds. `work` is the number of points that
/// may be played out in all. Returns whether there was any fight.
pub(super) fn settle(survey: &mut Survey<'_>, chains: &[usize], endings: &mut Endings<'_>, work: usize) -> bool {
    if work == 0 || chains.is_empty() {
        return false;
    }
    let mut fights = fights(survey, chains);
    // Where two overlap, the larger has the last word.
    fights.sort_by_key(|fight| fight.stake);
    let stakes: usize = fights.iter().map(|fight| fight.stake).sum();
    // A few random endings stay, because players miss things too.
    let amended = survey.len() * 7 / 8;
    for Fight { stake, scene, arena, colors } in &fights {
        let cost = arena.len() + survey.position.board().len() / 16;
        let steps = (work * stake / stakes / cost).min(STEPS_PER_POINT * scene.len());
        if steps < 2 * amended {
            continue;
        }
        endings.confine(Order::new(*colors), arena);
        let spots: Vec<Spot> = scene.iter().map(|point| point.index() as Spot).collect();
        for (turn, first) in colors.iter().enumerate() {
            let mut search = Search::new(stone(first), &spots, *stake);
            // Half of the search is spread among the endings, so that they show it if the best line still wavers.
            (0..steps / 2 / colors.len()).for_each(|_| search.step(endings));
            for number in (turn..amended).step_by(colors.len()) {
                (0..steps / 2 / amended).for_each(|_| search.step(endings));
                search.show(endings);
                survey.amend(number, scene, &endings.goban);
            }
        }
    }
    !fights.is_empty()
}

fn fights(survey: &Survey<'_>, chains: &[usize]) -> Vec<Fight> {
    let (position, board) = (survey.position, &**survey.position.board());
    let is_safe: Vec<bool> = (0..survey.chains.all.len()).map(|chain| survey.is_safe(chain)).collect();
    let is_open = |point| survey.chains.of(point).is_none_or(|chain| !is_safe[chain]);
    let widened = |points: &[Point]| {
        let next = points.iter().flat_map(|&point| board.neighbors(point)).copied().filter(|&point| is_open(point));
        let mut wider: Vec<Point> = next.chain(points.iter().copied()).collect();
        wider.extend(position.whole_chains(&wider));
        wider.sort_unstable();
        wider.dedup();
        wider
    };
    let at_stake = |point| survey.chains.of(point).is_some_and(|chain| chains.contains(&chain));
    let is_liberty = |point| position.at(point).is_none() && board.neighbors(point).iter().any(|&next| at_stake(next));
    let cores = Pieces::new(board, |point| (at_stake(point) || is_liberty(point)).then_some(()));
    let arenas = Pieces::new(board, |point| is_open(point).then_some(()));
    let fight = |core: &Vec<Point>| {
        let stones: Vec<Point> = core.iter().copied().filter(|&point| at_stake(point)).collect();
        let arena = arenas.all[arenas.of(*stones.first()?)?].clone();
        let around = arena.iter().flat_map(|&point| board.neighbors(point));
        let colors: ColorSet = around.chain(&arena).filter_map(|&point| position.at(point)).collect();
        (arena.len() <= LARGEST_ARENA && colors.len() > 1).then(|| {
            let scene = (0..REACH).fold(stones.clone(), |points, _| widened(&points));
            Fight { stake: stones.len(), scene, arena, colors }
        })
    };
    cores.all.iter().filter_map(fight).collect()
}
