use anygo_wire::{Color, CountRequest, ErrorCode, RuleSet};
use serde_json::{Value, json};

use crate::room::{BLACK, Room, WHITE, study, think};

/// Black has the left and White the right, and White's A4 is dead.
pub fn stopped(more: Value) -> Room {
    let column = |letter: &'static str| (1..=7).map(move |row| format!("{letter}{row}"));
    let (black, white): (Vec<_>, Vec<_>) = (column("D").collect(), column("E").chain(["A4".into()]).collect());
    let black = [black, vec!["B4".into(), "B2".into(), "B6".into()]].concat();
    let mut body = json!({"board": 7, "rules": "japanese", "setup": {"black": black, "white": white}});
    body.as_object_mut().expect("an object").extend(more.as_object().cloned().unwrap_or_default());
    Room::new(body)
}

#[test]
fn counting_starts_from_the_computers_proposal() {
    let mut room = stopped(json!({}));
    assert!(room.send(BLACK, "pass").send(WHITE, "pass").state(BLACK).proposing);
    let state = room.think().state(WHITE);
    let count = state.count.unwrap();
    assert_eq!((state.proposing, count.dead, count.result.as_str()), (false, vec!["A4".to_owned()], "W+1.5"));
    let lines = json!([
        {"term": "territory", "points": "14"}, {"term": "captured", "points": "0"},
        {"term": "dead", "points": "-1"}, {"term": "komi", "points": "6.5"},
    ]);
    assert_eq!(json!(count.lines[&Color::White]), lines);
    let accept = json!({"do": "accept", "dead": ["A4"]});
    assert_eq!(room.act(BLACK, accept.clone()).act(WHITE, accept).state(BLACK).game.result.unwrap(), "W+1.5");
    room.reloaded();
}

#[test]
fn a_proposal_and_a_count_name_the_groups_in_doubt() {
    let black = "A4 B4 C4 F4 H4 F3 G3 H3 C2 D2 E2 F2 H2 A1 B1 C1 D1 E1 F1 G1 H1".split(' ').collect::<Vec<_>>();
    let bent_four = ["A2", "B2", "B3", "C3", "D3", "E3", "E4"];
    let mut room =
        Room::new(json!({"board": "8x4", "rules": "chinese", "setup": {"black": black, "white": bent_four}}));
    room.send(BLACK, "pass").send(WHITE, "pass").think();
    let count = room.act(WHITE, json!({"do": "mark", "point": "A2", "dead": false})).state(BLACK).count.unwrap();
    assert_eq!(json!([count.dead, count.doubtful]), json!([[], [bent_four]]));
    room.reloaded();

    room.send(BLACK, "resign");
    let doubtful =
        |rules| study(&room.table).unwrap().count(&CountRequest { rules, ..Default::default() }).unwrap().doubtful;
    assert_eq!(json!([doubtful(None), doubtful(Some(RuleSet::Japanese))]), json!([[bent_four], []]));
}

#[test]
fn a_mark_toggles_a_chain_for_all_and_accepts_nothing() {
    let mut room = stopped(json!({}));
    let mark = |point: &str, dead: bool| json!({"do": "mark", "point": point, "dead": dead});
    assert_eq!(room.attempt(BLACK, mark("A4", true)), Err(ErrorCode::Phase));
    room.send(BLACK, "pass").send(WHITE, "pass").think();
    assert_eq!(room.attempt(BLACK, mark("G7", true)), Err(ErrorCode::Point));
    let state = room.act(BLACK, mark("e1", true)).act(WHITE, mark("A4", false)).state(WHITE);
    assert_eq!((state.count.unwrap().dead.len(), state.game.accepted.unwrap()), (7, vec![]));
    room.reloaded();
}

#[test]
fn a_proposal_that_comes_late_undoes_nobodys_marks() {
    let mut room = stopped(json!({}));
    room.send(BLACK, "pass").send(WHITE, "pass");
    let job = room.table.job(room.now).unwrap();
    room.act(BLACK, json!({"do": "mark", "point": "B2", "dead": true}));
    room.table.finish_job(think(job), room.now).unwrap();
    assert_eq!(room.state(BLACK).count.unwrap().dead, ["B2"]);
}

#[test]
fn a_finished_game_can_be_counted_under_other_rules() {
    let mut room = stopped(json!({}));
    assert_eq!(study(&room.table).err().unwrap().error, ErrorCode::Forbidden);
    room.send(BLACK, "resign");
    let count = |request: CountRequest| study(&room.table)?.count(&request).map(|sheet| sheet.result);
    assert_eq!(count(CountRequest::default()).unwrap(), "W+1.5");
    assert_eq!(count(CountRequest { rules: Some(RuleSet::Chinese), ..Default::default() }).unwrap(), "B+0.5");
    let empty_point = CountRequest { dead: Some(vec!["A1".into()]), ..Default::default() };
    assert_eq!(count(empty_point).unwrap_err().error, ErrorCode::Point);
}
