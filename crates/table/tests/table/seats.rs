use anygo_table::{Cursor, MAX_SIDE_ACTIONS};
use anygo_wire::{Claim, Color, ErrorCode, InvitationRequest, NoteKind, Refusal, Role, Seat};
use serde_json::json;

use crate::room::{BLACK, Room, WHITE};

const WHITES_SEAT: InvitationRequest = InvitationRequest { seat: Some(Seat { color: Color::White, player: 1 }) };

fn by_code(code: &str) -> Claim {
    Claim { code: Some(code.to_owned()), ..Claim::default() }
}

fn reissue(room: &mut Room) -> Result<String, Refusal> {
    room.table.invite(Role::Host, &WHITES_SEAT, "", room.now).map(|invitation| invitation.code)
}

fn notes(room: &Room) -> Vec<NoteKind> {
    let update = room.table.update(Role::Spectator, &mut Cursor::default(), room.now).expect("all is new");
    update.notes.into_iter().map(|note| note.kind).collect()
}

#[test]
fn an_invitation_works_once_and_no_secret_is_stored() {
    let mut room = Room::new(json!({"seats": [{"color": " White", "kind": "INVITED"}]}));
    let (seat, id) = (room.created.seats[1].clone(), room.created.id.clone());
    let invitation = seat.invitation.unwrap();
    assert_eq!((seat.token, invitation.url), (None, format!("https://go.example/join/{id}#{}", invitation.code)));
    assert!(room.table.role(Some(&invitation.code)).is_err());
    let claim = Claim { name: Some(" Guest\n\u{202e}one ".into()), ..by_code(&invitation.code) };
    let claimed = room.table.claim(&claim, None, room.now).unwrap();
    assert_eq!(room.table.claim(&claim, None, room.now).unwrap_err().error, ErrorCode::Invitation);
    assert_eq!(room.reloaded().role(Some(&claimed.token)), Ok(WHITE));
    assert_eq!(room.state(BLACK).seats[1].name.as_deref(), Some("Guest one"));
    let black = room.created.seats[0].token.clone().unwrap();
    for secret in [&claimed.token, &invitation.code, &black, &room.created.host_token] {
        assert!(!room.log.concat().contains(secret));
    }
}

#[test]
fn a_claim_whose_answer_was_lost_can_be_made_again() {
    let mut room = Room::new(json!({"seats": [{"color": "white", "kind": "open"}], "listed": true}));
    let with_key = |key: &str| Claim { retry_key: Some(key.repeat(22)), ..Claim::default() };
    assert!(room.table.overview().listed);
    let first = room.table.claim(&with_key("a"), None, room.now);
    assert_eq!((room.table.claim(&with_key("a"), None, room.now), room.table.overview().listed), (first, false));
    assert_eq!(room.table.claim(&with_key("b"), None, room.now).unwrap_err().error, ErrorCode::Invitation);
    assert_eq!(notes(&room), [NoteKind::Joined { who: WHITE }]);
}

#[test]
fn a_seat_moves_to_another_device_when_its_invitation_is_claimed() {
    let mut room = Room::new(json!({}));
    let old = room.created.seats[1].token.clone();
    let invitation = room.table.invite(WHITE, &InvitationRequest::default(), "", room.now).unwrap();
    assert_eq!(room.table.role(old.as_deref()), Ok(WHITE));
    assert_eq!(room.table.claim(&by_code(&invitation.code), None, room.now).unwrap().you, WHITE);
    assert_eq!(room.table.role(old.as_deref()).unwrap_err().error, ErrorCode::Token);
    assert_eq!(notes(&room), [NoteKind::Moved { who: WHITE }]);
}

