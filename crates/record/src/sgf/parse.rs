//! Builds the tree of one game from its decoded text.

use std::borrow::Cow;

use super::lexer::{LeadBytes, Lexer, Token, is_move};
use crate::error::quote;
use crate::limits::MAX_NODES;
use crate::tree::NodeId;
use crate::{Problem, RecordError, RecordReason, Tree};

/// The number of line ends in `bytes`.
pub(crate) fn count_lines(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

/// Reads `text`, which is one game that begins on `first_line` of its file.
pub(crate) fn parse(text: &str, first_line: usize) -> Result<Tree, RecordError> {
    let line_at = |position: usize| first_line + count_lines(&text.as_bytes()[..position]);
    let mut builder = Builder { tree: Tree::new(), current: None, branches: Vec::new(), in_node: false };
    let mut name = None;
    let mut in_property = false;
    let (mut first_stray, mut first_lost_move) = (None, None);
    for token in Lexer::new(text.as_bytes(), LeadBytes::None) {
        match token {
            Token::Open => builder.open(),
            Token::Close => builder.close(),
            Token::Node => builder.add_node(),
            Token::Name(range) => name = Some(range),
            Token::Value(range) => {
                if let Some(name) = name.take() {
                    builder.add_name(&text[name]);
                    in_property = true;
                }
                if in_property {
                    builder.tree.add_raw_value(&text[range]);
                } else {
                    first_stray = first_stray.or(Some(range.start - 1));
                }
                continue;
            }
            Token::Stray(position) => {
                first_stray = first_stray.or(Some(position));
                first_lost_move = first_lost_move.or(Some(position).filter(|&position| is_lost_move(text, position)));
            }
        }
        in_property = false;
        if builder.current.is_some_and(|id| id as usize >= MAX_NODES) {
            return Err(RecordError::at(first_line, format!("the game has more than {MAX_NODES} nodes")));
        }
    }
    let mut tree = builder.tree;
    if let Some(position) = first_lost_move.or(first_stray) {
        let stray = quote(text.get(position..).and_then(|rest| rest.lines().next()).unwrap_or_default());
        let problem = if first_lost_move.is_some() { Problem::truncated } else { Problem::syntax };
        tree.problems.push(problem(line_at(position), format!("skipped stray text at \"{stray}\"")));
    }
    if !builder.branches.is_empty() {
        let (line, reason) = (line_at(text.trim_end().len()), RecordReason::RecordCutOff {});
        if tree.nodes().all(|node| node.properties().next().is_none()) {
            return Err(reason.at(line));
        }
        tree.problems.push(Problem::truncated(line, reason));
    }
    Ok(tree)
}

/// Whether the stray text at `position` is a move that has lost its `[`.
fn is_lost_move(text: &str, position: usize) -> bool {
    let (before, rest) = text.as_bytes().split_at(position);
    before.trim_ascii_end().ends_with(b";") && rest[0].is_ascii_uppercase() && is_move(&rest[..1])
}

struct Builder {
    tree: Tree,
    /// The parent of the next node.
    current: Option<NodeId>,
    /// The node from which each open variation began.
    branches: Vec<Option<NodeId>>,
    /// Whether no parenthesis has come since the newest node.
    in_node: bool,
}

impl Builder {
    fn open(&mut self) {
        self.branches.push(self.current);
        self.in_node = false;
    }

    /// Nodes that follow a closed variation, as old programs wrote them, become one more variation.
    fn close(&mut self) {
        self.current = self.branches.pop().flatten().or(self.current);
        self.in_node = false;
    }

    fn add_node(&mut self) {
        self.current = Some(self.current.map_or(0, |parent| self.tree.add_child(parent)));
        self.in_node = true;
    }

    fn add_name(&mut self, name: &str) {
        if !self.in_node {
            self.add_node();
        }
        self.tree.add_name(&capitals(name));
    }
}

/// Before FF[4], only the capitals of a name count: `SiZe` is `SZ`.
fn capitals(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        name.into()
    } else if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        let from_capital = name.trim_start_matches(|letter: char| !letter.is_ascii_uppercase());
        from_capital.chars().filter(|letter| !letter.is_ascii_lowercase()).collect()
    } else {
        name.to_ascii_uppercase().into()
    }
}
