//! A seat in a game on a server, which is sent JSON where its player needs a [`View`].

mod clock;
mod events;
mod values;

use std::sync::Arc;

use anygo_rules::{Reason, RefereeState, Rules, Seat, View};
use anygo_wire::Step;

pub use clock::time_left;
use events::EventReader;

/// The view that the referee has for `seat`, from the `steps` and the `state` that the seat was sent. It fails if they
/// cannot be a game under these rules.
pub fn view(rules: &Arc<Rules>, seat: Seat, steps: &[Step], state: &RefereeState) -> Result<View, Reason> {
    let mut reader = EventReader::new(rules, seat, steps, state);
    for index in 0..steps.len() {
        reader.read_step(index).map_err(|reason| Reason::malformed(format!("step {}: {reason}", index + 1)))?;
    }
    reader.finish()
}
