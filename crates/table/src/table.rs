//! A table, and its log on the way in and out.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use anygo_board::Point;
use anygo_rules::{ByColor, Game, Phase, Points, Rules, Status};
use anygo_wire::{Ending, GameKind, Note, PauseRequest, Rematch, Role, Seat, UndoRequest};

use crate::allowance::Allowance;
use crate::clock::{Clocks, Countdown};
use crate::log::{Entry, Fact, LogError, Opening, VERSION};
use crate::places::Place;
use crate::presence::Presence;
use crate::secrets::Hashed;
use crate::views::StepFacts;
use crate::{timing, wooden};

/// A time, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970. It is only shown.
    pub wall: i64,
    /// On the service clock, which stands still while no server runs. The game's clocks run on it.
    pub up: i64,
}

/// A game, with the people and the clocks around it.
#[derive(Debug)]
pub struct Table {
    pub(crate) id: String,
    /// Its `places` are kept up to date, and its `past` has gone into the game.
    pub(crate) opening: Opening,
    /// The rules as players know them. At a wooden board the game has another board.
    pub(crate) rules: Arc<Rules>,
    pub(crate) game: Game,
    pub(crate) steps: Vec<StepFacts>,
    /// The number of steps that the game was created with.
    pub(crate) inherited: usize,
    /// For each undo, the number of steps that it left.
    pub(crate) rewinds: Vec<usize>,
    pub(crate) notes: Vec<Note>,
    pub(crate) clocks: Option<Clocks>,
    pub(crate) allowance: Allowance,
    /// How much longer the game waits for reissued seats.
    pub(crate) vacancy: Countdown,
    pub(crate) paused: bool,
    pub(crate) pause_request: Option<PauseRequest>,
    pub(crate) presence: Presence,
    pub(crate) ending: Option<Ending>,
    /// The version of the last entry.
    pub(crate) version: u32,
    /// How many of the computer's actions in a row the referee has refused. The log does not have them.
    pub(crate) refused_answers: u64,
    /// While counting, the stones that are marked dead, once anybody has marked any.
    pub(crate) marks: Option<Vec<Point>>,
    /// While counting, the stones that the computer holds to be dead.
    pub(crate) proposal: Option<Vec<Point>>,
    /// The groups that the computer was unsure of when it proposed, by name.
    pub(crate) doubtful: Vec<Vec<String>>,
    pub(crate) tallies: ByColor<Points>,
    pub(crate) undo: Option<UndoRequest>,
    pub(crate) rematch: Option<Rematch>,
    pub(crate) accounts: BTreeMap<Role, Account>,
    pub(crate) totals: Totals,
    pub(crate) is_unwatched: bool,
    pub(crate) created_at: i64,
    /// When the last public entry was made, and the last of any kind on the service clock.
    pub(crate) latest: Moment,
    /// A rematch that has not been stored yet.
    pub(crate) sequel: Option<Box<Table>>,
    saved: u64,
    unsaved: Vec<String>,
}

/// What concerns one role alone.
#[derive(Debug, Default)]
pub(crate) struct Account {
    /// The entries that only this role has witnessed.
    pub private_entries: u64,
    /// Its `seq` just after the last move or undo.
    pub seq_at_last_move: u64,
    /// Its `seq` just after the last undo.
    pub seq_at_last_undo: u64,
    pub side_actions: usize,
    /// The ids of its requests, each with the hash of what was asked.
    pub ids: HashMap<String, Option<Hashed>>,
    pub passes_again: bool,
    /// Whether it has taken a turn or had a bid opened, even if that was taken back.
    pub has_moved: bool,
    pub changed_hands: bool,
    /// Seats with the same one share a device.
    pub device: Option<Hashed>,
}

#[derive(Debug, Default)]
pub(crate) struct Totals {
    /// The entries that everybody has witnessed.
    pub public_entries: u64,
    /// Actions and tries, taken back or not.
    pub actions: usize,
    /// The entries that have changed what the computer would do. A sealed bid does not.
    pub changes: u64,
    pub chat_lines: usize,
    pub erasures: usize,
    pub bytes: usize,
    pub opening_bytes: usize,
}

/// Who asks for something, under which id, and when.
pub(crate) struct Cause {
    pub by: Option<Role>,
    /// With the hash of what is asked.
    pub id: Option<(String, Hashed)>,
    pub now: Moment,
}

impl Cause {
    /// The server does it by itself.
    pub fn server(now: Moment) -> Self {
        Self { by: None, id: None, now }
    }
}

impl Table {
    /// A table whose first entry is yet to be saved.
    pub(crate) fn create(id: String, opening: Opening, rules: Arc<Rules>, now: Moment) -> Self {
        let entry = Entry {
            at: now.wall,
            up: now.up,
            by: None,
            id: None,
            request: None,
            version: Some(VERSION),
            fact: Fact::Opened(Box::new(opening)),
        };
        let unsaved = vec![encode(&entry)];
        let Fact::Opened(opening) = entry.fact else { unreachable!("it was put there just now") };
        let table = Self::seated(id, *opening, rules, now, VERSION).expect("its past was played on this very board");
        Self { unsaved, ..table }
    }

    /// The table that these entries, from the first on, add up to.
    pub fn load(id: &str, entries: &[String]) -> Result<Self, LogError> {
        let first = || match decode(entries.first().ok_or("there is none")?)? {
            Entry { at, up, version, fact: Fact::Opened(opening), .. } => {
                let rules = Arc::new(opening.rules.read()?);
                Self::seated(id.to_owned(), *opening, rules, Moment { wall: at, up }, version.unwrap_or(1))
            }
            _ => Err("it does not open a game".to_owned()),
        };
        let mut table = first().map_err(|cause| LogError { game: id.to_owned(), index: 0, cause })?;
        table.count_saved(&entries[0]);
        table.catch_up(&entries[1..])?;
        Ok(table)
    }

