//! `anygo gtp`.

mod analysis;
mod clocks;
mod commands;
mod engine;
mod game;
mod moves;
mod opening;
mod printing;
mod protocol;
mod report;
mod rules;
mod scoring;
mod words;

use std::io::{self, Read, Write};
use std::process::ExitCode;

use anyhow::Result;

use self::engine::Engine;
use self::game::ClientGame;
use self::protocol::Protocol;
use crate::cli::Usage;
use crate::cli::computer::{ComputerFlags, unused_weights};
use crate::cli::output::Force;
use crate::cli::settings::SettingsFlags;

/// The computer player, for a client that speaks the Go Text Protocol (GTP), version 2
///
/// Give this command to Sabaki, GoGui, Lizzie, kgsGtp or gtp2ogs as an engine. docs/reference/gtp.md describes the
/// extensions.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Let printsgf replace any file
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    computer: ComputerFlags,
    #[command(flatten)]
    settings: SettingsFlags,
}

const EXAMPLES: &str = "\
Examples:
  anygo gtp --time 5                               five seconds a move, on all cores
  anygo gtp --level 3 --rules japanese             a gentler opponent
  anygo gtp --visits 1000 --threads 1 --seed 7     the same moves every time
  anygo gtp --board torus:9                        the client's 9x9 board, with its edges joined";

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        self.converse(io::stdin(), &mut io::stdout()).map(|()| ExitCode::SUCCESS)
    }

    /// Answers the commands of `input`, which a fuzzer may write too.
    pub fn converse(&self, input: impl Read + Send + 'static, output: &mut dyn Write) -> Result<()> {
        let client = ClientGame::new(self.settings.settings()?).map_err(|error| Usage(error.to_string()))?;
        self.computer.config().check_weights(client.game.rules()).map_err(unused_weights)?;
        let mut engine = Engine::new(client, &self.computer, Force { is_given: self.force });
        Ok(commands::serve(&mut engine, &mut Protocol::new(input, output))?)
    }
}
