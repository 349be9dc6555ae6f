//! The computer players at work. They start and think on another thread, so that Ctrl-C is heard meanwhile.

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use anygo_arena::{Fault, Player, PlayerOptions, PlayerSpec, end_programs, take_turn};
use anygo_rules::{Game, MAX_TEAM, Seat};

use super::console::Console;
use super::lineup::{Lineup, Occupant, is_program};
use super::seats;

/// An outside program may take as long as a person cares to wait, but not for ever.
const PATIENCE: Duration = Duration::from_secs(3600);

/// Why a computer player has not done what it was asked.
pub enum ComputerError {
    /// Ctrl-C, or a signal.
    Interrupted,
    /// A whole sentence on what went wrong with it.
    Failed(String),
    Io(io::Error),
}

impl From<io::Error> for ComputerError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub struct Computers {
    seed: u64,
    /// Each player, with its seat's name and its spec.
    players: HashMap<Seat, (String, Box<dyn Player>)>,
}

impl Computers {
    pub fn new(seed: u64) -> Self {
        Self { seed, players: HashMap::new() }
    }

    /// Starts every computer player of `lineup` in place of the present ones, or changes nothing.
    pub fn start(&mut self, lineup: &Lineup, game: &Game, console: &Console) -> Result<(), ComputerError> {
        let mut players = HashMap::new();
        for (seat, occupant) in lineup.seats() {
            let Occupant::Computer(spec) = occupant else { continue };
            let name = format!("{} ({spec})", seats::name(game.rules(), seat));
            let place = seat.color.index() * MAX_TEAM + seat.player.unwrap_or(1) - 1;
            let seating = PlayerOptions {
                seed: self.seed.wrapping_add(place as u64),
                timeout: PATIENCE,
                ..PlayerOptions::default()
            };
            let spec = if lineup.person_of(seat.color).is_some() { as_partner(spec) } else { spec.clone() };
            let game = game.clone();
            let job = move || spec.start(&game.view(Some(seat)), &seating);
            let player =
                console.wait(&format!("{name} is starting"), job, || Ok(()))?.ok_or(ComputerError::Interrupted)?;
            let player = player.map_err(|fault| ComputerError::Failed(format!("{name} {fault}")))?;
            players.insert(seat, (name, player));
        }
        self.players = players;
        Ok(())
    }

    /// The game after the seat has acted. If that takes a while, `meanwhile` is called once.
    pub fn take_turn(
        &mut self,
        seat: Seat,
        mut game: Game,
        console: &Console,
        meanwhile: impl FnOnce() -> io::Result<()>,
    ) -> Result<Game, ComputerError> {
        let (name, mut player) = self.players.remove(&seat).expect("every computer player has been started");
        let job = move || match take_turn(&mut game, seat, &mut *player) {
            Ok(true) => Ok((game, player)),
            Ok(false) => Err(Fault::Broken("did nothing on its turn".into())),
            Err(fault) => Err(fault),
        };
        let done = console.wait(&format!("{name} is thinking"), job, meanwhile)?.ok_or(ComputerError::Interrupted)?;
        let (game, player) = done.map_err(|fault| ComputerError::Failed(format!("{name} {fault}")))?;
        self.players.insert(seat, (name, player));
        Ok(game)
    }

    /// Tells the players how the game ended, if it has, and leaves no program running.
    pub fn dismiss(self, game: &Game) {
        for (seat, (_, mut player)) in self.players {
            if game.outcome().is_some() {
                player.finish(&game.view(Some(seat)));
            }
        }
        end_programs(|| ());
    }
}

/// A person's partner leaves it to the person to give up.
fn as_partner(spec: &PlayerSpec) -> PlayerSpec {
    format!("{spec},resign=no").parse().ok().filter(|_| !is_program(spec)).unwrap_or_else(|| spec.clone())
}
