use serde_json::json;

use super::{Scene, on_both_databases};

fn after_bids(database: &str, rules: &str) -> Scene {
    let scene = Scene::new(database, json!({"board": 9, "rules": rules, "bidding": "spight", "wooden": true}));
    scene.act("black", json!({"do": "bid", "amount": 0})).ok();
    scene.act("white", json!({"do": "bid", "amount": 0})).ok();
    scene
}

#[test]
fn a_count_must_fit_on_the_board() {
    on_both_databases(|database| {
        for (rules, least) in [("japanese", -1), ("chinese", 0)] {
            let scene = after_bids(database, rules);
            for verb in ["played", "played", "pass", "pass", "pass"] {
                scene.send(scene.state()["to_act"][0].as_str().unwrap(), verb);
            }
            let tally = |amount: i32| scene.act("black", json!({"do": "tally", "amount": amount}));
            for amount in [least - 1, 82] {
                assert!(tally(amount).refused(400, "request").contains(&format!("from {least} to 81")));
            }
            assert_eq!([least, 81].map(|amount| tally(amount).status), [200; 2]);
        }
    });
}

#[test]
fn an_undo_says_who_took_back_what() {
    on_both_databases(|database| {
        let scene = after_bids(database, "chinese");
        let starter = scene.state()["to_act"][0].take();
        scene.send(starter.as_str().unwrap(), "played");
        scene.send("white", "undo");
        scene.send("black", "undo");
        let notes = scene.server.get(&scene.game.at("history")).ok()["notes"].take();
        assert_eq!([&notes[0]["by"]["color"], &notes[1]["by"]["color"]], ["white", "black"]);
        assert_eq!(notes[0]["taps"], json!([{"do": "played", "color": starter}]));
        assert_eq!(notes[1]["taps"], json!([{"do": "bid", "color": "black"}, {"do": "bid", "color": "white"}]));
    });
}
