//! Seats: taking one, and inviting somebody to one.

use std::sync::Arc;

use anygo_table::{Credential, Table};
use anygo_wire::{Claim, Claimed, Invitation, InvitationRequest, Role};
use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::{App, AppState};
use crate::common::clients::ClientKey;
use crate::common::error::ApiResult;
use crate::http::body::Body;
use crate::http::caller::{Caller, NewOwner};
use crate::http::extract::GameSlot;
use crate::http::links::PublicUrl;
use crate::tables::Cost;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(claim_seat)).routes(routes!(invite))
}

/// Take a seat
///
/// With the code of an invitation, or without one an open seat. A player who does so comes to own the seat.
#[utoipa::path(post, path = "/api/games/{id}/claims", tag = "seats", security((), ("token" = [])),
    request_body = Claim, responses(
    (status = 200, description = "The seat's token.", body = Claimed),
    (status = 409, description = "The invitation no longer works, no seat is open, or the game is over.")))]
async fn claim_seat(
    State(app): AppState,
    client: ClientKey,
    GameSlot(slot): GameSlot,
    owner: NewOwner,
    body: Body,
) -> ApiResult<Json<Claimed>> {
    app.guards.actions.spend(client)?;
    let cost = body.cost();
    let claim: Claim = body.parse(&app).await?;
    if claim.code.is_none() {
        owner.check_admitted(&app)?;
    }
    app.tables.write(&slot, cost, move |table, now| Ok(Json(table.claim(&claim, owner.0.as_ref(), now)?))).await
}

/// Make an invitation
///
/// To one's own place, for another device; or, for the creator, to a seat whose token is lost.
#[utoipa::path(post, path = "/api/games/{id}/invitations", tag = "seats", security(("token" = [])),
    request_body = InvitationRequest, responses(
    (status = 200, description = "The invitation.", body = Invitation),
    (status = 403, description = "The token does not allow this, or the seat cannot be reissued."),
    (status = 409, description = "The state of the game refuses it.")))]
async fn invite(
    State(app): AppState,
    client: ClientKey,
    GameSlot(slot): GameSlot,
    Caller(mut caller): Caller,
    url: PublicUrl,
    body: Body,
) -> ApiResult<Json<Invitation>> {
    app.guards.actions.spend(client)?;
    let request: InvitationRequest = body.parse(&app).await?;
    if let (Credential::Player { role, .. }, Some(_)) = (&mut caller, request.seat) {
        role.get_or_insert(Role::Host);
    }
    let change =
        move |table: &mut Table, now| Ok(Json(table.invite(table.actor(&caller, None)?, &request, &url.0, now)?));
    app.tables.write(&slot, Cost::Light, change).await
}
