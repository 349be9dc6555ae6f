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

    /// Whether another `]` comes before anything that looks like a property.
    fn closes_later(&mut self, position: usize) -> bool {
        let end = self.skip(position, |byte| byte != b']');
        let is_property = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1] == b'[';
        end < self.bytes.len() && !self.bytes[position..end].windows(2).any(is_property)
    }

    fn value(&mut self, start: usize) -> Option<Token> {
        let mut position = start;
        let mut is_prose = self.in_comment;
        loop {
            match self.byte(position)? {
                // Many programs forget to escape the `]` of "name [3k]: hello".
                b']' if is_prose && !self.syntax_follows(position + 1) && self.closes_later(position + 1) => {}
                b']' => break,
                b'[' => {
                    self.inner_brackets += 1;
                    is_prose = true;
                }
                b'\\' => position += 1 + usize::from(self.leads.contains(self.byte(position + 1)?)),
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
