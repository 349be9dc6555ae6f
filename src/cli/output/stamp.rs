//! A mark by which a command knows a file that it wrote from the same input, and that nobody has changed since.
//!
//! It is an extended attribute, so the content stays as it would be printed. A file without one counts as changed.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader};
use std::path::Path;

const ATTRIBUTE: &str = "user.anygo.stamp";

/// Marks `output` as made from `input`, where the file system can.
pub fn set(output: &Path, input: &Path) {
    _ = stamp(output, input).and_then(|stamp| xattr::set(output, ATTRIBUTE, &stamp));
}

pub fn holds(output: &Path, input: &Path) -> bool {
    let stored = xattr::get(output, ATTRIBUTE).ok().flatten();
    stored.is_some_and(|stored| stamp(output, input).is_ok_and(|stamp| stored == stamp))
}

fn stamp(output: &Path, input: &Path) -> io::Result<[u8; 8]> {
    let (mut hasher, mut content) = (DefaultHasher::new(), BufReader::new(File::open(output)?));
    fs::canonicalize(input)?.hash(&mut hasher);
    loop {
        let part = content.fill_buf()?;
        if part.is_empty() {
            return Ok(hasher.finish().to_le_bytes());
        }
        hasher.write(part);
        let length = part.len();
        content.consume(length);
    }
}
