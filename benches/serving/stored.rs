//! Games that lie in the database: ten times as many should cost no more time.

use std::time::{Duration, Instant};

use anygo_store::Store;
use anygo_table::{GamePlan, Moment, Table, TableCommand};
use anygo_wire::{Color, GameList, Role, State};
use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::copies::store_copies;
use crate::figures::{Verdict, percentile};
use crate::harness::{Database, Server};

const GAMES: [usize; 2] = [10_000, 100_000];
const MOST_GROWTH: f64 = 1.5;
const MOVES: usize = 10;
const NAMED_GAMES: usize = 50;
const STARTS: usize = 15;
const REQUESTS: usize = 200;

/// A database of copies of one unfinished game, each with a clock that runs.
struct StoredGames {
    database: Database,
    ids: Vec<String>,
    blacks_token: String,
}

pub async fn measure([few, many]: [Database; 2], shrink: usize, verdict: &mut Verdict) -> Result<()> {
    let databases =
        [StoredGames::fill(few, GAMES[0] / shrink).await?, StoredGames::fill(many, GAMES[1] / shrink).await?];
    let mut compare = |what: &str, rounds: usize, time: &mut dyn FnMut(usize, usize) -> Result<Duration>| {
        // By turns, so that the machine's moods fall on both alike.
        let times = (0..rounds).map(|round| Ok((time(0, round)?, time(1, round)?)));
        let (few, many): (Vec<_>, Vec<_>) = times.collect::<Result<_>>()?;
        let (few, many, games) =
            (percentile(&few, 0.5), percentile(&many, 0.5), databases.each_ref().map(|one| one.ids.len()));
        let what = format!("{what}, {few:.2} ms with {} and {many:.2} ms with {}", games[0], games[1]);
        verdict.at_most(&what, many / few, MOST_GROWTH, "times");
        anyhow::Ok(())
    };
    compare("start-up", STARTS, &mut |side, _| {
        let (start, mut server) = (Instant::now(), Server::start(&databases[side].database));
        ensure!(server.client().get("/readyz", None).status == 200, "the server is not ready");
        let time = start.elapsed();
        ensure!(server.stop().success(), "the server did not stop in order");
        Ok(time)
    })?;
    let servers = databases.each_ref().map(|shelf| Server::start(&shelf.database));
    let (clients, mut random) = (servers.each_ref().map(Server::client), fastrand::Rng::with_seed(2));
    compare("games by their ids", REQUESTS, &mut |side, _| {
        let ids = random.choose_multiple(databases[side].ids.iter().map(String::as_str), NAMED_GAMES).join(",");
        let (start, answer) = (Instant::now(), clients[side].get(&format!("/api/games?ids={ids}"), None));
        let time = start.elapsed();
        ensure!(answer.read::<GameList>().games.len() == NAMED_GAMES, "games are missing");
        Ok(time)
    })?;
    compare("an action in a game that is not in memory", REQUESTS, &mut |side, round| {
        let StoredGames { ids, blacks_token, .. } = &databases[side];
        let path = format!("/api/games/{}/actions", ids[round * ids.len() / REQUESTS]);
        let (start, answer) = (Instant::now(), clients[side].post(&path, Some(blacks_token), &json!({"do": "pass"})));
        let time = start.elapsed();
        ensure!(answer.read::<State>().game.moves as usize == MOVES + 1, "the action was not made");
        Ok(time)
    })
}

impl StoredGames {
    async fn fill(database: Database, games: usize) -> Result<Self> {
        let store = Store::open(&database.url()).await?;
        let now = Moment { wall: store.now().wall, up: store.now().up };
        let (mut table, created) =
            Table::open(GamePlan::parse(json!({"clock": {"kind": "days", "days": 3}}))?, None, "", now)?;
        for (row, color) in (1..=MOVES).zip([Color::Black, Color::White].into_iter().cycle()) {
            table.act(Role::Seat { color, player: 1 }, &TableCommand::Play(format!("D{row}")).into(), now)?;
        }
        let ids = store_copies(&database, store, table, games).await?;
        Ok(Self { database, ids, blacks_token: created.seats[0].token.clone().context("no token")? })
    }
}
