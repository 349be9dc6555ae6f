//! Internal to anygo, with no stable interface: HTTP and WebSocket.

/// A file of the built browser client.
#[derive(Clone, Copy, Debug)]
pub struct ClientFile {
    /// Where it is in the client's folder, such as `index.html` or `assets/main.js`.
    pub path: &'static str,
    /// Its content.
    pub bytes: &'static [u8],
    /// The same in gzip, where that is smaller.
    pub gzipped: Option<&'static [u8]>,
}
