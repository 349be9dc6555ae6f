//! Reads lines of bounded length, so that input without line ends cannot fill the memory.

use std::io::{self, BufRead, Read};

/// The lines of a stream. One that cannot be used is a cause in words, and the next is read as usual.
pub struct Lines<R> {
    input: R,
    max_bytes: usize,
    is_in_long_line: bool,
    is_lossy: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R, max_bytes: usize) -> Self {
        Self { input, max_bytes, is_in_long_line: false, is_lossy: false }
    }

    /// Replaces the bytes that are not UTF-8, instead of refusing their line.
    pub fn lossy(self) -> Self {
        Self { is_lossy: true, ..self }
    }

    fn read(&mut self) -> io::Result<Option<Result<String, String>>> {
        if std::mem::take(&mut self.is_in_long_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        if self.input.by_ref().take(self.max_bytes as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() > self.max_bytes && !line.ends_with(b"\n") {
            self.is_in_long_line = true;
            return Ok(Some(Err(format!("the line is longer than the limit of {} bytes", self.max_bytes))));
        }
        if self.is_lossy {
            line = String::from_utf8_lossy(&line).into_owned().into_bytes();
        }
        Ok(Some(match std::str::from_utf8(&line) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()),
            Err(error) => Err(format!("the line is not UTF-8, from byte {} on", error.valid_up_to() + 1)),
        }))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, String>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
