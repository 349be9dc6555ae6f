//! `anygo connect`.

mod api;
mod feed;
mod keys;
mod link;
mod playing;
mod seating;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anygo_arena::{PlayerOptions, PlayerSpec, seconds};
use anyhow::{Result, anyhow};
use serde_json::json;

use crate::cli::computer::{WeightsFlag, any_seed, unused_weights};
use crate::cli::output::printable;
use crate::cli::{complain, interrupt};
use link::Link;

/// Seat a player in a game on a server
///
/// It plays to the end, and prints the result. If it is stopped before that, the same command takes the seat up again.
/// See docs/reference/bots.md.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The link of an invitation, or of a game with an open seat
    #[arg(value_name = "INVITATION_URL")]
    link: String,
    /// level:N, playouts:N, visits:N, time:SECONDS, gtp:COMMAND or json:COMMAND
    player: PlayerSpec,
    #[command(flatten)]
    weights: WeightsFlag,
    /// What the others see [default: "Bot", or the built-in player's strength]
    #[arg(long)]
    name: Option<String>,
    /// The source of the player's chance [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop if a program takes longer for one answer
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds)]
    timeout: Duration,
    /// Where the keys to seats are kept until their games end [default: "seats" in the user's data folder]
    #[arg(long, value_name = "FOLDER", env = "ANYGO_SEATS")]
    seats: Option<PathBuf>,
    /// Show what the program writes to standard error
    #[arg(long)]
    show_stderr: bool,
    /// Print the result as a line of JSON
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = r#"Examples:
  anygo connect "https://go.example/join/ID#CODE" level:5
  anygo connect "https://go.example/join/ID#CODE" "gtp:gnugo --mode gtp" --name "GNU Go"
  anygo connect "http://127.0.0.1:8080/join/ID" "json:python3 examples/bot.py""#;

impl Args {
    pub fn run(mut self) -> Result<ExitCode> {
        if let Some(weights) = &self.weights.weights {
            self.player = self.player.with_weights(weights).map_err(unused_weights)?;
        }
        // Parsed here, because a message about a flag would repeat the link with its secret.
        let link: Link = self.link.parse()?;
        // This fails only where a provider has been installed already.
        _ = cryptography().install_default();
        interrupt::catch()?;
        let (seed, timeout, shows_stderr) = (self.seed.unwrap_or_else(any_seed), self.timeout, self.show_stderr);
        let seating = PlayerOptions { seed, threads: None, timeout, shows_stderr };
        let name = self.name.unwrap_or_else(|| self.player.public_name());
        let (seat_player, keys) = seating::sit_down(&link, self.seats, &self.player, &seating, &name)?;
        let seat = seat_player.seat;
        let member = if seat_player.rules.has_teams() { format!(" {}", seat.player) } else { String::new() };
        complain(format!("playing {}{member} in {}", seat.color.title(), link.page()));
        let result = seat_player.play(&self.player)?;
        keys.discard();
        let line = json!({"game": link.game, "color": seat.color, "player": seat.player, "result": result});
        writeln!(io::stdout(), "{}", if self.json { line.to_string() } else { printable(&result) })?;
        Ok(ExitCode::SUCCESS)
    }
}

#[expect(deprecated, reason = "it lacks post-quantum algorithms, but the database's driver has built it in already")]
fn cryptography() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// 128 random bits.
fn random_text() -> Result<String> {
    let mut bytes = [0; 16];
    let source = cryptography().secure_random;
    source.fill(&mut bytes).map_err(|_| anyhow!("the system gives no random numbers"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}
