//! Takes a seat, but only for a player that has shown that it can play this game.

use std::path::PathBuf;
use std::sync::Arc;

use anygo_arena::{Agreeable, Fault, PlayerOptions, PlayerSpec};
use anygo_rules::{Game, Rules, Settings};
use anygo_wire::{Claim, Claimed, GameKind, Role, Seat, SeatKind, State, TimeControl};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{Api, Refused, foreign};
use super::keys::Keys;
use super::link::Link;
use super::playing::{SeatPlayer, rules_seat};

/// What a player needs of a game's setup.
#[derive(Deserialize)]
struct Setup {
    kind: GameKind,
    settings: Value,
    clock: Option<TimeControl>,
}

pub fn sit_down(
    link: &Link,
    folder: Option<PathBuf>,
    spec: &PlayerSpec,
    seating: &PlayerOptions,
    name: &str,
) -> Result<(SeatPlayer, Keys)> {
    let mut api = Api::new(link);
    let Setup { kind, settings, clock } = api.ask("/setup", None)?;
    ensure!(kind != GameKind::Wooden, "this game is played at a wooden board, whose stones no program can see");
    ensure!(kind != GameKind::Record, "this is a record, which has no seats");
    let rules = Settings::from_json(&settings).and_then(|settings| Rules::new(&settings));
    let rules = Arc::new(rules.with_context(|| foreign(&link.server))?);
    let start = |seat| {
        let player = spec.start(&Game::new(rules.clone()).view(Some(rules_seat(seat))), seating);
        player.map(Agreeable::new).map_err(|fault: Fault| anyhow!("{spec} {fault}"))
    };

    // Only the claim tells which seat an invitation is for.
    let likely = likely_seat(&api.send_until_answered("", None)?, link).with_context(|| foreign(&link.server))?;
    let on_trial = start(likely)?;
    let mut keys = Keys::for_link(link, folder)?;
    let seat = match take_seat(&mut api, &mut keys, name) {
        Ok(Role::Seat { color, player }) => Seat { color, player },
        Ok(_) => bail!("this invitation was not for a player's seat"),
        Err(error) => {
            if error.downcast_ref::<Refused>().is_some_and(|refused| !keys.are_old || refused.error == "token") {
                keys.discard();
            }
            return Err(error.context("cannot take a seat"));
        }
    };
    Game::new(rules.clone()).check_seat(rules_seat(seat)).with_context(|| foreign(&link.server))?;
    let player = if seat == likely {
        on_trial
    } else {
        drop(on_trial);
        start(seat)?
    };
    Ok((SeatPlayer { api, rules: rules.clone(), clock, seat, player }, keys))
}

fn likely_seat(state: &State, link: &Link) -> Option<Seat> {
    let kind = if link.codes.is_empty() { SeatKind::Open } else { SeatKind::Invited };
    let seat = state.seats.iter().min_by_key(|seat| (seat.kind != kind, seat.taken))?;
    Some(Seat { color: seat.color, player: seat.player })
}

/// Gives `api` the token, and says what that makes it.
fn take_seat(api: &mut Api, keys: &mut Keys, name: &str) -> Result<Role> {
    if let Some(token) = &keys.token {
        api.token = Some(token.clone());
        return Ok(api.send_until_answered::<State>("", None)?.you);
    }
    let claim = |code: Option<&String>| {
        let (name, retry_key) = (Some(name.to_owned()), Some(keys.retry_key.clone()));
        api.send_until_answered::<Claimed>(
            "/claims",
            Some(&json!(Claim { code: code.cloned(), seat: None, name, retry_key })),
        )
    };
    let is_used = |error: &anyhow::Error| error.downcast_ref::<Refused>().is_some_and(|no| no.error == "invitation");
    let mut claimed = claim(api.link.codes.first());
    for code in api.link.codes.iter().skip(1) {
        if claimed.as_ref().is_err_and(is_used) {
            claimed = claim(Some(code));
        }
    }
    let Claimed { you, token } = claimed?;
    keys.keep_token(&token)?;
    api.token = Some(token);
    Ok(you)
}
