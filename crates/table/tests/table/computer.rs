use anygo_testkit::random;
use anygo_wire::{Advice, Color, ErrorCode, Phase, Refusal, Role};
use serde_json::{Value, json};

use crate::counting::stopped;
use crate::room::{BLACK, Room, WHITE, think};

fn computer(color: &str, player: u32) -> Value {
    json!({"color": color, "player": player, "kind": "computer", "level": 1})
}

#[test]
fn computers_finish_games_under_any_settings() {
    for seed in 0..25 {
        let mut body = random::settings_with(seed, &json!({"board": "4x3"}));
        let seats = Room::new(body.clone()).created.seats;
        let plan = |seat: &anygo_wire::CreatedSeat| computer(json!(seat.color).as_str().unwrap(), seat.player);
        body["seats"] = seats.iter().map(plan).collect();
        let mut room = Room::new(body.clone());
        assert_eq!(room.think().state(Role::Host).game.phase, Phase::Finished, "{body}");
        room.reloaded();
    }
}

#[test]
fn an_answer_outlasts_a_sealed_bid_but_not_an_undo() {
    let mut room = Room::new(json!({"board": 5, "rules": "bid", "seats": [computer("white", 1)]}));
    let job = room.table.job(room.now).unwrap();
    room.act(BLACK, json!({"do": "bid", "amount": 50}));
    let answer = think(job);
    room.table.finish_job(answer.clone(), room.now).unwrap();
    assert_eq!(room.state(BLACK).game.phase, Phase::Playing);
    room.play(BLACK, "C3");
    let job = room.table.job(room.now).unwrap();
    room.send(BLACK, "undo").play(BLACK, "B2");
    room.table.finish_job(think(job), room.now).unwrap();
    room.table.finish_job(answer, room.now).unwrap();
    assert_eq!(room.state(BLACK).game.moves, 1);
    assert_eq!(room.think().state(BLACK).game.moves, 2);
}

#[test]
fn a_computer_goes_along_with_its_partner() {
    let seats = [computer("black", 2), computer("white", 2)];
    let mut room = stopped(json!({"team_size": 2, "seats": seats}));
    assert_eq!(room.send(BLACK, "pass").send(WHITE, "pass").think().state(BLACK).game.votes, Some(vec![]));
    let state = room.act(BLACK, json!({"do": "accept", "dead": []})).think().state(BLACK);
    assert_eq!((state.game.accepted.unwrap(), state.count.unwrap().dead), (vec![Color::Black], vec![]));
    assert_eq!(room.send(WHITE, "resign").think().state(BLACK).game.result.unwrap(), "B+R");
}

fn advice(room: &Room, role: Role) -> Result<Advice, Refusal> {
    room.table.view_for_hint(role).map(|(view, seat, seq)| anygo_study::advice(&view, seat, seq, None))
}

#[test]
fn advice_is_given_only_in_a_game_with_hints() {
    assert_eq!(advice(&stopped(json!({})), BLACK).err().unwrap().error, ErrorCode::Forbidden);
    let room = stopped(json!({"hints": true, "komi": 20}));
    assert_eq!(advice(&room, Role::Host).err().unwrap().error, ErrorCode::Forbidden);
    let [black, white] = [BLACK, WHITE].map(|role| advice(&room, role).unwrap());
    // Counted as it stands, White leads by 15.
    assert!((10.0..20.0).contains(&white.lead) && (-20.0..-10.0).contains(&black.lead), "{}", white.lead);
    assert_eq!((black.action.is_some(), white.action, black.ownership[&Color::White].len()), (true, None, 49));
}

#[test]
fn advice_while_bidding_has_a_bid_and_a_temperature() {
    let room = Room::new(json!({"board": 4, "rules": "bid", "bid_step": 0.5, "hints": true}));
    let advice = advice(&room, WHITE).unwrap();
    assert_eq!(json!(advice.action)["do"], "bid");
    assert!(advice.temperature.unwrap() > 0.0);
}
