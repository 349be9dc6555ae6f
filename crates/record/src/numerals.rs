//! Amounts as people write them, such as 五目半, 一又四分之三子, 6집반 and "six and a half".

use anygo_rules::Points;

const DIGITS: [&str; 10] = ["〇零", "一壹", "二两兩贰貳", "三叁參", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"];
/// Beside one of these, numerals are an amount. Elsewhere they may be parts of names and ranks.
const BEFORE: [char; 4] = ['之', '又', '点', '點'];
const AFTER: [char; 7] = ['目', '子', '点', '點', '又', '分', '半'];
/// Enough for 三百六十一.
const LONGEST: usize = 5;
const ENGLISH: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                       sixteen seventeen eighteen nineteen twenty";
const KOREAN: [&str; 2] = ["한 두 세 네 다섯 여섯 일곱 여덟 아홉 열", "일 이 삼 사 오 육 칠 팔 구 십"];
const GLYPHS: [(&str, &str); 3] = [("½", " 1/2"), ("¼", " 1/4"), ("¾", " 3/4")];

/// The first amount in a phrase.
pub(crate) struct Amount {
    pub(crate) size: Points,
    /// Whether no other number follows it.
    pub(crate) is_alone: bool,
}

/// The first amount in a phrase in small letters, with the half of "6目半" or the fraction of "3又3/4子".
pub(crate) fn amount(text: &str) -> Option<Amount> {
    let text = to_digits(text, false);
    let text = GLYPHS.iter().fold(text, |text, (glyph, fraction)| text.replace(glyph, fraction));
    // 五分 after 目 is five tenths.
    let text = decimal_points(&fractions(&text)).replace("目5分", "目半");
    let half = text.contains(['半', '반']).then(|| Points::fraction(1, 2));
    let Some(start) = text.find(|c: char| c.is_ascii_digit()) else {
        return half.map(|size| Amount { size, is_alone: true });
    };
    let numbers = text.split(|c: char| !c.is_ascii_digit() && !".,/".contains(c));
    let numbers = numbers.filter(|number| number.contains(|c: char| c.is_ascii_digit()));
    let mut numbers = numbers.map(|number| number.trim_end_matches(['.', ',', '/'])).peekable();
    let first = numbers.next()?;
    let is_fraction = |number: &&str| number.contains('/') && !first.contains(['/', '.', ',']);
    let part = numbers.next_if(is_fraction).map_or(Ok(half.unwrap_or_default()), str::parse).ok()?;
    let size = first.parse::<Points>().ok()? + part;
    let size = if text[..start].trim_end_matches('.').ends_with('-') { -size } else { size };
    Some(Amount { size, is_alone: numbers.next().is_none() })
}

/// A phrase in small letters that is known to be about an amount, with every number word in digits.
pub(crate) fn spell_out(text: &str) -> String {
    let word = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        let meaning = match word {
            "half" => "半".into(),
            "quarter" | "quarters" => "/4".into(),
            "point" => "点".into(),
            "minus" => "-".into(),
            _ => ENGLISH.split(' ').position(|known| known == word).map_or(word.into(), |number| number.to_string()),
        };
        meaning + &piece[word.len()..]
    };
    let mut text: String = text.split_inclusive(|c: char| !c.is_ascii_alphabetic()).map(word).collect();
    for (joined, number) in
        [("1 半", "半"), ("1-半", "半"), ("a /4", "1/4"), (" /4", "/4"), ("-/4", "/4"), (" 点 ", "点")]
    {
        text = text.replace(joined, number);
    }
    for (number, word) in KOREAN.iter().flat_map(|words| (1..).zip(words.split(' '))) {
        // Ten stays apart from what follows, so that sixteen is not taken for six.
        let units: &[&str] = if number == 10 { &[""] } else { &["집", " 집", "호"] };
        text = units.iter().fold(text, |text, unit| text.replace(&format!("{word}{unit}"), &format!(" {number} ")));
    }
    to_digits(&text.replace("- ", "-"), true)
}

/// `text` with Chinese and Japanese numerals in digits: `all` of them, or those beside a word of measure.
fn to_digits(text: &str, all: bool) -> String {
    let (mut out, mut run) = (String::new(), Vec::new());
    for character in text.chars().chain([' ']) {
        if worth(character).is_some() {
            run.push(character);
            continue;
        }
        if (1..=LONGEST).contains(&run.len()) && (all || out.ends_with(BEFORE) || AFTER.contains(&character)) {
            out += &digits(&run);
        } else {
            out.extend(&run);
        }
        run.clear();
        out.push(character);
    }
    out
}

/// Turns "4分之3" and "4分の3" into "3/4".
fn fractions(text: &str) -> String {
    let Some((before, after)) = text.split_once("分之").or_else(|| text.split_once("分の")) else {
        return text.into();
    };
    let head = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let tail = after.trim_start_matches(|c: char| c.is_ascii_digit());
    format!("{head}{}/{}{tail}", &after[..after.len() - tail.len()], &before[head.len()..])
}

/// Turns "6点5" into "6.5". Without a digit on each side, 点 is a point of the board.
fn decimal_points(text: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    match text.split_once(['点', '點', '점']) {
        Some((whole, rest)) if whole.ends_with(is_digit) && rest.starts_with(is_digit) => format!("{whole}.{rest}"),
        _ => text.into(),
    }
}

fn worth(numeral: char) -> Option<usize> {
    match numeral {
        '十' | '拾' => Some(10),
        '百' => Some(100),
        _ => DIGITS.iter().position(|forms| forms.contains(numeral)),
    }
}

fn digits(numerals: &[char]) -> String {
    let worths = || numerals.iter().copied().filter_map(worth);
    if worths().all(|worth| worth < 10) {
        return worths().map(|digit| digit.to_string()).collect();
    }
    let (mut total, mut units) = (0, 0);
    for worth in worths() {
        if worth < 10 {
            units = worth;
        } else {
            total += std::mem::take(&mut units).max(1) * worth;
        }
    }
    (total + units).to_string()
}
