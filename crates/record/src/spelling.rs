//! How servers, editors and people spell komi, results, rules and handicaps.

use anygo_rules::{Color, Points, RuleSet};

use crate::KataGoRules;
use crate::numerals::{self, amount};

/// What opens a remark in a result.
pub(crate) const REMARK: [char; 2] = ['(', '{'];

/// Who wrote a record, where that changes what its numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// Our own numbers are always points.
    Anygo,
    /// Fox writes komi in hundredths, and under Chinese rules counts in stones, which are worth two points.
    Fox {
        chinese: bool,
    },
    Other,
}

/// Something that a record states, with any amount in points.
pub(crate) struct Stated<T> {
    pub(crate) value: T,
    /// Whether the record has it in stones, as only Chinese counting does.
    pub(crate) in_stones: bool,
}

impl<T> From<T> for Stated<T> {
    fn from(value: T) -> Self {
        Self { value, in_stones: false }
    }
}

/// The komi that a value of `KM` states.
pub(crate) fn komi(text: &str, dialect: Dialect) -> Option<Stated<Points>> {
    if let (Dialect::Anygo, Ok(komi)) = (dialect, text.parse::<Points>()) {
        return Some(komi.into());
    }
    let whole = narrow(text);
    // A remark often gives the same komi in the other unit.
    let text = whole.split(REMARK).find(|part| !part.trim().is_empty())?.trim();
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let mut komi = match (text.parse(), text.parse::<f64>()) {
        (Ok(exact), _) => exact,
        // A program that holds komi as a float may write its rounding error too.
        (_, Ok(float)) => format!("{float:.4}").parse().ok()?,
        _ => match amount(&numerals::spell_out(text)) {
            Some(amount) => amount.is_alone.then_some(amount.size)?,
            None => has(&["none", "no komi", "なし", "無", "无", "不贴", "不貼", "없"]).then_some(Points::ZERO)?,
        },
    };
    let mut in_stones = has(&["子", "stone", "zi"]) || ["2.75", "3.25", "3.75"].contains(&komi.to_string().as_str());
    if let Ok(whole) = komi.to_string().parse::<i64>() {
        let least = if matches!(dialect, Dialect::Fox { .. }) { 25 } else { 250 };
        if whole % 25 == 0 && (least..=950).contains(&whole.abs()) {
            komi = Points::fraction(whole, 100);
            in_stones = whole.abs() <= 400 && (whole % 50 != 0 || dialect == Dialect::Fox { chinese: true });
        }
    }
    if in_stones {
        komi = komi * 2;
    }
    // Reverse komi is Black's.
    let is_reverse =
        ["逆", "reverse", "倒贴", "倒貼", "白贴", "白貼", "负", "負", "역덤"].iter().any(|word| whole.contains(word));
    let komi = if is_reverse { -komi.abs() } else { komi };
    // Doubling, or a half, may have taken it past the limits, and then a saved game would not open.
    Some(Stated { value: komi.to_string().parse().ok()?, in_stones })
}

/// The result as FF[4] spells it, or `None` if it is no result that we know.
pub(crate) fn result(text: &str, komi: Option<Points>, dialect: Dialect) -> Option<Stated<String>> {
    if dialect == Dialect::Anygo && ["black+", "white+"].iter().any(|winner| text.starts_with(winner)) {
        // Among more than two colours, winners have their full names.
        return Some(text.to_owned().into());
    }
    let text = narrow(text);
    let text = text.trim();
    if ["0", "0.0", "draw", "jigo", "tie", "d", "="].contains(&text) {
        return Some("0".to_owned().into());
    }
    let short = text.split_once('+').and_then(|(winner, how)| match winner.trim() {
        "b" | "black" | "黑" | "黒" | "흑" => Some(('B', without_remark(how))),
        "w" | "white" | "白" | "백" => Some(('W', without_remark(how))),
        _ => None,
    });
    let Some((winner, how)) = short else { return result_in_words(text, komi) };
    let how = match how.chars().next() {
        None => String::new(),
        Some(letter @ ('r' | 't' | 'f')) => letter.to_ascii_uppercase().into(),
        Some(_) => match reason(how) {
            Some(reason) => reason.into(),
            None => {
                let margin = how.parse().ok().or_else(|| Some(amount(how)?.size))?;
                return Some(win(winner, margin, names_stones(how) || is_in_stones(margin, komi, dialect)));
            }
        },
    };
    Some(format!("{winner}+{how}").into())
}

