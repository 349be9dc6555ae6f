//! A game is won by Go alone, and a timed one always ends. Each test runs on both databases.

mod absence;
mod clocks;
mod counting;
mod pause;
mod seats;
mod wooden;

use anygo_testkit::postgres;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, SqliteConnection};
use tempfile::TempDir;

use crate::harness::{Game, Reply, Server, eventually};

/// A server, and the game that a test is playing on it.
struct Scene {
    server: Server,
    database: String,
    game: Game,
}

fn on_both_databases(test: impl Fn(&str)) {
    let folder = TempDir::new().expect("a folder");
    test(&folder.path().join("games.db").to_string_lossy());
    if let Some(database) = postgres() {
        test(&database.url());
    }
}

impl Scene {
    fn new(database: &str, settings: Value) -> Self {
        let server = Server::on(database, |_| {});
        Self { game: server.create(settings), server, database: database.to_owned() }
    }

    /// A game that the creator plays as Black, and somebody else as White from a seat of this `kind`. Both are there.
    fn against(database: &str, kind: &str, mut settings: Value) -> Self {
        settings["seats"] = json!([{"color": "white", "kind": kind}]);
        let mut scene = Self::new(database, settings);
        let code = scene.game.created["seats"][1]["invitation"]["code"].clone();
        scene.claim_white(json!({"code": code, "name": "Guest"}));
        scene.seen_by("black");
        scene
    }

    fn claim_white(&mut self, claim: Value) {
        let claimed = self.server.post(&self.game.at("claims"), claim).ok();
        self.game.white = claimed["token"].as_str().expect("a token").to_owned();
    }

    /// The colours change places.
    fn follow_rematch(&mut self) {
        self.game.id = self.state()["rematch"]["game"].as_str().expect("a rematch").to_owned();
        self.game.path = format!("/api/games/{}", self.game.id);
        std::mem::swap(&mut self.game.black, &mut self.game.white);
    }

    fn token(&self, who: &str) -> &str {
        match who {
            "black" => &self.game.black,
            "white" => &self.game.white,
            _ => &self.game.host,
        }
    }

    fn act(&self, who: &str, action: Value) -> Reply {
        self.server.act(&self.game, self.token(who), action)
    }

    #[track_caller]
    fn send(&self, who: &str, verb: &str) -> Value {
        self.act(who, json!({"do": verb})).ok()
    }

    #[track_caller]
    fn play(&self, who: &str, point: &str) -> Value {
        self.server.play(&self.game, self.token(who), point).ok()
    }

    fn state(&self) -> Value {
        self.server.get(&self.game.path).ok()
    }

    fn seen_by(&self, who: &str) -> Value {
        self.server.get_as(self.token(who), &self.game.path).ok()
    }

    fn summary(&self) -> Value {
        self.server.get(&format!("/api/games?ids={}", self.game.id)).ok()["games"][0].take()
    }

    fn running(&self) -> Vec<&'static str> {
        let clocks = self.state()["clocks"].take();
        ["black", "white"].into_iter().filter(|&color| clocks[color]["running"] == true).collect()
    }

    fn until_over(&self) -> Value {
        eventually(|| self.state()["phase"] == "finished");
        self.state()
    }

    /// Lets so many seconds pass, by moving the service clock on between two runs of the server.
    fn wait(&mut self, seconds: u32) {
        self.server.stop();
        let sql = format!("UPDATE anygo_servers SET up = up + {seconds}000");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
        let done = runtime.block_on(async {
            if self.database.starts_with("postgres") {
                PgConnection::connect(&self.database).await?.execute(AssertSqlSafe(sql)).await.map(drop)
            } else {
                let mut connection = SqliteConnection::connect(&self.database).await?;
                connection.execute(AssertSqlSafe(sql)).await?;
                connection.close().await
            }
        });
        done.expect("the clock is moved");
        self.server = Server::on(&self.database, |_| {});
    }
}

fn timed(main: u32) -> Value {
    json!({"board": 9, "clock": {"kind": "absolute", "main": main}})
}

fn milliseconds(value: &Value) -> u64 {
    value.as_u64().expect("a time")
}
