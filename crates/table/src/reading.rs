//! Reads requests, as leniently as the referee does.

use std::collections::BTreeMap;

use anygo_rules::{Action, Points, Reason, Request, excerpt, json};
use anygo_wire::{ErrorCode, Refusal, Role};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::limits::{MAX_CHAT_CHARACTERS, MAX_ID_BYTES, MAX_NAME_CHARACTERS};
use crate::places::role_of;
use crate::secrets::Hashed;

const VERBS: &str = "play, pass, bid, accept, dispute, reopen, resign, pass_again, mark, undo, allow_undo, \
                     refuse_undo, rematch, withdraw_rematch, call_off, withdraw_invitation, share_device, chat, \
                     rename, pause, resume, played, tally";

/// What a token's holder asks for.
pub(crate) enum Order {
    /// One of the referee's actions, and whether a pass is to be repeated.
    Game {
        action: Action<String>,
        again: bool,
    },
    PassAgain(bool),
    Mark {
        point: String,
        dead: bool,
    },
    Undo,
    AllowUndo,
    RefuseUndo,
    Rematch,
    WithdrawRematch,
    CallOff,
    /// Without a role, the sender's own.
    WithdrawInvitation(Option<Role>),
    ShareDevice(Hashed),
    Chat(String),
    Rename(Option<String>),
    Pause,
    Resume,
    Played,
    Tally(Points),
}

/// What any request for an action may carry.
pub(crate) struct Envelope {
    /// With the hash of what is asked.
    pub id: Option<(String, Hashed)>,
    pub seen: Option<u64>,
    pub color: Option<anygo_rules::Color>,
    pub player: Option<usize>,
    verb: String,
    rest: Request,
}

impl Envelope {
    pub fn read(body: Value) -> Result<Self, Refusal> {
        let id = body.as_object().into_iter().flatten().find(|(name, id)| json::key(name) == "id" && !id.is_null());
        let id = id.map(|(_, id)| json::text(id).into_owned());
        if id.as_ref().is_some_and(|id| id.len() > MAX_ID_BYTES) {
            return Err(faulty(format!("id: it may have at most {MAX_ID_BYTES} bytes")));
        }
        let mut rest = Request::new(body)?;
        let verb = rest.verb()?;
        let seen = rest.optional("seen", json::whole_number)?.map(|seen| seen as u64);
        let (color, player) = (rest.optional("color", json::color)?, rest.optional("player", json::whole_number)?);
        let id = id.filter(|id| !id.is_empty()).map(|id| (id, fingerprint(&verb, &rest.clone().rest())));
        Ok(Self { id, seen, color, player, verb, rest })
    }

    /// What is asked for. An action of the game is `seat`'s, and needs one.
    pub fn order(self, seat: Option<anygo_rules::Seat>) -> Result<Order, Refusal> {
        let Self { verb, mut rest, .. } = self;
        let order = match verb.as_str() {
            "play" | "pass" | "bid" | "accept" | "dispute" | "reopen" | "resign" => {
                let seat = seat.ok_or_else(|| needs_seat(&verb))?;
                let again = if verb == "pass" { rest.optional("again", json::yes_or_no)? } else { None };
                let mut fields = rest.rest();
                fields["color"] = seat.color.name().into();
                fields["player"] = seat.player.into();
                let action = Action::from_request(&verb, Request::new(fields)?)?;
                if matches!(action, Action::Version1Dispute { .. }) {
                    return Err(forbidden("no player may send a dispute with a version"));
                }
                return Ok(Order::Game { action, again: again.unwrap_or(false) });
            }
            "timeout" | "end" | "edit" | "force" => return Err(forbidden(format!("no player may send {verb}"))),
            "pass_again" => Order::PassAgain(rest.required("on", json::yes_or_no)?),
            "mark" => Order::Mark {
                point: rest.required("point", json::point_name)?,
                dead: rest.required("dead", json::yes_or_no)?,
            },
            "undo" => Order::Undo,
            "allow_undo" => Order::AllowUndo,
            "refuse_undo" => Order::RefuseUndo,
            "rematch" => Order::Rematch,
            "withdraw_rematch" => Order::WithdrawRematch,
            "call_off" => Order::CallOff,
            "withdraw_invitation" => {
                match (rest.optional("seat", object)?, rest.optional("referee", json::yes_or_no)?.unwrap_or(false)) {
                    (Some(_), true) => return Err(faulty("name a seat or the referee, but not both")),
                    (None, true) => Order::WithdrawInvitation(Some(Role::Referee)),
                    (seat, false) => Order::WithdrawInvitation(seat.map(role_of)),
                }
            }
            "share_device" => Order::ShareDevice(rest.required("device", |key| string(key).map(Hashed::of))?),
            "chat" => Order::Chat(rest.required("text", |text| {
                one_line(string(text)?, MAX_CHAT_CHARACTERS)?.ok_or_else(|| Reason::malformed("it is empty"))
            })?),
            "rename" => Order::Rename(rest.required("name", |text| name(string(text)?))?),
            "pause" => Order::Pause,
            "resume" => Order::Resume,
            "played" => Order::Played,
            "tally" => Order::Tally(rest.required("amount", Points::from_json)?),
            _ => return Err(faulty(format!("do: {:?} is no action; choose from {VERBS}", excerpt(&verb)))),
        };
        rest.finish()?;
        Ok(order)
    }
}

/// The same for a request that is sent again, even with its fields in another order or letter case.
fn fingerprint(verb: &str, fields: &Value) -> Hashed {
    let given = fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let sorted: BTreeMap<_, _> = given.map(|(name, value)| (name, json::text(value).trim().to_lowercase())).collect();
    Hashed::of(&serde_json::json!([verb, sorted]).to_string())
}

pub(crate) fn faulty(message: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::Request, message)
}

pub(crate) fn forbidden(message: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::Forbidden, message)
}

pub(crate) fn needs_seat(what: &str) -> Refusal {
    forbidden(format!("{what} needs the token of a seat"))
}

/// A player's name, or none if it is blank.
pub(crate) fn name(text: &str) -> Result<Option<String>, Reason> {
    one_line(text, MAX_NAME_CHARACTERS)
}

fn string(value: &Value) -> Result<&str, Reason> {
    value.as_str().ok_or_else(|| Reason::malformed("expected a string"))
}

/// The words of `text` with single spaces, and without the controls that would reorder or break what stands beside it.
fn one_line(text: &str, most_characters: usize) -> Result<Option<String>, Reason> {
    let is_gap = |letter: char| {
        letter.is_whitespace()
            || letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let line = text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match line.chars().count() {
        0 => Ok(None),
        length if length > most_characters => {
            Err(Reason::malformed(format!("it has {length} characters; the limit is {most_characters}")))
        }
        _ => Ok(Some(line)),
    }
}

/// Reads an object whose field names, and whose `color` and `kind`, may be in any letter case.
pub(crate) fn object<T: DeserializeOwned>(value: &Value) -> Result<T, Reason> {
    let tidy = |(name, value): (&String, &Value)| match (json::key(name), value) {
        (name, Value::String(word)) if name == "color" || name == "kind" => {
            (name, json::key(word).replace('_', "-").into())
        }
        (name, _) => (name, value.clone()),
    };
    let fields: Map<_, _> =
        value.as_object().ok_or_else(|| Reason::malformed("expected an object"))?.iter().map(tidy).collect();
    serde_json::from_value(fields.into())
        .map_err(|error| Reason::malformed(error.to_string().chars().take(200).collect::<String>()))
}
