//! The routes. Each handler's comment and attribute are its description in OpenAPI.

mod comparison;
mod description;
mod live;
mod opening;
mod operating;
mod playing;
mod previews;
mod review;
mod study;
mod values;
mod viewing;

use std::sync::Arc;

use anygo_wire::ErrorCode;
use axum::http::{Method, StatusCode};
use axum::{Router, middleware};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::failure::Failure;
use crate::http::{files, frame};
pub use previews::Previews;

fn described() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::with_openapi(description::outline())
        .routes(routes!(opening::create_game, viewing::list_games))
        .routes(routes!(viewing::get_state))
        .routes(routes!(viewing::get_setup))
        .routes(routes!(viewing::get_history))
        .routes(routes!(viewing::get_sgf))
        .routes(routes!(live::follow_game))
        .routes(routes!(playing::act))
        .routes(routes!(playing::claim_seat))
        .routes(routes!(playing::invite))
        .routes(routes!(study::get_advice))
        .routes(routes!(study::count))
        .merge(review::routes())
        .merge(values::routes())
        .merge(comparison::routes())
        .routes(routes!(opening::store_record))
        .routes(routes!(previews::preview))
        .routes(routes!(operating::get_server))
        .routes(routes!(description::get_description))
        .routes(routes!(operating::get_health))
        .routes(routes!(operating::get_readiness))
        .routes(routes!(operating::get_metrics))
}

pub fn router(app: &Arc<App>) -> Router {
    Router::from(described())
        .method_not_allowed_fallback(wrong_method)
        .fallback(files::serve)
        .layer(middleware::from_fn_with_state(Arc::clone(app), frame::frame))
        .with_state(Arc::clone(app))
}

async fn wrong_method(method: Method) -> Failure {
    let message = format!("this route does not take {method}; the `Allow` header says what it takes");
    Failure::new(ErrorCode::Request, message).with_status(StatusCode::METHOD_NOT_ALLOWED)
}
