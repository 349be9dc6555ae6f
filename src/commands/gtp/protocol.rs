//! The lines of the protocol: commands in, and responses out.

use std::fmt::Display;
use std::io::{self, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anygo_rules::Refusal;

use crate::cli::complain;
use crate::cli::lines::Lines;
use crate::cli::output::printable;

/// Room for the largest graph in `anygo-settings`.
const MAX_LINE_BYTES: usize = 16 << 20;

type Input = io::Result<Result<String, String>>;

/// Why a command has changed nothing.
#[derive(Debug)]
pub enum Failure {
    /// The reason, for the response.
    Plain(String),
    /// A message that the protocol fixes and clients compare, and the cause, which goes to standard error.
    Fixed(&'static str, String),
    /// The client cannot be reached.
    Io(io::Error),
}

impl Failure {
    pub fn syntax(cause: impl Display) -> Self {
        Self::Plain(format!("syntax error: {cause}"))
    }

    pub fn fixed(message: &'static str, cause: impl Display) -> Self {
        Self::Fixed(message, cause.to_string())
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Plain(refusal.message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub struct Protocol<'a> {
    input: Receiver<Input>,
    output: &'a mut dyn Write,
    /// The line that ended an analysis.
    waiting: Option<Input>,
    /// The id of the command that is being answered, which may be empty.
    id: String,
    is_streaming: bool,
}

impl<'a> Protocol<'a> {
    /// Reads on a thread of its own, so that an analysis can see that a line has come.
    pub fn new(source: impl Read + Send + 'static, output: &'a mut dyn Write) -> Self {
        let (sender, input) = mpsc::sync_channel(0);
        thread::spawn(move || {
            Lines::new(BufReader::new(source), MAX_LINE_BYTES).lossy().try_for_each(|line| sender.send(line))
        });
        Self { input, output, waiting: None, id: String::new(), is_streaming: false }
    }

    /// The next command without its id, or `None` at the end of the input.
    pub fn next_command(&mut self) -> io::Result<Option<String>> {
        while let Some(line) = self.waiting.take().or_else(|| self.input.recv().ok()) {
            self.id.clear();
            let line = match line? {
                Ok(line) => clean(&line),
                Err(cause) => {
                    self.respond(Err(Failure::syntax(cause)))?;
                    continue;
                }
            };
            let line = line.trim_matches(' ');
            let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
            if first.is_empty() {
                continue;
            }
            if !first.bytes().all(|byte| byte.is_ascii_digit()) {
                return Ok(Some(line.to_owned()));
            }
            self.id.push_str(first);
            return Ok(Some(rest.to_owned()));
        }
        Ok(None)
    }

    /// Waits up to `patience` for any line, even an empty one, or for the end of the input.
    pub fn has_input(&mut self, patience: Duration) -> bool {
        match self.input.recv_timeout(patience) {
            Ok(line) => self.waiting = Some(line),
            Err(RecvTimeoutError::Disconnected) => {}
            Err(RecvTimeoutError::Timeout) => return false,
        }
        true
    }

    /// Begins a successful response whose lines follow one by one.
    pub fn begin_stream(&mut self) -> io::Result<()> {
        self.is_streaming = true;
        self.send(&format!("={}\n", self.id))
    }

    pub fn stream(&mut self, line: &str) -> io::Result<()> {
        if line.is_empty() { Ok(()) } else { self.send(&format!("{line}\n")) }
    }

    /// Sends a response, or the rest of one that was begun.
    pub fn respond(&mut self, answer: Result<String, Failure>) -> io::Result<()> {
        let (sign, text) = match answer {
            Ok(text) => ('=', text),
            Err(Failure::Plain(reason)) => ('?', printable(&reason)),
            Err(Failure::Fixed(message, cause)) => {
                complain(format_args!("{message}: {cause}"));
                ('?', message.to_owned())
            }
            Err(Failure::Io(error)) => return Err(error),
        };
        if std::mem::take(&mut self.is_streaming) {
            self.stream(&text)?;
            return self.send("\n");
        }
        // An empty line would end the response early.
        let lines = text.split('\n').enumerate().filter(|(index, line)| *index == 0 || !line.trim().is_empty());
        let lines: Vec<_> = lines.map(|(_, line)| line).collect();
        self.send(&format!("{sign}{} {}\n\n", self.id, lines.join("\n")))
    }

    fn send(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }
}

/// The protocol's preprocessing: control characters and the comment go, and tabs become spaces.
fn clean(line: &str) -> String {
    let command = line.chars().take_while(|&character| character != '#');
    let spaced = command.map(|character| if character == '\t' { ' ' } else { character });
    spaced.filter(|character| !character.is_ascii_control()).collect()
}
