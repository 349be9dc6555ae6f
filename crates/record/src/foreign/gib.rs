//! Tygem's GIB: a header of `\[NAME=value\]` lines, then a line for each move.

use std::collections::HashMap;

use anygo_rules::{Color, Points};

use super::gib_commentary::{self, Remark};
use super::{Line, Turn, add_branch, add_date, add_move, board_size, skipped_move, unreadable};
use crate::tree::NodeId;
use crate::{Assumption, Problem, RecordError, Tree};

pub(super) fn read(all: &[Line<'_>]) -> Result<Tree, RecordError> {
    let (lines, rest) =
        all.split_at(all.iter().position(|line| matches!(line.1, "\\GE" | "\\RS")).unwrap_or(all.len()));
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

    let first = if handicap > 1 { Color::White } else { Color::Black };
    let game = moves(lines, size, first)?;
    let (remarks, others) = gib_commentary::read(rest);
    let mut diagrams = Vec::new();
    let mut comments = vec![String::new(); game.len() + 1];
    for Remark { after, text, diagram } in &remarks {
        let line = moves(diagram, size, first).unwrap_or_else(|error| {
            let message = format!("{error}, so its diagram was skipped");
            tree.problems.push(Problem { message, ..Problem::truncated(0, "") });
            Vec::new()
        });
        match line.iter().zip(&game).take_while(|(one, other)| one == other).count() {
            shared if shared < line.len() => diagrams.push((shared, line, text)),
            _ => comments[game.len().min(*after)] += text,
        }
    }
    tree.add_given("C", &comments[0]);
    for (&(color, point), comment) in game.iter().zip(&comments[1..]) {
        add_move(&mut tree, color, point);
        tree.add_given("C", comment);
    }
    for (shared, line, text) in diagrams {
        line[shared..].iter().fold(shared as NodeId, |parent, &turn| add_branch(&mut tree, parent, game.len(), turn));
        tree.add_given("C", text);
    }

    if let Some(undo) = lines.iter().find(|line| line.1.starts_with("WIT ")) {
        tree.problems
            .push(Problem::syntax(undo.0, "a move was taken back here, and the record is read as if it was not"));
    }
    tree.problems.extend(others.into_iter().find(|line| has_move(line.1)).map(skipped_move));
    if rest.first().is_none_or(|line| line.1 != "\\GE") {
        tree.problems.push(Problem::truncated(lines.len(), "the record is cut off before its last line, \\GE"));
    }
    Ok(tree)
}

/// The moves of the game or of a diagram.
fn moves(lines: &[Line<'_>], size: usize, first: Color) -> Result<Vec<Turn>, RecordError> {
    let mut moves: Vec<Turn> = Vec::new();
    for &line in lines {
        let words: Vec<&str> = line.1.split_whitespace().take(6).collect();
        let turn = match words[..] {
            // A lost line end has joined two moves.
            ["STO" | "SKI", ..] if has_move(&line.1[3..]) => None,
            ["STO", ..] => play(&words, size),
            // A pass does not say whose it is.
            ["SKI", ..] => Some(match moves.last() {
                Some((Color::Black, _)) => (Color::White, None),
                Some(_) => (Color::Black, None),
                None => (first, None),
            }),
            _ if has_move(line.1) && !line.1.starts_with("\\[") => None,
            _ => continue,
        };
        moves.push(turn.ok_or_else(|| unreadable("move", line))?);
    }
    Ok(moves)
}

fn has_move(line: &str) -> bool {
    let line = line.to_ascii_uppercase();
    line.contains("STO 0 ") || line.contains("SKI 0 ")
}

fn play(words: &[&str], size: usize) -> Option<Turn> {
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

    fn tenths(&self, names: &[&str]) -> Option<Points> {
        Some(Points::fraction(self.get(names).parse::<i32>().ok()?.into(), 10))
    }

    /// `GONGJE` is what Black gives, in tenths. `DUM` is what White gives, in whole points.
    fn add_komi(&self, tree: &mut Tree) {
        let mut komi = self.tenths(&["GONGJE", "GAMEGONGJE", "G"]);
        if let Some(dum) = self.get(&["DUM", "GAMEDUM", "D"]).parse::<i16>().ok().filter(|&dum| dum != 0) {
            let net = komi.unwrap_or_default() - Points::fraction(dum.into(), 1);
            tree.assumptions.push(Assumption::komi(net, format_args!("Tygem's DUM:{dum} is read as reverse komi")));
            komi = Some(net);
        }
        tree.add_list("KM", komi.map(|komi| komi.to_string()));
    }

    fn result(&self) -> String {
        let margin = self.tenths(&["ZIPSU", "GAMEZIPSU", "Z"]).map(|margin| margin.to_string()).unwrap_or_default();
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
        self.add_komi(tree);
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
