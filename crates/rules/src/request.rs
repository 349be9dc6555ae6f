//! Takes a JSON request apart, field by field.

use serde_json::{Map, Value};

use crate::{Code, Reason, Refusal, Seat, excerpt, json};

/// The fields of a request that have not been read yet.
#[derive(Clone, Debug)]
pub struct Request(Map<String, Value>);

impl Request {
    /// Accepts any JSON object.
    pub fn new(request: Value) -> Result<Self, Refusal> {
        let Value::Object(fields) = request else {
            let detail = r#"a request is a JSON object, such as {"do":"pass","color":"black"}"#;
            return Err(Reason::malformed(detail).into());
        };
        let mut request = Self(fields.into_iter().map(|(name, value)| (json::key(&name), value)).collect());
        // Any request may carry an id, which matters only to its sender and to a host.
        request.0.shift_remove("id");
        Ok(request)
    }

    /// Takes the field `do`.
    pub fn verb(&mut self) -> Result<String, Refusal> {
        self.required("do", |verb| Ok(json::key(&json::text(verb))))
    }

    /// Takes the fields `color` and `player`.
    pub fn seat(&mut self) -> Result<Seat, Refusal> {
        Ok(Seat { color: self.required("color", json::color)?, player: self.optional("player", json::whole_number)? })
    }

    /// As [`Request::seat`], where the request need name none.
    pub fn optional_seat(&mut self) -> Result<Option<Seat>, Refusal> {
        let color = self.optional("color", json::color)?;
        let player = self.optional("player", json::whole_number)?;
        Ok(color.map(|color| Seat { color, player }))
    }

    /// Takes a field that must be there.
    pub fn required<T>(&mut self, name: &str, read: impl Fn(&Value) -> Result<T, Reason>) -> Result<T, Refusal> {
        let missing = || Refusal { field: Some(name.into()), ..Reason::MissingField { name: name.into() }.into() };
        self.optional(name, read)?.ok_or_else(missing)
    }

    /// Takes a field that may be missing or `null`.
    pub fn optional<T>(
        &mut self,
        name: &str,
        read: impl Fn(&Value) -> Result<T, Reason>,
    ) -> Result<Option<T>, Refusal> {
        let refusal = |reason| Refusal::in_field(Code::Request, name, reason);
        self.take(name).map(|value| read(&value).map_err(refusal)).transpose()
    }

    /// Takes a field as it is, unless it is missing or `null`.
    pub fn take(&mut self, name: &str) -> Option<Value> {
        self.0.shift_remove(name).filter(|value| !value.is_null())
    }

    /// The fields that are left, as an object.
    pub fn rest(self) -> Value {
        self.0.into()
    }

    /// Refuses a field that is left, as a misspelt one would otherwise be ignored in silence.
    pub fn finish(self) -> Result<(), Refusal> {
        match self.0.keys().next().map(|name| excerpt(name)) {
            Some(name) => Err(Refusal { field: Some(name.clone()), ..Reason::UnknownField { name }.into() }),
            None => Ok(()),
        }
    }
}
