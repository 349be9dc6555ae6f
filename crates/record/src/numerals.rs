//! Amounts in Chinese and Japanese numerals, such as 五目半 and 一又四分之三子.

const DIGITS: &str = "〇一二三四五六七八九";
/// What follows an amount. Other numerals are parts of names and ranks.
const UNITS: [char; 6] = ['目', '子', '点', '點', '又', '分'];
/// Enough for 三百六十一.
const LONGEST: usize = 5;

/// `text` with its amounts in digits, and "4分之3" turned into "3/4".
pub(crate) fn to_digits(text: &str) -> String {
    let (mut out, mut run) = (String::new(), Vec::new());
    for character in text.chars() {
        if worth(character).is_some() {
            run.push(character);
            continue;
        }
        if UNITS.contains(&character) && (1..=LONGEST).contains(&run.len()) {
            out += &value(&run).to_string();
        } else {
            out.extend(&run);
        }
        run.clear();
        out.push(character);
    }
    out.extend(run);
    let Some((before, after)) = out.split_once("分之") else { return out };
    let head = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let tail = after.trim_start_matches(|c: char| c.is_ascii_digit());
    format!("{head}{}/{}{tail}", &after[..after.len() - tail.len()], &before[head.len()..])
}

fn worth(numeral: char) -> Option<usize> {
    match numeral {
        '零' => Some(0),
        '两' | '兩' => Some(2),
        '十' => Some(10),
        '百' => Some(100),
        _ => DIGITS.chars().position(|digit| digit == numeral),
    }
}

fn value(numerals: &[char]) -> usize {
    let (mut total, mut digits) = (0, 0);
    for worth in numerals.iter().copied().filter_map(worth) {
        if worth < 10 {
            digits = digits * 10 + worth;
        } else {
            total += std::mem::take(&mut digits).max(1) * worth;
        }
    }
    total + digits
}