#[test]
fn only_the_creator_reissues_a_seat_and_all_hear_of_it() {
    let mut room = Room::new(json!({}));
    assert_eq!(room.table.invite(BLACK, &WHITES_SEAT, "", room.now).unwrap_err().error, ErrorCode::Forbidden);
    let code = reissue(&mut room).unwrap();
    assert!(room.table.role(room.created.seats[1].token.as_deref()).is_err());
    assert_eq!(room.table.claim(&by_code(&code), None, room.now).unwrap().you, WHITE);
    assert_eq!(notes(&room), [NoteKind::Reissued { who: WHITE }, NoteKind::Joined { who: WHITE }]);
}

#[test]
fn a_seat_that_holds_a_secret_is_not_reissued() {
    let mut bidding = Room::new(json!({"rules": "bid"}));
    assert!(reissue(bidding.act(WHITE, json!({"do": "bid", "amount": 3}))).unwrap_err().message.contains("sealed"));
    assert!(reissue(bidding.act(BLACK, json!({"do": "bid", "amount": 3}))).is_ok());
    let mut phantom = Room::new(json!({"visibility": "phantom"}));
    assert!(reissue(phantom.play(BLACK, "D4").play(WHITE, "Q16")).unwrap_err().message.contains("stones"));
}

#[test]
fn a_token_acts_for_its_own_seat_alone() {
    let mut room = Room::new(json!({"team_size": 2}));
    for (role, body, error) in [
        (WHITE, json!({"do": "pass", "color": "black"}), ErrorCode::Forbidden),
        (BLACK, json!({"do": "resign", "player": 2}), ErrorCode::Forbidden),
        (BLACK, json!({"do": "force", "color": "black", "point": "A1"}), ErrorCode::Forbidden),
        (BLACK, json!({"do": "timeout", "color": "black"}), ErrorCode::Forbidden),
        (Role::Host, json!({"do": "pass", "color": "black"}), ErrorCode::Forbidden),
        (Role::Spectator, json!({"do": "chat", "text": "hello"}), ErrorCode::Token),
        (Role::Seat { color: Color::Black, player: 2 }, json!({"do": "pass"}), ErrorCode::Turn),
        (BLACK, json!({"do": "pass", "colour": "black"}), ErrorCode::Request),
        (BLACK, json!({"do": "chat", "text": "x".repeat(501)}), ErrorCode::Request),
        (BLACK, json!([]), ErrorCode::Request),
    ] {
        assert_eq!(room.attempt(role, body.clone()), Err(error), "{body}");
    }
    assert!(room.table.take_unsaved().is_empty());
}

#[test]
fn an_action_with_an_id_is_made_once() {
    let mut room = Room::new(json!({}));
    let pass = json!({"do": "pass", "id": "a"});
    room.act(BLACK, pass.clone()).play(WHITE, "D4");
    room.table = room.reloaded();
    assert_eq!(room.act(BLACK, pass.clone()).state(BLACK).game.moves, 2);
    assert_eq!(room.play(BLACK, "Q16").act(WHITE, pass).state(BLACK).game.moves, 4, "each seat has its own ids");
}

#[test]
fn another_action_with_a_used_id_is_refused_rather_than_dropped() {
    let mut room = Room::new(json!({}));
    room.act(BLACK, json!({"do": "play", "point": "D4", "id": 1})).send(BLACK, "undo").send(WHITE, "allow_undo");
    room.table = room.reloaded();
    assert_eq!(room.attempt(BLACK, json!({"do": "play", "point": "C3", "id": 1})), Err(ErrorCode::Request));
    room.act(BLACK, json!({"id": "1", "point": "d4", "color": "black", "do": "Play"}));
    assert_eq!(room.state(BLACK).game.moves, 0);
}

#[test]
fn an_action_that_was_decided_on_an_older_board_is_refused() {
    let mut room = Room::new(json!({}));
    let seen = room.play(BLACK, "D4").state(WHITE).seq;
    room.act(BLACK, json!({"do": "chat", "text": "sorry"})).send(BLACK, "undo").send(WHITE, "allow_undo");
    room.play(BLACK, "Q16");
    assert_eq!(room.attempt(WHITE, json!({"do": "play", "point": "C3", "seen": seen})), Err(ErrorCode::Stale));
    let seen = room.state(WHITE).seq;
    room.act(BLACK, json!({"do": "chat", "text": "there"}));
    room.act(WHITE, json!({"do": "play", "point": "C3", "seen": seen}));
}