fn win(winner: char, margin: Points, in_stones: bool) -> Stated<String> {
    Stated { value: format!("{winner}+{}", if in_stones { margin * 2 } else { margin }), in_stones }
}

fn names_stones(text: &str) -> bool {
    text.contains('子') || text.contains("zi")
}

/// Black's lead in a result as FF[4] spells it, if the game was counted and had two colours.
pub fn lead(result: &str) -> Option<Points> {
    match result.split_once('+') {
        Some(("B", margin)) => margin.parse().ok(),
        Some(("W", margin)) => margin.parse().ok().map(|margin: Points| -margin),
        _ => (result == "0").then_some(Points::ZERO),
    }
}

/// What follows the `+` of a result, less a remark such as "(moves after 200 not known)".
fn without_remark(how: &str) -> &str {
    let how = how.trim();
    let is_margin = |remark: &str| remark.trim_end_matches([')', '}']).parse::<Points>().is_ok();
    match how.split_once(REMARK) {
        Some(("", remark)) if reason(remark).is_some() || is_margin(remark) => how,
        Some((before, _)) => before.trim_end(),
        None => how,
    }
}

/// A margin in points ends in a quarter only if the komi does.
fn is_in_stones(margin: Points, komi: Option<Points>, dialect: Dialect) -> bool {
    let is_quarter = |points: Points| (points * 4).is_whole() && !(points * 2).is_whole();
    match dialect {
        Dialect::Anygo => false,
        Dialect::Fox { chinese: true } if komi.is_none_or(Points::is_whole) => true,
        _ => is_quarter(margin) && !komi.is_some_and(is_quarter),
    }
}

/// The result that a sentence in English, Chinese, Japanese or Korean gives.
pub(crate) fn result_in_words(text: &str, komi: Option<Points>) -> Option<Stated<String>> {
    let text = narrow(text);
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    if has(&["void", "no result", "無勝負", "无胜负", "무효"]) {
        return Some("Void".to_owned().into());
    }
    if has(&["jigo", "draw", "持碁", "ジゴ", "和棋", "무승부"]) {
        return Some("0".to_owned().into());
    }
    let first = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    let wins = first(&["win", "won", "胜", "勝", "승"]);
    let loses = first(&["lose", "lost", "resigns", "resigned", "负", "負", "패"]);
    let (verb, is_winner) = wins.map(|at| (at, true)).into_iter().chain(loses.map(|at| (at, false))).min()?;
    let black = ["black", "b wins", "黑", "黒", "흑"].map(|word| (word, true));
    let white = ["white", "w wins", "白", "백"].map(|word| (word, false));
    let mentions = |(word, is_black)| text.match_indices(word).map(move |(at, _)| (at, is_black));
    // The verb speaks of the last colour before it, or else of the first after it.
    let colors = black.into_iter().chain(white).flat_map(mentions);
    let (at, is_black) = colors.min_by_key(|&(at, _)| (at > verb, at.abs_diff(verb)))?;
    // What comes before that colour is the number of moves, or the komi.
    let rest = &text[at..];
    let winner = if is_black == is_winner { 'B' } else { 'W' };
    let margin = amount(rest).or_else(|| amount(&numerals::spell_out(rest.split_once(" by ")?.1)));
    Some(match (reason(rest), margin) {
        (None, Some(numerals::Amount { size, .. })) => {
            win(winner, size, rest.contains('子') || is_in_stones(size, komi, Dialect::Other))
        }
        (reason, _) => format!("{winner}+{}", reason.unwrap_or_default()).into(),
    })
}

