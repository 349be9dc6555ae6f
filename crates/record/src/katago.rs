//! KataGo's way of stating rules, in `RU` and in its GTP commands, and the switches of ours that it stands for.

use std::str::FromStr;

use anygo_rules::{Color, Compensation, Counting, Ko, Points, RuleSet, Rules, Settings};
use serde_json::{Value, json};

use crate::RecordError;
use crate::error::quote;

const KO: [(&str, Ko); 4] =
    [("SIMPLE", Ko::Basic), ("POSITIONAL", Ko::Positional), ("SITUATIONAL", Ko::Situational), ("SPIGHT", Ko::Spight)];
const SCORING: [(&str, Counting); 2] = [("AREA", Counting::Area), ("TERRITORY", Counting::Territory)];
const TAX: [(&str, Tax); 3] = [("NONE", Tax::None), ("SEKI", Tax::Seki), ("ALL", Tax::All)];
const BONUS: [(&str, Compensation); 3] =
    [("0", Compensation::None), ("N-1", Compensation::NLessOne), ("N", Compensation::N)];
const FLAG: [(&str, bool); 4] = [("true", true), ("false", false), ("1", true), ("0", false)];
/// The keys of the compact form, with the fields that they stand for. A key comes before any that begins it.
const COMPACT: [(&str, &str); 9] = [
    ("komi", "komi"),
    ("ko", "ko"),
    ("scoring", "scoring"),
    ("score", "scoring"),
    ("tax", "tax"),
    ("sui", "suicide"),
    ("button", "hasButton"),
    ("whb", "whiteHandicapBonus"),
    ("fpok", "friendlyPassOk"),
];

/// Which surrounded points do not score: none, the eyes in seki, or also two in every group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tax {
    None,
    Seki,
    All,
}

/// Rules as KataGo states them: by a name, as a JSON object, or as `koPOSITIONALscoreAREAtaxNONEsui1`.
///
/// ```
/// use anygo_record::KataGoRules;
/// use anygo_rules::Counting;
///
/// let rules: KataGoRules = "stone-scoring".parse()?;
/// assert_eq!(rules.settings().count, Some(Counting::Stones));
/// # Ok::<(), anygo_record::RecordError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KataGoRules {
    /// The rule set that was named, until a field is changed.
    named: Option<RuleSet>,
    ko: Ko,
    scoring: Counting,
    /// Left out, it follows the scoring.
    tax: Option<Tax>,
    suicide: bool,
    has_button: bool,
    bonus: Compensation,
    friendly_pass_ok: bool,
    komi: Option<Points>,
}

impl KataGoRules {
    /// What KataGo takes for the fields that are left out.
    const DEFAULT: Self = Self {
        named: None,
        ko: Ko::Positional,
        scoring: Counting::Area,
        tax: None,
        suicide: true,
        has_button: false,
        bonus: Compensation::None,
        friendly_pass_ok: false,
        komi: None,
    };

    /// The nearest that KataGo has to `rules`.
    pub fn of(rules: &Rules) -> Self {
        // Pass stones make territory come out as area does, less the handicap stones but one.
        let has_pass_stones = rules.count == Counting::Territory && rules.pass_stones;
        let tax = match rules.count {
            Counting::Stones => Tax::All,
            _ if rules.seki_points => Tax::None,
            _ => Tax::Seki,
        };
        Self {
            named: Some(rules.rule_set),
            ko: if KO.iter().any(|&(_, ko)| ko == rules.ko) { rules.ko } else { Ko::Positional },
            scoring: if rules.filling_costs() { Counting::Territory } else { Counting::Area },
            tax: Some(tax),
            suicide: rules.suicide,
            bonus: if has_pass_stones { Compensation::NLessOne } else { rules.compensation },
            friendly_pass_ok: !rules.filling_costs() && rules.disputes != anygo_rules::Disputes::None,
            ..Self::DEFAULT
        }
    }

    /// Changes one field, as `kata-set-rule` does.
    pub fn set(&mut self, field: &str, value: &str) -> Result<(), RecordError> {
        match field {
            "ko" => self.ko = choose(field, value, &KO)?,
            "scoring" | "score" => self.scoring = choose(field, value, &SCORING)?,
            "tax" => self.tax = Some(choose(field, value, &TAX)?),
            "suicide" => self.suicide = choose(field, value, &FLAG)?,
            "hasButton" => self.has_button = choose(field, value, &FLAG)?,
            "whiteHandicapBonus" => self.bonus = choose(field, value, &BONUS)?,
            "friendlyPassOk" => self.friendly_pass_ok = choose(field, value, &FLAG)?,
            "komi" => self.komi = Some(value.parse().map_err(|error| RecordError::new(format!("komi: {error}")))?),
            _ => return Err(RecordError::new(format!("KataGo's rules have no field \"{}\"", quote(field)))),
        }
        self.named = None;
        Ok(())
    }

