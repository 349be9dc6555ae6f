//! `anygo games`, and what the server removes or stops by itself, beside real servers on both databases.

use std::thread::sleep;
use std::time::Duration;

use anygo_wire::Color::{Black, White};
use anygo_wire::{Claimed, Ending, StoredRecord};
use serde_json::{Value, json};

use super::{fails, games, is_on_disk, on_both, servers, succeeds};
use crate::harness::{Client, Database, Server, Socket, TestGame, eventually};

on_both!(
    a_game_is_ended_with_no_result,
    a_line_of_chat_is_erased_from_screens_and_files,
    a_name_is_erased_from_a_game_and_its_rematch,
    a_game_and_an_upload_are_erased_whole,
    only_games_that_nobody_joined_are_removed,
    computers_alone_play_only_while_somebody_watches,
);

fn named(name: &str) -> Value {
    json!({"board": 9, "seats": [{"color": "black", "kind": "own", "name": name}]})
}

fn summary(table: &TestGame) -> Value {
    table.client.get(&format!("/api/games?ids={}", table.created.id), None).read::<Value>()["games"][0].take()
}

fn upload(client: &Client, sgf: &str) -> String {
    client.try_ask("/api/records", None, Some(sgf)).expect("an answer").read::<StoredRecord>().id
}

fn a_game_is_ended_with_no_result(database: &Database) {
    let servers = servers(database);
    let table = servers[0].client().create(&json!({"rules": "bid", "clock": {"kind": "absolute", "main": 900}}));
    assert_eq!(table.act(Black, &json!({"do": "bid", "amount": "6.5"})).status, 200);
    let mut sockets: Vec<_> = servers.iter().map(|server| table.through(server.client()).listen(White)).collect();
    succeeds(&mut games(database, &["end", &table.created.id]));
    assert_eq!(table.state().game.result.as_deref(), Some("Void"));
    assert_eq!(summary(&table)["result"], "Void");
    sockets.iter_mut().for_each(|socket| _ = socket.until(|state| state.ending == Some(Ending::Stopped)));
    assert_eq!(table.act(White, &json!({"do": "bid", "amount": "4"})).status, 409);
    for id in [&table.created.id, &upload(&table.client, "(;SZ[9];B[ee])")] {
        fails(&mut games(database, &["end", id]), 1, "is not being played");
    }
    fails(&mut games(database, &["end", "00000000000000"]), 1, "there is no game");
    fails(&mut games(database, &["end", "chess"]), 2, "expected a game's id");
}

fn a_line_of_chat_is_erased_from_screens_and_files(database: &Database) {
    let servers = servers(database);
    let table = servers[0].client().create(&named("Guest"));
    let id = table.created.id.as_str();
    let say = |text: &str| table.act(White, &json!({"do": "chat", "text": text, "id": text.len().to_string()})).status;
    assert_eq!(["hello", "RUDE-WORDS", "bye"].map(say), [200; 3]);
    let tables: Vec<_> = servers.iter().map(|server| table.through(server.client())).collect();
    let mut sockets: Vec<_> = tables.iter().map(|table| table.listen(Black)).collect();
    let seq = table.state().seq;
    assert!(is_on_disk(database, "RUDE-WORDS"));
    let shown = succeeds(&mut games(database, &["show", &format!("https://go.example.org/game/{id}")]));
    assert!(shown.lines().any(|line| line.starts_with("Line 2") && line.ends_with("White: RUDE-WORDS")), "{shown}");

    fails(&mut games(database, &["erase-chat", id, "2", "4"]), 1, "there is no line 4");
    assert_eq!(table.chat().len(), 3);
    assert_eq!(succeeds(&mut games(database, &["erase-chat", id, "2"])), "Erased 1 line of chat\n");
    tables.iter().for_each(|table| assert_eq!(table.chat(), ["hello", "bye"]));
    assert!(!is_on_disk(database, "RUDE-WORDS"));
    for socket in &mut sockets {
        socket.until(|state| state.seq > seq);
        let update: Value = serde_json::from_str(socket.heard.last().expect("an update")).expect("JSON");
        assert_eq!((&update["notes_from"], update["notes"].as_array().map(Vec::len)), (&json!(0), Some(2)));
    }

    // A phone that sends its request again does not bring the line back, and the other lines keep their numbers.
    assert_eq!(say("RUDE-WORDS"), 200);
    succeeds(&mut games(database, &["erase-chat", id, "3"]));
    assert_eq!(table.act(Black, &json!({"do": "play", "point": "E5"})).status, 200);
    assert_eq!((table.chat(), table.plays()), (vec!["hello".to_owned()], vec!["E5".to_owned()]));
}

