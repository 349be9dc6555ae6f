use serde_json::Value;

use crate::Error;

/// The settings of a game. One that is left out has its default: 19x19, Chinese rules, two colours.
///
/// ```
/// use anygo::Settings;
///
/// let built = Settings::new().with("board", "ball:3")?.with("komi", r#"{"white":"2.5"}"#)?;
/// assert_eq!(built, Settings::from_json(r#"{"board":"ball:3","komi":2.5}"#)?);
/// # Ok::<(), anygo::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(pub(crate) anygo_rules::Settings);

impl Settings {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// These settings with one more. A value that is an object, such as a setup or a graph, is written in JSON.
    /// No file is ever opened.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self, Error> {
        let value = if value.trim_start().starts_with('{') { parse_json(value)? } else { value.into() };
        self.0.set(name, &value).map_err(Error)?;
        Ok(self)
    }

    /// Reads a JSON object of settings.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        anygo_rules::Settings::from_json(&parse_json(text)?).map(Self).map_err(Error)
    }

    /// The settings that are set, as a JSON object.
    pub fn to_json(&self) -> String {
        self.0.to_json().to_string()
    }
}

pub(crate) fn parse_json(text: &str) -> Result<Value, Error> {
    serde_json::from_str(text).map_err(|error| Error::request(format_args!("not JSON: {error}")))
}
