//! Cuts bytes into tokens, before their encoding is known.

use std::ops::Range;

/// Which bytes begin a character whose second byte may look like `\`, `[` or `]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeadBytes {
    /// As in UTF-8, EUC and the encodings of one byte.
    None,
    ShiftJis,
    /// As in GBK, GB18030 and Big5.
    Chinese,
}

impl LeadBytes {
    pub(crate) fn contains(self, byte: u8) -> bool {
        match self {
            Self::None => false,
            Self::ShiftJis => matches!(byte, 0x81..=0x9f | 0xe0..=0xfc),
            Self::Chinese => matches!(byte, 0x81..=0xfe),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Open,
    Close,
    Node,
    /// Letters that a value follows.
    Name(Range<usize>),
    /// What stands between brackets.
    Value(Range<usize>),
    /// Something that has no place in SGF, by where it begins.
    Stray(usize),
}

pub(crate) struct Lexer<'a> {
    bytes: &'a [u8],
    leads: LeadBytes,
    in_comment: bool,
    pub(crate) position: usize,
    /// Whether any token might have been another if there were more bytes.
    pub(crate) saw_end: bool,
    /// How many `[` stood within values. That is legal, but also the trace of a `]` that was missed.
    pub(crate) inner_brackets: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(bytes: &'a [u8], leads: LeadBytes) -> Self {
        Self { bytes, leads, in_comment: false, position: 0, saw_end: false, inner_brackets: 0 }
    }

    fn byte(&mut self, position: usize) -> Option<u8> {
        let byte = self.bytes.get(position).copied();
        self.saw_end |= byte.is_none();
        byte
    }

    fn skip(&mut self, mut position: usize, wanted: impl Fn(u8) -> bool) -> usize {
        while self.byte(position).is_some_and(&wanted) {
            position += 1;
        }
        position
    }

    /// Passes white space, and the no-break spaces and byte order marks that pasting leaves.
    fn skip_space(&mut self, mut position: usize) -> usize {
        loop {
            position += match self.bytes[position..] {
                [0..=b' ', ..] => 1,
                [0xc2, 0xa0, ..] => 2,
                [0xef, 0xbb, 0xbf, ..] | [0xe3, 0x80, 0x80, ..] | [0xe2, 0x80, 0x8b, ..] => 3,
                _ => return position,
            };
        }
    }

    /// Where the letters at `position` end, and whether a value follows them.
    fn word(&mut self, position: usize) -> (usize, bool) {
        // FF[1] allows digits after the first letter.
        let end = self.skip(position, |byte| byte.is_ascii_alphanumeric());
        let next = self.skip_space(end);
        (end, self.byte(next) == Some(b'['))
    }

    /// Whether a token that belongs in SGF comes next.
    fn syntax_follows(&mut self, position: usize) -> bool {
        let position = self.skip_space(position);
        match self.byte(position) {
            None | Some(b'(' | b')' | b';' | b'[') => true,
            Some(byte) => byte.is_ascii_alphabetic() && self.word(position).1,
        }
    }

    /// Whether SGF goes on at `position`, and not just a parenthesis or semicolon in a sentence.
    fn record_goes_on(&mut self, mut position: usize) -> bool {
        let mut last = b']';
        loop {
            position = self.skip_space(position);
            match self.byte(position) {
                None => return true,
                Some(mark @ (b'(' | b')' | b';')) => last = mark,
                // A comment has only one value.
                Some(b'[') => return last == b']' && !self.in_comment,
                Some(_) => {
                    let (end, has_value) = self.word(position);
                    let name = &self.bytes[position..end];
                    return last != b')' && has_value && !name.is_empty() && name.iter().all(u8::is_ascii_uppercase);
                }
            }
            position += 1;
        }
    }

    /// Whether a `]` that stands before `position` in a text is part of it. Many programs forget to escape the `]` of
    /// "name [3k]: hello" or "(see [1])". `is_paired` says that the text has a `[` for it to close.
    fn is_within_text(&mut self, position: usize, is_paired: bool) -> bool {
        if self.record_goes_on(position) {
            return false;
        }
        let end = self.skip(position, |byte| byte != b']');
        let between = &self.bytes[position..end];
        let is_move_without_bracket = matches!(between, [.., b';', b'B' | b'W', _, _] | [.., b';', b'B' | b'W']);
        // After a parenthesis only a node could bring a property, so a word with a footnote is not taken for one.
        let needs_node = is_paired && between.starts_with(b")");
        if end == self.bytes.len() || has_property(between, needs_node) || is_move_without_bracket {
            return false;
        }
        if is_paired || !self.syntax_follows(position) {
            return true;
        }
        // The game may have ended here, with a letter after it. Only more SGF shows that it has not.
        let next = self.skip_space(end + 1);
        let goes_on = self.byte(next).is_some() && self.record_goes_on(next);
        // A variation begins with a move, and the next game does not.
        let rest = &self.bytes[next..];
        let is_next_game = rest.starts_with(b"(") && find_move(rest, rest.len().min(3)).is_none();
        goes_on && !is_next_game && !between.contains(&b'[')
    }

    fn value(&mut self, start: usize) -> Option<Token> {
        let mut position = start;
        let (mut is_prose, mut unclosed) = (self.in_comment, 0_usize);
        loop {
            match self.byte(position)? {
                b']' if is_prose && self.is_within_text(position + 1, unclosed > 0) => {
                    unclosed = unclosed.saturating_sub(1);
                }
                b']' => break,
                b'[' => {
                    self.inner_brackets += 1;
                    (is_prose, unclosed) = (true, unclosed + 1);
                }
                b'\\' => {
                    let escaped = self.byte(position + 1)?;
                    unclosed = unclosed.saturating_sub(usize::from(escaped == b']'));
                    position += 1 + usize::from(self.leads.contains(escaped));
                }
                byte => position += usize::from(self.leads.contains(byte)),
            }
            position += 1;
        }
        self.position = position + 1;
        Some(Token::Value(start..position))
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    /// The next token. A value that never ends is none.
    fn next(&mut self) -> Option<Token> {
        let start = self.skip_space(self.position);
        let byte = self.byte(start)?;
        self.position = start + 1;
        Some(match byte {
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            b'[' => return self.value(start + 1),
            _ if byte.is_ascii_alphabetic() => {
                let (end, has_value) = self.word(start);
                self.position = end;
                self.in_comment = matches!(&self.bytes[start..end], b"C" | b"GC" | b"Comment");
                if has_value { Token::Name(start..end) } else { Token::Stray(start) }
            }
            _ => Token::Stray(start),
        })
    }
}

/// Whether `text` has what looks like the start of a property, rather than a word with a footnote.
fn has_property(text: &[u8], needs_node: bool) -> bool {
    memchr::memchr_iter(b'[', text).any(|bracket| {
        let before = text[..bracket].trim_ascii_end();
        let (lead, word) =
            before.split_at(before.iter().rposition(|byte| !byte.is_ascii_alphabetic()).map_or(0, |at| at + 1));
        let is_name = word.first().is_some_and(|first| word.len() <= 2 || first.is_ascii_uppercase());
        let opens_node = lead.trim_ascii_end().ends_with(b";");
        before.len() == bracket && (is_name && !needs_node || opens_node) || opens_node && is_move(word)
    })
}

/// Where the first move is written that begins within the first `length` bytes of a text that is no game.
pub(crate) fn find_move(bytes: &[u8], length: usize) -> Option<usize> {
    let marks = memchr::memchr3_iter(b';', b']', b')', &bytes[..length]);
    (0..length.min(1)).chain(marks.map(|mark| mark + 1)).find(|&position| {
        let mut lexer = Lexer::new(bytes, LeadBytes::None);
        let start = lexer.skip_space(position);
        let (end, has_value) = lexer.word(start);
        has_value && is_move(&bytes[start..end])
    })
}

pub(super) fn is_move(name: &[u8]) -> bool {
    matches!(name, b"B" | b"W" | b"b" | b"w" | b"Black" | b"White")
}

/// Whether a game begins at the first byte, rather than a remark in parentheses.
pub(crate) fn starts_game(bytes: &[u8]) -> bool {
    let mut lexer = Lexer::new(bytes, LeadBytes::None);
    if lexer.next() != Some(Token::Open) {
        return false;
    }
    let position = lexer.skip_space(1);
    match lexer.byte(position) {
        Some(b';') => lexer.syntax_follows(position + 1),
        // The Nihon Ki-in leaves out the first semicolon.
        _ => matches!(bytes[position..], [b'A'..=b'Z', b'A'..=b'Z', b'[', ..]),
    }
}
