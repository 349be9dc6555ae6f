//! Games that are only imagined. Every visitor's first page asks for the same few, so they are kept.

use parking_lot::Mutex;
use std::sync::Arc;

use anygo_wire::{Preview, PreviewRequest};
use axum::Extension;
use axum::extract::State;
use hashlink::LruCache;
use tokio::sync::OnceCell;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::{App, AppState};
use crate::common::clients::ClientKey;
use crate::common::error::ApiResult;
use crate::http::body::Body;
use crate::http::json::JsonBody;

const KEPT: usize = 256;
const KEPT_REQUEST_BYTES: usize = 8 << 10;
const KEPT_ANSWER_BYTES: usize = 256 << 10;

/// The body of a request.
type Key = Vec<u8>;

/// Those who ask for the same preview at once share a cell, so that it is made once.
struct Previews(Mutex<LruCache<Key, Arc<OnceCell<JsonBody>>>>);

impl Default for Previews {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }
}

impl Previews {
    async fn get_or_make(&self, key: Key, make: impl Future<Output = ApiResult<JsonBody>>) -> ApiResult<JsonBody> {
        let cell = {
            let mut kept = self.0.lock();
            let cell = kept.get(&key).cloned().unwrap_or_default();
            kept.insert(key.clone(), Arc::clone(&cell));
            cell
        };
        let answer = cell.get_or_try_init(|| make).await.cloned();
        if !answer.as_ref().is_ok_and(|answer| answer.size() <= KEPT_ANSWER_BYTES) {
            self.0.lock().remove(&key);
        }
        answer
    }
}

pub fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new().routes(routes!(preview)).layer(Extension(Arc::new(Previews::default())))
}

/// Try out settings, and a few actions
///
/// Nothing is stored.
#[utoipa::path(post, path = "/api/preview", tag = "study", request_body = PreviewRequest, responses(
    (status = 200, description = "The game as it would be.", body = Preview),
    (status = 403, description = "An action is not one that a player may make."),
    (status = 409, description = "The rules refuse one of the actions.")))]
async fn preview(
    State(app): AppState,
    Extension(previews): Extension<Arc<Previews>>,
    client: ClientKey,
    body: Body,
) -> ApiResult<JsonBody> {
    let key = (body.bytes().len() <= KEPT_REQUEST_BYTES).then(|| body.bytes().to_vec());
    let make = async {
        app.guards.costly.spend(client)?;
        app.workers.run(client, move |_| JsonBody::compressible(&anygo_study::preview(body.object()?)?)).await?
    };
    match key {
        Some(key) => previews.get_or_make(key, make).await,
        None => make.await,
    }
}
