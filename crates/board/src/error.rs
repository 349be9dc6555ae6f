/// Why there is no such board. The text names the place of the fault, and then its cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct BoardError {
    place: String,
    cause: String,
}

impl BoardError {
    pub(crate) fn new(place: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { place: place.into(), cause: cause.into() }
    }

    pub(crate) fn in_spec(spec: &str, cause: impl Into<String>) -> Self {
        Self::new(format!("board {}", quoted(spec)), cause)
    }
}

/// A user's text, fit for a message: in quotes, shortened, and with nothing that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 80;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
