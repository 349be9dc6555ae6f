//! Weights whose use shows at once.

use std::fs;
use std::path::Path;

/// A file of weights that would rather pass than play, play only in a corner, and think that the colour to play leads
/// by 100.
pub fn lazy_weights(folder: &Path) -> String {
    // One tile in each layer, and no block. After the planes come seven layers: the summary for each of four
    // kinds of point, the point's outputs, and two for the board's.
    let (corner, layer) = (60, |number: usize| 128 + 33 * number);
    let mut rows = vec![[0_i16; 32]; layer(7)];
    (rows[corner][0], rows[layer(3)][0], rows[layer(4)][0]) = (8 << 8, 1 << 12, 6 << 12);
    rows[layer(7) - 1][..3].copy_from_slice(&[50 << 8, 0, 100 << 8]);
    let mut bytes = b"anygonet\x02\x01\x01\x01\x00".to_vec();
    bytes.extend(rows.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    fs::write(folder.join("lazy.bin"), bytes).expect("a file can be written");
    folder.join("lazy.bin").display().to_string()
}
