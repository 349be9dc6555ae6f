use serde_json::Value;

use crate::program::anygo;

fn at_total<'a>(column: &'a Value, black: &str) -> &'a Value {
    column["rows"].as_array().and_then(|rows| rows.iter().find(|row| row["black"] == black)).expect("that row")
}

#[test]
fn hutchinsons_table_comes_out() {
    let columns = anygo(["komi", "--json"]).json();
    let across = |cell: fn(&Value) -> &Value| columns.iter().map(cell).filter_map(Value::as_str).collect::<Vec<_>>();
    assert_eq!(across(|column| &column["komi"]), ["0", "0.5", "5.5", "6.5", "7.5", "8", "8.5", "9.5"]);
    assert_eq!(
        across(|column| &column["black_must_exceed"]),
        ["180.5", "180.75", "183.25", "183.75", "184.25", "184.5", "184.75", "185.25"]
    );
    assert_eq!(
        across(|column| &at_total(column, "184")["white_margin"]),
        ["-7", "-6.5", "-1.5", "-0.5", "0.5", "1", "1.5", "2.5"]
    );
    let rows = columns[0]["rows"].as_array().expect("rows");
    assert_eq!((rows.len(), &rows[0]["black"], &rows[11]["black"]), (12, &"180.5".into(), &"186".into()));
}

#[test]
fn a_tie_is_a_draw_except_under_ing() {
    let tie = |rules| at_total(&anygo(["komi", "--json", "--rules", rules]).json()[5], "184.5")["result"].clone();
    assert_eq!((tie("chinese"), tie("ing")), ("0".into(), "B+0".into()));
}

#[test]
fn the_table_follows_the_board_the_handicap_and_the_komi() {
    let text = anygo(["komi", "--board", "9", "--handicap", "2", "--komi", "-20"]).text();
    assert!(text.contains("81 points. White also gets 2") && text.contains("*-20"), "{text}");
    assert!(anygo(["komi", "--board", "1"]).text().contains("has 1 point."));
    assert!(text.lines().any(|line| line.split_whitespace().take(4).eq(["Black", "has", "32", "B+1"])), "{text}");
}

#[test]
fn three_colours_have_no_table() {
    let run = anygo(["komi", "--colors", "3"]);
    assert!(run.status == 2 && run.stderr.contains("two colours"), "{run:?}");
}
