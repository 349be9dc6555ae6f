//! The game as the client has set it up. Unlike a referee, it lets any colour move at any moment.

use std::fs::{self, File};
use std::sync::Arc;

use anygo_board::{Board, Point};
use anygo_record::{Reader, Record};
use anygo_rules::{
    Action, Code, Color, Effect, Entry, Game, Illegal, Phase, Placement, Points, Refusal, RuleSet, Rules, Settings,
    SettingsError,
};
use anyhow::{Context, ensure};

use super::wire::Failure;
use crate::cli::undo::before_move;

pub const ILLEGAL_MOVE: &str = "illegal move";
pub const BAD_VERTEX_LIST: &str = "bad vertex list";
pub const INVALID_STONES: &str = "invalid number of stones";

/// The kinds of board that keep their joined edges when the client changes the size.
const JOINED_KINDS: [&str; 4] = ["tube:", "torus:", "mobius:", "klein:"];

pub struct Table {
    /// What `clear_board` goes back to. The game's own rules may add a handicap, or be a record's.
    settings: Settings,
    pub game: Game,
    /// The number of actions that place a handicap or a record's setup, and cannot be taken back.
    opening: usize,
}

impl Table {
    pub fn new(settings: Settings) -> Result<Self, SettingsError> {
        Ok(Self { game: Game::new(Rules::new(&settings)?), settings, opening: 0 })
    }

    pub fn clear(&mut self) -> Result<(), Failure> {
        *self = Self::new(self.settings.clone())?;
        Ok(())
    }

    /// Clients name the size before every game, which must not turn a torus or a board with holes into a plain one.
    pub fn resize(&mut self, columns: u32, rows: u32) -> Result<(), Failure> {
        let unacceptable = |cause: String| Failure::fixed("unacceptable size", cause);
        let old = &self.game.rules().board;
        let board = if old.grid().is_some_and(|grid| grid.dimensions() == [columns as usize, rows as usize]) {
            old.clone()
        } else {
            let kind = JOINED_KINDS.into_iter().find(|kind| old.spec().is_some_and(|spec| spec.starts_with(kind)));
            let board = Board::from_spec(&format!("{}{columns}x{rows}", kind.unwrap_or_default()));
            Arc::new(board.map_err(|error| unacceptable(error.to_string()))?)
        };
        let table = Self::new(Settings { board: Some(board), ..self.settings.clone() });
        *self = table.map_err(|error| unacceptable(error.to_string()))?;
        Ok(())
    }

    pub fn set_komi(&mut self, komi: Points) -> Result<(), Failure> {
        self.amend(|settings| _ = settings.komi.get_or_insert_default().insert(Color::White, komi))
    }

    /// Takes all the switches of a rule set. The komi, the stones and the bidding stay.
    pub fn set_rules(&mut self, rule_set: RuleSet) -> Result<(), Failure> {
        let now = self.game.rules().clone();
        self.amend(|settings| {
            let (count, ko, compensation, disputes, suicide, pass_stones, seki_points) = Default::default();
            let switches =
                Settings { count, ko, compensation, disputes, suicide, pass_stones, seki_points, ..settings.clone() };
            *settings = Settings { rules: Some(rule_set), ..switches };
            settings.board.get_or_insert_with(|| now.board.clone());
            settings.bidding.get_or_insert(now.bidding);
            settings.komi.get_or_insert_with(|| [(Color::White, now.komi[Color::White])].into());
        })
    }

    /// Changes the settings of this game and of the next. The moves so far stand, whatever the new rules say of them.
    fn amend(&mut self, change: impl Fn(&mut Settings)) -> Result<(), Failure> {
        let (mut next, mut own) = (self.settings.clone(), self.game.rules().settings());
        change(&mut next);
        change(&mut own);
        Rules::new(&next)?;
        let mut game = Game::new(Rules::new(&own)?);
        for Entry { action, .. } in self.game.entries() {
            game.act(action.clone()).or_else(|refusal| match *action {
                Action::Play { by, point } => game.act(Action::Force { color: by.color, point: Some(point) }),
                Action::Pass { by } => game.act(Action::Force { color: by.color, point: None }),
                _ => Err(refusal),
            })?;
        }
        (self.settings, self.game) = (next, game);
        Ok(())
    }

    /// A new game with a handicap, in which the komi stays as the client set it.
    pub fn handicap_game(&self, stones: usize, placement: Placement, fault: &'static str) -> Result<Game, Failure> {
        if self.game.position().stones().iter().any(Option::is_some) {
            return Err(Failure::fixed("board not empty", "handicap stones come before all others"));
        }
        if stones < 2 {
            return Err(Failure::fixed(fault, "a handicap has at least two stones"));
        }
        let settings = Settings { handicap: Some(stones), placement: Some(placement), ..self.game.rules().settings() };
        let rules = Rules::new(&settings).map_err(|error| Failure::fixed(fault, error))?;
        if rules.placement != placement {
            return Err(Failure::fixed(fault, format_args!("this board has no fixed points for {stones} stones")));
        }
        Ok(Game::new(rules))
    }

