//! Games that are being played.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use tokio::task::JoinSet;

use crate::commits;
use crate::crowd::{Crowd, MOVES_LEFT};
use crate::figures::{Verdict, percentile};
use crate::harness::takeover::take_over;
use crate::harness::{Database, Server, Socket};

const GAMES: usize = 5_000;
const ACTIONS_A_SECOND: usize = 1_000;
const SECONDS: usize = 15;
const COMPUTER_GAMES: usize = 20;
const REVIEWERS: usize = 8;
/// For the highest rate: the clients that act without a pause, and for how long.
const CLIENTS: usize = 64;
const SPRINT: Duration = Duration::from_secs(4);
const TAKEOVERS: usize = 3;

pub async fn measure(database: &Database, shrink: usize, verdict: &mut Verdict) -> Result<()> {
    let (server, start) = (Server::start(database), Instant::now());
    let crowd = Crowd::gather(&server.address, GAMES / shrink).await?;
    let (games, rate) = (crowd.games.len(), ACTIONS_A_SECOND / shrink);
    println!("  {games} games on {} sockets, opened in {:.1} s", 2 * games, start.elapsed().as_secs_f64());

    let times = steady(&crowd, rate).await?;
    verdict.at_most("the opponent hears, 99th percentile", percentile(&times, 0.99), 50.0, "ms");

    let times = beside_reviews(&crowd, rate).await?;
    verdict.at_most("with reviews going on, 99th percentile", percentile(&times, 0.99), 50.0, "ms");

    let (ours, bare) = (sprint(&crowd).await?, commits::rates(database).await?);
    println!("  the highest rate: {ours:.0} actions a second");
    for (connections, rate) in bare {
        println!("    {:.2} times the {rate:.0} bare commits a second of {connections} connection(s)", ours / rate);
    }

    let seats = ["black", "white"].map(|color| json!({"color": color, "kind": "computer", "level": 8}));
    let client = server.client();
    let tables: Vec<_> = (0..COMPUTER_GAMES).map(|_| client.create(&json!({"board": 19, "seats": seats}))).collect();
    let _watchers: Vec<_> = tables.iter().map(|table| Socket::open(&server.address, &table.created.id, None)).collect();
    let times = steady(&crowd, rate).await?;
    let moves: u32 = tables.iter().map(|table| table.state().game.moves).sum();
    ensure!(moves > 0 && tables.iter().all(|table| table.state().game.result.is_none()), "the computer was not busy");
    println!("  meanwhile the computer made {moves} moves in {COMPUTER_GAMES} games");
    verdict.at_most("with the computer busy, 99th percentile", percentile(&times, 0.99), 100.0, "ms");

    match peak_megabytes(&server) {
        Some(peak) => verdict.at_most("the server's peak memory", peak, 500.0, "MB"),
        None => println!("  memory is measured only on Linux"),
    }
    Ok(())
}

/// Actions are due at random moments whatever became of earlier ones, and each is timed from when it was due.
pub async fn steady(crowd: &Arc<Crowd>, rate: usize) -> Result<Vec<Duration>> {
    let (mut random, mut actions, mut due) = (fastrand::Rng::with_seed(1), JoinSet::new(), Instant::now());
    for game in 0..rate * SECONDS {
        due += Duration::from_secs_f64(-(1.0 - random.f64()).ln() / rate as f64);
        tokio::time::sleep_until(due.into()).await;
        let crowd = crowd.clone();
        actions.spawn(async move { anyhow::Ok(crowd.play(game).await? - due) });
    }
    let times = actions.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let [median, high, worst] = [0.5, 0.999, 1.0].map(|share| percentile(&times, share));
    let count = times.len();
    println!("  {count} actions at {rate} a second: median {median:.1} ms, 99.9th {high:.1} ms, worst {worst:.1} ms");
    Ok(times)
}

/// The same, while some clients ask for one review after another.
async fn beside_reviews(crowd: &Arc<Crowd>, rate: usize) -> Result<Vec<Duration>> {
    let end = Instant::now() + Duration::from_secs(SECONDS as u64);
    let asked = (0..).take_while(|_| Instant::now() < end).map(|position| crowd.review(position));
    let reviews = stream::iter(asked).buffer_unordered(REVIEWERS).try_collect::<Vec<()>>();
    let (times, reviews) = tokio::try_join!(steady(crowd, rate), reviews)?;
    println!("  meanwhile {} positions were reviewed for {REVIEWERS} clients", reviews.len());
    Ok(times)
}

/// Actions a second, each acknowledged and heard.
async fn sprint(crowd: &Crowd) -> Result<f64> {
    let start = Instant::now();
    let games = (0..crowd.games.len() * MOVES_LEFT / 2).take_while(|_| start.elapsed() < SPRINT);
    let heard: Vec<Instant> =
        stream::iter(games).map(|game| crowd.play(game)).buffer_unordered(CLIENTS).try_collect().await?;
    Ok(heard.len() as f64 / start.elapsed().as_secs_f64())
}

pub fn peak_megabytes(server: &Server) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

pub fn measure_takeover(database: &Database, verdict: &mut Verdict) -> Result<()> {
    let runs: Vec<_> = (0..TAKEOVERS).map(|_| take_over(database, 6)).collect();
    let computer = runs.iter().filter(|run| run.was_thinking).map(|run| run.computer).max();
    let computer = computer.context("the computer always moved before the kill")?;
    verdict.at_most("the computer's move is heard, at worst after", computer.as_secs_f64(), 5.0, "s");
    let clock = runs.iter().map(|run| run.clock).max().unwrap_or_default();
    verdict.at_most("a loss on time is heard, at worst past zero by", clock.as_secs_f64(), 5.0, "s");
    Ok(())
}
