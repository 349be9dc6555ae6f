//! What goes wrong where a server is hosted. Nothing that was acknowledged may be lost, and nothing made twice.

mod disk;
mod kills;
mod load;
mod outages;
mod two_processes;

use anygo_wire::{Color, ErrorCode, Refusal};
use serde_json::Value;

use crate::harness::{Answer, TestGame, eventually};

/// Requires a refusal that tells the client to try again, and gives its message.
#[track_caller]
fn unavailable(answer: &Answer) -> String {
    assert_eq!(answer.status, 503, "{answer:?}");
    let refusal: Refusal = serde_json::from_str(&answer.body).expect("a refusal");
    assert_eq!(refusal.error, ErrorCode::Unavailable);
    refusal.message
}

/// Sends an action until the server can take it, as a client should.
#[track_caller]
fn insist(table: &TestGame, color: Color, action: &Value) {
    eventually("the server to recover", || {
        let answer = table.act(color, action);
        (answer.status == 200).then_some(()).or_else(|| {
            unavailable(&answer);
            None
        })
    });
}
