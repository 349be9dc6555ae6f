//! Finds out how a record's text is encoded. What a file declares is a hint, since it is often wrong.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GB18030, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use crate::sgf::lexer::LeadBytes;

/// Detection is slow, and sure long before it has seen this many bytes.
const SAMPLE: usize = 64 << 10;
/// Detection overrules a declaration that fits only if it has this many bytes to go by.
const CONVINCING: usize = 100;

/// The encoding of a file that cannot be cut into tokens until it is decoded, judged by its first bytes.
pub(crate) fn opaque(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Some(encoding).filter(|&encoding| encoding != UTF_8);
    }
    let pairs = &head.as_chunks::<2>().0[..head.len().min(256) / 2];
    let mostly = |wanted: fn(&[u8; 2]) -> bool| pairs.iter().filter(|pair| wanted(pair)).count() * 2 > pairs.len();
    if mostly(|pair| matches!(pair, [1..=0x7f, 0])) {
        Some(UTF_16LE)
    } else if mostly(|pair| matches!(pair, [0, 1..=0x7f])) {
        Some(UTF_16BE)
    } else {
        (head.is_ascii() && memchr::memmem::find(head, b"\x1b$B").is_some()).then_some(ISO_2022_JP)
    }
}

/// The encoding that fits `bytes` best.
pub(crate) fn choose(bytes: &[u8], label: Option<&[u8]>) -> &'static Encoding {
    if bytes.is_ascii() {
        return UTF_8;
    }
    let declared = label.and_then(named);
    let fits =
        |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    let east_asian = declared.filter(|&encoding| encoding != UTF_8 && !encoding.is_single_byte());
    let utf8 = Utf8Evidence::of(bytes);
    // A short name in GBK can by chance be valid UTF-8, but hardly with characters of three bytes.
    if utf8.broken == 0 && (utf8.long > 0 || !east_asian.is_some_and(fits)) {
        return UTF_8;
    }
    if let Some(encoding) = east_asian.filter(|&encoding| fits(encoding)) {
        // Korean, Chinese and Japanese in EUC all fit each other's encodings. Only a longer text can tell.
        let guess = if utf8.broken + utf8.short + utf8.long >= CONVINCING { detect(bytes) } else { encoding };
        return if !guess.is_single_byte() && fits(guess) { guess } else { encoding };
    }
    // Servers cut names off in the middle of a character.
    if utf8.long + if declared == Some(UTF_8) { utf8.short } else { 0 } >= 2 * utf8.broken {
        return UTF_8;
    }
    let guess = detect(bytes);
    let has_words = bytes.windows(3).any(|run| !run[0].is_ascii() && !run[2].is_ascii());
    match declared.filter(|&encoding| encoding != UTF_8) {
        // Programs write CA[ISO-8859-1] without thinking, and any bytes fit that.
        Some(encoding) if encoding == encoding_rs::WINDOWS_1252 && has_words && !guess.is_single_byte() => guess,
        Some(encoding) if encoding.is_single_byte() => encoding,
        Some(encoding) if guess.is_single_byte() && has_words => encoding,
        _ => guess,
    }
}

/// The bytes that begin a character with a misleading second byte.
pub(crate) fn lead_bytes(encoding: &'static Encoding) -> LeadBytes {
    if encoding == SHIFT_JIS {
        LeadBytes::ShiftJis
    } else if [GBK, GB18030, BIG5].contains(&encoding) {
        LeadBytes::Chinese
    } else {
        LeadBytes::None
    }
}

/// Decodes a game whose writer went byte by byte: it escaped second bytes, or cut a character short before `]`.
pub(crate) fn decode_bytewise(bytes: &[u8], encoding: &'static Encoding) -> String {
    let leads = lead_bytes(encoding);
    let mut mended = Vec::with_capacity(bytes.len());
    let mut rest = bytes;
    while let [first, after @ ..] = rest {
        let (kept, length): (&[u8], usize) = match after {
            _ if !leads.contains(*first) => (&[*first], 1),
            [b'\\', second @ (b'\\' | b']'), ..] => (&[*first, *second], 3),
            [b']', ..] | [] => (b"?", 1),
            [second, ..] => (&[*first, *second], 2),
        };
        mended.extend_from_slice(kept);
        rest = &rest[length..];
    }
    decode(&mended, encoding).into_owned()
}

/// The text, with U+FFFD for whatever is damaged.
pub(crate) fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    encoding.decode_without_bom_handling(bytes).0
}

fn named(label: &[u8]) -> Option<&'static Encoding> {
    let encoding = match label.trim_ascii().to_ascii_lowercase().as_slice() {
        b"cp932" | b"shiftjis" => SHIFT_JIS,
        b"cp936" => GBK,
        b"cp949" | b"euckr" | b"uhc" => EUC_KR,
        b"cp950" => BIG5,
        b"latin-1" | b"iso-8859" => encoding_rs::WINDOWS_1252,
        label => Encoding::for_label_no_replacement(label)?,
    };
    // A label that could be read as ASCII is not in UTF-16.
    Some(encoding).filter(|encoding| encoding.is_ascii_compatible())
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let end = bytes.len().min(start + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], false);
    detector.guess(None, Utf8Detection::Deny)
}

/// How many bytes, read as UTF-8, fall in characters of two bytes, in longer ones, and in none.
#[derive(Default)]
struct Utf8Evidence {
    short: usize,
    long: usize,
    broken: usize,
}

impl Utf8Evidence {
    fn of(bytes: &[u8]) -> Self {
        let mut evidence = Self::default();
        for chunk in bytes.utf8_chunks() {
            evidence.broken += chunk.invalid().len();
            for length in chunk.valid().chars().map(char::len_utf8) {
                match length {
                    1 => {}
                    2 => evidence.short += length,
                    _ => evidence.long += length,
                }
            }
        }
        evidence
    }
}
