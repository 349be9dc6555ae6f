use serde_json::{Value, json};

use super::{Scene, milliseconds, on_both_databases};
use crate::harness::eventually;

/// Black has the left and wins, and White's stone on B4 is dead. The allowance is ten minutes.
fn counting(database: &str, rules: &str) -> Scene {
    let column = |letter: &'static str| (1..=7).map(move |row| format!("{letter}{row}"));
    let black: Vec<_> = column("E").chain(["B2", "B6", "C4"].map(str::to_owned)).collect();
    let setup = json!({"black": black, "white": column("F").chain(["B4".to_owned()]).collect::<Vec<_>>()});
    let clock = json!({"kind": "byo-yomi", "main": 0, "period": 600, "periods": 1});
    let scene = Scene::against(database, "open", json!({"board": 7, "rules": rules, "setup": setup, "clock": clock}));
    scene.send("black", "pass");
    scene.send("white", "pass");
    eventually(|| scene.state()["proposing"] == false);
    scene
}

fn assert_black_wins_the_count(scene: &Scene) {
    let state = scene.until_over();
    assert_eq!((&state["winners"], &state["dead"]), (&json!(["black"]), &json!(["B4"])));
    assert_eq!([&state["ending"], &scene.summary()["ending"]], ["adjudicated"; 2]);
}

#[test]
fn a_winner_who_accepts_and_leaves_wins_whatever_the_loser_does() {
    on_both_databases(|database| {
        let other_marks = json!({"do": "accept", "dead": ["E1"]});
        let (dispute, reopen) = (json!({"do": "dispute", "dead": ["E1"]}), json!({"do": "reopen"}));
        let tricks =
            [("japanese", other_marks), ("japanese", dispute.clone()), ("japanese", reopen), ("chinese", dispute)];
        for (rules, trick) in tricks {
            let mut scene = counting(database, rules);
            scene.act("black", json!({"do": "accept", "dead": ["B4"]})).ok();
            assert_eq!(scene.act("white", trick).ok()["allowance"]["running"], true);
            assert!(scene.running().is_empty());
            scene.wait(601);
            assert_black_wins_the_count(&scene);
        }
    });
}

#[test]
fn each_colour_starts_the_allowance_again_three_times_at_most() {
    on_both_databases(|database| {
        let mut scene = counting(database, "japanese");
        let mut mark_late = |who, dead| {
            scene.wait(200);
            let state = scene.act(who, json!({"do": "mark", "point": "B2", "dead": dead})).ok();
            milliseconds(&state["allowance"]["left_ms"]) > 500_000
        };
        let marks = [("white", true), ("white", true), ("white", false), ("white", true), ("white", false)];
        assert_eq!(marks.map(|(who, dead)| mark_late(who, dead)), [true, false, true, true, false]);
        assert!(mark_late("black", true));
        scene.wait(601);
        assert_black_wins_the_count(&scene);
    });
}

#[test]
fn each_turn_after_a_reopening_has_the_allowance_in_place_of_the_clock() {
    on_both_databases(|database| {
        let mut scene = counting(database, "japanese");
        let clocks: Value = scene.send("white", "reopen")["clocks"].take();
        for (who, point) in [("black", "D1"), ("white", "G1")] {
            scene.wait(400);
            assert_eq!(scene.play(who, point)["clocks"], clocks);
        }
        scene.wait(601);
        assert_black_wins_the_count(&scene);
    });
}
