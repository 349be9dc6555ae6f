//! `anygo players`, a closed server, and what an erased player leaves in the files, on both databases.

use anygo_wire::Color::{Black, White};
use anygo_wire::players::{PlayerGames, SignedIn};
use anygo_wire::{Claimed, Created};
use serde_json::{Value, json};

use super::{fails, is_on_disk, on, on_both, servers, sql, succeeds};
use crate::harness::{Client, Database, Server, TestGame, eventually};

on_both!(
    a_player_is_listed_renamed_and_banned,
    an_erased_player_is_gone_from_the_files,
    an_erasure_that_was_cut_short_is_finished,
    a_closed_server_admits_only_the_invited,
);

const ALL_ROWS: &str = "SELECT (SELECT count(*) FROM anygo_players) + (SELECT count(*) FROM anygo_devices)
    + (SELECT count(*) FROM anygo_codes) + (SELECT count(*) FROM anygo_members)";

/// A player with a game, in which it is Black and has written a line. Its texts begin with `mark`.
struct Guest {
    id: String,
    token: String,
    game: TestGame,
}

impl Guest {
    fn new(client: &Client, mark: &str) -> Self {
        let names = json!({"name": format!("{mark}-name"), "device_name": format!("{mark}-device")});
        let SignedIn { id, token, .. } = client.post("/api/players", None, &names).read();
        let token = token.expect("a token");
        let plan = json!({"board": 9, "seats": [{"color": "white", "kind": "open"}]});
        let mut game =
            TestGame { client: client.clone(), created: client.post("/api/games", Some(&token), &plan).read() };
        let white: Claimed = client.post(&game.path("/claims"), None, &json!({})).read();
        game.created.seats[1].token = Some(white.token);
        assert_eq!(game.act(Black, &json!({"do": "chat", "text": format!("{mark}-chat")})).status, 200);
        Self { id, token, game }
    }

    fn status(&self, client: &Client, path: &str) -> u16 {
        client.get(path, Some(&self.token)).status
    }
}

fn a_player_is_listed_renamed_and_banned(database: &Database) {
    let servers = servers(database);
    let client = servers[servers.len() - 1].client();
    let [rude, other] = ["rude", "polite"].map(|mark| Guest::new(&servers[0].client(), mark));
    let listed = succeeds(&mut on(database, &["players", "list"]));
    assert!(listed.contains(&rude.id) && listed.contains("polite-name"), "{listed}");
    let line = succeeds(&mut on(database, &["players", "list", "--json", "--game", &rude.game.created.id]));
    let line: Value = serde_json::from_str(&line).expect("one player");
    assert_eq!([&line["id"], &line["games"], &line["devices"]], [&json!(rude.id), &json!(1), &json!(1)]);

    succeeds(&mut on(database, &["players", "rename", &rude.id, "Guest"]));
    assert_eq!(rude.game.through(client.clone()).state().seats[0].name.as_deref(), Some("Guest"));
    assert_eq!(client.get("/api/me", Some(&rude.token)).read::<Value>()["name"], "Guest");
    assert!(!is_on_disk(database, "rude-name"));

    let mut socket = rude.game.through(client.clone()).listen(White);
    succeeds(&mut on(database, &["players", "ban", &rude.id]));
    socket.until(|state| state.game.result.as_deref() == Some("W+R"));
    assert_eq!([rude.status(&client, "/api/me/games"), rude.status(&client, "/api/me/export")], [403, 200]);
    assert_eq!(client.post("/api/games", Some(&rude.token), &json!({})).status, 403);
    assert_eq!(rude.game.act(Black, &json!({"do": "chat", "text": "more"})).status, 401);
    assert_eq!((other.status(&client, "/api/me"), other.game.state().game.result), (200, None));

    succeeds(&mut on(database, &["players", "unban", &rude.id]));
    assert_eq!(client.get("/api/me/games", Some(&rude.token)).read::<PlayerGames>().games.len(), 1);
    fails(&mut on(database, &["players", "ban", "00000000000000"]), 1, "there is no player");
    fails(&mut on(database, &["players", "ban", "rude"]), 2, "expected a player's id");
    fails(&mut on(database, &["players", "rename", &rude.id, " "]), 2, "it is empty");
}

