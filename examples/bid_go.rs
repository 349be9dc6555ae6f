//! Referees a whole game of Bid Go on 3x3: `cargo run --example bid_go`.

use anygo::Color::{Black, White};
use anygo::{Action, Error, Game, Phase, Settings};

fn main() -> Result<(), Error> {
    let mut game = Game::new(&Settings::new().with("board", "3")?.with("rules", "bid")?)?;
    let rounds: [(i32, i32, &[&str]); 3] = [(6, 3, &["B2"]), (1, 1, &["A1", "A2"]), (0, -1, &[])];
    for (black_bid, white_bid, plays) in rounds {
        game.act(&Action::bid(Black, black_bid.into()))?;
        game.act(&Action::bid(White, white_bid.into()))?;
        println!("{} starts at temperature {}", game.to_act()[0], game.temperature().unwrap_or_default());
        for point in plays {
            game.act(&Action::play(game.to_act()[0], point))?;
        }
        while game.phase() == Phase::Playing {
            game.act(&Action::pass(game.to_act()[0]))?;
        }
    }
    for color in game.to_act() {
        game.act(&Action::accept(color, &["A1"]))?;
    }
    println!("{}", game.result().unwrap_or_default());
    Ok(())
}
