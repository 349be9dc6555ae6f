use serde_json::{Value, json};

use super::{Scene, on_both_databases, timed};
use crate::harness::eventually;
use crate::socket::Socket;

fn open_game(database: &str) -> Scene {
    let mut settings = timed(300);
    (settings["seats"], settings["listed"]) = (json!([{"color": "white", "kind": "open"}]), json!(true));
    Scene::new(database, settings)
}

fn is_listed(scene: &Scene) -> bool {
    scene.server.get("/api/games").text.contains(&scene.game.id)
}

fn only(color: &str) -> Value {
    json!([{"color": color, "player": 1}])
}

#[test]
fn no_clock_runs_until_the_creator_of_an_open_game_is_back() {
    on_both_databases(|database| {
        let mut scene = open_game(database);
        scene.seen_by("black");
        scene.claim_white(json!({}));
        assert_eq!((scene.seen_by("host")["absent"].take(), scene.running()), (only("black"), vec![]));
        assert_eq!(scene.summary()["absent"], only("black"));
        scene.server.get_as(&scene.game.black, &scene.game.at("setup")).ok();
        assert_eq!(scene.running(), ["black"]);
        scene.wait(301);
        assert_eq!(scene.until_over()["result"], "W+T");
    });
}

#[test]
fn a_latecomer_to_a_rematch_starts_no_clock_of_one_who_has_given_up() {
    on_both_databases(|database| {
        let mut scene = Scene::against(database, "open", timed(300));
        scene.send("black", "resign");
        scene.send("white", "rematch");
        scene.send("black", "rematch");
        scene.follow_rematch();
        assert_eq!(scene.seen_by("black")["absent"], only("white"));
        scene.wait(1_000);
        assert_eq!((scene.seen_by("white")["absent"].take(), scene.running()), (only("black"), vec![]));
        Socket::follow(&scene.server, &scene.game, Some(&scene.game.black));
        assert_eq!(scene.running(), ["black"]);
    });
}

#[test]
fn a_game_can_be_called_off_until_each_has_moved() {
    on_both_databases(|database| {
        for who in ["black", "white", "host"] {
            let mut scene = Scene::against(database, "open", timed(300));
            scene.play("black", "E5");
            scene.send(who, "call_off");
            scene.wait(1);
            let state = scene.state();
            assert_eq!([&state["result"], &state["ending"]], ["Void", "called_off"]);
            assert!(scene.server.get(&scene.game.at("sgf")).text.contains("RE[Void]"));
        }
        let scene = Scene::against(database, "open", json!({"board": 9}));
        scene.play("black", "E5");
        assert_eq!(scene.play("white", "C3")["can_call_off"], false);
        scene.send("black", "undo");
        scene.send("white", "allow_undo");
        for who in ["black", "white", "host"] {
            scene.act(who, json!({"do": "call_off"})).refused(409, "phase");
        }
    });
}

#[test]
fn a_game_cannot_be_called_off_once_bids_are_opened() {
    on_both_databases(|database| {
        let scene = Scene::against(database, "open", json!({"board": 9, "rules": "bid"}));
        let bid = |who| scene.act(who, json!({"do": "bid", "amount": 4})).ok()["can_call_off"].take();
        assert_eq!([bid("black"), bid("white")], [true, false]);
        scene.act("white", json!({"do": "call_off"})).refused(409, "phase");
    });
}

#[test]
fn an_offer_of_a_rematch_can_be_withdrawn() {
    on_both_databases(|database| {
        let scene = Scene::against(database, "open", json!({"board": 9}));
        scene.send("black", "resign");
        scene.send("white", "rematch");
        assert!(scene.send("white", "withdraw_rematch")["rematch"].is_null());
        assert_eq!(scene.send("black", "rematch")["rematch"], json!({"asked": only("black"), "game": null}));
        scene.send("white", "rematch");
        scene.act("black", json!({"do": "withdraw_rematch"})).refused(409, "phase");
    });
}

#[test]
fn invitations_and_open_games_can_be_withdrawn() {
    on_both_databases(|database| {
        let seats = json!([{"color": "white", "kind": "invited"}]);
        let scene = Scene::new(database, json!({"seats": seats, "visibility": "blind", "referee": true}));
        let (created, claims) = (&scene.game.created, scene.game.at("claims"));
        let moving = scene.server.post_as(&scene.game.black, &scene.game.at("invitations"), "{}").ok();
        for (who, invitation, mut withdrawal) in [
            ("host", &created["seats"][1]["invitation"], json!({"seat": {"color": "white"}})),
            ("host", &created["referee_invitation"], json!({"referee": true})),
            ("black", &moving, json!({})),
        ] {
            withdrawal["do"] = json!("withdraw_invitation");
            scene.act(who, withdrawal).ok();
            let claim = scene.server.post(&claims, json!({"code": invitation["code"]}));
            assert!(claim.refused(409, "invitation").contains("withdrawn"));
        }
        assert_eq!(scene.state()["has_referee"], false);
        drop(scene);

        let scene = open_game(database);
        scene.send("host", "call_off");
        assert!(!is_listed(&scene));
        assert!(
            scene.server.post(&scene.game.at("claims"), json!({})).refused(409, "invitation").contains("called off")
        );
    });
}

#[test]
fn an_open_game_is_listed_while_its_creator_is_there() {
    on_both_databases(|database| {
        let mut scene = open_game(database);
        scene.wait(70);
        let mut socket = Socket::follow(&scene.server, &scene.game, Some(&scene.game.black));
        socket.say(json!({"type": "ping"}));
        drop(socket);
        scene.wait(70);
        // An action brings the game up to date, and this one has no token of the creator's.
        scene.server.post(&scene.game.at("claims"), json!({"code": "none"})).refused(409, "invitation");
        assert!(is_listed(&scene));
        scene.wait(70);
        eventually(|| !is_listed(&scene));
        scene.seen_by("host");
        assert!(is_listed(&scene));
    });
}
