//! The resident memory that one live game takes: 19x19, with byo-yomi, and an id on every move.
//!
//! `cargo bench -p anygo-table --bench memory`, on Linux.

use std::error::Error;

use anygo_rules::{Action, Game, Rules, Settings};
use anygo_table::{GamePlan, Moment, Table, TableAction};
use serde_json::json;

const COPIES: usize = 500;
const MOVES: [usize; 4] = [0, 100, 200, 290];

fn resident_bytes() -> Result<usize, Box<dyn Error>> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("no VmRSS")?;
    Ok(line.trim().trim_end_matches(" kB").parse::<usize>()? * 1024)
}

fn main() -> Result<(), Box<dyn Error>> {
    let now = Moment { wall: 0, up: 0 };
    let plan = GamePlan::parse(json!({"clock": {"kind": "byo-yomi", "main": 3600, "period": 30, "periods": 5}}))?;
    let (mut table, created) = Table::open(plan, None, "", now)?;
    let (mut game, mut random) = (Game::new(Rules::new(&Settings::default())?), fastrand::Rng::with_seed(0));
    let (mut log, mut kept) = (Vec::new(), Vec::with_capacity(COPIES * MOVES.len()));
    for moves in MOVES {
        let so_far = game.entries().len();
        for made in so_far..moves {
            let point = random.choice(game.legal().points).ok_or("no legal play")?;
            game.act(Action::play(game.status().to_play, point))?;
            let body =
                json!({"do": "play", "point": game.board().name(point), "id": format!("{:032x}", random.u128(..))});
            table.act(table.role(created.seats[made % 2].token.as_deref())?, &TableAction::parse(body)?, now)?;
        }
        log.extend(table.take_unsaved());
        let before = resident_bytes()?;
        for _ in 0..COPIES {
            kept.push(Table::load(&created.id, &log)?);
        }
        let kilobytes = (resident_bytes()? - before) as f64 / COPIES as f64 / 1e3;
        println!("at move {moves}: {kilobytes:.1} kB, with a log of {:.1} kB", table.bytes() as f64 / 1e3);
    }
    Ok(())
}