fn an_erased_player_is_gone_from_the_files(database: &Database) {
    let servers = servers(database);
    let client = servers[0].client();
    let [by_itself, by_host, kept] = ["first", "second", "third"].map(|mark| Guest::new(&client, mark));
    let found = |mark| ["name", "device", "chat"].map(|text| is_on_disk(database, &format!("{mark}-{text}")));
    assert_eq!(client.delete("/api/me", &by_itself.token).status, 204);
    assert_eq!([found("first"), found("second")], [[false; 3], [true; 3]]);
    succeeds(&mut on(database, &["players", "erase", &by_host.id]));
    assert_eq!([found("second"), found("third")], [[false; 3], [true; 3]]);
    for (guest, server) in [&by_itself, &by_host].into_iter().flat_map(|one| servers.iter().map(move |at| (one, at))) {
        let (game, state) = (guest.game.through(server.client()), guest.game.state());
        assert_eq!((state.game.result.as_deref(), &state.seats[0].name, game.chat()), (Some("W+R"), &None, vec![]));
        assert_eq!(guest.status(&server.client(), "/api/me"), 401);
    }

    // Of secrets only hashes are stored.
    assert!(!is_on_disk(database, &kept.token["player.".len()..]));
    for route in ["/api/me/links", "/api/me/recovery"] {
        let answer: Value = client.post(route, Some(&kept.token), &json!({})).read();
        let code = answer["code"].as_str().expect("a code");
        assert!(!is_on_disk(database, code) && !is_on_disk(database, &code.replace('-', "").to_lowercase()));
    }
}

fn an_erasure_that_was_cut_short_is_finished(database: &Database) {
    let mut server = Server::start(database);
    let guest = Guest::new(&server.client(), "first");
    assert!(server.stop().success());
    sql(database, "UPDATE anygo_players SET erased = 1");
    let server = Server::start(database);
    eventually("the end of the erasure", || (sql(database, ALL_ROWS) == 0).then_some(()));
    let game = guest.game.through(server.client());
    assert_eq!((game.state().game.result.as_deref(), game.chat()), (Some("W+R"), vec![]));
}

fn a_closed_server_admits_only_the_invited(database: &Database) {
    let server = Server::with_flags(database, &["--invite-only"]);
    let client = server.client();
    assert_eq!(client.get("/api/server", None).read::<Value>()["invite_only"], true);
    for route in ["/api/players", "/api/games", "/api/records"] {
        assert!(client.post(route, None, &json!({})).body.contains("needs-invitation"), "{route}");
    }
    let link = succeeds(&mut on(database, &["players", "invite", "--public-url", "https://go.test"]));
    let invited = json!({"invitation": link.trim().strip_prefix("https://go.test/welcome#").expect("a link")});
    let token = client.post("/api/players", None, &invited).read::<SignedIn>().token;
    assert!(client.post("/api/players", None, &invited).body.contains("code-invalid"));
    let link: Value = client.post("/api/me/links", token.as_deref(), &json!({})).read();
    assert!(client.post("/api/players", None, &json!({"invitation": link["code"]})).body.contains("code-invalid"));
    sql(database, "UPDATE anygo_codes SET expires = expires - 600001");
    assert!(client.post("/api/devices", None, &json!({"code": link["code"]})).body.contains("code-invalid"));

    let seats = json!([{"color": "black", "kind": "open"}, {"color": "white", "kind": "invited"}]);
    let created: Created = client.post("/api/games", token.as_deref(), &json!({"seats": seats})).read();
    let (claims, code) = (format!("/api/games/{}/claims", created.id), created.seats[1].invitation.as_ref());
    assert!(client.post(&claims, None, &json!({})).body.contains("needs-invitation"));
    assert_eq!(client.post(&claims, None, &json!({"code": code.expect("an invitation").code})).status, 200);
    assert_eq!(client.post(&claims, token.as_deref(), &json!({})).status, 200);
}