    fn seated(id: String, mut opening: Opening, rules: Arc<Rules>, now: Moment, version: u32) -> Result<Self, String> {
        let is_wooden = opening.kind == GameKind::Wooden;
        let mut game = Game::new(if is_wooden { Arc::new(wooden::scratch_rules(&rules)) } else { rules.clone() });
        let mut steps = Vec::new();
        for deed in std::mem::take(&mut opening.past) {
            deed.restore(&mut game)?;
            steps.push(StepFacts::of_last(&game));
        }
        let mut table = Self {
            id,
            rules,
            game,
            inherited: steps.len(),
            steps,
            rewinds: Vec::new(),
            notes: Vec::new(),
            clocks: opening.clock.map(Clocks::new),
            allowance: Allowance::new(opening.clock),
            vacancy: timing::vacancy(opening.clock),
            paused: false,
            pause_request: None,
            presence: Presence::new(now.up),
            ending: None,
            version,
            refused_answers: 0,
            marks: None,
            proposal: None,
            doubtful: Vec::new(),
            tallies: ByColor::default(),
            undo: None,
            rematch: None,
            accounts: opening.places.iter().map(|place| (place.role, Account::default())).collect(),
            totals: Totals { public_entries: 1, ..Totals::default() },
            opening,
            is_unwatched: false,
            created_at: now.wall,
            latest: now,
            sequel: None,
            saved: 0,
            unsaved: Vec::new(),
        };
        if table.game.phase() == Phase::Counting {
            table.allowance.play_stopped(table.inherited);
        }
        table.gather();
        table.run_clocks(None);
        Ok(table)
    }

    /// Takes in the entries that follow the saved ones. After an error the table is of no more use.
    pub fn catch_up(&mut self, entries: &[String]) -> Result<(), LogError> {
        for text in entries {
            let outcome = decode(text).and_then(|entry| self.replay(entry));
            outcome.map_err(|cause| LogError { game: self.id.clone(), index: self.saved, cause })?;
            self.count_saved(text);
        }
        Ok(())
    }

    /// Adds an entry. The game itself has been changed already. The cause's id goes on its first entry alone.
    pub(crate) fn write(&mut self, cause: &mut Cause, fact: Fact) {
        let (at, up) = (cause.now.wall, cause.now.up.max(self.latest.up));
        let (id, request) = cause.id.take().unzip();
        let version = (self.version < VERSION).then_some(VERSION);
        let entry = Entry { at, up, by: cause.by, id, request, version, fact };
        self.unsaved.push(encode(&entry));
        self.fold(entry).expect("a new entry names only what this game has");
    }

    /// The game's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The number of points on the board, which is what a state costs.
    pub fn points(&self) -> usize {
        self.game.board().len()
    }

    /// The number of entries that have been loaded, or handed over to be saved.
    pub fn saved(&self) -> u64 {
        self.saved
    }

    /// The entries to append. If that fails, the table is ahead of its log, and must be dropped.
    pub fn take_unsaved(&mut self) -> Vec<String> {
        let entries = std::mem::take(&mut self.unsaved);
        entries.iter().for_each(|entry| self.count_saved(entry));
        entries
    }

    fn count_saved(&mut self, entry: &str) {
        if self.saved == 0 {
            self.totals.opening_bytes = entry.len();
        }
        self.saved += 1;
        self.totals.bytes += entry.len();
    }

    pub(crate) fn status(&self) -> &Status {
        self.game.status()
    }

    pub(crate) fn is_wooden(&self) -> bool {
        self.opening.kind == GameKind::Wooden
    }

    pub(crate) fn place(&self, role: Role) -> Option<&Place> {
        self.opening.places.iter().find(|place| place.role == role)
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Place)> {
        self.opening.places.iter().filter_map(|place| Some((place.seat()?, place)))
    }

    /// The seats that people hold, or have held.
    pub(crate) fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|(_, place)| place.was_taken).map(|(seat, _)| seat)
    }

    /// The seats of people whose colours have not left.
    pub(crate) fn players(&self) -> impl Iterator<Item = (Seat, &Place)> {
        self.seats().filter(|&(seat, place)| place.was_taken && self.is_playing(seat))
    }

    pub(crate) fn is_playing(&self, seat: Seat) -> bool {
        self.status().playing.contains(seat.color)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.phase() == Phase::Finished
    }

    pub(crate) fn has_started(&self) -> bool {
        self.seats().all(|(_, place)| place.was_taken || place.is_computer())
    }

    pub(crate) fn seq(&self, role: Role) -> u64 {
        self.totals.public_entries + self.accounts.get(&role).map_or(0, |account| account.private_entries)
    }

    pub(crate) fn is_waited_for(&self, seat: Seat) -> bool {
        let (status, color, player) = (self.status(), seat.color, seat.player as usize);
        status.to_act().contains(color)
            && match status.phase {
                Phase::Counting => !status.votes.iter().any(|vote| {
                    (vote.color, vote.player) == (color, player) && vote.motion != anygo_rules::Motion::Resign
                }),
                _ => status.next_player(&self.rules, color) == player,
            }
    }
}

pub(crate) fn encode(entry: &Entry) -> String {
    serde_json::to_string(entry).expect("an entry has only text for keys")
}

/// The cause never quotes the entry, which may hold a sealed bid.
pub(crate) fn decode(text: &str) -> Result<Entry, String> {
    serde_json::from_str(text)
        .map_err(|error| format!("it is damaged at column {}, or a later anygo wrote it", error.column()))
}
