//! A table with its log and a clock that tests set.

use anygo_table::{Moment, Table};
use anygo_wire::{Color, Created, ErrorCode, Refusal, Role, State};
use serde_json::{Value, json};

pub const BLACK: Role = Role::Seat { color: Color::Black, player: 1 };
pub const WHITE: Role = Role::Seat { color: Color::White, player: 1 };
pub const RED: Role = Role::Seat { color: Color::Red, player: 1 };
pub const START: Moment = Moment { wall: 1_798_761_600_000, up: 1_000 };

pub struct Room {
    pub table: Table,
    pub created: Created,
    pub log: Vec<String>,
    pub now: Moment,
}

pub fn refused(body: Value) -> Refusal {
    Table::open(body, None, "", START).map(|_| ()).expect_err("the game is refused")
}

impl Room {
    pub fn new(body: Value) -> Self {
        Self::from(body, None)
    }

    pub fn from(body: Value, origin: Option<&Table>) -> Self {
        let (mut table, created) = Table::open(body, origin, "https://go.example/", START).expect("a sound game");
        Self { log: table.take_unsaved(), table, created, now: START }
    }

    /// A game in which every seat's holder has made a request.
    pub fn gathered(body: Value) -> Self {
        let mut room = Self::new(body);
        for seat in &room.created.seats {
            room.table.visit(Role::Seat { color: seat.color, player: seat.player }, START);
        }
        room
    }

    pub fn wait(&mut self, milliseconds: i64) -> &mut Self {
        self.now = Moment { wall: self.now.wall + milliseconds, up: self.now.up + milliseconds };
        self.table.tick(self.now);
        self
    }

    pub fn attempt(&mut self, role: Role, body: Value) -> Result<(), ErrorCode> {
        self.table.act(role, body, self.now).map_err(|refusal| refusal.error)
    }

    #[track_caller]
    pub fn act(&mut self, role: Role, body: Value) -> &mut Self {
        self.table.act(role, body, self.now).expect("the action is allowed");
        self
    }

    #[track_caller]
    pub fn send(&mut self, role: Role, verb: &str) -> &mut Self {
        self.act(role, json!({"do": verb}))
    }

    #[track_caller]
    pub fn play(&mut self, role: Role, point: &str) -> &mut Self {
        self.act(role, json!({"do": "play", "point": point}))
    }

    #[track_caller]
    pub fn bids(&mut self, black: &str, white: &str) -> &mut Self {
        self.act(BLACK, json!({"do": "bid", "amount": black})).act(WHITE, json!({"do": "bid", "amount": white}))
    }

    /// Lets the computer do all that it has to.
    pub fn think(&mut self) -> &mut Self {
        while let Some(job) = self.table.job(self.now) {
            assert!(self.table.index().has_work);
            self.table.answer(job.run(false), self.now).expect("the computer keeps to the rules");
        }
        assert!(!self.table.index().has_work);
        self
    }

    pub fn state(&self, role: Role) -> State {
        self.table.state(role, self.now)
    }

    /// The table as another process would find it, which must show the same to everybody.
    #[track_caller]
    pub fn reloaded(&mut self) -> Table {
        self.log.extend(self.table.take_unsaved());
        let again = Table::load(&self.created.id, &self.log).expect("the log can be read");
        let seats = self.created.seats.iter().map(|seat| Role::Seat { color: seat.color, player: seat.player });
        for role in seats.chain([Role::Host, Role::Spectator]) {
            let whole = |table: &Table| table.update(role, &mut Default::default(), self.now);
            assert_eq!(whole(&again), whole(&self.table));
        }
        assert_eq!((again.index(), again.saved()), (self.table.index(), self.table.saved()));
        again
    }
}
