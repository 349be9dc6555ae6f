use std::io::{self, Read};

use anygo_record::Reader;

use crate::{refusal, rewritten, tree, trees, value};

#[test]
fn variations_and_unknown_properties_come_back() {
    let sgf = "(;SZ[9]XY[a][b];B[aa](;W[bb];B[cc](;W[dd])(;W[ee]))(;W[ff]LB[aa:x\\:y]))";
    assert_eq!(rewritten(sgf), sgf);
    assert_eq!(tree(sgf).main_line().count(), 5);
}

#[test]
fn only_the_capitals_of_an_old_name_count() {
    assert_eq!(rewritten("( ; SiZe [9] CoPyright[x]\n;Black[aa];w[bb])"), "(;SZ[9]CP[x];B[aa];W[bb])");
}

#[test]
fn text_around_games_is_skipped() {
    let games = trees("From: a (b) ] (;-) [x]\n(;B[aa])\nand then (really)\n(SZ[9];B[bb])\n-- \nbye :)");
    assert_eq!(games.iter().map(|game| value(game, "B")).collect::<Vec<_>>(), ["aa", "bb"]);
    assert!(games.iter().all(|game| game.problems().is_empty()));
}

#[test]
fn escapes_and_line_ends_are_resolved() {
    assert_eq!(value(&tree("(;C[a\\]b\\\\c\\:d\\\r\ne\r\nf])"), "C"), "a]b\\c:de\nf");
}

#[test]
fn a_stray_bracket_merges_no_nodes() {
    let sgf = "(;SZ[9]\n;B[aa]];W[bb])";
    assert_eq!(rewritten(sgf), "(;SZ[9];B[aa];W[bb])");
    assert_eq!(tree(sgf).problems()[0].message, "line 2: skipped stray text at \"];W[bb])\"");
}

#[test]
fn a_comment_keeps_the_brackets_that_its_writer_did_not_escape() {
    let game = tree("(;B[aa]C[kim [3k]: hi :) see [1]];W[bb])");
    assert_eq!((value(&game, "C"), value(&game, "W")), ("kim [3k]: hi :) see [1]".into(), "bb".into()));
    assert_eq!(rewritten("(;C[hi] oops ;B[aa])"), "(;C[hi];B[aa])");
}

#[test]
fn nodes_after_a_variation_are_another_variation() {
    assert_eq!(rewritten("(;B[aa](;W[bb]);W[cc];B[dd])"), "(;B[aa](;W[bb])(;W[cc];B[dd]))");
}

#[test]
fn lost_moves_are_never_silent() {
    let cut = tree("(;B[aa]\n;W[b");
    assert_eq!(cut.problems()[0].message, "line 2: the record is cut off before its closing parenthesis");
    assert!(tree("(;B[aa]);W[bb])").problems()[0].message.contains("a closing parenthesis too many"));
}

#[test]
fn twenty_thousand_levels_are_ordinary() {
    let sgf = format!("(;SZ[9]{}{})", "(;B[]".repeat(20_000), ")(;W[])".repeat(20_000));
    assert_eq!(tree(&sgf).main_line().count(), 20_001);
    assert_eq!(rewritten(&sgf), sgf);
}

#[test]
fn what_is_no_record_is_refused_with_the_place() {
    assert_eq!(refusal(" \n"), "the file is empty");
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR(;)"), "byte 9: this is binary data, not a game record");
    assert!(refusal("a\nletter").starts_with("line 2: the file ends without a game"));
    assert_eq!(refusal(format!("(;{})", "B[]".repeat(2_000_000))), "line 1: the game has more than 1000000 values");
    assert_eq!(refusal("(;".repeat(2_000_000)), "line 1: variations are nested more than 100000 deep");
    assert_eq!(refusal(format!("(\n{})", ";".repeat(600_000))), "line 2: the game has more than 500000 nodes");
}

#[test]
fn endless_input_is_refused() {
    let refusal =
        |start: &[u8], byte| Reader::new(start.chain(io::repeat(byte))).next().unwrap().unwrap_err().to_string();
    assert_eq!(refusal(b"", b'('), "line 1: no game begins within 1 MiB of text");
    assert_eq!(refusal(b"", b'['), "line 1: no game begins within 1 MiB of text");
    assert_eq!(refusal(b"(;C[", b'['), "line 1: the game that begins here does not end within 32 MiB");
    assert_eq!(refusal(b"", 0), "byte 1: this is binary data, not a game record");
}

