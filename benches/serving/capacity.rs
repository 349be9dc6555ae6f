//! As many long games as one process should hold, each with as many sockets as the limit on open files allows.

use std::time::Instant;

use anygo_store::Store;
use anygo_table::Moment;
use anyhow::{Result, ensure};

use crate::copies::store_copies;
use crate::crowd::{Crowd, LATEST_START, played_table};
use crate::figures::{Verdict, percentile};
use crate::harness::{Database, Server};
use crate::live::{peak_megabytes, steady};

const GAMES: usize = 10_000;
const ACTIONS_A_SECOND: usize = 2_000;
/// Open files that are no sockets of a game: the connections that carry actions, and the server's own.
const SPARE_FILES: usize = 1_000;

pub async fn measure(database: &Database, shrink: usize, verdict: &mut Verdict) -> Result<()> {
    let (games, store) = (GAMES / shrink, Store::open(&database.url()).await?);
    let files = rlimit::increase_nofile_limit((2 * GAMES + SPARE_FILES) as u64)? as usize;
    // The server's own limit on connections is 20,000.
    let sockets = files.min(2 * GAMES).saturating_sub(SPARE_FILES);
    ensure!(sockets >= games, "the limit of {files} open files allows no socket for each of {games} games");
    let (table, tokens) = played_table(Moment { wall: store.now().wall, up: store.now().up })?;
    let ids = store_copies(database, store, table, games).await?;

    let (server, start) = (Server::start(database), Instant::now());
    let crowd = Crowd::join(&server.address, &ids, &tokens, sockets).await?;
    let seconds = start.elapsed().as_secs_f64();
    println!("  {games} games at move {LATEST_START} on {} sockets, loaded in {seconds:.1} s", crowd.sockets());

    let times = steady(&crowd, ACTIONS_A_SECOND / shrink).await?;
    verdict.at_most("the opponent hears, 99th percentile", percentile(&times, 0.99), 50.0, "ms");
    let metrics = server.client().get("/metrics", None).body;
    ensure!(metrics.contains(&format!("anygo_games_loaded_total {games}\n")), "some games did not stay in memory");
    match peak_megabytes(&server) {
        Some(peak) => verdict.at_most("the server's peak memory", peak, 1_000.0, "MB"),
        None => println!("  memory is measured only on Linux"),
    }
    Ok(())
}
