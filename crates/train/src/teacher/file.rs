//! KataGo's model file: words of text, with blocks of binary floats between them.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

/// No count in a sound file is larger, so products of counts cannot overflow.
const LARGEST_COUNT: usize = 4096;

/// The contents of a gzip file.
pub fn unpack(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    GzDecoder::new(std::fs::File::open(path)?).read_to_end(&mut bytes).context("it is not a whole gzip file")?;
    Ok(bytes)
}

/// What is left to read of a model.
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn word(&mut self) -> Result<&'a str> {
        let rest = self.0.trim_ascii_start();
        let end = rest.iter().position(u8::is_ascii_whitespace).context("it ends too early")?;
        self.0 = &rest[end..];
        str::from_utf8(&rest[..end]).ok().context("it has binary data where text belongs")
    }

    pub fn number(&mut self) -> Result<f32> {
        let word = self.word()?;
        word.parse().ok().with_context(|| format!("it has {word:.40} where a number belongs"))
    }

    pub fn count(&mut self) -> Result<usize> {
        let word = self.word()?;
        let count = word.parse().ok().filter(|&count| count <= LARGEST_COUNT);
        count.with_context(|| format!("it has {word:.40} where a count up to {LARGEST_COUNT} belongs"))
    }

    /// Reads a count that can have only one value.
    pub fn expect(&mut self, wanted: usize, what: &str) -> Result<()> {
        let found = self.count()?;
        ensure!(found == wanted, "{what} is {found}, and only {wanted} is supported");
        Ok(())
    }

    pub fn floats(&mut self, count: usize) -> Result<Vec<f32>> {
        let rest = self.0.trim_ascii_start().strip_prefix(b"@BIN@").context("a block of binary weights is missing")?;
        let (block, rest) = rest.split_at_checked(4 * count).context("it ends within a block of weights")?;
        self.0 = rest;
        let floats: Vec<_> = block.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        ensure!(floats.iter().all(|float| float.is_finite()), "a weight is not finite");
        Ok(floats)
    }
}
