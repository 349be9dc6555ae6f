//! Reads lines on a thread of their own, so that a signal can end the wait and the game still be saved.

use std::borrow::Cow;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Context, Result};
use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{Cmd, ColorMode, Config, Editor, Helper, KeyEvent};

use crate::cli::interrupt;
use crate::cli::lines::Lines;

/// Room to name every stone of the largest board.
const MAX_LINE_BYTES: usize = 1 << 20;

/// Who may see a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Privacy {
    /// It is shown, and kept in the history.
    Open,
    /// It is shown, but the next player cannot call it back.
    Forgotten,
    /// It is never shown.
    Secret,
}

/// What came of waiting for a line.
pub enum Typed {
    Line(String),
    /// A line that cannot be used, and why.
    Faulty(String),
    /// Ctrl-C, a signal, or the end of the input.
    End,
}

pub struct Keyboard {
    prompts: Sender<(String, Privacy)>,
    answers: Receiver<Typed>,
}

impl Keyboard {
    /// Starts to listen. Only the line editor writes prompts.
    pub fn open(has_editor: bool) -> Result<Self> {
        let (prompts, asked) = mpsc::channel::<(String, Privacy)>();
        let (answer, answers) = mpsc::channel();
        let signal = answer.clone();
        interrupt::handle(move || _ = signal.send(Typed::End))?;
        let mut editor = has_editor.then(editor).transpose().context("cannot set up the terminal")?;
        std::thread::spawn(move || {
            let mut lines = Lines::new(io::stdin().lock(), MAX_LINE_BYTES);
            for (prompt, privacy) in asked {
                _ = answer.send(match &mut editor {
                    Some(editor) => edit_line(editor, &prompt, privacy),
                    None => match lines.next() {
                        Some(Ok(line)) => line.map_or_else(Typed::Faulty, Typed::Line),
                        Some(Err(_)) | None => Typed::End,
                    },
                });
            }
        });
        Ok(Self { prompts, answers })
    }

    /// Whether a signal has come. Nothing else comes unasked.
    pub fn is_interrupted(&self) -> bool {
        self.answers.try_recv().is_ok()
    }

    pub fn read(&self, prompt: &str, privacy: Privacy) -> Typed {
        if self.is_interrupted() || self.prompts.send((prompt.to_owned(), privacy)).is_err() {
            return Typed::End;
        }
        self.answers.recv().unwrap_or(Typed::End)
    }
}

fn editor() -> rustyline::Result<Editor<Mask, DefaultHistory>> {
    // The mask counts as highlighting, so that must be on whatever NO_COLOR says.
    let config = Config::builder().color_mode(ColorMode::Forced).bracketed_paste(false).build();
    let mut editor = Editor::with_config(config)?;
    // Yanking would bring back what the last player typed and erased.
    editor.bind_sequence(KeyEvent::ctrl('Y'), Cmd::Noop);
    // Away from the main thread the editor comes back from a suspension with the echo on, which would show a bid.
    editor.bind_sequence(KeyEvent::ctrl('Z'), Cmd::Noop);
    Ok(editor)
}

fn edit_line(editor: &mut Editor<Mask, DefaultHistory>, prompt: &str, privacy: Privacy) -> Typed {
    editor.set_helper(Some(Mask { is_on: privacy == Privacy::Secret }));
    match editor.readline(prompt) {
        Ok(line) => {
            if privacy == Privacy::Open {
                _ = editor.add_history_entry(&line);
            }
            Typed::Line(line)
        }
        Err(rustyline::error::ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Typed::Faulty("the line is not UTF-8".into())
        }
        Err(_) => Typed::End,
    }
}

/// Has the line editor draw nothing in place of the line.
struct Mask {
    is_on: bool,
}

impl Highlighter for Mask {
    fn highlight<'l>(&self, line: &'l str, _cursor: usize) -> Cow<'l, str> {
        if self.is_on { "" } else { line }.into()
    }

    fn highlight_char(&self, _line: &str, _cursor: usize, _kind: CmdKind) -> bool {
        self.is_on
    }
}

impl Completer for Mask {
    type Candidate = String;
}

impl Hinter for Mask {
    type Hint = String;
}

impl Validator for Mask {}

impl Helper for Mask {}
