//! What people have written into a game, and taking it out again.
//!
//! An erasure changes entries in place and adds one, so that no viewer's `seq` goes back.

mod player;

use anygo_wire::{GameKind, Role};

use crate::base::Moment;
use crate::log::{LogEntry, LogError, LogEvent};
use crate::table::Table;

/// A stored log, read as far as its text.
pub struct Transcript {
    id: String,
    lines: Vec<String>,
    entries: Vec<LogEntry>,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine {
    /// From 1. An erased line keeps its number.
    pub number: usize,
    /// When it was written, in milliseconds since 1970.
    pub at: i64,
    /// Who wrote it, and what, unless it has been erased.
    pub said: Option<(Role, String)>,
}

impl Transcript {
    /// Reads all of a game's entries.
    pub fn read(id: &str, lines: Vec<String>) -> Result<Self, LogError> {
        let read = |(line, index): (&String, u64)| {
            LogEntry::decode(line).map_err(|cause| LogError { game: id.into(), index, cause })
        };
        let entries = lines.iter().zip(0..).map(read).collect::<Result<_, _>>()?;
        Ok(Self { id: id.into(), lines, entries })
    }

    /// Says what keeps an entry from being read, without quoting it.
    pub fn check_entry(line: &str) -> Result<(), String> {
        LogEntry::decode(line).map(drop)
    }

    /// Whether it is of an uploaded record.
    pub fn is_upload(&self) -> bool {
        let first = self.entries.first().map(|entry| &entry.event);
        matches!(first, Some(LogEvent::Opened(header)) if header.kind == GameKind::Record)
    }

    /// Every name that a player has had, or that an uploaded record gives, once each.
    pub fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for entry in &self.entries {
            match &entry.event {
                LogEvent::Opened(header) => {
                    names.extend(header.participants.iter().filter_map(|place| place.name.as_deref()));
                    names.extend(header.upload.iter().flat_map(|file| file.info.names.values().map(String::as_str)));
                }
                LogEvent::Renamed { name, .. } | LogEvent::Claimed { name, .. } => names.extend(name.as_deref()),
                _ => {}
            }
        }
        let mut seen = std::collections::HashSet::new();
        names.retain(|&name| seen.insert(name));
        names
    }

    /// All of the chat.
    pub fn chat(&self) -> Vec<ChatLine> {
        let line = |(entry, number): (&LogEntry, usize)| {
            let said =
                if let LogEvent::Said { role, text } = &entry.event { Some((*role, text.clone())) } else { None };
            ChatLine { number, at: entry.at, said }
        };
        self.entries.iter().filter(|entry| is_chat(&entry.event)).zip(1..).map(line).collect()
    }

    /// The game without these lines of chat, and its new log. `None` if it has none of them.
    pub fn without_chat(mut self, numbers: &[usize], now: Moment) -> Result<Option<(Table, Vec<String>)>, LogError> {
        let mut number = 0;
        let has_changed = self.change(|_, event| {
            number += usize::from(is_chat(event));
            let is_erased = matches!(event, LogEvent::Said { .. }) && numbers.contains(&number);
            if is_erased {
                *event = LogEvent::ChatErased;
            }
            is_erased
        });
        has_changed.then(|| self.finish(now, |_| {})).transpose()
    }

    /// The game without a player's name, and its new log. `None` if no player has had that name.
    pub fn without_name(mut self, erased: &str, now: Moment) -> Result<Option<(Table, Vec<String>)>, LogError> {
        let before = Table::load(&self.id, &self.lines)?;
        let erase = |name: &mut Option<String>| name.take_if(|name| name == erased).is_some();
        let has_changed = self.change(|_, event| match event {
            LogEvent::Opened(header) => {
                header.participants.iter_mut().fold(false, |any, place| erase(&mut place.name) | any)
            }
            LogEvent::Renamed { name, .. } | LogEvent::Claimed { name, .. } => erase(name),
            _ => false,
        });
        // A claim without a name may leave the seat with an earlier one, which was somebody else's.
        let leave_nameless = |table: &mut Table| {
            for (seat, _) in before.state.roster.seats().filter(|(_, place)| place.name.as_deref() == Some(erased)) {
                if table.state.roster.seats().any(|(other, place)| other == seat && place.name.is_some()) {
                    table.transaction(now).write(LogEvent::Renamed { seat, name: None });
                }
            }
        };
        has_changed.then(|| self.finish(now, leave_nameless)).transpose()
    }

    /// `change` says whether it has changed the event with that index, and this whether it has changed any.
    fn change(&mut self, mut change: impl FnMut(usize, &mut LogEvent) -> bool) -> bool {
        let mut has_changed = false;
        for (index, (entry, line)) in self.entries.iter_mut().zip(&mut self.lines).enumerate() {
            if change(index, &mut entry.event) {
                // A short text could be guessed from the hash of the request that brought it.
                entry.request = None;
                (*line, has_changed) = (entry.encode(), true);
            }
        }
        has_changed
    }

    fn finish(mut self, now: Moment, mend: impl FnOnce(&mut Table)) -> Result<(Table, Vec<String>), LogError> {
        let mut table = Table::load(&self.id, &self.lines)?;
        mend(&mut table);
        table.transaction(now).write(LogEvent::Erased);
        self.lines.extend(table.take_unsaved());
        Ok((table, self.lines))
    }
}

fn is_chat(event: &LogEvent) -> bool {
    matches!(event, LogEvent::Said { .. } | LogEvent::ChatErased)
}
