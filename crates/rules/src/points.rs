//! Exact numbers of points: scores, komi, bids and temperatures.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};
use std::str::FromStr;

use num_rational::Ratio;
use num_traits::{Signed, Zero};
use serde_json::Value;

use crate::{Reason, excerpt};

/// The largest number that input may name.
const MAX_INPUT: i128 = 100_000;
/// The largest denominator that input may have.
const MAX_DENOMINATOR: i128 = 10_000;
/// Longer runs of digits are out of range anyway, and could overflow on the way to saying so.
const MAX_DIGITS: usize = 18;

const VULGAR_FRACTIONS: [(char, &str); 9] = [
    ('½', "1/2"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
    ('⅝', "5/8"),
    ('⅞', "7/8"),
];

/// An exact number of points. It prints as a decimal where that ends, and else as a fraction.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[cfg_attr(feature = "schema", ts(type = "string"), schema(value_type = String))]
pub struct Points(Ratio<i128>);

/// Why a text is no number of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Malformed,
    TooLarge,
    TooFine,
    Ambiguous,
}

impl Points {
    /// No points.
    pub const ZERO: Self = Self::whole(0);

    /// A whole number of points.
    pub const fn whole(points: i64) -> Self {
        Self(Ratio::new_raw(points as i128, 1))
    }

    /// `numerator / denominator`; the denominator must not be 0.
    pub fn fraction(numerator: i64, denominator: i64) -> Self {
        Self(Ratio::new(numerator.into(), denominator.into()))
    }

    /// Reads a number as it prints, without the limits on input, which scores and averages can pass.
    pub fn from_printed(text: &str) -> Option<Self> {
        let (numerator, denominator) = match text.split_once('/') {
            Some((numerator, denominator)) => (numerator.parse().ok()?, denominator.parse().ok()?),
            None => {
                let (whole, places) = text.split_once('.').unwrap_or((text, ""));
                ([whole, places].concat().parse().ok()?, 10_i64.checked_pow(places.len().try_into().ok()?)?)
            }
        };
        (denominator > 0).then(|| Self::fraction(numerator, denominator))
    }

    /// Reads a JSON string or number.
    pub fn from_json(value: &Value) -> Result<Self, Reason> {
        match value {
            Value::String(text) => text.parse(),
            other => other.to_string().parse(),
        }
    }

    /// Whether this is 0.
    pub fn is_zero(self) -> bool {
        self.0.is_zero()
    }

    /// Whether this is more than 0.
    pub fn is_positive(self) -> bool {
        self.0.is_positive()
    }

    /// Whether this is a whole number.
    pub fn is_whole(self) -> bool {
        self.0.is_integer()
    }

    /// The size, without the sign.
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        *self.0.numer() as f64 / *self.0.denom() as f64
    }

    /// The largest multiple of `step` that is not above this. The step must be positive.
    pub fn floor_to(self, step: Self) -> Self {
        Self((self.0 / step.0).floor() * step.0)
    }

    /// The smallest multiple of `step` that is not below this. The step must be positive.
    pub fn ceil_to(self, step: Self) -> Self {
        -(-self).floor_to(step)
    }

    /// This number if its decimal ends, and else the nearest with four places that is not 0.
    pub fn to_decimal(self) -> Self {
        if self.has_finite_decimal() {
            return self;
        }
        let ten_thousandths = (self.0.abs() * 10_000).round().max(Ratio::from(1));
        Self(ten_thousandths / 10_000 * self.0.signum())
    }

    fn has_finite_decimal(self) -> bool {
        let mut rest = *self.0.denom() >> self.0.denom().trailing_zeros();
        while rest % 5 == 0 {
            rest /= 5;
        }
        rest == 1
    }
}

impl FromStr for Points {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        read(text).map(Self).map_err(|fault| {
            let text = excerpt(text);
            match fault {
                Fault::Malformed => Reason::NotANumber { text },
                Fault::TooLarge => Reason::NumberTooLarge { text, max: MAX_INPUT as usize },
                Fault::TooFine => Reason::DenominatorTooLarge { text, max: MAX_DENOMINATOR as usize },
                Fault::Ambiguous => Reason::AmbiguousComma { text },
            }
        })
    }
}

fn read(text: &str) -> Result<Ratio<i128>, Fault> {
    let mut text = text.trim().replace('−', "-");
    if !text.is_ascii() {
        for (glyph, fraction) in VULGAR_FRACTIONS {
            text = text.replace(glyph, &format!(" {fraction}"));
        }
    }
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let size = if unsigned.contains('/') { read_fraction(unsigned) } else { read_decimal(unsigned) }?;
    if size > Ratio::from(MAX_INPUT) {
        return Err(Fault::TooLarge);
    }
    if *size.denom() > MAX_DENOMINATOR {
        return Err(Fault::TooFine);
    }
    Ok(if text.starts_with('-') { -size } else { size })
}