#[test]
fn nobody_else_learns_of_a_refused_try() {
    let mut room = Room::new(json!({"visibility": "phantom", "referee": true}));
    assert!(room.created.referee_invitation.as_ref().unwrap().url.contains("?for=referee#"));
    room.play(BLACK, "D4");
    let others =
        |room: &Room| ([BLACK, Role::Spectator, Role::Referee].map(|role| room.state(role)), room.table.overview());
    let (before, seq) = (others(&room), room.state(WHITE).seq);
    for _ in 0..2 {
        let tried = json!({"do": "play", "point": "D4", "id": "a"});
        assert_eq!(room.wait(1_000).attempt(WHITE, tried), Err(ErrorCode::Illegal));
    }
    assert_eq!((others(&room), room.state(WHITE).seq), (before, seq + 1));
    assert_eq!(room.state(Role::Referee).game.stones["black"], ["D4"]);
    assert!(room.state(WHITE).banned.is_empty() && room.state(Role::Host).game.stones["black"].is_empty());
    assert_eq!(room.reloaded().state(WHITE, room.now).game.tries.unwrap(), ["D4"]);
}

#[test]
fn a_seat_that_asked_for_it_passes_again_until_somebody_plays() {
    let mut room = Room::new(json!({"rules": "bid", "board": 5}));
    room.bids("6", "3").play(BLACK, "C3").act(WHITE, json!({"do": "pass", "again": true}));
    assert_eq!((room.state(WHITE).pass_again, room.state(BLACK).pass_again), (true, false));
    assert_eq!(room.play(BLACK, "B2").state(WHITE).waiting_for, [Seat { color: Color::White, player: 1 }]);
    assert_eq!(room.attempt(WHITE, json!({"do": "pass_again", "on": true})), Err(ErrorCode::Phase));
    room.send(WHITE, "pass").act(WHITE, json!({"do": "pass_again", "on": true})).send(BLACK, "pass");
    assert_eq!((room.state(WHITE).game.round, room.state(WHITE).pass_again), (Some(2), false));
    room.reloaded();
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_tokens() {
    let mut room = Room::new(json!({"seats": [{"color": "black", "kind": "own", "name": "Host"}]}));
    assert_eq!(room.attempt(BLACK, json!({"do": "rematch"})), Err(ErrorCode::Phase));
    assert!(room.send(BLACK, "resign").send(BLACK, "rematch").table.take_rematch().is_none());
    let mut next = room.send(WHITE, "rematch").table.take_rematch().unwrap();
    assert_eq!(room.state(BLACK).rematch.unwrap().game.as_deref(), Some(next.id()));
    let next = anygo_table::Table::load("next", &next.take_unsaved()).unwrap();
    assert_eq!(next.role(room.created.seats[0].token.as_deref()), Ok(WHITE));
    assert_eq!(next.state(WHITE, room.now).seats[1].name.as_deref(), Some("Host"));
    assert!(room.send(WHITE, "rematch").table.take_rematch().is_none());
}

#[test]
fn one_who_chats_without_end_stops_only_their_own_chat() {
    let mut room = Room::new(json!({"board": 3}));
    let chat = json!({"do": "chat", "text": "hello"});
    let said = (0..MAX_SIDE_ACTIONS).take_while(|_| room.attempt(BLACK, chat.clone()).is_ok()).count();
    assert_eq!((said, room.attempt(BLACK, chat.clone())), (1_500, Err(ErrorCode::Limit)));
    room.act(WHITE, chat).send(BLACK, "pass").send(WHITE, "pass").send(BLACK, "accept");
}
