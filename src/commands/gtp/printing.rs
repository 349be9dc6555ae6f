//! The files that `printsgf` writes.

use std::fs;
use std::path::Path;

use anygo_record::Reader;
use anyhow::Result;

use crate::cli::output::{Force, Output, RecordFormat};

/// Writes the record `sgf` to `path`. `printed` has what was written of this game before, which may be replaced even
/// if its moves have been taken back since.
pub fn print(sgf: String, path: &Path, printed: &mut Vec<String>, force: Force) -> Result<()> {
    let length = fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
    let mut alike = printed.iter().filter(|text| Some(text.len() as u64) == length);
    let earlier = alike.find(|text| fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()));
    let mut output = Output::for_records(path, Some(force), RecordFormat::Sgf)?;
    for text in earlier.into_iter().chain([&sgf]) {
        Reader::new(text.as_bytes()).flatten().for_each(|tree| output.earlier_games.account_for(&tree));
    }
    output.write(sgf.as_bytes())?;
    printed.push(sgf);
    Ok(())
}