fn read_fraction(text: &str) -> Result<Ratio<i128>, Fault> {
    let (above, below) = text.split_once('/').ok_or(Fault::Malformed)?;
    let (whole, above) = above.trim().split_once(char::is_whitespace).unwrap_or(("0", above));
    match read_digits(below.trim(), Fault::TooFine)? {
        0 => Err(Fault::Malformed),
        below => {
            let part = Ratio::new(read_digits(above.trim(), Fault::TooLarge)?, below);
            Ok(part + read_digits(whole, Fault::TooLarge)?)
        }
    }
}

fn read_decimal(text: &str) -> Result<Ratio<i128>, Fault> {
    // JSON writers put very large and very small numbers with an exponent.
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse::<i16>().map_err(|_| Fault::Malformed)?),
        None => (text, 0),
    };
    let (whole, places) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if whole.is_empty() && places.is_empty() {
        return Err(Fault::Malformed);
    }
    let significant = places.trim_end_matches('0');
    let units = read_digits(&format!("0{whole}"), Fault::TooLarge)?;
    let part = read_digits(&format!("0{significant}"), Fault::TooFine)?;
    if mantissa.contains(',') && places.len() == 3 && (1..1000).contains(&units) {
        return Err(Fault::Ambiguous);
    }
    if significant.len() > MAX_DIGITS {
        return Err(Fault::TooFine);
    }
    let number = Ratio::new(part, 10_i128.pow(significant.len() as u32)) + units;
    match exponent {
        0 => Ok(number),
        _ if number > Ratio::from(MAX_INPUT) || exponent > 9 => Err(Fault::TooLarge),
        ..-9 => Err(Fault::TooFine),
        _ => Ok(number * Ratio::from(10).pow(exponent.into())),
    }
}

fn read_digits(digits: &str, if_too_long: Fault) -> Result<i128, Fault> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::Malformed);
    }
    if digits.trim_start_matches('0').len() > MAX_DIGITS {
        return Err(if_too_long);
    }
    digits.parse().map_err(|_| if_too_long)
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (numerator, denominator) = (self.0.numer().abs(), *self.0.denom());
        let digits = if self.has_finite_decimal() {
            let mut digits = (numerator / denominator).to_string();
            let mut rest = numerator % denominator;
            if rest != 0 {
                digits.push('.');
            }
            while rest != 0 {
                digits.push(char::from(b'0' + (rest * 10 / denominator) as u8));
                rest = rest * 10 % denominator;
            }
            digits
        } else {
            format!("{numerator}/{denominator}")
        };
        formatter.pad_integral(!self.0.is_negative(), "", &digits)
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl serde::Serialize for Points {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Points {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl From<usize> for Points {
    fn from(count: usize) -> Self {
        Self(Ratio::from(count as i128))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Points {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<usize> for Points {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0 * times as i128)
    }
}

impl Div<usize> for Points {
    type Output = Self;

    fn div(self, shares: usize) -> Self {
        Self(self.0 / shares as i128)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Points {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        let cases = [
            ("6.5", "6.5"),
            (" 6,5 ", "6.5"),
            ("6½", "6.5"),
            ("-½", "-0.5"),
            ("2 1/3", "7/3"),
            ("-2 1/3", "-7/3"),
            ("−1", "-1"),
            ("+.25", "0.25"),
            ("7.", "7"),
            ("0,125", "0.125"),
            ("1/16", "0.0625"),
            ("1e2", "100"),
            ("-0", "0"),
            ("6.50000000000000000000000000000000000000000000", "6.5"),
            ("100000", "100000"),
            ("1/10000", "0.0001"),
        ];
        for (typed, shown) in cases {
            assert_eq!(typed.parse::<Points>().map(|points| points.to_string()), Ok(shown.into()), "{typed}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let tiny = format!("0.{}1", "0".repeat(60));
        let cases = [
            ("", Fault::Malformed),
            (".", Fault::Malformed),
            ("NaN", Fault::Malformed),
            ("--1", Fault::Malformed),
            ("1/0", Fault::Malformed),
            ("1.5/2", Fault::Malformed),
            ("1,000", Fault::Ambiguous),
            ("100000.5", Fault::TooLarge),
            ("1e300", Fault::TooLarge),
            ("999999999999999999999999999999999999999999999", Fault::TooLarge),
            ("1/10001", Fault::TooFine),
            ("0.33333", Fault::TooFine),
            ("1e-300", Fault::TooFine),
            (&tiny, Fault::TooFine),
        ];
        for (typed, fault) in cases {
            assert_eq!(read(typed), Err(fault), "{typed}");
        }
    }

    #[test]
    fn a_rounded_margin_keeps_its_winner() {
        assert_eq!(Points::fraction(2, 3).to_decimal().to_string(), "0.6667");
        assert_eq!(Points::fraction(-1, 300_000).to_decimal().to_string(), "-0.0001");
    }
}
