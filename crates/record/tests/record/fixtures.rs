//! Files as each format version wrote them. They are never rewritten: every later release must open them.

use anygo_record::Record;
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
