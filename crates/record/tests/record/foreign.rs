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
