//! What is stored beside a log, so that nobody has to read it to find a game.

use anygo_wire::Summary;

use crate::Table;

/// A table's row in the list of games.
#[derive(Clone, Debug, PartialEq)]
pub struct Index {
    /// What anybody may know at a glance.
    pub summary: Summary,
    /// Whether it is in the public list of open games.
    pub listed: bool,
    /// When [`Table::tick`] will next have something to do, on the service clock.
    pub deadline: Option<i64>,
    /// Whether [`Table::job`] has something for the computer.
    pub has_work: bool,
}

impl Table {
    /// The row to store with the newest entries.
    pub fn index(&self) -> Index {
        let (rules, phase) = (&self.rules, self.game.phase());
        let summary = Summary {
            id: self.id.clone(),
            kind: self.opening.kind,
            board: rules.board.spec().and_then(|spec| spec.split('-').next()).map(str::to_owned),
            rules: rules.rule_set,
            bidding: rules.bidding,
            visibility: rules.visibility,
            clock: self.opening.clock,
            seats: self.seat_states(),
            phase,
            waiting_for: self.waiting_for(),
            absent: self.absent(),
            moves: self.status().moves as u32,
            result: self.game.result(),
            ending: self.ending,
            rematch: self.rematch.as_ref().and_then(|rematch| rematch.game.clone()),
            updated_at: self.latest.wall,
        };
        Index { summary, listed: self.is_listed(), deadline: self.deadline(), has_work: self.has_work() }
    }
}
