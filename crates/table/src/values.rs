//! What a play is worth: in a region of a game, and in a problem.

use std::time::Duration;

use anygo_rules::Game;
use anygo_solver::{Limits, Region, Unsolvable};
use anygo_study::values::{LEVELS, Problem, region_value};
use anygo_wire::values::{ProblemKind, RegionRequest, RegionValue, ValueProblem};
use anygo_wire::{ErrorCode, Refusal};

use crate::Table;
use crate::log::points;
use crate::reading::faulty;
use crate::views::plain_setup;

/// This is about eleven points, and seldom takes more than a second or two.
const LIMITS: Limits = Limits { time: Duration::from_secs(15), ..Limits::positions(150_000) };

/// A thermograph that is yet to be worked out.
pub struct RegionJob {
    game: Game,
    region: Region,
}

impl Table {
    /// Prepares the thermograph of a region of a record or a finished game.
    pub fn region(&self, request: &RegionRequest) -> Result<RegionJob, Refusal> {
        let game = self.varied(request.steps, request.actions.as_deref().unwrap_or_default())?;
        let marked = points(game.board(), &request.points).map_err(|cause| Refusal::new(ErrorCode::Point, cause))?;
        Ok(RegionJob { region: Region::enclosed(game.position(), &marked).map_err(refused)?, game })
    }
}

impl RegionJob {
    /// Works on this thread alone.
    pub fn run(self) -> Result<RegionValue, Refusal> {
        region_value(&self.game, &self.region, LIMITS).map_err(refused)
    }
}

fn refused(reason: Unsolvable) -> Refusal {
    faulty(reason.to_string())
}

/// Makes a problem for the value trainer.
pub fn problem(kind: ProblemKind, level: u32, number: u32) -> Result<ValueProblem, Refusal> {
    if !LEVELS.contains(&level) {
        return Err(faulty(format!("level: the levels run from {} to {}", LEVELS.start(), LEVELS.end())));
    }
    let Problem { game, to_play, regions } = Problem::new(kind, level, number);
    let setup = plain_setup(game.rules());
    let (geometry, stones) = (setup.geometry, setup.first_stones);
    Ok(ValueProblem { kind, level, number, geometry, stones, to_play, regions })
}