#[test]
fn a_collection_is_read_no_further_than_it_is_wanted() {
    let collection = "(;B[aa]C[some words])\n".repeat(100_000);
    let mut rest = collection.as_bytes();
    assert_eq!(Reader::new(&mut rest).take(5_000).filter(Result::is_ok).count(), 5_000);
    assert!(rest.len() > collection.len() * 9 / 10);
}

#[test]
fn damaged_records_never_panic_and_what_is_read_is_written_stably() {
    let sound = "(;SZ[9]C[é\\]碁];B[aa](;W[bb]AB[cc:dd])(;White[tt]))(;B[])".as_bytes();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3_000 {
        let mut bytes = sound.to_vec();
        for _ in 0..random.usize(1..5) {
            bytes[random.usize(..sound.len())] = *random.choice(b"()[];\\ B\x83\xff\n").unwrap();
        }
        for game in Reader::new(&bytes[..]).flatten() {
            let written = game.to_sgf();
            assert_eq!(tree(&written).to_sgf(), written, "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn an_old_name_never_begins_with_a_digit() {
    assert_eq!(rewritten("(;a1X2[b])"), "(;X2[b])");
}

#[test]
fn a_bracket_before_punctuation_in_a_text_ends_neither_it_nor_the_game() {
    let texts = [
        "joseki (as in [2]) again",
        "(see [2])",
        "(see [1]) OK[sic] yes",
        "see (a[1]) (b[2]) ok",
        "(one [1]) and (two [2]) and note[3]) too",
        "see [1]; see [2]; done",
        "see [1](there) and [2][3] also",
        "well :]) played",
        "[a [b]]); so",
    ];
    for text in texts {
        for ending in [";W[bb];B[cc])", "(;W[bb];B[cc])(;W[dd]))\n(;B[ee])"] {
            let game = tree(format!("(;B[aa]C[{text}]{ending}"));
            assert_eq!((value(&game, "C"), game.main_line().count(), game.problems()), (text.into(), 3, &[][..]));
        }
    }
    assert_eq!(value(&tree("(;GN[Final (game [2]) of 5];B[aa])"), "GN"), "Final (game [2]) of 5");
}

#[test]
fn a_comment_that_does_end_the_game_leaves_what_follows_alone() {
    for (comment, after) in [("a [b", ""), ("kim [3k\\]: bye", "\nsee [1]\n"), ("bye", " :]\n")] {
        let games = trees(format!("(;B[aa]C[{comment}]){after}(;SZ[9];B[bb])"));
        assert_eq!(games.iter().map(|game| game.problems().len()).collect::<Vec<_>>(), [0, 0], "{comment}");
    }
}

#[test]
fn a_move_is_read_or_there_is_a_problem() {
    let problems = |sgf: &str| anygo_record::Record::parse(sgf.as_bytes()).unwrap().problems().len();
    for sgf in [
        "(;B[aa]) oops ;W[bb])",
        "(;B[aa]))C[x]W[bb])",
        "(;EV[a]) b];B[aa])",
        ";SZ[9];B[aa](;W[bb])",
        "(;B[aa])\n(;? B[bb];W[cc])",
        "(;B[aa][bb])",
        "(;B[aa]C[no end;W[bb];B[cc])",
        "(;B[aa]C[c:\\]\n;W[bb];B[cc])",
        r#"(;B[aa]AGACT[{"do":"play","color":"black","point":"C3"}])"#,
    ] {
        assert_eq!(problems(sgf), 1, "{sgf}");
    }
    let far = format!("(;B[aa]){};W[bb]", "words\n".repeat(30_000));
    assert!(tree(far).problems()[0].message.starts_with("line 30001: the game has ended on line 1"));
}

#[test]
fn no_one_mark_put_in_or_left_out_loses_a_move_silently() {
    let sound = "(;SZ[9]PB[a b];B[aa]C[one (two) three]\n;W[bb]BL[3];B[cc]C[four];W[dd])";
    for at in 1..sound.len() {
        let (before, after) = sound.split_at(at);
        let added = ["(", ")", "[", "]", ";", "\\", "])"].map(|mark| format!("{before}{mark}{after}"));
        let removed = after.strip_prefix(['(', ')', '[', ']', ';']).map(|after| format!("{before}{after}"));
        for sgf in added.into_iter().chain(removed) {
            let Ok(record) = anygo_record::Record::parse(sgf.as_bytes()) else { continue };
            assert!(record.moves().count() == 4 || !record.problems().is_empty(), "{sgf}");
        }
    }
}
