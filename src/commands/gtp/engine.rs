//! The computer's decisions in the client's game.

use std::fmt::Display;
use std::time::{Duration, Instant};

use anygo_arena::take_turn;
use anygo_board::Point;
use anygo_engine::{Analysis, Computer, Config, Restrictions};
use anygo_record::KataGoRules;
use anygo_rules::{Action, Color, Game, Phase, Placement, Points};

use super::clocks::Clocks;
use super::game::{ClientGame, INVALID_STONES, is_turn_of};
use super::moves;
use super::protocol::Failure;
use super::rules::demands_cleanup;
use super::words::vertex_name;
use crate::cli::computer::ComputerFlags;
use crate::cli::output::Force;

/// The time for a whole handicap, where nothing else limits it.
const HANDICAP_TIME: Duration = Duration::from_secs(2);

pub struct Engine {
    pub client: ClientGame,
    pub clocks: Clocks,
    pub force: Force,
    /// The rules as the client has stated them to KataGo's commands, which say a little more than the game's.
    pub kata_rules: Option<KataGoRules>,
    computer: Computer,
    /// What the flags ask for. Each command narrows it for the computer.
    config: Config,
    given_seed: Option<u64>,
}

/// What an analysis asks of the search, apart from its limits.
#[derive(Default)]
pub struct Focus {
    pub restrictions: Restrictions,
    pub notes_ownership_by_move: bool,
}

impl Focus {
    fn narrow(&self, config: Config) -> Config {
        Config {
            restrictions: self.restrictions.clone(),
            notes_ownership_by_move: self.notes_ownership_by_move,
            // That the moves asked about lose does not mean that the game is lost.
            resigns: config.resigns && self.restrictions.is_empty(),
            ..config
        }
    }
}

/// A move that the computer has chosen.
pub struct Choice {
    color: Color,
    action: Action,
    /// The game after it, with any tries that were refused on the way.
    after: Game,
    began: Instant,
}

impl Choice {
    /// The point or the pass, unless it resigns.
    fn vertex(&self) -> Option<Option<Point>> {
        match self.action {
            Action::Play { point, .. } => Some(Some(point)),
            Action::Pass { .. } => Some(None),
            _ => None,
        }
    }

    pub fn name(&self) -> String {
        self.vertex().map_or("resign", |point| vertex_name(self.after.board(), point)).to_owned()
    }
}

impl Engine {
    pub fn new(client: ClientGame, flags: &ComputerFlags, force: Force) -> Self {
        let config = flags.config();
        let computer = Computer::new(config.clone());
        Self { client, clocks: Clocks::default(), force, kata_rules: None, computer, config, given_seed: flags.seed() }
    }

    /// Forgets the search so far.
    pub fn forget(&mut self) {
        self.computer = Computer::new(self.config.clone());
    }

    pub fn set_seed(&mut self, seed: u64) {
        (self.config.seed, self.given_seed) = (seed, Some(seed));
        self.forget();
    }

    /// The flags' limits, and the clock's where that is tighter.
    fn limits(&self, color: Color) -> Config {
        let allotted = self.clocks.allot(color, &self.client.game.view(Some(color.into())));
        Config { time: self.config.time.into_iter().chain(allotted).min(), ..self.config.clone() }
    }

    pub fn choose(&mut self, color: Color) -> Result<Choice, Failure> {
        self.choose_under(color, self.limits(color))
    }

    /// Chooses for the colour to play in `game`, which is a copy from [`ClientGame::with_turn`].
    pub fn choose_in(&mut self, game: Game, focus: &Focus) -> Result<Choice, Failure> {
        let config = focus.narrow(self.limits(game.status().to_play));
        self.choose_from(game, config)
    }

    /// Passes only when no dead stone of another colour is left.
    pub fn choose_cleanup(&mut self, color: Color) -> Result<Choice, Failure> {
        self.choose_under(color, Config { cleans_up: true, resigns: false, ..self.limits(color) })
    }

    /// For regression tests: depends on no earlier search, and on no seed that changes from run to run.
    pub fn choose_afresh(&mut self, color: Color) -> Result<Choice, Failure> {
        let config = Config { seed: self.given_seed.unwrap_or(0), threads: 1, ..self.config.clone() };
        self.computer = Computer::new(config.clone());
        let choice = self.choose_under(color, config);
        self.forget();
        choice
    }

