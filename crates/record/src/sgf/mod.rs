//! The syntax of SGF, without the meaning of any property.

pub(crate) mod extent;
pub(crate) mod lexer;
pub(crate) mod parse;
mod write;
