//! Endgames for learning what plays are worth. Each is drawn by lot until it has what its level asks for.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use anygo_board::Board;
use anygo_rules::{Color, Game, Ko, Points, Rules, Settings};
use anygo_solver::{Initiative, Limits, Region, Thermograph, solve_region};
use anygo_wire::values::{ProblemKind, RegionValue};
use fastrand::Rng;

use super::described;
use super::strips::{BoardDraft, SIDE, STRIPS};

/// From plays that settle their regions, by way of plays with sequels, to sente and ko.
pub const LEVELS: RangeInclusive<u32> = 1..=3;

/// A region with more positions is too hard to read.
const READABLE: Limits = Limits::positions(600);
/// Such a region takes the solver a few thousand nodes.
const CHECK: Limits = Limits { time: Duration::from_secs(20), memory: 1_000_000, is_stopped: || false };

/// An endgame with its answer.
pub struct EndgameProblem {
    /// The position, as a game's setup.
    pub game: Game,
    /// The colour that is asked.
    pub to_play: Color,
    /// All that is unsettled, the hottest first, by territory.
    pub regions: Vec<RegionValue>,
}

/// What a region is to be like.
#[derive(Clone, Copy, PartialEq)]
enum RegionKind {
    /// Either colour's play settles it.
    Plain,
    /// A play leaves another that is smaller.
    FollowUp,
    Sente,
    Ko,
}

impl RegionKind {
    fn of(graph: &Thermograph) -> Option<Self> {
        let has_sequel = graph
            .first
            .iter()
            .flat_map(|start| &start.wall)
            .any(|&(temperature, _)| temperature.is_positive() && temperature < graph.temperature);
        let is_multiple = |parts: usize| (graph.temperature * parts).is_whole();
        match graph.initiative {
            // A ko that only one colour wants to start has no answer for the other.
            _ if graph.first.iter().any(|start| start.best.is_empty()) => None,
            Initiative::Gote if has_sequel => is_multiple(8).then_some(Self::FollowUp),
            Initiative::Gote => {
                (is_multiple(2) && graph.first.iter().all(|start| start.line.len() == 1)).then_some(Self::Plain)
            }
            Initiative::Sente(_) => is_multiple(4).then_some(Self::Sente),
            Initiative::Ko => is_multiple(3).then_some(Self::Ko),
            Initiative::Settled => None,
        }
    }
}

impl EndgameProblem {
    /// The same three always give the same problem. A level beyond the [`LEVELS`] counts as the nearest.
    pub fn new(kind: ProblemKind, level: u32, number: u32) -> Self {
        let asks_for_play = kind == ProblemKind::Largest;
        let rng = &mut Rng::with_seed(u64::from(number) << 8 | u64::from(level % 128) << 1 | u64::from(asks_for_play));
        let (mut kinds, least_gap) = match level {
            ..=1 => (vec![RegionKind::Plain], Points::fraction(1, 2)),
            2 => (vec![RegionKind::FollowUp, RegionKind::Plain], Points::fraction(1, 4)),
            _ => (
                vec![if rng.u8(..3) == 0 { RegionKind::Ko } else { RegionKind::Sente }, RegionKind::FollowUp],
                Points::fraction(1, 8),
            ),
        };
        kinds.extend(asks_for_play.then_some(RegionKind::Plain));
        let mut strips: [usize; STRIPS.len()] = std::array::from_fn(|strip| strip);
        rng.shuffle(&mut strips);

        let board = Arc::new(Board::from_spec(&SIDE.to_string()).expect("a plain board"));
        let mut sketch = BoardDraft::new(board.clone(), rng);
        let mut found: Vec<(Region, Thermograph)> = Vec::new();
        for (kind, strip) in kinds.into_iter().zip(strips) {
            let stands_out = |graph: &Thermograph| {
                // To bid, one must know the hardest region, so that is the hottest.
                let is_in_place =
                    asks_for_play || found.first().is_none_or(|first| graph.temperature < first.1.temperature);
                let leaves_room =
                    asks_for_play || !found.is_empty() || level <= 1 || graph.temperature > Points::whole(1);
                let is_apart = found.iter().all(|other| (other.1.temperature - graph.temperature).abs() >= least_gap);
                is_in_place && leaves_room && is_apart
            };
            let hot = loop {
                sketch.scatter(strip, rng);
                let hot = only_hot_region(&sketch, strip);
                let is_wanted =
                    |(_, graph): &(Region, Thermograph)| RegionKind::of(graph) == Some(kind) && stands_out(graph);
                if let Some(hot) = hot.filter(|hot| is_wanted(hot) && solver_agrees(&sketch, &hot.0)) {
                    break hot;
                }
            };
            found.push(hot);
        }
        found.sort_by_key(|(_, graph)| -graph.temperature);
        let regions = found.iter().map(|(region, graph)| described(&board, region, graph, true)).collect();
        Self { game: game_of(&sketch), to_play: if rng.bool() { Color::Black } else { Color::White }, regions }
    }
}

/// The region of a strip in which a play gains something, if there is just one.
fn only_hot_region(sketch: &BoardDraft, strip: usize) -> Option<(Region, Thermograph)> {
    let mut hot = None;
    for region in sketch.regions(strip)? {
        let graph = Thermograph::new(&region, true, false, READABLE).ok()?;
        if graph.temperature.is_positive() && hot.replace((region, graph)).is_some() {
            return None;
        }
    }
    hot
}

/// Whether the foot of the thermograph is what the exact solver finds, which shares none of its arithmetic.
fn solver_agrees(sketch: &BoardDraft, region: &Region) -> bool {
    let (game, Ok(graph)) = (game_of(sketch), Thermograph::new(region, false, false, READABLE)) else {
        return false;
    };
    [Color::Black, Color::White].into_iter().zip(graph.first).all(|(first, start)| {
        solve_region(&game, region, first, CHECK).is_ok_and(|solution| solution.value() == Some(start.wall[0].1))
    })
}

fn game_of(sketch: &BoardDraft) -> Game {
    let position = sketch.position();
    let board = position.board();
    let stones = |color| (color, position.stones_of(color).map(|point| board.name(point).to_owned()).collect());
    let setup = Some([Color::Black, Color::White].map(stones).into());
    let settings = Settings { board: Some(board.clone()), setup, ko: Some(Ko::Spight), ..Settings::default() };
    Game::new(Rules::new(&settings).expect("every chain of a sketch with regions has a liberty"))
}
