//! Weights whose use shows at once.

use std::fs;
use std::path::Path;

/// A file of weights that see no reason ever to play a stone, and think that the colour to play leads by 100.
pub fn lazy_weights(folder: &Path) -> String {
    // One tile of trunk and of messages, and no block: the planes, the summary for each of four kinds of
    // point, and three layers of which the last is the board's.
    let mut bytes = b"anygonet\x02\x01\x01\x00".to_vec();
    bytes.resize(bytes.len() + 64 * (128 + 7 * 33 - 1), 0);
    let biases = [50 << 8, 0, 100 << 8].into_iter().chain([0; 29]);
    bytes.extend(biases.flat_map(i16::to_le_bytes));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    fs::write(folder.join("lazy.bin"), bytes).expect("a file can be written");
    folder.join("lazy.bin").display().to_string()
}
