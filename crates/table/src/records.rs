//! Records, in and out.

use std::collections::BTreeSet;
use std::time::Duration;

use anygo_record::{GameInfo, Reader, Record, TimeLeft, Timing, clean, save_timed};
use anygo_rules::{Action, Color, Effect, Game, Phase, Settings, Visibility};
use anygo_wire::{Assumption, ClockReading, ErrorCode, GameKind, RecordInfo, Refusal, Role, TimeControl};

use crate::limits::MAX_RECORD_ACTIONS;
use crate::log::{Deed, Opening, StoredRules, Upload};
use crate::places::Place;
use crate::reading::{faulty, forbidden};
use crate::secrets::new_game_id;
use crate::views::names;
use crate::{Moment, Table};

const MOST_PROBLEMS: usize = 50;
const MOST_INFO_CHARACTERS: usize = 200;

impl Table {
    /// A table without seats, for the first game in the bytes of a file.
    pub fn of_record(bytes: &[u8], now: Moment) -> Result<Self, Refusal> {
        let unreadable = |error: anygo_record::RecordError| Refusal {
            message: format!("the record cannot be read: {error}"),
            ..error.into()
        };
        let mut reader = Reader::new(bytes);
        let tree = reader.next().ok_or_else(|| faulty("the file is empty"))?.map_err(unreadable)?;
        let record = Record::new(&tree).map_err(unreadable)?;
        let too_long = || Refusal::new(ErrorCode::TooLarge, format!("a record may have {MAX_RECORD_ACTIONS} actions"));
        if record.moves().count() > MAX_RECORD_ACTIONS {
            return Err(too_long());
        }
        let replay = record.replay(&Settings::default()).map_err(unreadable)?;
        let game = &replay.game;
        if game.entries().len() > MAX_RECORD_ACTIONS {
            return Err(too_long());
        }
        let others = reader.next().map(|_| "the file has more than one game, and this is the first".to_owned());
        let problems = others.into_iter().chain(replay.problems.iter().map(ToString::to_string));
        let upload = Upload {
            info: RecordInfo { problems: problems.take(MOST_PROBLEMS).collect(), ..record_info(&record) },
            dead: replay.dead.as_ref().map(|dead| names(game.board(), dead.iter().copied())),
            sgf: clean(&tree).map_err(unreadable)?.to_sgf(),
            lists_assumptions: true,
        };
        // Whoever has the file knows all, so nothing is hidden from a viewer.
        let mut rules = anygo_rules::Rules::clone(game.rules());
        rules.visibility = Visibility::Open;
        let opening = Opening {
            kind: GameKind::Record,
            rules: StoredRules::new(&rules),
            clock: None,
            hints: false,
            listed: false,
            seed: 0,
            places: Vec::new(),
            past: game.entries().map(|entry| Deed::new(entry, game.board())).collect(),
            upload: Some(upload),
        };
        Ok(Self::create(new_game_id(), opening, rules.into(), now))
    }

    /// The game as SGF, without the bids that have not been opened.
    pub fn sgf(&self, role: Role) -> Result<String, Refusal> {
        if let Some(upload) = &self.opening.upload {
            return Ok(upload.sgf.clone());
        }
        if self.is_wooden() {
            return Err(forbidden("a game at a wooden board has no record: the server does not know its stones"));
        }
        if self.view(role).visibility() != Visibility::Open {
            return Err(forbidden("the record would show hidden stones; it can be had once counting has begun"));
        }
        let game = without_sealed_bids(&self.game, self.steps.len());
        Ok(save_timed(&game, &self.game_info(), self.timing().as_ref()))
    }

    /// The clocks for the steps that the record has. The words for overtime are those of KGS and OGS.
    fn timing(&self) -> Option<Timing> {
        let (main, overtime) = match self.opening.clock? {
            TimeControl::Absolute { main } => (main, "none".to_owned()),
            TimeControl::Fischer { main, increment, .. } => (main, format!("{increment} fischer")),
            TimeControl::ByoYomi { main, period, periods } => (main, format!("{periods}x{period} byo-yomi")),
            TimeControl::Canadian { main, period, stones } => (main, format!("{stones}/{period} Canadian")),
            TimeControl::Days { days } => (0, format!("{} simple", u64::from(days) * 86_400)),
        };
        let sealed = sealed_bids(&self.game, self.steps.len());
        let written = self.steps.iter().enumerate().filter(|(index, _)| !sealed.contains(index));
        let left = written.map(|(_, step)| step.clock.map(time_left)).collect();
        Some(Timing { main: Duration::from_secs(main.into()), overtime, left })
    }

    /// The game after so many steps, for study. That would be a hint in a game that is still being played.
    pub(crate) fn at_step(&self, steps: u32) -> Result<Game, Refusal> {
        match self.opening.kind {
            GameKind::Wooden => Err(forbidden("the server does not know the stones of a game at a wooden board")),
            GameKind::Game if self.game.phase() != Phase::Finished => Err(forbidden("the game is still being played")),
            _ if steps as usize > self.steps.len() => {
                Err(faulty(format!("steps: there are only {}", self.steps.len())))
            }
            _ => Ok(without_sealed_bids(&self.game, steps as usize)),
        }
    }

