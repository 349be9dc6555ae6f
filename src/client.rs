//! The browser client, which `build.rs` builds and compresses.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/client"]
struct Files;

/// The file at this path in the client's folder.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    Files::get(path).map(|file| file.data)
}
