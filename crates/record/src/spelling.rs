//! How servers, editors and people spell komi, results, rules and handicaps.

use anygo_rules::{Color, Points, RuleSet};

use crate::numerals;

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

/// Komi in points.
pub(crate) fn komi(text: &str, dialect: Dialect) -> Option<Points> {
    if let (Dialect::Anygo, Ok(komi)) = (dialect, text.parse()) {
        return Some(komi);
    }
    let text = narrow(text);
    if ["none", "no komi", "なし", "无", "없음"].contains(&text.trim()) {
        return Some(Points::ZERO);
    }
    let mut komi = match (text.parse(), text.trim().parse::<f64>()) {
        (Ok(exact), _) => exact,
        // A program that holds komi as a float may write its rounding error too.
        (_, Ok(float)) => format!("{float:.4}").parse().ok()?,
        _ => amount(&text)?,
    };
    let mut in_stones = text.contains('子') || ["2.75", "3.25", "3.75"].contains(&komi.to_string().as_str());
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
    let komi = if text.contains('逆') || text.contains("reverse") { -komi.abs() } else { komi };
    // Doubling, or a half, may have taken it past the limits, and then a saved game would not open.
    komi.to_string().parse().ok()
}

/// The result as FF[4] spells it, or `None` if it is no result that we know.
pub(crate) fn result(text: &str, komi: Option<Points>, dialect: Dialect) -> Option<String> {
    if dialect == Dialect::Anygo && ["black+", "white+"].iter().any(|winner| text.starts_with(winner)) {
        // Among more than two colours, winners have their full names.
        return Some(text.into());
    }
    let text = narrow(text);
    let text = text.trim();
    if ["0", "0.0", "draw", "jigo", "tie", "d", "="].contains(&text) {
        return Some("0".into());
    }
    let short = text.split_once('+').and_then(|(winner, how)| match winner.trim() {
        "b" | "black" => Some(('B', without_remark(how))),
        "w" | "white" => Some(('W', without_remark(how))),
        _ => None,
    });
    let Some((winner, how)) = short else { return result_in_words(text) };
    let how = match how.chars().next() {
        None => String::new(),
        Some(letter @ ('r' | 't' | 'f')) => letter.to_ascii_uppercase().into(),
        Some(_) => match reason(how) {
            Some(reason) => reason.into(),
            None => {
                let margin = how.parse().ok().or_else(|| amount(how))?;
                let in_stones = how.contains('子') || how.contains("zi") || is_in_stones(margin, komi, dialect);
                if in_stones { margin * 2 } else { margin }.to_string()
            }
        },
    };
    Some(format!("{winner}+{how}"))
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
pub(crate) fn result_in_words(text: &str) -> Option<String> {
    let text = narrow(text);
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    if has(&["void", "no result", "無勝負", "无胜负", "무효"]) {
        return Some("Void".into());
    }
    if has(&["jigo", "draw", "持碁", "ジゴ", "和棋", "무승부"]) {
        return Some("0".into());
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
    let margin = amount(rest).map(|margin| if rest.contains('子') { margin * 2 } else { margin });
    let how = reason(rest).map(String::from).or_else(|| margin.map(|margin| margin.to_string()));
    Some(format!("{}+{}", if is_black == is_winner { 'B' } else { 'W' }, how.unwrap_or_default()))
}

fn reason(text: &str) -> Option<&'static str> {
    let reasons: [(&str, &[&str]); 3] = [
        ("R", &["resign", "中押", "中盘", "中盤", "불계"]),
        ("T", &["time", "时间", "超时", "時間", "시간"]),
        ("F", &["forfeit", "default", "不戦", "不战", "反則", "기권", "반칙"]),
    ];
    reasons.into_iter().find(|(_, words)| words.iter().any(|word| text.contains(word))).map(|(letter, _)| letter)
}

/// The first number in a phrase, with the half of "6目半" or the fraction of "3又3/4子".
fn amount(text: &str) -> Option<Points> {
    let text = &numerals::to_digits(text);
    let half = text.contains(['半', '반']).then(|| Points::fraction(1, 2));
    let Some(digit) = text.find(|c: char| c.is_ascii_digit()) else { return half };
    let number = text[digit - usize::from(text[..digit].ends_with('-'))..].replace('又', " ");
    let end = number.find(|c: char| !c.is_ascii_digit() && !"-.,/ ½".contains(c)).unwrap_or(number.len());
    let number: Points = number[..end].trim_end_matches(['.', ',', ' ']).parse().ok()?;
    Some(half.map_or(number, |half| number + half))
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
        () if has(&["japanese", "japan", "jpn", "jp", "日本"]) => RuleSet::Japanese,
        () if has(&["chinese", "china", "chn", "cn", "中国", "中國"]) => RuleSet::Chinese,
        () if has(&["korean", "korea", "kor", "kr", "한국", "韩国", "韓国"]) => RuleSet::Korean,
        () if has(&["nz", "zealand", "newzealand"]) => RuleSet::NewZealand,
        () if has(&["goe", "ing", "sst", "应氏", "應氏"]) => RuleSet::Ing,
        () if has(&["tromp", "tromptaylor", "tt"]) => RuleSet::TrompTaylor,
        // KataGo spells out its switches.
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
