use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::{tree, trees, value};

/// The first three end in a character whose second byte is `\`, and hold one whose second byte is `]`.
const TEXTS: [(&Encoding, &str); 8] = [
    (SHIFT_JIS, "この評価はとても難しいですね。黒の勝ちを発表"),
    (GBK, "这是一盘非常精彩的对局，黑棋中盘获胜朷淺"),
    (BIG5, "這也是一盤非常精彩的對局，黑棋最後終於成功"),
    (EUC_KR, "흑이 중앙에서 크게 이겼습니다"),
    (EUC_JP, "この評価はとても難しいですね"),
    (WINDOWS_1251, "Чёрные выиграли эту партию"),
    (WINDOWS_1252, "Une très belle partie de Frédéric"),
    (UTF_8, "José 対 이창호"),
];

fn assert_reads(encoding: &'static Encoding, text: &str, label: &str) {
    let sgf = format!("(;C[{text}]{label};B[aa])(;GC[{text}]{label})");
    let games = trees(encoding.encode(&sgf).0);
    let read = [value(&games[0], "C"), value(&games[0], "B"), value(&games[1], "GC")];
    assert_eq!(read, [text, "aa", text], "{} as {label}", encoding.name());
}

#[test]
fn a_declared_encoding_is_used() {
    for (encoding, text) in TEXTS.into_iter().chain([(ISO_2022_JP, "表の評価")]) {
        assert_reads(encoding, text, &format!("CA[{}]", encoding.name()));
    }
}

#[test]
fn a_short_western_name_is_read_as_declared() {
    for name in ["José", "Müller", "Åke Öst", "François", "Groß", "Iñaki Núñez", "Søren Ærø", "Jyväskylä", "Conceição"]
    {
        assert_reads(WINDOWS_1252, name, "CA[ISO-8859-1]");
    }
}

#[test]
fn an_undeclared_or_wrongly_declared_encoding_is_found() {
    for (encoding, text) in TEXTS {
        for label in ["", "CA[UTF-8]", "CA[nonsense]", "CA[UTF-16]"] {
            assert_reads(encoding, text, label);
        }
        if !encoding.is_single_byte() {
            assert_reads(encoding, text, "CA[ISO-8859-1]");
        }
    }
    assert_reads(UTF_8, "围棋", "CA[gb2312]");
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    for mark in ["\u{feff}", ""] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = format!("{mark}(;CA[sjis]PB[本因坊];B[aa])").encode_utf16().flat_map(order).collect();
            assert_eq!(value(&tree(bytes), "PB"), "本因坊");
        }
    }
}

#[test]
fn a_writer_may_have_escaped_second_bytes() {
    let game = tree(b"(;CA[Shift_JIS]PB[\x83\x5c\x5c]PW[\x95\x5c\x5d];B[aa])");
    assert_eq!([value(&game, "PB"), value(&game, "PW")], ["ソ", "評"]);
}

#[test]
fn a_name_cut_short_spoils_nothing_else() {
    let game = tree(["(;PB[本因坊".as_bytes(), b"\xe7\xa7", "]PW[九段])".as_bytes()].concat());
    assert_eq!([value(&game, "PB"), value(&game, "PW")], ["本因坊\u{fffd}", "九段"]);
    let game = tree(b"(;CA[GBK]PB[\xce\xa7\xc6\xe5\xc6]PW[x];B[aa])");
    assert_eq!([value(&game, "PB"), value(&game, "PW")], ["围棋?", "x"]);
}
