//! `anygo analyze`.

use std::process::ExitCode;

use anyhow::Result;

/// Review a game
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        Ok(ExitCode::FAILURE)
    }
}
