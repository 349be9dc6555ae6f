//! The commands, one to a file.

mod analyze;
mod bench;
mod board;
mod check;
mod completions;
mod connect;
mod convert;
mod database;
mod games;
mod gtp;
mod komi;
mod man;
mod matches;
mod play;
mod players;
mod referee;
mod render;
mod rules;
mod score;
mod serve;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

// Each command's help is the comment on its arguments.
#[derive(Subcommand)]
pub enum Command {
    Serve(Box<serve::Args>),
    Play(play::Args),
    Match(Box<matches::Args>),
    Connect(connect::Args),
    Referee(referee::Args),
    Gtp(gtp::Args),
    Score(score::Args),
    Analyze(analyze::Args),
    Solve(solve::Args),
    Check(check::Args),
    Convert(convert::Args),
    Render(render::Args),
    Board(board::Args),
    Rules(rules::Args),
    Komi(komi::Args),
    Games(games::Args),
    Players(players::Args),
    Backup(database::Backup),
    Restore(database::Restore),
    CopyDatabase(database::CopyDatabase),
    Bench(bench::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    /// `program` describes every command, for those that print the manual and completions.
    pub fn run(self, program: fn() -> clap::Command) -> Result<ExitCode> {
        match self {
            Self::Serve(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Match(args) => args.run(),
            Self::Connect(args) => args.run(),
            Self::Referee(args) => args.run(),
            Self::Gtp(args) => args.run(),
            Self::Score(args) => args.run(),
            Self::Analyze(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Render(args) => args.run(),
            Self::Board(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Convert(args) => args.run(),
            Self::Rules(args) => args.run(),
            Self::Komi(args) => args.run(),
            Self::Games(args) => args.run(),
            Self::Players(args) => args.run(),
            Self::Backup(args) => args.run(),
            Self::Restore(args) => args.run(),
            Self::CopyDatabase(args) => args.run(),
            Self::Bench(args) => args.run(),
            Self::Completions(args) => args.run(program()),
            Self::Man(args) => args.run(program()),
        }
    }
}
