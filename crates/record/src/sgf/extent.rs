//! Finds where a game ends, and holds it to the limits before anything is built.

use super::lexer::{LeadBytes, Lexer, Token};
use crate::limits::{MAX_DEPTH, MAX_NODES, MAX_VALUES};

/// What one pass over a game found.
#[derive(Clone, Debug)]
pub(crate) struct Extent<'a> {
    /// The game's bytes, or those up to the place where it broke a limit.
    pub(crate) bytes: &'a [u8],
    /// Whether more input could change the answer.
    pub(crate) wants_more: bool,
    /// The limit that was broken.
    pub(crate) excess: Option<String>,
    /// How much speaks against this reading of the bytes.
    pub(crate) oddities: usize,
    /// The value of `CA`.
    pub(crate) charset: Option<&'a [u8]>,
}

/// Measures the game that begins at the first byte.
pub(crate) fn measure(bytes: &[u8], leads: LeadBytes) -> Extent<'_> {
    let mut lexer = Lexer::new(bytes, leads);
    let (mut depth, mut nodes, mut values, mut strays) = (0, 0, 0, 0);
    let (mut charset, mut excess) = (None, None);
    let mut name: &[u8] = &[];
    let mut end = bytes.len();
    while let Some(token) = lexer.next() {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Node => nodes += 1,
            Token::Name(range) => name = &bytes[range],
            Token::Value(range) => {
                values += 1;
                charset = charset.or((name == b"CA").then(|| &bytes[range]));
            }
            Token::Stray(_) => strays += 1,
        }
        if depth > MAX_DEPTH {
            excess = Some(format!("variations are nested more than {MAX_DEPTH} deep"));
        } else if nodes > MAX_NODES {
            excess = Some(format!("the game has more than {MAX_NODES} nodes"));
        } else if values > MAX_VALUES {
            excess = Some(format!("the game has more than {MAX_VALUES} values"));
        }
        if depth == 0 || excess.is_some() {
            end = lexer.position;
            break;
        }
    }
    let oddities = strays + lexer.inner_brackets + depth;
    Extent { bytes: &bytes[..end], wants_more: lexer.saw_end, excess, oddities, charset }
}