    fn choose_under(&mut self, color: Color, config: Config) -> Result<Choice, Failure> {
        self.choose_from(self.client.with_turn(color)?, config)
    }

    fn choose_from(&mut self, mut after: Game, config: Config) -> Result<Choice, Failure> {
        let (began, color) = (Instant::now(), after.status().to_play);
        let cleans_up = config.cleans_up || self.kata_rules.as_ref().is_some_and(demands_cleanup);
        self.computer.config = Config { cleans_up, ..config };
        let action = self.act(&mut after, color)?;
        Ok(Choice { color, action, after, began })
    }

    /// Has the computer act for `color`, and says how.
    fn act(&mut self, game: &mut Game, color: Color) -> Result<Action, Failure> {
        let failure = |cause: &dyn Display| Failure::Plain(format!("{} {cause}", color.title()));
        let has_acted = take_turn(game, color.into(), &mut self.computer).map_err(|fault| failure(&fault))?;
        let last = game.entries().next_back().filter(|_| has_acted);
        last.map(|entry| entry.action).ok_or_else(|| failure(&"has nothing to do now"))
    }

    /// Makes the move, and names it.
    pub fn make(&mut self, choice: Choice) -> Result<String, Failure> {
        let (name, color) = (choice.name(), choice.color);
        match choice.vertex() {
            _ if is_turn_of(&self.client.game, color) => {
                self.client.game = choice.after;
                moves::lift_void(&mut self.client.game)?;
            }
            Some(point) => self.client.play(color, point)?,
            None => self.client.resign(color)?,
        }
        self.clocks.spend(color, choice.began.elapsed());
        Ok(name)
    }

    pub fn bid(&mut self, color: Color) -> Result<Points, Failure> {
        let (began, mut game) = (Instant::now(), self.client.game.clone());
        if game.phase() != Phase::Bidding || !game.status().to_act().contains(color) {
            // The referee knows best why not.
            game.act(Action::Bid { by: color.into(), amount: Points::ZERO })?;
        }
        self.computer.config = Config { resigns: false, ..self.limits(color) };
        let Action::Bid { amount, .. } = self.act(&mut game, color)? else {
            return Err(Failure::Plain(format!("{} has no bid to make", color.title())));
        };
        self.client.game = game;
        self.clocks.spend(color, began.elapsed());
        Ok(amount)
    }

    /// Takes the star points where the board has enough of them, and else searches.
    pub fn place_free_handicap(&mut self, stones: u32) -> Result<(), Failure> {
        let mut game = self.client.handicap_game(stones as usize, Placement::Free, INVALID_STONES)?;
        if let Some(stars) = game.board().fixed_handicap(stones as usize) {
            game = self.client.free_handicap_game(&stars)?;
        }
        let Config { playouts, visits, time, .. } = self.limits(Color::Black);
        let steps = visits.or(playouts).map(|steps| steps.div_ceil(stones.into()));
        let time = time.or(steps.is_none().then_some(HANDICAP_TIME)).map(|time| time / stones);
        self.computer.config = Config { resigns: false, ..self.config.limited(steps, time) };
        while game.phase() == Phase::Handicap {
            self.act(&mut game, Color::Black)?;
        }
        self.client.begin(game);
        Ok(())
    }

    /// Searches on for `time`, whatever the flags' limits are.
    pub fn analyze(&mut self, game: &Game, focus: &Focus, time: Duration) -> Analysis {
        self.computer.config = focus.narrow(self.config.limited(None, Some(time)));
        self.computer.analyze(&game.view(Some(game.status().to_play.into())))
    }

    /// What the last search of this position has found, with a few more playouts or visits.
    pub fn findings(&mut self, game: &Game, focus: &Focus, playouts: u64) -> Analysis {
        self.computer.config = Config { threads: 1, ..focus.narrow(self.config.limited(Some(playouts), None)) };
        self.computer.analyze(&game.view(Some(game.status().to_play.into())))
    }

    /// Who owns what after each of these candidates of the last analysis.
    pub fn ownership_of_moves(&mut self, game: &Game, moves: &[Option<Point>]) -> Vec<Vec<f32>> {
        self.computer.ownership_of_moves(&game.view(Some(game.status().to_play.into())), moves)
    }

    pub fn temperature(&mut self) -> f32 {
        self.computer.config = self.config.clone();
        self.computer.temperature(&self.client.game.view(Some(self.client.game.status().to_play.into())))
    }
}
