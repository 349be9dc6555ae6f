//! Internal to anygo, with no stable interface: HTTP and WebSocket.
//!
//! `routes` are thin. They reach a game only through `games`, which shows nobody what the store does not yet hold.
//! Whatever may take long runs in a `pool`, and `guards` bound what one client can ask for.

mod app;
mod config;
mod failure;
mod games;
mod guards;
mod http;
mod metrics;
mod pool;
mod routes;

use std::future::Future;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use anygo_store::Store;
use tokio::net::TcpListener;

pub use config::{Client, ClientFile, Config, Limits};
pub use games::stored_index;
pub use guards::clients::Network;
pub use guards::sites::Host;

/// How long a stop waits for requests under way.
const LAST_REQUESTS: Duration = Duration::from_secs(5);

/// Serves until `stop` is ready. It then finishes the writes under way, and closes the sockets and the store.
pub async fn serve(listener: TcpListener, store: Store, config: Config, stop: impl Future) -> io::Result<()> {
    let app = Arc::new(app::App::new(store, config, listener.local_addr()?)?);
    app.games.start_chores();
    tokio::select! {
        _ = stop => {}
        () = http::connections::accept(listener, routes::router(&app), &app) => {}
    }
    tracing::info!("stopping");
    if tokio::time::timeout(LAST_REQUESTS, app.tasks.stop()).await.is_err() {
        tracing::warn!("some requests were cut off");
    }
    if tokio::time::timeout(LAST_REQUESTS, app.games.store.close()).await.is_err() {
        tracing::warn!("the database did not answer as it was closed");
    }
    Ok(())
}
