//! Escapes in SGF's values.

use std::borrow::Cow;

/// Text as it is written between brackets.
pub(crate) fn escape(text: &str) -> Cow<'_, str> {
    if text.contains(['\\', ']']) { text.replace('\\', "\\\\").replace(']', "\\]").into() } else { text.into() }
}

/// The text that a value stands for.
pub(crate) fn unescape(raw: &str) -> Cow<'_, str> {
    if !raw.contains(|character: char| character == '\\' || character.is_control()) {
        return raw.into();
    }
    characters(raw).map(|(character, _)| character).collect()
}

/// Writes a value with the escapes that FF[4] needs and no others, and without control characters.
pub(crate) fn write_value(raw: &str, out: &mut String) {
    for (character, escaped) in characters(raw) {
        if matches!(character, '\\' | ']') || escaped && character == ':' {
            out.push('\\');
        }
        out.push(character);
    }
}

/// Each character of a value, and whether it was escaped. Line ends become `\n`, and escaped ones vanish.
///
/// Control characters become spaces in reading as in writing, or a converted record could mean something else.
fn characters(raw: &str) -> impl Iterator<Item = (char, bool)> {
    let mut rest = raw.chars().peekable();
    std::iter::from_fn(move || {
        loop {
            let escaped = rest.next_if_eq(&'\\').is_some();
            let character = match rest.next()? {
                '\r' => rest.next_if_eq(&'\n').unwrap_or('\n'),
                other if other.is_control() && !matches!(other, '\n' | '\t') => ' ',
                other => other,
            };
            if !(escaped && character == '\n') {
                return Some((character, escaped));
            }
        }
    })
}
