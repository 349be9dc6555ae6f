use serde_json::json;

use super::{Scene, milliseconds, on_both_databases, timed};

#[test]
fn an_undo_restores_the_clocks() {
    on_both_databases(|database| {
        let clock = json!({"kind": "fischer", "main": 400, "increment": 100});
        let mut scene = Scene::against(database, "open", json!({"board": 9, "clock": clock}));
        scene.play("black", "D4");
        let before = scene.play("white", "F6")["clocks"].take();
        for _ in 0..2 {
            scene.wait(150);
            scene.play("black", "G3");
            scene.play("white", "C7");
            scene.send("black", "undo");
            assert_eq!(scene.send("white", "allow_undo")["clocks"], before);
        }
    });
}

#[test]
fn plays_count_towards_a_canadian_period_while_the_clocks_stand() {
    on_both_databases(|database| {
        let clock = json!({"kind": "canadian", "main": 0, "period": 900, "stones": 10});
        let scene = Scene::new(database, json!({"board": 9, "clock": clock}));
        // White has not arrived for the first play, and the clocks are paused for the others.
        for (who, point) in [("black", "A1"), ("white", "B2"), ("black", "C3")] {
            scene.play(who, point);
            assert_eq!(scene.send("host", "pause")["paused"], true);
        }
        let clocks = scene.state()["clocks"].take();
        assert_eq!([&clocks["black"]["stones"], &clocks["white"]["stones"]], [8, 9]);
    });
}

#[test]
fn fischer_time_stops_at_its_cap() {
    on_both_databases(|database| {
        let clock = json!({"kind": "fischer", "main": 400, "increment": 300, "cap": 500});
        let scene = Scene::against(database, "open", json!({"board": 9, "clock": clock}));
        assert_eq!(milliseconds(&scene.play("black", "E5")["clocks"]["black"]["main_ms"]), 500_000);
    });
}

#[test]
fn seats_at_one_device_bid_on_one_clock_at_a_time() {
    on_both_databases(|database| {
        let mut settings = timed(300);
        settings["rules"] = json!("bid");
        let scene = Scene::new(database, settings);
        let share = |who, device| scene.act(who, json!({"do": "share_device", "device": device})).ok();
        share("black", "kitchen");
        share("white", "a guess");
        assert_eq!(scene.running(), ["black", "white"]);
        share("white", "kitchen");
        assert_eq!(scene.running(), ["black"]);
        scene.act("black", json!({"do": "bid", "amount": 3})).ok();
        assert_eq!(scene.running(), ["white"]);
    });
}

#[test]
fn a_second_undo_that_was_sent_with_the_first_is_stale() {
    on_both_databases(|database| {
        let scene = Scene::against(database, "open", json!({"board": 9}));
        for (who, point) in [("black", "A1"), ("white", "B2"), ("black", "C3")] {
            scene.play(who, point);
        }
        let undo = json!({"do": "undo", "seen": scene.seen_by("black")["seq"]});
        scene.play("white", "D4");
        scene.act("black", undo.clone()).ok();
        scene.send("white", "allow_undo");
        scene.act("black", undo).refused(409, "stale");
    });
}
