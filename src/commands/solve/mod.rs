//! `anygo solve`.

use std::process::ExitCode;

use anyhow::Result;

/// Find the exact value of a small game
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        Ok(ExitCode::FAILURE)
    }
}
