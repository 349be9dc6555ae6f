//! The `anygo` program.

mod cli;
mod client;
mod commands;
mod diagram;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Go on any board, under any rules, for two to six colours, with Bill Spight's Bid Go.
#[derive(Parser)]
#[command(name = "anygo", version, max_term_width = 120, override_usage = "anygo [COMMAND]", after_help = EXAMPLES)]
struct Program {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  anygo                                  play in the browser
  anygo play --rules bid --board 9       a game of Bid Go
  anygo score game.sgf --rules all       count a game under every rule set
  anygo render ball:5 -o ball.png        draw a board

Exit status: 0 done, 1 the input has a fault, 2 wrong usage.";

fn main() -> ExitCode {
    cli::exit_status(Program::parse_from(arguments()).command.run())
}

/// `anygo` alone, or with nothing but the server's flags, is `anygo serve`.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let is_servers = |argument: &OsString| {
        let flag = argument.to_str().and_then(|text| text.strip_prefix("--")?.split('=').next());
        flag.is_some_and(|flag| {
            let program = Program::command();
            let mut flags = program.find_subcommand("serve").into_iter().flat_map(clap::Command::get_arguments);
            flags.any(|known| known.get_long() == Some(flag))
        })
    };
    if !arguments.is_empty() && arguments.get(1).is_none_or(is_servers) {
        arguments.insert(1, "serve".into());
    }
    arguments
}
