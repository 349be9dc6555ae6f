//! Reading a board file: its encoding, and whether it is a picture or a graph.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Board, BoardError, MAX_FILE_BYTES, graph, picture};

pub(crate) fn read(path: &Path) -> Result<Board, BoardError> {
    let board = read_bytes(path).and_then(|bytes| parse(&decode(&bytes)?));
    board.map_err(|cause| BoardError::new(format!("board file {path:?}"), cause))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("it cannot be read: {error}"))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20));
    }
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<String, String> {
    // Both formats begin with ASCII, so UTF-16 gives itself away even without a byte order mark.
    let unmarked = match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ => UTF_8,
    };
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text = text.filter(|text| !text.contains('\0')).ok_or("it is not text in UTF-8 or UTF-16")?;
    // Some editors double the mark, and DOS ends a file with Ctrl-Z.
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').to_owned())
}

fn parse(text: &str) -> Result<Board, String> {
    if !text.trim_start().starts_with(['{', '[']) {
        return picture::read(text);
    }
    graph::read(&serde_json::from_str(text).map_err(|error| format!("it is not valid JSON: {error}"))?)
}
