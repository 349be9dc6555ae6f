//! `anygo completions`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap_complete::Shell;

/// Print a script that makes a shell complete anygo's commands and flags
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(anygo completions bash)")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn run(self, mut program: clap::Command) -> Result<ExitCode> {
        // The generator panics when it cannot write, as into a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "anygo", &mut script);
        io::stdout().write_all(&script)?;
        Ok(ExitCode::SUCCESS)
    }
}
