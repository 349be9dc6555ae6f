//! What can be said about a game. The table only hands out a copy, so no game that is being played waits for this.

mod comparison;
mod count;
mod fetch;
mod review;
mod values;

use std::sync::Arc;

use utoipa_axum::router::OpenApiRouter;

use crate::app::App;

pub fn routes() -> OpenApiRouter<Arc<App>> {
    count::routes().merge(review::routes()).merge(values::routes()).merge(comparison::routes())
}