    /// The nearest rule set, with every switch that KataGo's fields decide, and the komi if one was stated.
    ///
    /// Only the name `tromp-taylor` makes every stone stand. With the same fields KataGo takes dead stones off too.
    pub fn settings(&self) -> Settings {
        let count = if self.tax() == Tax::All { Counting::Stones } else { self.scoring };
        let nearest = match (count, self.ko) {
            (Counting::Stones, _) => RuleSet::MigMang,
            (Counting::Territory, _) => RuleSet::Japanese,
            (_, Ko::Situational) if self.suicide => RuleSet::NewZealand,
            (_, Ko::Situational) => RuleSet::AgaArea,
            _ => RuleSet::Chinese,
        };
        Settings {
            rules: Some(self.named.unwrap_or(nearest)),
            count: Some(count),
            ko: Some(self.ko),
            compensation: Some(self.bonus),
            suicide: Some(self.suicide),
            pass_stones: Some(false),
            seki_points: Some(self.tax() != Tax::Seki),
            komi: self.komi.map(|komi| [(Color::White, komi)].into()),
            ..Settings::default()
        }
    }

    /// What these rules have and [`KataGoRules::settings`] cannot say, so that a count may be a little off.
    pub fn unsupported(&self) -> Option<&'static str> {
        if self.has_button {
            return Some("a button");
        }
        (self.scoring == Counting::Territory && self.tax() == Tax::All).then_some("a group tax on territory")
    }

    /// The fields, as `kata-get-rules` prints them.
    pub fn to_json(&self) -> Value {
        json!({
            "friendlyPassOk": self.friendly_pass_ok,
            "hasButton": self.has_button,
            "ko": word(self.ko, &KO),
            "scoring": word(self.scoring, &SCORING),
            "suicide": self.suicide,
            "tax": word(self.tax(), &TAX),
            "whiteHandicapBonus": word(self.bonus, &BONUS),
        })
    }

    fn tax(&self) -> Tax {
        self.tax.unwrap_or(if self.scoring == Counting::Territory { Tax::Seki } else { Tax::None })
    }

    fn by_name(name: &str) -> Option<Self> {
        let area = Self { tax: Some(Tax::None), suicide: false, friendly_pass_ok: true, ..Self::DEFAULT };
        let chinese = Self { bonus: Compensation::N, ..area };
        let aga = Self { ko: Ko::Situational, bonus: Compensation::NLessOne, ..area };
        let japanese =
            Self { ko: Ko::Basic, scoring: Counting::Territory, tax: Some(Tax::Seki), friendly_pass_ok: false, ..area };
        let (named, rules) = match name.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "japanese" => (RuleSet::Japanese, japanese),
            "korean" => (RuleSet::Korean, japanese),
            "chinese" => (RuleSet::Chinese, Self { ko: Ko::Basic, ..chinese }),
            "chineseogs" | "chinesekgs" => (RuleSet::Chinese, chinese),
            "stonescoring" | "ancientarea" => (RuleSet::MigMang, Self { ko: Ko::Basic, tax: Some(Tax::All), ..area }),
            "ancientterritory" => (RuleSet::MigMang, Self { tax: Some(Tax::All), ..japanese }),
            "aga" | "bga" | "french" => (RuleSet::AgaArea, aga),
            "agabutton" => (RuleSet::AgaArea, Self { has_button: true, ..aga }),
            "nz" | "newzealand" => (RuleSet::NewZealand, Self { ko: Ko::Situational, suicide: true, ..area }),
            "tromptaylor" => (RuleSet::TrompTaylor, Self { suicide: true, friendly_pass_ok: false, ..area }),
            "goe" | "ing" => (RuleSet::Ing, Self { suicide: true, ..area }),
            _ => return None,
        };
        Some(Self { named: Some(named), ..rules })
    }

    fn from_json(text: &str) -> Result<Self, RecordError> {
        let fields: serde_json::Map<String, Value> = serde_json::from_str(text).map_err(RecordError::new)?;
        let mut rules = Self::DEFAULT;
        for (field, value) in &fields {
            rules.set(field, &value.as_str().map_or_else(|| value.to_string(), str::to_owned))?;
        }
        Ok(rules)
    }

    fn from_compact(text: &str) -> Result<Self, RecordError> {
        let (mut rules, mut rest) = (Self::DEFAULT, text);
        loop {
            let found = COMPACT.iter().find_map(|&(key, field)| Some((field, rest.strip_prefix(key)?)));
            let (field, after) =
                found.ok_or_else(|| RecordError::new(format!("\"{}\" names no rules of KataGo's", quote(text))))?;
            // Keys are in small letters, and values have none.
            let value;
            (value, rest) = after.split_at(after.find(|c: char| c.is_ascii_lowercase()).unwrap_or(after.len()));
            rules.set(field, value)?;
            if rest.is_empty() {
                return Ok(rules);
            }
        }
    }
}

impl FromStr for KataGoRules {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let text = text.trim();
        match Self::by_name(text) {
            Some(rules) => Ok(rules),
            None if text.starts_with('{') => Self::from_json(text),
            None => Self::from_compact(text),
        }
    }
}

fn choose<T: Copy>(field: &str, value: &str, choices: &[(&str, T)]) -> Result<T, RecordError> {
    let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(value.trim()));
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
        RecordError::new(format!("{field}: \"{}\" is none of {}", quote(value), words.join(", ")))
    })
}

fn word<T: PartialEq>(value: T, choices: &[(&'static str, T)]) -> Option<&'static str> {
    choices.iter().find(|(_, choice)| *choice == value).map(|&(word, _)| word)
}