fn a_name_is_erased_from_a_game_and_its_rematch(database: &Database) {
    const NAME: &str = "Rude \"NICKNAME\"";
    let servers = servers(database);
    let client = servers[0].client();
    let table = client.create(&json!({"board": 9, "seats": [{"color": "white", "kind": "open", "name": "Planned"}]}));
    let guest: Claimed = client.post(&table.path("/claims"), None, &json!({"name": NAME})).read();
    let act = |action: Value| client.post(&table.path("/actions"), Some(&guest.token), &action).read::<Value>();
    // Each move leaves another copy of the summary in the file.
    for column in ["A", "B", "C", "D", "E", "F"] {
        assert_eq!(table.act(Black, &json!({"do": "play", "point": format!("{column}1")})).status, 200);
        act(json!({"do": "play", "point": format!("{column}9")}));
    }
    act(json!({"do": "resign"}));
    assert_eq!(table.act(Black, &json!({"do": "rematch"})).status, 200);
    let rematch = act(json!({"do": "rematch"}))["rematch"]["game"].as_str().expect("an id").to_owned();
    let other = client.create(&named("Another"));
    if let Database::Postgres(postgres) = database {
        postgres.sql(&postgres.url(), "ANALYZE");
    }
    let shows_name = |id: &str| {
        let paths =
            [format!("/api/games?ids={id}"), format!("/api/games/{id}/history"), format!("/api/games/{id}/sgf")];
        let answers = servers.iter().flat_map(|server| paths.iter().map(|path| server.client().get(path, None)));
        answers.filter(|answer| answer.body.contains("NICKNAME")).count()
    };
    assert_eq!([shows_name(&table.created.id), shows_name(&rematch)], [3 * servers.len(); 2]);

    fails(&mut games(database, &["erase-name", "Rude", &table.created.id]), 1, "has had this name");
    let report = succeeds(&mut games(database, &["erase-name", NAME, &table.created.id]));
    assert_eq!(report, format!("Erased the name from 1 game\nThe same text is still in 1 game: {rematch}\n"));
    assert_eq!([shows_name(&table.created.id), shows_name(&rematch)], [0, 3 * servers.len()]);
    assert_eq!(succeeds(&mut games(database, &["erase-name", NAME, "--everywhere"])), "Erased the name from 1 game\n");
    assert_eq!(shows_name(&rematch), 0);
    assert!(!is_on_disk(database, "NICKNAME") && is_on_disk(database, "Another"));
    let state = table.state();
    assert_eq!((state.game.result.as_deref(), state.seats[1].name.as_deref()), (Some("B+R"), None));
    assert_eq!(other.state().seats[0].name.as_deref(), Some("Another"));
}

fn a_game_and_an_upload_are_erased_whole(database: &Database) {
    let servers = servers(database);
    let client = servers[0].client();
    let (table, kept) = (client.create(&named("FIRST-NAME")), client.create(&named("Kept")));
    let record = upload(&client, &format!("(;SZ[9]PB[FILE-NAME]C[{}];B[ee])", "LONG-COMMENT ".repeat(2_000)));
    let id = table.created.id.as_str();
    let mut sockets: Vec<_> = servers.iter().map(|server| Socket::open(&server.address, id, None)).collect();
    let statuses = |id: &str| {
        Vec::from_iter(servers.iter().map(|server| server.client().get(&format!("/api/games/{id}/sgf"), None).status))
    };
    assert_eq!(statuses(&record), vec![200; servers.len()]);
    let list = succeeds(&mut games(database, &["list"]));
    assert!(list.lines().any(|line| line.starts_with(id) && line.ends_with("FIRST-NAME, nameless")), "{list}");
    assert!(list.lines().any(|line| line.starts_with(&record) && line.contains("record")), "{list}");

    fails(&mut games(database, &["erase-name", "FILE-NAME", &record]), 1, "part of the uploaded file");
    fails(&mut games(database, &["erase", id, "00000000000000"]), 1, "there is no game 00000000000000");
    assert_eq!(statuses(id), vec![200; servers.len()]);
    assert_eq!(succeeds(&mut games(database, &["erase", id, &record])), "Erased 2 games\n");
    assert_eq!([statuses(id), statuses(&record)].concat(), vec![404; 2 * servers.len()]);
    assert_eq!(table.act(Black, &json!({"do": "pass"})).status, 404);
    for socket in &mut sockets {
        assert!(socket.is_closed_in_order() && socket.heard.iter().any(|message| message.contains("not-found")));
    }
    assert_eq!(["FIRST-NAME", "FILE-NAME", "LONG-COMMENT", id].map(|text| is_on_disk(database, text)), [false; 4]);
    assert_eq!(kept.act(Black, &json!({"do": "pass"})).status, 200);
    let list: Value = serde_json::from_str(&succeeds(&mut games(database, &["list", "--json"]))).expect("one line");
    assert_eq!((&list["id"], &list["summary"]["moves"]), (&json!(kept.created.id), &json!(1)));
}

