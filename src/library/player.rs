use std::fmt;

use anygo_engine::{Config, LEVELS};

use crate::{Action, Error, View};

/// Whoever plays one colour in one game. It is given nothing but that colour's view.
///
/// ```
/// use anygo::{Action, Color, Game, Player, Settings, View};
///
/// struct FirstPoint;
///
/// impl Player for FirstPoint {
///     fn decide(&mut self, view: &View<'_>) -> Option<Action> {
///         Some(Action::play(view.color(), view.legal_points().first()?))
///     }
/// }
///
/// let game = Game::new(&Settings::new())?;
/// assert_eq!(FirstPoint.decide(&game.view(Color::Black)), Some(Action::play(Color::Black, "A1")));
/// # Ok::<(), anygo::Error>(())
/// ```
pub trait Player: Send {
    /// What the view's colour does now, in any phase, or `None` if it has nothing to do.
    ///
    /// In hidden play a play may be refused. The player is then asked again, and its view remembers the try.
    fn decide(&mut self, view: &View<'_>) -> Option<Action>;
}

impl<P: Player + ?Sized> Player for Box<P> {
    fn decide(&mut self, view: &View<'_>) -> Option<Action> {
        (**self).decide(view)
    }
}

/// The built-in player, which plays every variant. It thinks on one thread, except at the top level.
///
/// ```
/// use anygo::{Color, Computer, Game, Player, Settings};
///
/// let mut game = Game::new(&Settings::new().with("board", "honeycomb:2")?)?;
/// let action = Computer::playouts(200).seed(7).decide(&game.view(Color::Black));
/// game.act(&action.expect("it is Black's turn"))?;
/// assert_eq!(game.to_act(), [Color::White]);
/// # Ok::<(), anygo::Error>(())
/// ```
pub struct Computer(anygo_engine::Computer);

impl Computer {
    /// The player of a level, from 1 for a beginner's first opponent to 8 for full strength.
    pub fn level(level: u8) -> Result<Self, Error> {
        let unknown = || Error::request(format_args!("the levels are {} to {}", LEVELS.start(), LEVELS.end()));
        Config::level(level).map(Self::new).ok_or_else(unknown)
    }

    /// The player that makes so many playouts for each decision, and at least one.
    pub fn playouts(playouts: u64) -> Self {
        Self::new(Config { playouts: Some(playouts.max(1)), ..Config::default() })
    }

    /// The player whose neural network judges so many positions for each decision, and at least one. Among more than
    /// two colours it makes playouts instead, for about as long.
    pub fn visits(visits: u64) -> Self {
        Self::new(Config { visits: Some(visits.max(1)), ..Config::default() })
    }

    /// The same player with this seed. With a number of playouts or visits, the same seed gives the same game.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self::new(Config { seed, ..self.0.config.clone() })
    }

    /// The same player, which resigns lost games, as it does unless told, or plays them out.
    #[must_use]
    pub fn resigns(self, resigns: bool) -> Self {
        Self::new(Config { resigns, ..self.0.config.clone() })
    }

    fn new(config: Config) -> Self {
        Self(anygo_engine::Computer::new(config))
    }
}

impl Player for Computer {
    fn decide(&mut self, view: &View<'_>) -> Option<Action> {
        self.0.decide(view.0).map(|action| Action(action.named(&view.0.rules().board)))
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Computer").finish_non_exhaustive()
    }
}
