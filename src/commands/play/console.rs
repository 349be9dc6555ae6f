//! The terminal that the players share, or the pipes in its place.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::keyboard::{Keyboard, Privacy, Typed};
use crate::cli::output::printable;
use crate::diagram::text::Style;

/// The last part wipes the lines that have scrolled away.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";
const CLEAR_LINE: &str = "\r\x1b[K";
/// A sign can be drawn again only if it stays on one line.
const NO_WRAP: &str = "\x1b[?7l";
const WRAP: &str = "\x1b[?7h";
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
/// What pushes a screen out of sight on a terminal that cannot clear it.
const BLANK_LINES: usize = 200;
/// How often a wait looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(50);
/// A shorter wait needs no sign.
const NOTICEABLE: Duration = Duration::from_millis(300);

pub struct Console {
    keyboard: Keyboard,
    modes: Modes,
    /// Whether people are typing.
    has_people: bool,
    /// Whether they also see the output, on a terminal that obeys escapes.
    has_escapes: bool,
}

impl Console {
    pub fn open() -> Result<Self> {
        let has_people = io::stdin().is_terminal();
        let is_dumb = |term: String| ["dumb", "cons25", "emacs"].contains(&term.to_lowercase().as_str());
        let has_escapes = has_people && io::stdout().is_terminal() && !env::var("TERM").is_ok_and(is_dumb);
        let modes = Modes::note();
        // The line editor echoes for itself, and a bid that is typed before its prompt must not show.
        modes.set_echo(!has_escapes);
        Ok(Self { keyboard: Keyboard::open(has_escapes)?, modes, has_people, has_escapes })
    }

    pub fn has_people(&self) -> bool {
        self.has_people
    }

    pub fn style(&self) -> Style {
        let style = Style::for_stdout();
        Style { ansi: style.ansi && self.has_escapes, ..style }
    }

    /// Writes text of our own, as it is.
    pub fn write(&self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Writes lines that may quote a user or a record.
    pub fn say(&self, lines: &[String]) -> io::Result<()> {
        self.write(&lines.iter().map(|line| printable(line) + "\n").collect::<String>())
    }

    /// Says why a line has changed nothing.
    pub fn refuse(&self, reason: &str) {
        let mut letters = reason.chars();
        let sentence: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        let stop = if sentence.ends_with('?') { "" } else { "." };
        _ = writeln!(io::stderr(), "{}{stop}", printable(&sentence));
    }

    /// Takes all that has been shown out of the players' sight.
    pub fn clear(&self) -> io::Result<()> {
        match (self.has_escapes, self.has_people) {
            (true, _) => self.write(CLEAR),
            (false, true) => self.write(&"\n".repeat(BLANK_LINES)),
            (false, false) => Ok(()),
        }
    }

    /// Runs `job` on another thread, unless Ctrl-C comes first. If people have to wait, they get `first` and a sign.
    pub fn wait<T: Send + 'static>(
        &self,
        sign: &str,
        job: impl FnOnce() -> T + Send + 'static,
        first: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<Option<T>> {
        let (sender, result) = mpsc::channel();
        thread::Builder::new().spawn(move || _ = sender.send(job()))?;
        let (began, sign, mut first, mut shown) = (Instant::now(), printable(sign), Some(first), None);
        let result = loop {
            if self.keyboard.is_interrupted() {
                break None;
            }
            match result.recv_timeout(POLL) {
                Ok(result) => break Some(result),
                Err(RecvTimeoutError::Disconnected) => return Err(io::Error::other("a computer player has failed")),
                Err(RecvTimeoutError::Timeout) if !self.has_people || began.elapsed() < NOTICEABLE => continue,
                Err(RecvTimeoutError::Timeout) => first.take().map(|first| first()).transpose()?,
            };
            let seconds = began.elapsed().as_secs();
            match shown.replace(seconds) {
                None if !self.has_escapes => self.write(&format!("{sign}.\n"))?,
                old if self.has_escapes && old != shown => {
                    self.write(&format!("{CLEAR_LINE}{NO_WRAP}{sign}: {seconds} s. Ctrl-C saves and leaves.{WRAP}"))?;
                }
                _ => {}
            }
        };
        if self.has_escapes && shown.is_some() {
            self.write(CLEAR_LINE)?;
        }
        Ok(result)
    }

    pub fn ask(&self, prompt: &str, privacy: Privacy) -> io::Result<Typed> {
        let is_secret = privacy == Privacy::Secret;
        if self.has_escapes {
            // The cursor would give away the length of a bid.
            self.write(if is_secret { HIDE_CURSOR } else { SHOW_CURSOR })?;
            let typed = self.keyboard.read(prompt, privacy);
            if matches!(typed, Typed::End) {
                self.write("\n")?;
            }
            return Ok(typed);
        }
        self.modes.set_echo(!is_secret);
        self.write(prompt)?;
        let typed = self.keyboard.read(prompt, privacy);
        self.modes.set_echo(false);
        match &typed {
            Typed::Line(_) if !is_secret && self.has_people => {}
            // With the piped line in it, the output reads as a game.
            Typed::Line(line) if !is_secret => self.say(&[line.trim().to_owned()])?,
            _ => self.write("\n")?,
        }
        Ok(typed)
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if self.has_escapes {
            _ = self.write(SHOW_CURSOR);
        }
        self.modes.restore();
    }
}

/// The terminal's modes as we found them. A signal may end the game while the line editor has others set.
#[cfg(unix)]
struct Modes(Option<rustix::termios::Termios>);

#[cfg(unix)]
impl Modes {
    fn note() -> Self {
        Self(rustix::termios::tcgetattr(io::stdin()).ok())
    }

    fn set_echo(&self, is_on: bool) {
        use rustix::termios::{LocalModes, OptionalActions, tcsetattr};
        let Some(mut modes) = self.0.clone() else { return };
        if !is_on {
            modes.local_modes.remove(LocalModes::ECHO | LocalModes::ECHONL);
        }
        _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
    }

    fn restore(&self) {
        self.set_echo(true);
    }
}

/// Elsewhere the line editor alone sets the terminal's modes.
#[cfg(not(unix))]
struct Modes;

#[cfg(not(unix))]
impl Modes {
    fn note() -> Self {
        Self
    }

    fn set_echo(&self, _is_on: bool) {}

    fn restore(&self) {}
}
