//! Turns a file of any known format into its games, one at a time.

use std::borrow::Cow;
use std::io::Read;

use crate::foreign::Format;
use crate::limits::{MAX_GAME_BYTES, MAX_OTHER_TEXT};
use crate::sgf::extent::measure;
use crate::sgf::lexer::{LeadBytes, Lexer, Token, find_move, starts_game};
use crate::sgf::parse::{count_lines, parse};
use crate::window::Window;
use crate::{Problem, RecordError, RecordReason, Tree, encoding};

/// How many bytes it takes to tell whether a game begins.
const LOOKAHEAD: usize = 1024;

/// The games of a file. There is at least one item, and an error is the last.
///
/// The format and the encoding are told from the content. Only one game is in memory at a time.
pub struct Reader<'a> {
    window: Window<'a>,
    state: State,
    /// The line of the first move that was skipped as text around the games, until that has been reported.
    skipped_move: Option<usize>,
    is_lossy: bool,
}

enum State {
    Unopened,
    AtGame,
    Failed(RecordError),
    Ended,
}

impl<'a> Reader<'a> {
    /// A reader of `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        Self { window: Window::new(source), state: State::Unopened, skipped_move: None, is_lossy: false }
    }

    /// Whether another item follows.
    pub fn has_more(&self) -> bool {
        !matches!(self.state, State::Ended)
    }

    /// Whether the file so far holds more than its trees do: text around the games, bytes that are no characters, or
    /// the fields of another format than SGF.
    pub fn is_lossy(&self) -> bool {
        self.is_lossy
    }

    fn first_game(&mut self) -> Result<Tree, RecordError> {
        self.window.begin()?;
        let head = self.window.bytes();
        if head.trim_ascii().is_empty() && self.window.is_last {
            return Err(RecordReason::EmptyFile {}.into());
        }
        if !starts_game(head.trim_ascii_start()) {
            if let Some(format) = Format::recognize(head) {
                while !self.window.is_last {
                    self.grow_game()?;
                }
                self.is_lossy = true;
                return format.read(self.window.bytes());
            }
            if let Some(position) = binary_at(head) {
                return Err(RecordReason::BinaryFile { byte: position + 1 }.into());
            }
        }
        if !self.find_game()? {
            return Err(RecordReason::NoGameInFile {}.at(self.window.line));
        }
        self.game()
    }

    /// Skips to the start of the next game, if there is one.
    fn find_game(&mut self) -> Result<bool, RecordError> {
        let mut skipped = 0;
        while skipped <= MAX_OTHER_TEXT {
            let bytes = self.window.bytes();
            let certain = if self.window.is_last { bytes.len() } else { bytes.len().saturating_sub(LOOKAHEAD) };
            let found = memchr::memchr_iter(b'(', &bytes[..certain]).find(|&at| starts_game(&bytes[at..]));
            let length = found.unwrap_or(certain);
            let line_of = |at: usize| self.window.line + count_lines(&bytes[..at]);
            self.skipped_move = self.skipped_move.or_else(|| find_move(bytes, length).map(line_of));
            // DOS ended its text files with 0x1a.
            self.is_lossy |= bytes[..length].iter().any(|byte| !b" \t\r\n\0\x1a".contains(byte));
            self.window.consume(length);
            if found.is_some() || self.window.is_last {
                return Ok(found.is_some());
            }
            skipped += certain;
            self.window.grow()?;
        }
        Err(RecordError::at(self.window.line, format!("no game begins within {} MiB of text", MAX_OTHER_TEXT >> 20)))
    }

    /// Reads the game at the start of the window, and looks for the next.
    fn game(&mut self) -> Result<Tree, RecordError> {
        let (mut tree, length) = loop {
            match self.game_in_window()? {
                Some(found) => break found,
                None => self.grow_game()?,
            }
        };
        self.window.consume(length);
        if let Some(line) = self.skipped_move.take() {
            tree.problems.push(Problem::truncated(line, "moves that stand before the start of the game were skipped"));
        }
        let (end, has_more_nodes) = (self.window.line, nodes_follow(self.window.bytes()));
        self.state = match self.find_game() {
            Ok(true) => State::AtGame,
            Ok(false) => State::Ended,
            Err(error) => State::Failed(error),
        };
        let skipped_move = self.skipped_move.take();
        if has_more_nodes {
            let message = "a closing parenthesis too many ends the game, and the nodes after it were skipped";
            tree.problems.push(Problem::truncated(end, message));
        } else if let Some(line) = skipped_move {
            let message = format!("the game has ended on line {end}, and the moves after that were skipped");
            tree.problems.push(Problem::truncated(line, message));
        }
        Ok(tree)
    }

    /// The game and its length, or `None` if the window is too small to tell.
    fn game_in_window(&mut self) -> Result<Option<(Tree, usize)>, RecordError> {
        let Window { line, is_last, .. } = self.window;
        let bytes = self.window.bytes();
        let plain = measure(bytes, LeadBytes::None);
        let encoding = encoding::choose(plain.bytes, plain.charset);
        let leads = encoding::lead_bytes(encoding);
        let paired = (leads != LeadBytes::None).then(|| measure(bytes, leads));
        let (extent, is_bytewise) = match paired {
            Some(paired) if paired.oddities <= plain.oddities => (paired, false),
            paired => (plain, paired.is_some()),
        };
        if let Some(excess) = extent.excess {
            return Err(RecordError::at(line + count_lines(extent.bytes), excess));
        }
        if extent.bytes.len() > MAX_GAME_BYTES {
            return Err(self.too_long());
        }
        if extent.wants_more && !is_last {
            return Ok(None);
        }
        let text = if is_bytewise {
            Cow::from(encoding::decode_bytewise(extent.bytes, encoding))
        } else {
            encoding::decode(extent.bytes, encoding)
        };
        self.is_lossy |= text.contains(char::REPLACEMENT_CHARACTER) && text.as_bytes() != extent.bytes;
        Ok(Some((parse(&text, line)?, extent.bytes.len())))
    }

    fn grow_game(&mut self) -> Result<(), RecordError> {
        if self.window.bytes().len() >= MAX_GAME_BYTES {
            return Err(self.too_long());
        }
        self.window.grow()
    }

    fn too_long(&self) -> RecordError {
        let limit = MAX_GAME_BYTES >> 20;
        RecordError::at(self.window.line, format!("the game that begins here does not end within {limit} MiB"))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Tree, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened => Some(self.first_game()),
            State::AtGame => Some(self.game()),
            State::Failed(error) => Some(Err(error)),
            State::Ended => None,
        }
    }
}

/// Where the first control byte is, if there are more of them than any text has.
fn binary_at(head: &[u8]) -> Option<usize> {
    let head = &head[..head.len().min(LOOKAHEAD)];
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    let count = head.iter().filter(|byte| is_control(byte)).count();
    head.iter().position(is_control).filter(|_| count > 1 + head.len() / 50)
}

fn nodes_follow(bytes: &[u8]) -> bool {
    let mut tokens = Lexer::new(&bytes[..bytes.len().min(LOOKAHEAD)], LeadBytes::None);
    tokens.next() == Some(Token::Node) && matches!(tokens.next(), Some(Token::Name(_)))
}
