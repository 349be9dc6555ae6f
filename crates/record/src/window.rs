//! The part of an input that is being read: enough for one game, however long the file is.

use std::io::{Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::sgf::parse::count_lines;
use crate::{RecordError, encoding};

const CHUNK: usize = 64 << 10;

pub(crate) struct Window<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    start: usize,
    /// The line on which [`Window::bytes`] begins.
    pub(crate) line: usize,
    /// Whether the window reaches the end of the input.
    pub(crate) is_last: bool,
}

impl<'a> Window<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), buffer: Vec::new(), start: 0, line: 1, is_last: false }
    }

    /// Reads the first bytes. From here on, ASCII in the input is ASCII in the window.
    pub(crate) fn begin(&mut self) -> Result<(), RecordError> {
        self.grow()?;
        if let Some(encoding) = encoding::opaque(&self.buffer) {
            let rest = std::mem::replace(&mut self.source, Box::new(std::io::empty()));
            let whole = Cursor::new(std::mem::take(&mut self.buffer)).chain(rest);
            self.source = Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole));
            self.grow()?;
        }
        while self.bytes().starts_with("\u{feff}".as_bytes()) {
            self.consume(3);
        }
        Ok(())
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// At least doubles the window, so that reading a game again after each call takes linear time in all.
    pub(crate) fn grow(&mut self) -> Result<(), RecordError> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let wanted = self.buffer.len().max(CHUNK);
        self.buffer.reserve(wanted);
        let read = self.source.by_ref().take(wanted as u64).read_to_end(&mut self.buffer);
        self.is_last = read.map_err(RecordError::new)? < wanted;
        Ok(())
    }

    pub(crate) fn consume(&mut self, length: usize) {
        self.line += count_lines(&self.bytes()[..length]);
        self.start += length;
    }
}
