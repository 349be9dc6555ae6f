//! Does the jobs that tables have for the computer.

use std::time::Duration;

use anygo_arena::remote::time_left;
use anygo_engine::life::{Effort, assess};
use anygo_engine::network::Weights;
use anygo_engine::{Computer, Config, LEVELS};
use anygo_rules::Action;
use anygo_study::SEARCH_MEMORY;
use anygo_table::{ComputerTurn, Finding, Job, JobResult, Task};
use anygo_wire::COMPUTER_LEVELS;

const _: () = assert!(*LEVELS.start() == *COMPUTER_LEVELS.start() && *LEVELS.end() == *COMPUTER_LEVELS.end());

/// No level keeps a thread longer, whatever the board.
const LONGEST_THOUGHT: Duration = Duration::from_secs(4);
/// A thought in a hurry gets this part of its time.
const HURRY: u32 = 8;

/// Thinks, on this thread alone. In a `hurry` it takes less time over it.
pub fn think(Job { ticket, task }: Job, weights: Weights, hurry: bool) -> JobResult {
    let finding = match task {
        Task::FindDead { position, playing, rules } => {
            let found = assess(&position, playing, Effort::Thorough);
            Finding::Dead { doubtful: found.doubtful(&rules, rules.rule_set), dead: found.dead }
        }
        Task::Choose(turn) => Finding::Action(turn.seat, choose(*turn, weights, hurry)),
    };
    JobResult { ticket, finding }
}

fn choose(turn: ComputerTurn, weights: Weights, hurry: bool) -> Option<Action> {
    let (level, view) = (Config::level(turn.level).unwrap_or_default(), turn.view);
    let allotted =
        turn.clock.and_then(|(control, reading)| time_left(control, reading)).map(|clock| clock.allot(&view));
    let time = [level.time, allotted].into_iter().flatten().fold(LONGEST_THOUGHT, Duration::min);
    let mut computer = Computer::new(Config {
        time: Some(if hurry { time / HURRY } else { time }),
        threads: 1,
        seed: turn.seed,
        memory: SEARCH_MEMORY,
        resigns: turn.may_resign,
        weights,
        ..level
    });
    match turn.proposal {
        Some(dead) => Some(computer.accept_or_reopen(&view, turn.by, dead)),
        None => computer.decide(&view),
    }
}

#[cfg(test)]
mod tests {
    use anygo_table::{GamePlan, Moment, Table};
    use anygo_wire::Role;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_computer_plays_under_every_kind_of_clock() {
        let now = Moment { wall: 0, up: 0 };
        for clock in [
            json!({"kind": "absolute", "main": 1}),
            json!({"kind": "fischer", "main": 1, "increment": 5}),
            json!({"kind": "byo-yomi", "main": 0, "period": 1, "periods": 1}),
            json!({"kind": "canadian", "main": 0, "period": 1, "stones": 25}),
            json!({"kind": "days", "days": 365}),
        ] {
            let seats = json!([{"color": "black", "kind": "computer", "level": 1}]);
            let plan = GamePlan::parse(json!({"board": 5, "clock": clock, "seats": seats})).unwrap();
            let mut table = Table::open(plan, None, "", now).unwrap().0;
            table.finish_job(think(table.job(now).unwrap(), None, false), now).unwrap();
            assert_eq!(table.state(Role::Host, now).game.moves, 1, "{clock}");
        }
    }
}
