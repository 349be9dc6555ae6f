//! The terminal that the players share, or the pipes in its place.

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use super::keyboard::{Keyboard, Privacy, Typed};
use crate::cli::output::printable;
use crate::diagram::text::Style;

/// The last part wipes the lines that have scrolled away.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
/// What pushes a screen out of sight on a terminal that cannot clear it.
const BLANK_LINES: usize = 200;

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
