use serde_json::json;

use super::{Scene, milliseconds, on_both_databases, timed};
use crate::harness::Reply;

fn reissue(scene: &Scene, color: &str) -> Reply {
    scene.server.post_as(&scene.game.host, &scene.game.at("invitations"), json!({"seat": {"color": color}}))
}

#[test]
fn a_strangers_seat_is_never_reissued_and_the_creators_own_stops_no_clock() {
    on_both_databases(|database| {
        let mut scene = Scene::against(database, "open", timed(600));
        assert!(reissue(&scene, "white").refused(403, "forbidden").contains("open seat"));
        assert!(reissue(&scene, "black").refused(403, "forbidden").contains("own clock"));
        let withdrawal = json!({"do": "withdraw_invitation", "seat": {"color": "white"}});
        scene.act("host", withdrawal).refused(403, "forbidden");
        scene.send("black", "resign");
        scene.send("black", "rematch");
        scene.send("white", "rematch");
        scene.follow_rematch();
        assert!(reissue(&scene, "black").refused(403, "forbidden").contains("open seat"));
    });
}

#[test]
fn no_seat_changes_hands_after_the_end() {
    on_both_databases(|database| {
        let scene = Scene::against(database, "invited", json!({"board": 9}));
        let code = reissue(&scene, "white").ok()["code"].take();
        scene.send("black", "resign");
        assert!(reissue(&scene, "black").refused(403, "forbidden").contains("over"));
        let claim = scene.server.post(&scene.game.at("claims"), json!({"code": code, "name": "Late"}));
        assert_eq!(claim.refused(409, "invitation"), "the game is over");
    });
}

#[test]
fn a_reissued_seat_waits_for_a_newcomer_and_says_that_it_changed_hands() {
    on_both_databases(|database| {
        let mut scene = Scene::against(database, "invited", timed(300));
        scene.play("black", "E5");
        let code = reissue(&scene, "white").ok()["code"].take();
        scene.wait(400);
        assert!(scene.running().is_empty() && milliseconds(&scene.state()["vacancy_ms"]) <= 500_000);
        scene.claim_white(json!({"code": code}));
        assert_eq!(scene.running(), ["white"]);
        for seats in [&scene.send("white", "resign")["seats"], &scene.summary()["seats"]] {
            assert_eq!((&seats[1]["name"], &seats[1]["changed_hands"]), (&json!(null), &json!(true)));
            assert!(seats[0]["changed_hands"].is_null());
        }
        assert!(scene.server.get(&scene.game.at("sgf")).text.contains("PW[? (seat changed hands)]"));
    });
}

#[test]
fn reissuing_again_and_again_neither_wins_nor_stalls() {
    on_both_databases(|database| {
        let mut scene = Scene::against(database, "invited", timed(300));
        scene.play("black", "E5");
        let code = reissue(&scene, "white").ok()["code"].take();
        scene.wait(500);
        scene.claim_white(json!({"code": code}));
        reissue(&scene, "white").ok();
        scene.wait(500);
        let state = scene.until_over();
        assert_eq!([&state["result"], &state["ending"]], ["Void", "abandoned"]);
    });
}