    /// The game after so many steps, less the ones that ended it.
    pub(crate) fn to_go_on(&self, steps: u32) -> Result<Game, Refusal> {
        let mut game = self.at_step(steps)?;
        while game.phase() == Phase::Finished && game.undo().is_some() {}
        Ok(without_sealed_bids(&game, game.entries().len()))
    }

    /// Every program shows a player's name, so that is where the record says that the seat changed hands.
    fn recorded_name(&self, place: &Place) -> Option<String> {
        if self.accounts.get(&place.role).is_some_and(|account| account.changed_hands) {
            return Some(format!("{} (seat changed hands)", place.name.as_deref().unwrap_or("?")));
        }
        place.name.clone().or(place.level.map(|level| format!("anygo level {level}")))
    }

    fn game_info(&self) -> GameInfo {
        let team = |color: Color| {
            let members = self.seats().filter(|(seat, _)| seat.color == color);
            let names: Vec<Option<String>> = members.map(|(_, place)| self.recorded_name(place)).collect();
            let listed: Vec<&str> = names.iter().map(|name| name.as_deref().unwrap_or("?")).collect();
            names.iter().any(Option::is_some).then(|| listed.join(" & "))
        };
        let day = jiff::Timestamp::from_millisecond(self.created_at).ok();
        GameInfo {
            black: team(Color::Black),
            white: team(Color::White),
            others: self.rules.colors.iter().skip(2).map(|color| team(color).unwrap_or_default()).collect(),
            date: day.map(|day| day.strftime("%F").to_string()),
            ..GameInfo::default()
        }
    }
}

impl Upload {
    /// What the record says of itself. If it was stored without its assumptions, its text still shows them.
    pub(crate) fn info(&self) -> RecordInfo {
        let record = (!self.lists_assumptions).then(|| Record::parse(self.sgf.as_bytes()).ok()).flatten();
        let assumed = record.as_ref().map_or_else(|| self.info.assumed.clone(), assumed);
        RecordInfo { assumed, ..self.info.clone() }
    }
}

fn time_left((color, reading): (Color, ClockReading)) -> TimeLeft {
    let ClockReading { main_ms, period_ms, periods, stones, .. } = reading;
    let overtime = Some(periods.max(stones)).filter(|&count| main_ms == 0 && count > 0);
    TimeLeft { color, time: Duration::from_millis(if main_ms == 0 { period_ms } else { main_ms }), overtime }
}

fn assumed(record: &Record) -> Vec<Assumption> {
    let typed =
        |anygo_record::Assumption { setting, value, message }| Assumption { setting: setting.into(), value, message };
    record.assumptions(&Settings::default()).into_iter().map(typed).collect()
}

fn record_info(record: &Record) -> RecordInfo {
    let GameInfo { black, white, others, title, event, date, place } = record.info();
    let short = |text: &str| text.chars().take(MOST_INFO_CHARACTERS).collect::<String>();
    let players = [black.as_ref(), white.as_ref()].into_iter().chain(others.iter().map(Some));
    let named = |(color, name): (Color, Option<&String>)| Some((color, short(name.filter(|name| !name.is_empty())?)));
    RecordInfo {
        names: Color::ALL.iter().copied().zip(players).filter_map(named).collect(),
        title: title.as_deref().map(short),
        event: event.as_deref().map(short),
        date: date.as_deref().map(short),
        place: place.as_deref().map(short),
        result: record.result().map(short),
        problems: Vec::new(),
        assumed: assumed(record),
    }
}

/// The bids that the first `steps` actions leave unopened: the last ones, and those of a colour that left.
fn sealed_bids(game: &Game, steps: usize) -> BTreeSet<usize> {
    let (mut waiting, mut sealed) = (Vec::<(Color, usize)>::new(), BTreeSet::new());
    for (index, entry) in game.entries().take(steps).enumerate() {
        if let Action::Bid { by, .. } = entry.action {
            waiting.push((by.color, index));
        }
        for effect in entry.effects {
            if let Effect::RoundBegan(round) = effect {
                sealed.extend(waiting.drain(..).filter(|&(color, _)| round.bids[color].is_none()).map(|bid| bid.1));
            }
        }
    }
    sealed.extend(waiting.into_iter().map(|(_, index)| index));
    sealed
}

/// The first `steps` actions with their tries, but no bid that they leave unopened.
fn without_sealed_bids(game: &Game, steps: usize) -> Game {
    let sealed = sealed_bids(game, steps);
    let mut open = Game::new(game.rules().clone());
    let mut tries = game.tries().iter().peekable();
    for index in 0..=steps {
        while let Some(tried) = tries.next_if(|tried| tried.after <= index) {
            open.note_try(tried.color, tried.point);
        }
        if index < steps && !sealed.contains(&index) {
            let entry = game.entry(index);
            open.restore(entry.action.clone(), entry.effects.to_vec());
        }
    }
    open
}
