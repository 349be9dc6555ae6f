//! One of two processes dies while it thinks for the computer and runs a clock.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anygo_wire::Color::Black;
use serde_json::json;

use super::{Database, Server};

const CLOCK: Duration = Duration::from_secs(2);

#[allow(dead_code, reason = "only the benchmark looks at the times")]
pub struct Takeover {
    /// From the kill until the computer's move is heard, with its thinking.
    pub computer: Duration,
    /// From the clock's zero until the loss on time is heard, with the grace for lag.
    pub clock: Duration,
    /// Whether the computer had yet to move at the kill. If not, nothing was taken over from it.
    pub was_thinking: bool,
}

pub fn take_over(database: &Database, level: u8) -> Takeover {
    let (mut doomed, survivor) = (Server::start(database), Server::start(database));
    let seats = json!([{"color": "white", "kind": "computer", "level": level}]);
    let thinking = doomed.client().create(&json!({"board": 19, "seats": seats}));
    let started = Instant::now();
    let ticking = doomed.client().create(&json!({"board": 9, "clock": {"kind": "absolute", "main": CLOCK.as_secs()}}));
    ticking.gather();
    let mut sockets = [&thinking, &ticking].map(|table| table.through(survivor.client()).listen(Black));

    assert_eq!(thinking.act(Black, &json!({"do": "play", "point": "D4"})).status, 200);
    // Time for the process to claim the work, which is the harder case.
    sleep(Duration::from_millis(50));
    doomed.kill();
    let (killed, thinking) = (Instant::now(), thinking.through(survivor.client()));
    let was_thinking = thinking.state().game.moves == 1;

    let [move_heard, flag_heard] = &mut sockets;
    let (computer, clock) = std::thread::scope(|scope| {
        let clock = scope.spawn(|| {
            assert_eq!(flag_heard.until(|state| state.game.result.is_some()).game.result.as_deref(), Some("W+T"));
            started.elapsed().saturating_sub(CLOCK)
        });
        move_heard.until(|state| state.game.moves > 1);
        (killed.elapsed(), clock.join().expect("the loss on time"))
    });
    assert_eq!(thinking.plays().len(), 2);
    assert_eq!(thinking.act(Black, &json!({"do": "pass"})).status, 200);
    Takeover { computer, clock, was_thinking }
}
