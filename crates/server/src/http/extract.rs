//! What handlers take from a request's head.

use std::sync::Arc;

use anygo_table::{Table, is_game_id};
use anygo_wire::{ErrorCode, Refusal, Role, ServerReason};
use axum::extract::{FromRequestParts, Path};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use crate::app::App;
use crate::common::clients::ClientKey;
use crate::common::error::{ApiError, ApiResult};
use crate::tables::{Slot, no_such_game};

impl FromRequestParts<Arc<App>> for ClientKey {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> ApiResult<Self> {
        parts.extensions.get().copied().ok_or_else(ApiError::internal)
    }
}

/// The place of the game that the path names. A token that comes with the request shows that its holder is there.
pub struct GameSlot(pub Arc<Slot>);

impl GameSlot {
    pub fn named(id: &str, app: &App) -> ApiResult<Self> {
        is_game_id(id)
            .then(|| app.tables.slot(id))
            .inspect(|slot| slot.note_request())
            .map(Self)
            .ok_or_else(no_such_game)
    }
}

impl FromRequestParts<Arc<App>> for GameSlot {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        let Path(id) = Path::<String>::from_request_parts(parts, app).await.map_err(|_| no_such_game())?;
        let game = Self::named(&id, app)?;
        // An action tells the table so itself, and should not wait for the game twice.
        if !parts.uri.path().ends_with("/actions")
            && let Ok(Token(token)) = Token::from_request_parts(parts, app).await
        {
            app.tables.visit(&game.0, token.as_deref()).await;
        }
        Ok(game)
    }
}

/// The bearer token, if there is one. It has no `Debug`, so that it cannot slip into a log.
#[derive(Clone)]
pub struct Token(pub Option<String>);

impl Token {
    /// Without a token, a spectator.
    pub fn viewer(&self, table: &Table) -> ApiResult<Role> {
        Ok(table.role(self.0.as_deref())?)
    }

    /// Without a token, a refusal.
    pub fn holder(&self, table: &Table) -> ApiResult<Role> {
        match self.0 {
            Some(_) => self.viewer(table),
            None => Err(ServerReason::NeedsToken {}.into()),
        }
    }
}

impl FromRequestParts<Arc<App>> for Token {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> ApiResult<Self> {
        let Some(header) = parts.headers.get(AUTHORIZATION) else { return Ok(Self(None)) };
        match header.to_str().unwrap_or_default().trim().split_once([' ', '\t']) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Self(Some(token.trim().to_owned()))),
            // A browser repeats the password that a proxy in front has asked for.
            Some((scheme, _)) if scheme.eq_ignore_ascii_case("basic") => Ok(Self(None)),
            _ => Err(Refusal::malformed("the `Authorization` header must read `Bearer TOKEN`")
                .of_kind(ErrorCode::Token)
                .into()),
        }
    }
}
