//! `anygo rules`.

use crate::program::anygo;

const TABLE: &str = "
    mig-mang       stones     yes  no   positional   no   play     5.5  fixed  none  none
    chinese        area       yes  no   positional   no   play     7.5  fixed  n     none
    korean         territory  no   no   basic        no   confirm  6.5  fixed  none  none
    japanese       territory  no   no   basic        no   confirm  6.5  fixed  none  none
    aga-territory  territory  yes  no   situational  yes  play     7.5  free   none  none
    aga-area       area       yes  no   situational  no   play     7.5  free   n-1   none
    new-zealand    area       yes  yes  situational  no   play     7    free   none  none
    ing            area       yes  yes  ing          no   play     8    free   none  none
    tromp-taylor   area       yes  yes  positional   no   none     7.5  free   none  none
    tibetan        area       yes  no   tibetan      no   play     0    fixed  none  none
    bid            territory  yes  no   spight       no   play     0    fixed  none  spight";

fn cells(text: &str) -> Vec<Vec<&str>> {
    text.trim().lines().map(|line| line.split_whitespace().collect()).collect()
}

#[test]
fn the_table_has_every_rule_set_and_credits_its_sources() {
    let text = anygo(["rules"]).text();
    assert_eq!(cells(&text)[1..12], cells(TABLE));
    assert!(text.contains("Hutchinson") && text.contains("Spight"));
}

#[test]
fn json_has_one_line_for_each_rule_set() {
    let lines = anygo(["rules", "--json"]).json();
    assert_eq!(lines.len(), 11);
    for (line, row) in lines.iter().zip(cells(TABLE)) {
        assert_eq!([&line["rules"], &line["count"], &line["ko"], &line["komi"]], [row[0], row[1], row[4], row[7]]);
        assert_eq!(line["suicide"], row[3] == "yes");
    }
}

#[test]
fn a_rule_set_is_found_by_any_of_its_names() {
    for (alias, name) in [
        ("weiqi", "chinese"),
        ("cn", "chinese"),
        ("baduk", "korean"),
        (" IGO ", "japanese"),
        ("jp", "japanese"),
        ("aga", "aga-territory"),
        ("nz", "new-zealand"),
        ("sst", "ing"),
    ] {
        assert_eq!(anygo(["rules", alias, "--json"]).json()[0]["rules"], name);
    }
}

#[test]
fn one_rule_set_is_explained_in_words() {
    assert!(anygo(["rules", "chinese"]).text().contains("7.5, which is 3.75 in half-counting"));
    assert!(anygo(["rules", "ing"]).text().contains("Black wins a tie"));
}

#[test]
fn an_unknown_name_is_wrong_usage_and_the_choices_are_listed() {
    let run = anygo(["rules", "martian"]);
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("martian") && run.stderr.contains("tromp-taylor"), "{run:?}");
}
