//! The server's log.

use std::io::{self, IsTerminal};

use clap::ValueEnum;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(clap::Args)]
pub struct LogArgs {
    /// How much to log on standard error; debug has every request [default: warn at a terminal, else info]
    #[arg(long, env = "ANYGO_LOG_LEVEL", value_name = "LEVEL", ignore_case = true)]
    log_level: Option<Detail>,
    /// The form of the log
    #[arg(long, env = "ANYGO_LOG_FORMAT", value_name = "FORMAT", ignore_case = true, default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Detail {
    Error,
    Warn,
    Info,
    Debug,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl LogArgs {
    pub fn start(&self) {
        let at_terminal = io::stderr().is_terminal();
        let level = match self.log_level.unwrap_or(if at_terminal { Detail::Warn } else { Detail::Info }) {
            Detail::Error => Level::ERROR,
            Detail::Warn => Level::WARN,
            Detail::Info => Level::INFO,
            Detail::Debug => Level::DEBUG,
        };
        // The libraries stay out of it: they would log whole messages and addresses, with tokens and passwords.
        let own = tracing_subscriber::registry().with(Targets::new().with_target("anygo", level));
        // On a full disk the complaint about a lost line would be lost too, and panic.
        let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
        match self.log_format {
            Format::Text => own.with(lines.with_target(false).with_ansi(at_terminal)).init(),
            Format::Json => own.with(lines.with_target(false).json().flatten_event(true)).init(),
        }
        std::panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(ToString::to_string);
            tracing::error!(place, cause = panic.payload_as_str(), "a fault in anygo; please report it");
        }));
    }
}
