//! Reads the values in settings and requests, as leniently as is unambiguous. An error is the cause, in words.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::Value;

use crate::{Color, excerpt};

/// The name of a field or request in its one spelling.
pub fn key(name: &str) -> String {
    name.trim().to_lowercase().replace('-', "_")
}

/// A string's text, or any other value as it is written.
pub fn text(value: &Value) -> Cow<'_, str> {
    value.as_str().map_or_else(|| value.to_string().into(), Cow::from)
}

/// A whole number that is not negative, given as a number or a string.
pub fn whole_number(value: &Value) -> Result<usize, String> {
    let text = text(value);
    let digits = text.trim();
    let number = digits.strip_suffix(".0").unwrap_or(digits).parse();
    number.map_err(|_| format!("expected a whole number, not {:?}", excerpt(&text)))
}

/// `yes`, `no`, or a Boolean.
pub fn yes_or_no(value: &Value) -> Result<bool, String> {
    match key(&text(value)).as_str() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        other => Err(format!("expected yes or no, not {:?}", excerpt(other))),
    }
}

/// The name of a colour.
pub fn color(value: &Value) -> Result<Color, String> {
    text(value).parse::<Color>().map_err(|error| error.to_string())
}

/// The name of a point. Where points are numbered, a number will do.
pub fn point_name(value: &Value) -> Result<String, String> {
    match value {
        Value::String(_) | Value::Number(_) => Ok(text(value).into_owned()),
        _ => Err("expected the name of a point, such as \"D4\"".into()),
    }
}

/// A list of names of points.
pub fn point_names(value: &Value) -> Result<Vec<String>, String> {
    value.as_array().ok_or("expected a list of points, such as [\"C3\", \"D4\"]")?.iter().map(point_name).collect()
}

/// An object with a field for some of the colours.
pub fn by_color<T>(value: &Value, read: impl Fn(&Value) -> Result<T, String>) -> Result<BTreeMap<Color, T>, String> {
    let mut values = BTreeMap::new();
    for (name, value) in value.as_object().ok_or("expected an object with a field for each colour")? {
        let color = name.parse::<Color>().map_err(|error| error.to_string())?;
        if values.insert(color, read(value)?).is_some() {
            return Err(format!("{color} is named twice"));
        }
    }
    Ok(values)
}
