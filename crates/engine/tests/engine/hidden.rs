use anygo_rules::Color::{Black, White};
use anygo_rules::{Code, Game};
use anygo_testkit::new_game;
use anygo_testkit::random;
use fastrand::Rng;
use serde_json::json;

use crate::{answers, computer};

#[test]
fn it_bids_the_same_whatever_the_sealed_bid_is() {
    for seed in 0..40 {
        let bidding = ["spight", "rising", "auction"][seed as usize % 3];
        let game = Game::new(random::rules_with(seed, &json!({"bidding": bidding, "ko": null, "handicap": 0})));
        let range = game.legal().bid.unwrap();
        let [low, high] = [range.min, range.max].map(|amount| {
            let mut game = game.clone();
            game.act(anygo_rules::Action::Bid { by: Black.into(), amount }).unwrap();
            answers(&game, White, 50, seed)
        });
        assert_eq!(low, high);
    }
}

#[test]
fn it_plays_the_same_wherever_the_unseen_stones_are() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let [one, other] = [(); 2].map(|()| {
            let mut game = new_game(json!({"board": "7", "visibility": "phantom"}));
            let mut unseen = ["A6", "B6", "C6", "D6", "E6", "F6", "G6", "C5", "E5"];
            rng.shuffle(&mut unseen);
            for (own, unseen) in ["C2", "E2", "D3"].into_iter().zip(unseen) {
                game.play(Black, own).play(White, unseen);
            }
            answers(&game, Black, 300, seed)
        });
        assert_eq!(one, other);
    }
}

#[test]
fn it_learns_from_its_refused_tries() {
    let mut game = new_game(json!({"board": "5", "visibility": "phantom"}));
    game.turns("A1 C3 E1 C4 A5 B3");
    for point in ["C3", "C4", "B3"] {
        assert_eq!(game.attempt(Black, point), Err(Code::Illegal));
    }
    // All three unseen stones are now known, so every sample has White there.
    let ownership = computer(300, 0).analyze(&game.view(Some(Black.into()))).ownership;
    assert!(ownership[game.board().point("C4").unwrap().index()][White] > 0.8);
    assert!(answers(&game, Black, 300, 0).iter().all(|point| !["C3", "C4", "B3"].contains(&point.as_str())));
}