fn only_games_that_nobody_joined_are_removed(database: &Database) {
    let mut server = Server::start(database);
    let client = server.client();
    let waiting = |kind, rules| client.create(&json!({"rules": rules, "seats": [{"color": "white", "kind": kind}]}));
    let [joined, moved, undone] = [(); 3].map(|()| waiting("open", "chinese"));
    let (with_bid, at_one_device, record) =
        (waiting("open", "bid"), client.create(&json!({})), upload(&client, "(;SZ[9])"));
    assert_eq!(client.post(&joined.path("/claims"), None, &json!({})).status, 200);
    let play = json!({"do": "play", "point": "E5"});
    let actions = [(&moved, &play), (&undone, &play), (&undone, &json!({"do": "undo"}))];
    assert_eq!(actions.map(|(table, action)| table.act(Black, action).status), [200; 3]);
    assert_eq!(with_bid.act(Black, &json!({"do": "bid", "amount": "3"})).status, 200);
    let unjoined = [waiting("open", "chinese"), waiting("invited", "bid")];
    assert_eq!(unjoined[0].act(Black, &json!({"do": "chat", "text": "anybody?"})).status, 200);
    let folder = tempfile::tempdir().expect("a folder");
    let backup = || succeeds(super::on(database, &["backup"]).arg(folder.path().join("backup.db")));
    assert!(backup().starts_with("Copied 8 games"));
    server.stop();

    let server = Server::with_flags(database, &["--keep-unjoined-seconds", "1"]);
    let status = |id: &str| server.client().get(&format!("/api/games/{id}"), None).status;
    eventually("the removal", || unjoined.iter().all(|table| status(&table.created.id) == 404).then_some(()));
    assert_eq!([joined, moved, undone, with_bid, at_one_device].map(|table| status(&table.created.id)), [200; 5]);
    assert_eq!(status(&record), 200);
    assert!(backup().starts_with("Copied 6 games"));
}

fn computers_alone_play_only_while_somebody_watches(database: &Database) {
    let mut first = Server::start(database);
    let seats = ["black", "white"].map(|color| json!({"color": color, "kind": "computer", "level": 8}));
    let table = first.client().create(&json!({"seats": seats, "clock": {"kind": "absolute", "main": 900}}));
    first.kill();
    let servers = servers(database);
    let table = table.through(servers[0].client());
    // The list of games is no way of watching.
    let stands = || {
        let idle = || {
            let moves = summary(&table)["moves"].as_u64()?;
            let has_stopped =
                super::sql(database, "SELECT count(*) FROM anygo_games WHERE has_work OR deadline > 0") == 0;
            (has_stopped && summary(&table)["moves"] == moves).then_some(moves)
        };
        eventually("the game to stand, with its clocks", idle)
    };
    let moves = stands();
    sleep(Duration::from_millis(700));
    assert_eq!(stands(), moves);

    let mut socket = Socket::open(&servers[servers.len() - 1].address, &table.created.id, None);
    let state = socket.until(|state| u64::from(state.game.moves) > moves);
    assert!(state.clocks.iter().flatten().any(|(_, clock)| clock.running));
    drop(socket);
    let moves = stands();
    eventually("a move for one who polls", || (u64::from(table.state().game.moves) > moves).then_some(()));
}
