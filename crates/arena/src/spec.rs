//! Players as users name them: `level:3`, `playouts:1000,resign=no`, `gtp:gnugo --mode gtp`.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anygo_engine::network::Network;
use anygo_engine::{Bids, Computer, Config, LEVELS};
use anygo_rules::{Rules, View, excerpt, json};
use thiserror::Error;

use crate::gtp::GtpPlayer;
use crate::json::JsonPlayer;
use crate::player::BuiltIn;
use crate::program::Program;
use crate::{Fault, Player, PlayerOptions};

const KINDS: &str = "level:N, playouts:N, visits:N, time:SECONDS, gtp:COMMAND or json:COMMAND";
const MAX_PLAYOUTS: usize = 1_000_000_000;
const MAX_THREADS: usize = 1024;
const MAX_MEGABYTES: usize = 1 << 20;
const MAX_SECONDS: f64 = 1e6;

/// A kind of player, of which any number can be started. It prints as it was written.
#[derive(Clone, Debug)]
pub struct PlayerSpec {
    text: String,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    BuiltIn { config: Box<Config>, threads: Option<usize> },
    Gtp(Vec<String>),
    Json(Vec<String>),
}

/// Why a text names no player.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct SpecError(String);

impl PlayerSpec {
    /// What strangers may be told of it. A command is its owner's business.
    pub fn public_name(&self) -> String {
        match self.kind {
            Kind::BuiltIn { .. } => format!("anygo {}", self.text.split(',').next().unwrap_or_default()),
            Kind::Gtp(_) | Kind::Json(_) => "Bot".into(),
        }
    }

    /// The same player with other weights for its network.
    pub fn with_weights(&self, weights: &Arc<Network>) -> Result<Self, SpecError> {
        let mut spec = self.clone();
        match &mut spec.kind {
            Kind::BuiltIn { config, .. } if config.weights.is_none() => config.weights = Some(weights.clone()),
            Kind::BuiltIn { .. } => return Err(SpecError("the player names weights of its own".into())),
            _ => return Err(SpecError("the weights would go unused, since the player is another program".into())),
        }
        Ok(spec)
    }

    /// Checks that the weights that it has been given, if any, play a part under these rules.
    pub fn check_weights(&self, rules: &Rules) -> Result<(), SpecError> {
        let Kind::BuiltIn { config, .. } = &self.kind else { return Ok(()) };
        config.check_weights(rules).map_err(|unused| SpecError(unused.to_string()))
    }

    /// Starts a player for the seat of this view, in a game that may have begun.
    pub fn start(&self, view: &View, options: &PlayerOptions) -> Result<Box<dyn Player>, Fault> {
        self.check_weights(view.rules()).map_err(|unused| Fault::Unable(unused.0))?;
        Ok(match &self.kind {
            Kind::BuiltIn { config, threads } => {
                let threads = threads.or(options.threads).unwrap_or(config.threads);
                Box::new(BuiltIn::new(Computer::new(Config { seed: options.seed, threads, ..Config::clone(config) })))
            }
            Kind::Gtp(words) => Box::new(GtpPlayer::new(Program::start(words, options)?, view, options)?),
            Kind::Json(words) => Box::new(JsonPlayer::new(Program::start(words, options)?, view, options)?),
        })
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text)
    }
}

impl FromStr for PlayerSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let (name, rest) = text.split_once(':').unwrap_or((text, ""));
        let (name, rest) = (json::key(name), rest.trim());
        let kind = match name.as_str() {
            "gtp" => words(rest).map(Kind::Gtp),
            "json" => words(rest).map(Kind::Json),
            "level" | "playouts" | "visits" | "time" => built_in(&name, rest),
            _ => return Err(SpecError(format!("{:?} is no player; write {KINDS}", excerpt(text)))),
        };
        Ok(Self { text: format!("{name}:{rest}"), kind: kind.map_err(SpecError)? })
    }
}

fn words(command: &str) -> Result<Vec<String>, String> {
    // There a backslash parts folders, and escapes nothing.
    let command = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    let words = shlex::split(&command).ok_or("the command ends inside quotes or after a backslash")?;
    if words.is_empty() { Err("a command must follow the colon".into()) } else { Ok(words) }
}

fn built_in(kind: &str, text: &str) -> Result<Kind, String> {
    let mut parts = text.split(',');
    let (mut config, mut threads) = (Config::default(), None);
    let mut set = |name: &str, value: &str| {
        let set = if name == "threads" {
            whole(value, 1..=MAX_THREADS).map(|count| threads = Some(count))
        } else {
            set_option(&mut config, name, value)
        };
        set.map_err(|cause| format!("{}: {cause}", excerpt(name)))
    };
    set(kind, parts.next().unwrap_or_default())?;
    for option in parts {
        match option.split_once('=').map(|(name, value)| (json::key(name), value)) {
            Some((name, _)) if name == "level" => return Err("a level must come first, as in level:3".into()),
            Some((name, value)) => set(&name, value)?,
            None => return Err(format!("expected NAME=VALUE after a comma, not {:?}", excerpt(option))),
        }
    }
    Ok(Kind::BuiltIn { config: Box::new(config), threads })
}

fn set_option(config: &mut Config, name: &str, value: &str) -> Result<(), String> {
    match name {
        "level" => {
            let level = whole(value, usize::from(*LEVELS.start())..=usize::from(*LEVELS.end()))?;
            *config = Config::level(level as u8).ok_or("there is no such level")?;
        }
        "playouts" => {
            config.playouts = Some(whole(value, 1..=MAX_PLAYOUTS)? as u64);
            // A level's visits would leave this limit without effect.
            config.visits.take_if(|_| config.spares_large_boards);
        }
        "visits" => config.visits = Some(whole(value, 1..=MAX_PLAYOUTS)? as u64),
        "search" => config.search = value.parse()?,
        "weights" => config.weights = Some(weights(value)?),
        "time" => config.time = Some(seconds(value)?),
        "memory" => config.memory = whole(value, 1..=MAX_MEGABYTES)?.saturating_mul(1 << 20),
        "resign" => config.resigns = json::yes_or_no(&value.into()).map_err(|reason| reason.to_string())?,
        "bids" => {
            config.bids = match json::key(value).as_str() {
                "estimated" => Bids::Estimated,
                "half" => Bids::Scaled(0.5),
                "double" => Bids::Scaled(2.0),
                "fixed" => Bids::Fixed,
                _ => return Err(format!("expected estimated, half, double or fixed, not {:?}", excerpt(value))),
            }
        }
        _ => {
            let unknown = "there is no such option; choose from playouts, visits, time, threads, memory, search, \
                           weights, resign, bids";
            let tuned = config.tuning.get_mut(name).ok_or(unknown)?;
            let number = value.trim().parse().ok().filter(|number: &f32| number.is_finite());
            *tuned = number.ok_or_else(|| format!("expected a number, not {:?}", excerpt(value)))?;
        }
    }
    Ok(())
}

fn whole(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("expected a number from {} to {}, not {:?}", range.start(), range.end(), excerpt(text)))
}

/// Reads the network in the file with this name.
pub fn weights(path: &str) -> Result<Arc<Network>, String> {
    Network::load(Path::new(path)).map(Arc::new).map_err(|error| format!("{path:?} {error}"))
}

/// Reads a positive number of seconds.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim().parse().ok().filter(|&number| number > 0.0 && number <= MAX_SECONDS);
    let cause = || format!("expected seconds above 0 and up to {MAX_SECONDS}, such as 0.5, not {:?}", excerpt(text));
    number.map(Duration::from_secs_f64).ok_or_else(cause)
}