fn reason(text: &str) -> Option<&'static str> {
    let reasons: [(&str, &[&str]); 3] = [
        ("R", &["resign", "中押", "中盘", "中盤", "불계"]),
        ("T", &["time", "时间", "超时", "時間", "시간"]),
        ("F", &["forfeit", "default", "不戦", "不战", "反則", "기권", "반칙"]),
    ];
    reasons.into_iter().find(|(_, words)| words.iter().any(|word| text.contains(word))).map(|(letter, _)| letter)
}

/// The text in small letters, with the full-width forms of East Asian text made ASCII.
fn narrow(text: &str) -> String {
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '\u{2212}' => '-',
        _ => c,
    };
    text.chars().map(narrow).flat_map(char::to_lowercase).collect()
}

/// The rules that a value of `RU` states in KataGo's way. A name that others use too means what it does to them.
pub(crate) fn katago_rules(text: &str) -> Option<KataGoRules> {
    let rules: KataGoRules = text.parse().ok()?;
    (text.parse::<RuleSet>().is_err() && !text.eq_ignore_ascii_case("bga")).then_some(rules)
}

/// The rule set that a value of `RU` names.
pub(crate) fn rule_set(text: &str) -> Option<RuleSet> {
    if let Ok(set) = text.parse() {
        return Some(set);
    }
    let text = narrow(text);
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).collect();
    let has = |names: &[&str]| {
        names.iter().any(|name| if name.is_ascii() { words.contains(name) } else { text.contains(name) })
    };
    Some(match () {
        // Both counted stones, which is territory less two points for each group.
        () if has(&["tang", "ancient"]) || has(&["old"]) && has(&["chinese"]) => RuleSet::MigMang,
        () if has(&["aga", "american", "bga", "british"]) && has(&["area"]) => RuleSet::AgaArea,
        () if has(&["aga", "american", "bga", "british"]) => RuleSet::AgaTerritory,
        () if has(&["french", "ffg"]) => RuleSet::AgaArea,
        () if has(&["japanese", "japan", "jpn", "jp", "日本", "일본", "数目", "數目"]) => RuleSet::Japanese,
        () if has(&["chinese", "china", "chn", "cn", "中国", "中國", "중국", "数子", "數子"]) => {
            RuleSet::Chinese
        }
        () if has(&["korean", "korea", "kor", "kr", "한국", "韩国", "韓国"]) => RuleSet::Korean,
        () if has(&["nz", "zealand", "newzealand"]) => RuleSet::NewZealand,
        () if has(&["goe", "ing", "sst", "应氏", "應氏"]) => RuleSet::Ing,
        () if has(&["tromp", "tromptaylor", "tt"]) => RuleSet::TrompTaylor,
        // Programs derived from KataGo add fields of their own.
        () if text.contains("scorearea") => RuleSet::Chinese,
        () if text.contains("scoreterritory") => RuleSet::Japanese,
        () => return None,
    })
}

/// The value of `RU` for a rule set: the one that FF[4] lays down, where it has one.
pub(crate) fn rule_set_value(set: RuleSet) -> &'static str {
    match set {
        RuleSet::Japanese => "Japanese",
        RuleSet::Chinese => "Chinese",
        RuleSet::Korean => "Korean",
        RuleSet::AgaTerritory => "AGA",
        RuleSet::AgaArea => "AGA (Area)",
        RuleSet::NewZealand => "NZ",
        RuleSet::Ing => "GOE",
        RuleSet::TrompTaylor => "Tromp-Taylor",
        _ => set.name(),
    }
}

/// The number that a value of `HA` begins with.
pub(crate) fn handicap(text: &str) -> Option<usize> {
    narrow(text).trim().split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The colour that a value of `PL` names. FF[1] numbers them.
pub(crate) fn player(text: &str) -> Option<Color> {
    match text.trim().to_lowercase().as_str() {
        "b" | "1" | "black" => Some(Color::Black),
        "w" | "2" | "white" => Some(Color::White),
        _ => None,
    }
}
