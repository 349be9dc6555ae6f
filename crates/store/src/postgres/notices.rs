//! Hearing of other processes' appends, through LISTEN and NOTIFY.

use std::time::Duration;

use sqlx::Executor;
use sqlx::postgres::{PgConnectOptions, PgListener};
use tokio::sync::broadcast;
use tokio::time::{sleep, timeout};

use crate::model::error::{Result, StoreError, in_time};
use crate::model::notice::Notice;

/// After this much silence the connection is tried, since a broken one may be silent too.
const SILENCE: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_millis(250);

pub(crate) async fn listen(options: &PgConnectOptions) -> Result<PgListener> {
    let mut listener = PgListener::connect_with(&super::pool(options)).await?;
    // We reconnect ourselves, to know when there was a gap.
    listener.eager_reconnect(false);
    listener.listen("anygo").await?;
    Ok(listener)
}

/// Passes on the notices of all processes but `server`, for ever.
pub(crate) async fn relay(
    mut listener: PgListener,
    options: Box<PgConnectOptions>,
    server: i64,
    notices: broadcast::Sender<Notice>,
) {
    loop {
        let error = relay_until_broken(listener, server, &notices).await;
        tracing::warn!(%error, "other servers cannot be heard");
        listener = loop {
            sleep(RETRY).await;
            if let Ok(listener) = in_time(listen(&options)).await {
                break listener;
            }
        };
        tracing::info!("other servers can be heard again");
        let _ = notices.send(Notice::Missed);
    }
}

async fn relay_until_broken(mut listener: PgListener, server: i64, notices: &broadcast::Sender<Notice>) -> StoreError {
    loop {
        match timeout(SILENCE, listener.try_recv()).await {
            Ok(Ok(Some(heard))) => {
                if let Some(notice) = notice(heard.payload(), server) {
                    // Nobody need be listening.
                    let _ = notices.send(notice);
                }
            }
            Ok(Ok(None)) => return StoreError::Unavailable("it closed the connection".into()),
            Ok(Err(error)) => return error.into(),
            Err(_) => {
                if let Err(error) = in_time(async { Ok(listener.execute("SELECT 1").await?) }).await {
                    return error;
                }
            }
        }
    }
}

/// A payload is the sender, the log's length and the game's id, between spaces; or `edited` or `player`, and an id.
fn notice(payload: &str, server: i64) -> Option<Notice> {
    let (sender, rest) = payload.split_once(' ')?;
    match sender {
        "edited" => return Some(Notice::Edited { id: rest.into() }),
        "player" => return Some(Notice::Player { id: rest.into() }),
        _ => {}
    }
    let (len, id) = rest.split_once(' ')?;
    (sender.parse() != Ok(server)).then_some(Notice::Appended { id: id.into(), len: len.parse().ok()? })
}
