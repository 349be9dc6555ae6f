//! The `anygo` program.

mod cli;
mod commands;
mod diagram;

use std::process::ExitCode;

use clap::Parser;

/// Go on any board, under any rules, for two to six colours, with Bill Spight's Bid Go.
#[derive(Parser)]
#[command(name = "anygo", version, max_term_width = 120, arg_required_else_help = true, after_help = EXAMPLES)]
struct Program {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  anygo play --rules bid --board 9       a game of Bid Go
  anygo score game.sgf --rules all       count a game under every rule set
  anygo render ball:5 -o ball.png        draw a board

Exit status: 0 done, 1 the input has a fault, 2 wrong usage.";

fn main() -> ExitCode {
    cli::exit_status(Program::parse().command.run())
}
