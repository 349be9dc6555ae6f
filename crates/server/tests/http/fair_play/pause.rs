use serde_json::json;

use super::{Scene, on_both_databases, timed};
use crate::background::computer;
use crate::harness::eventually;

#[test]
fn a_pause_needs_consent_and_anybody_ends_it() {
    on_both_databases(|database| {
        let mut scene = Scene::against(database, "open", timed(300));
        for asker in ["host", "black"] {
            let state = scene.send(asker, "pause");
            assert_eq!(state["pause_request"]["waiting_for"], json!([{"color": "white", "player": 1}]));
            assert_eq!((scene.send(asker, "pause")["paused"].take(), scene.running()), (json!(false), vec!["black"]));
            assert!(scene.send("white", "resume")["pause_request"].is_null());
        }
        for ender in ["white", "black", "host"] {
            scene.send("white", "pause");
            assert_eq!(scene.send("host", "pause")["paused"], true);
            scene.wait(400);
            scene.send(ender, "resume");
            assert_eq!(scene.running(), ["black"]);
        }
    });
}

#[test]
fn a_move_ends_a_pause_and_the_request_for_one() {
    on_both_databases(|database| {
        let scene = Scene::against(database, "invited", timed(300));
        scene.send("host", "pause");
        assert!(scene.play("black", "E5")["pause_request"].is_null());
        assert_eq!(scene.send("white", "pause")["paused"], false);
        assert_eq!(scene.send("black", "pause")["paused"], true);
        scene.play("white", "C3");
        assert_eq!(scene.running(), ["black"]);
    });
}

#[test]
fn a_pause_does_not_outlast_the_arrival_of_a_new_player() {
    on_both_databases(|database| {
        let mut settings = timed(300);
        settings["seats"] = json!([{"color": "white", "kind": "open"}]);
        let mut scene = Scene::new(database, settings);
        assert_eq!(scene.send("host", "pause")["paused"], true);
        scene.claim_white(json!({}));
        assert_eq!(scene.state()["paused"], false);
    });
}

#[test]
fn the_computer_needs_no_asking_and_its_move_ends_no_pause() {
    on_both_databases(|database| {
        let mut settings = timed(300);
        settings["seats"] = json!([computer("white")]);
        let scene = Scene::new(database, settings);
        scene.play("black", "E5");
        assert_eq!(scene.send("black", "pause")["paused"], true);
        eventually(|| scene.state()["moves"] == 2);
        assert!(scene.running().is_empty());
        assert!(scene.server.get("/metrics").text.contains("anygo_computer_refusals_total 0\n"));
    });
}