    pub fn set_free_handicap(&mut self, points: &[Point]) -> Result<(), Failure> {
        let mut game = self.handicap_game(points.len(), Placement::Free, BAD_VERTEX_LIST)?;
        for &point in points {
            game.act(Action::play(Color::Black, point)).map_err(|refusal| Failure::fixed(BAD_VERTEX_LIST, refusal))?;
        }
        self.begin(game);
        Ok(())
    }

    /// Goes on from `game`, whose first stones are no moves.
    pub fn begin(&mut self, game: Game) {
        let is_move =
            |effect: &Effect| matches!(effect, Effect::Played { .. } | Effect::Passed { .. } | Effect::Bid { .. });
        self.opening = game.entries().take_while(|entry| !entry.effects.iter().any(is_move)).count();
        self.game = game;
    }

    /// Replays the first `moves` of a record, under its own rules unless the user or the client has chosen some.
    pub fn load(&mut self, path: &str, moves: usize) -> anyhow::Result<()> {
        // A pipe or a terminal might never end.
        ensure!(fs::metadata(path)?.is_file(), "that is no ordinary file");
        let record = Record::new(&Reader::new(File::open(path)?).next().context("the file is empty")??)?;
        let (handicap, placement, setup) = Default::default();
        let bare = Settings { handicap, placement, setup, ..self.settings.clone() };
        let (board, komi, colors, bidding, bid_step, team_size) = Default::default();
        let chosen = Settings { board, komi, colors, bidding, bid_step, team_size, ..bare.clone() };
        let game = record.replay_to(&chosen, moves)?.game;
        let komi = [(Color::White, game.rules().komi[Color::White])].into();
        self.settings = Settings { board: Some(record.board().clone()), komi: Some(komi), ..bare };
        self.begin(game);
        Ok(())
    }

    /// A play or a pass, in or out of turn, and also after play has stopped.
    pub fn play(&mut self, color: Color, point: Option<Point>) -> Result<(), Failure> {
        // Checked here, as the referee would not judge a play out of turn, and in hidden play would note a try.
        if let Some(point) = point {
            self.game.field().check(color, point, self.game.status().playing.after(color)).map_err(|fault| {
                let cause = match fault {
                    Illegal::Occupied => "is occupied",
                    Illegal::Suicide => "would be suicide",
                    _ => "would break the rule of repetition",
                };
                Failure::fixed(ILLEGAL_MOVE, format_args!("{} {cause}", self.game.board().name(point)))
            })?;
        }
        let verdict = match self.game.act(point.map_or(Action::pass(color), |point| Action::play(color, point))) {
            Err(Refusal { code: Code::Phase | Code::Turn, .. }) => self.game.act(Action::Force { color, point }),
            verdict => verdict,
        };
        verdict.map_err(|refusal| Failure::fixed(ILLEGAL_MOVE, refusal))
    }

    /// Once play is over there is nothing left to give up.
    pub fn resign(&mut self, color: Color) -> Result<(), Failure> {
        if self.game.phase() != Phase::Finished {
            self.game.act(Action::Resign { by: color.into() })?;
        }
        Ok(())
    }

    /// Takes back the last move or bid. Clients do not count a resignation as a move, so it goes with that.
    pub fn undo(&mut self) -> Result<(), Failure> {
        let last = self.game.entries().rposition(|entry| {
            matches!(
                entry.action,
                Action::Play { .. } | Action::Pass { .. } | Action::Force { .. } | Action::Bid { .. }
            )
        });
        let last = last.filter(|&last| last >= self.opening);
        let last = last.ok_or_else(|| Failure::fixed("cannot undo", "there is no move to take back"))?;
        self.game.truncate(before_move(&self.game, last));
        Ok(())
    }

    pub fn is_turn_of(&self, color: Color) -> bool {
        matches!(self.game.phase(), Phase::Handicap | Phase::Playing) && self.game.status().to_play == color
    }

    /// A copy of the game in which `color` is to move.
    pub fn with_turn(&self, color: Color) -> Result<Game, Failure> {
        let mut game = self.game.clone();
        if !self.is_turn_of(color) {
            game.act(Action::Edit { stones: Vec::new(), empty: Vec::new(), to_play: Some(color) })?;
        }
        if game.phase() == Phase::Bidding {
            return Err(Failure::Plain("the colours are bidding: send anygo-bid or anygo-genbid for each".into()));
        }
        Ok(game)
    }
}
