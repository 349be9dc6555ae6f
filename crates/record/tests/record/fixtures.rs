//! Files as each format version wrote them. They are never rewritten: every later release must open them.

use anygo_record::{GameInfo, Record, save};
use anygo_rules::{Color, Game, Phase, Points, Settings};
use serde_json::json;

fn open(bytes: &[u8]) -> Game {
    let record = Record::parse(bytes).unwrap();
    let replay = record.replay(&Settings::default()).unwrap();
    assert_eq!(replay.problems, []);
    assert_eq!(record.result(), replay.game.result().as_deref());
    replay.game
}

#[test]
fn version_1_holds_a_game_of_bid_go() {
    let game = open(include_bytes!("../fixtures/version-1/bid-go.sgf"));
    assert_eq!(game.whole_view().to_json()["score"], json!({"black": "12.5", "white": "9"}));
}

#[test]
fn version_1_holds_more_colours_tries_and_an_exact_margin() {
    let game = open(include_bytes!("../fixtures/version-1/three-colours-phantom.sgf"));
    assert_eq!((game.result().unwrap().as_str(), game.tries().len()), ("red+1/3", 1));
    assert_eq!(game.board().to_string(), "torus:4x4");
}

#[test]
fn version_1_holds_teams_a_free_handicap_and_a_dispute() {
    let game = open(include_bytes!("../fixtures/version-1/pair-go-in-dispute.sgf"));
    assert!(game.status().confirming && game.rules().has_teams());
    let stones = [game.position(), game.real_position()].map(|position| position.stones_of(Color::White).count());
    assert_eq!(stones, [0, 1]);
}

#[test]
fn version_1_holds_a_graph_and_a_sealed_bid() {
    let game = open(include_bytes!("../fixtures/version-1/graph-sealed-bid.sgf"));
    assert_eq!((game.board().len(), game.phase()), (3, Phase::Bidding));
    assert_eq!(game.view(Some(Color::Black.into())).sealed_bid(), Some(Points::fraction(1, 2)));
}

#[test]
fn a_version_1_dispute_keeps_its_course_also_when_it_is_saved_again() {
    let stored: [(&[u8], _, _); 4] = [
        (include_bytes!("../fixtures/version-1/on-the-copy.sgf"), None, json!(["black"])),
        (include_bytes!("../fixtures/version-1/confirmed.sgf"), Some("W+1"), json!([])),
        (include_bytes!("../fixtures/version-1/aga-resumed.sgf"), None, json!(["white"])),
        (include_bytes!("../fixtures/version-1/aga-counted.sgf"), Some("B+17.5"), json!([])),
    ];
    for (bytes, result, to_act) in stored {
        let game = open(bytes);
        assert_eq!((game.result().as_deref(), &game.whole_view().to_json()["to_act"]), (result, &to_act));
        assert!(open(save(&game, &GameInfo::default()).as_bytes()).entries().eq(game.entries()));
    }
}

#[test]
fn version_2_holds_a_reopening_and_a_second_trial() {
    let state = open(include_bytes!("../fixtures/version-2/reopened-and-on-trial.sgf")).whole_view().to_json();
    let trial = json!({"color": "black", "stones": ["E3"], "later": [], "agreed_dead": [], "found_dead": ["A1"]});
    assert_eq!([&state["trial"], &state["to_act"]], [&trial, &json!(["white"])]);
}
