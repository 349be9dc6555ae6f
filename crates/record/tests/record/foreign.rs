use anygo_record::Record;

use crate::{refusal, rewritten, tree};

const GIB: &str = "\\HS\n\\[GAMEBLACKNAME=one (2K)\\]\n\\[GAMEINFOMAIN=GRLT:1,ZIPSU:35,GONGJE:5,LINE:9\\]\n\\HE\n\\GS\n\
                   INI 0 1 2 &4\nSKI 0 2\nSTO 0 3 1 4 0\n\\GE\n";
const NGF: &str = "Club\n9\nwhite 3D\nblack 2D\nhere\n0\n0\n6\n20240131 [10:00]\n5\nWhite wins by 2.5!\n2\n\
                   PMABBFBBF\nPMACWAAAA\n";
const UGI: &str = "[Header]\nSize=9\nRule=JPN\nHdcp=2,0.50\nWinner=W,C\nCoordinateType=IGS\nPlayerB=one,2k,,\n[Data]\n\
                   CC,B1,0,0\nGG,B1,0,0\nEI,W1,1,4\nYA,B1,2,0\n[ReviewComment]\n.Comment,2\nhigh\n";

#[test]
fn gib_becomes_sgf() {
    assert_eq!(rewritten(GIB), "(;SZ[9]HA[2]KM[0.5]PB[one]BR[2K]RE[W+3.5];W[];B[ea])");
}

#[test]
fn ngf_becomes_sgf() {
    let root = "SZ[9]KM[6.5]PB[black]BR[2D]PW[white]WR[3D]RE[White wins by 2.5!]DT[2024-01-31]GN[Club]PC[here]";
    assert_eq!(rewritten(NGF), format!("(;{root};B[ea];W[])"));
}

#[test]
fn ugi_becomes_sgf() {
    assert_eq!(rewritten(UGI), "(;SZ[9]RU[Japanese]HA[2]KM[0.50]PB[one]BR[2k]RE[W+R]AB[cg][gc];W[ea]C[high];B[])");
}

#[test]
fn line_ends_marks_and_space_change_nothing() {
    for text in [GIB, NGF, UGI] {
        for end in ["\r\n", "\r", " \n"] {
            assert_eq!(rewritten(format!("\u{feff}{end}{}", text.replace('\n', end))), rewritten(text));
        }
    }
}

#[test]
fn a_bad_move_is_refused_with_its_line() {
    assert_eq!(refusal(GIB.replace("4 0", "4 9")), "line 8: cannot read the move \"STO 0 3 1 4 9\"");
    assert_eq!(refusal(NGF.replace("PMACWAAAA", "PMAC")), "line 14: cannot read the move \"PMAC\"");
    assert_eq!(refusal(UGI.replace("EI,W1", "EI,X1")), "line 11: cannot read the move \"EI,X1,1,4\"");
}

#[test]
fn a_file_cut_short_says_so() {
    assert!(tree(GIB.replace("\\GE", "")).problems()[0].message.contains("cut off"));
    assert!(tree(NGF.replace("PMACWAAAA\n", "")).problems()[0].message.contains("after 1 of 2 moves"));
}

#[test]
fn moves_that_share_a_number_do_not_multiply_its_comment() {
    assert_eq!(rewritten(UGI.replace("YA,B1,2", "YA,B1,1")), rewritten(UGI));
}

#[test]
fn gib_commentary_becomes_comments_and_variations() {
    let block =
        |after: u8, field: &str, text: &str| format!("\\RS\n\\[REFSUSUN={after}\\]\n\\[{field}=\n{text}\n\\]\n\\RE\n");
    let blocks = [
        block(1, "REFEXPLAIN", "A pass!\nSTO 0 1 is text here"),
        block(1, "REFGIBO", "SKI 0 2\nSTO 0 3 1 2 2\nSTO 0 4 2 3 3"),
        block(2, "REFGIBO", "SKI 0 2\nSTO 0 3 1 4 0\nSTO 0 4 2 1 1"),
    ];
    let gib = GIB.to_owned() + &blocks.concat();
    assert!(rewritten(&gib).ends_with(";W[]C[A pass!STO 0 1 is text here](;B[ea](;)(;W[bb]))(;B[cc];W[dd]))"));
    let record = Record::parse(gib.as_bytes()).unwrap();
    assert_eq!((record.moves().count(), record.problems()), (2, &[][..]));
}

#[test]
fn dum_is_reverse_komi() {
    let record = Record::parse(GIB.replace("GONGJE:5", "DUM:8,GONGJE:0").as_bytes()).unwrap();
    assert_eq!(record.komi().unwrap().to_string(), "-8");
    assert!(record.assumptions(&Default::default()).iter().any(|assumption| assumption.message.contains("DUM:8")));
}

#[test]
fn a_ugi_review_keeps_its_variations() {
    let nodes =
        "[ReviewNode]\nNODE,1,0,0,0\nNODE,2,2,5,9\n VARIATION,\n NODE,4,1,1,1\n VARIATIONEND,\nNODE,3,1,10,10\n";
    assert!(rewritten(format!("{UGI}.Comment,4\nlow\n{nodes}")).ends_with(";W[ea]C[high](;B[])(;B[ai]C[low]))"));
}

#[test]
fn a_move_is_read_or_there_is_a_complaint() {
    for text in [
        GIB.repeat(2),
        format!("{GIB}STO 0 4 2 1 1\n"),
        format!("{GIB}\\RS\n\\[REFGIBO=\nSTO 0 2 2 1\n\\]\n\\RE\n"),
        GIB.replace("2\nSTO", "2 STO"),
        GIB.replace("4\nSKI", "4 SKI"),
        GIB.replace("STO", "sto"),
        GIB.replace("\\GE", "WIT 0 4\n\\GE"),
        NGF.replace("2\nPMAB", "2PMAB"),
        NGF.replace("PMABBFBBF", "PMABXFBBF").replace("\n2\n", "\n0\n"),
        NGF.replace("BFBBF", "BFZZF"),
        UGI.repeat(2),
        UGI.replace("EI,", "EQ,"),
        UGI.replace("4\nYA", "4YA"),
        format!("{UGI}[Figure]\nAA,W1,3,0\n"),
    ] {
        assert!(!Record::parse(text.as_bytes()).is_ok_and(|record| record.problems().is_empty()), "{text}");
    }
    assert_eq!(rewritten(GIB.replace("2\nSTO", "2\rSTO")), rewritten(GIB));
}
