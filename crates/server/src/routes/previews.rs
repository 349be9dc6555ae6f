//! Games that are only imagined. Every visitor's first page asks for the same few, so they are kept.

use std::sync::{Arc, Mutex};

use anygo_wire::{Preview, PreviewRequest};
use axum::extract::State;
use hashlink::LruCache;
use tokio::sync::OnceCell;

use crate::app::{Shared, lock};
use crate::failure::Outcome;
use crate::guards::clients::ClientKey;
use crate::http::answers::{Answer, Gzip};
use crate::http::body::Body;

const KEPT: usize = 256;
const KEPT_REQUEST_BYTES: usize = 8 << 10;
const KEPT_ANSWER_BYTES: usize = 256 << 10;

type Key = (Vec<u8>, Gzip);

/// Those who ask for the same preview at once share a cell, so that it is made once.
pub struct Previews(Mutex<LruCache<Key, Arc<OnceCell<Answer>>>>);

impl Default for Previews {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }
}

impl Previews {
    async fn get_or_make(&self, key: Key, make: impl Future<Output = Outcome<Answer>>) -> Outcome<Answer> {
        let cell = {
            let mut kept = lock(&self.0);
            let cell = kept.get(&key).cloned().unwrap_or_default();
            kept.insert(key.clone(), Arc::clone(&cell));
            cell
        };
        let answer = cell.get_or_try_init(|| make).await.cloned();
        if !answer.as_ref().is_ok_and(|answer| answer.size() <= KEPT_ANSWER_BYTES) {
            lock(&self.0).remove(&key);
        }
        answer
    }
}

/// Try out settings, and a few actions
///
/// Nothing is stored.
#[utoipa::path(post, path = "/api/preview", tag = "study", request_body = PreviewRequest, responses(
    (status = 200, description = "The game as it would be.", body = Preview),
    (status = 403, description = "An action is not one that a player may make."),
    (status = 409, description = "The rules refuse one of the actions.")))]
pub async fn preview(State(app): Shared, client: ClientKey, gzip: Gzip, body: Body) -> Outcome<Answer> {
    let key = (body.bytes().len() <= KEPT_REQUEST_BYTES).then(|| (body.bytes().to_vec(), gzip));
    let make = async {
        app.guards.costly.spend(client)?;
        app.workers.run(client, move |_| Answer::packed(&anygo_table::preview(body.object()?)?, gzip)).await?
    };
    match key {
        Some(key) => app.previews.get_or_make(key, make).await,
        None => make.await,
    }
}
