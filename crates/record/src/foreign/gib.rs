//! Tygem's GIB: a header of `\[NAME=value\]` lines, then a line for each move.

use std::collections::HashMap;

use anygo_rules::Color;

use super::{Line, add_date, add_move, board_size, unreadable};
use crate::{Problem, RecordError, Tree};

pub(super) fn read(lines: &[Line<'_>]) -> Result<Tree, RecordError> {
    let header = Header::new(lines);
    let size = header.fields.get("LINE").map_or(Ok(19), |&line| board_size(line))?;
    let start = lines.iter().find(|line| line.1.starts_with("INI "));
    let handicap = start.and_then(|line| line.1.split_whitespace().nth(3)?.parse::<usize>().ok()).unwrap_or(0);

    let mut tree = Tree::new();
    tree.add("SZ", &size.to_string());
    if handicap > 0 {
        tree.add("HA", &handicap.to_string());
    }
    header.describe(&mut tree);

    // A pass does not say whose it is.
    let mut next = if handicap > 1 { Color::White } else { Color::Black };
    for &line in lines {
        let words: Vec<&str> = line.1.split_whitespace().take(6).collect();
        let (color, point) = match words[..] {
            ["STO", ..] => play(&words, size).ok_or_else(|| unreadable("move", line))?,
            ["SKI", ..] => (next, None),
            _ => continue,
        };
        add_move(&mut tree, color, point);
        next = if color == Color::Black { Color::White } else { Color::Black };
    }
    if !lines.iter().any(|line| line.1 == "\\GE") {
        tree.problems.push(Problem::truncated(lines.len(), "the record is cut off before its last line, \\GE"));
    }
    Ok(tree)
}

fn play(words: &[&str], size: usize) -> Option<(Color, Option<(usize, usize)>)> {
    let [_, _, _, color, column, row] = words else { return None };
    let color = match *color {
        "1" => Color::Black,
        "2" => Color::White,
        _ => return None,
    };
    let coordinate = |word: &str| word.parse().ok().filter(|&line| line < size);
    Some((color, Some((coordinate(column)?, coordinate(row)?))))
}

/// The header's values by name, with those that are packed as `NAME:value,...` among them.
struct Header<'a> {
    fields: HashMap<&'a str, Line<'a>>,
}

impl<'a> Header<'a> {
    fn new(lines: &[Line<'a>]) -> Self {
        let mut fields = HashMap::new();
        for &(number, line) in lines {
            let Some((name, value)) = line.strip_prefix("\\[").and_then(|line| line.split_once('=')) else { continue };
            let value = value.trim_end_matches("\\]");
            fields.insert(name, (number, value));
            if name.contains("INFO") {
                let packed = value.split(',').filter_map(|field| field.split_once(':'));
                fields.extend(packed.map(|(name, value)| (name, (number, value))));
            } else if name == "GAMETAG" {
                let packed = value.split(',').filter_map(|field| field.trim().split_at_checked(1));
                fields.extend(packed.map(|(letter, value)| (letter, (number, value))));
            }
        }
        Self { fields }
    }

    /// The first of these fields that is not blank.
    fn get(&self, names: &[&str]) -> &'a str {
        let mut values = names.iter().filter_map(|name| self.fields.get(name)).map(|line| line.1.trim());
        values.find(|value| !value.is_empty()).unwrap_or_default()
    }

    fn tenths(&self, names: &[&str]) -> Option<String> {
        let tenths: i32 = self.get(names).parse().ok()?;
        Some((f64::from(tenths) / 10.0).to_string())
    }

    fn result(&self) -> String {
        let margin = self.tenths(&["ZIPSU", "GAMEZIPSU", "Z"]).unwrap_or_default();
        match self.get(&["GRLT", "W"]) {
            "0" => format!("B+{margin}"),
            "1" => format!("W+{margin}"),
            "3" => "B+R".into(),
            "4" => "W+R".into(),
            "7" => "B+T".into(),
            "8" => "W+T".into(),
            _ => self.get(&["GAMERESULT"]).into(),
        }
    }

    fn describe(&self, tree: &mut Tree) {
        tree.add_given("KM", &self.tenths(&["GONGJE", "GAMEGONGJE", "G"]).unwrap_or_default());
        for (name, rank, fields) in [("PB", "BR", ["GAMEBLACKNAME", "BID"]), ("PW", "WR", ["GAMEWHITENAME", "WID"])] {
            let player = self.get(&fields);
            let ranked = player.strip_suffix(')').and_then(|player| player.rsplit_once('('));
            let (player, level) = ranked.unwrap_or((player, ""));
            tree.add_given(name, player);
            tree.add_given(rank, level);
        }
        tree.add_given("RE", &self.result());
        add_date(tree, self.get(&["GDATE", "GAMEDATE", "C"]));
        tree.add_given("GN", self.get(&["GAMENAME", "GNAME"]));
        tree.add_given("PC", self.get(&["GAMEPLACE", "GPLC"]));
        tree.add_given("GC", self.get(&["GAMECOMMENT", "GCMT"]));
    }
}
