//! Accepting connections, and turning away the excess.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::response::IntoResponse;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::stream::Stream;
use crate::app::App;
use crate::common::clients::{ClientKey, OwnAddress, Peer, is_proxy};
use crate::common::error::ApiError;

/// Browsers send the cookies of every other program on `localhost`, so this is generous.
const BUFFER_BYTES: usize = 64 << 10;
/// Past so many at once, connections are closed without a word.
const REFUSALS_AT_A_TIME: usize = 64;
const TIME_TO_REFUSE: Duration = Duration::from_secs(2);

pub async fn accept(listener: TcpListener, router: Router, app: &Arc<App>) {
    let refusals = Arc::new(Semaphore::new(REFUSALS_AT_A_TIME));
    loop {
        let (tcp, peer) = match listener.accept().await {
            Ok((tcp, address)) => (tcp, address.ip().to_canonical()),
            Err(error) if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => continue,
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                sleep(Duration::from_secs(1)).await;
                continue;
            }
        };
        // A proxy's connections are many people's. Their sockets are counted once the headers say whose they are.
        let client = (!is_proxy(peer, &app.config.trusted_proxies)).then(|| ClientKey::of(peer));
        match app.guards.connections.enter(client) {
            Ok(permit) => {
                let own = OwnAddress(tcp.local_addr().ok().map(|address| address.ip().to_canonical()));
                let stream = Stream::new(tcp, permit, app);
                app.tasks.tracker.spawn(converse(stream, Peer(peer), own, router.clone(), Arc::clone(app)));
            }
            Err(failure) => {
                app.metrics.refused_by("connections");
                if let Ok(permit) = Arc::clone(&refusals).try_acquire_owned() {
                    app.tasks.spawn_background(refuse(tcp, failure, permit));
                }
            }
        }
    }
}

async fn converse(stream: Stream, peer: Peer, own: OwnAddress, router: Router, app: Arc<App>) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        request.extensions_mut().insert(own);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(app.config.limits.patience).max_buf_size(BUFFER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if app.tasks.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        // A broken connection is its client's affair.
        let _ = connection.await;
    }
}

async fn refuse(tcp: TcpStream, failure: ApiError, _permit: OwnedSemaphorePermit) {
    let service = service_fn(|_| std::future::ready(Ok::<_, Infallible>(failure.clone().into_response())));
    let mut http = http1::Builder::new();
    http.keep_alive(false).max_buf_size(BUFFER_BYTES);
    let _ = timeout(TIME_TO_REFUSE, http.serve_connection(TokioIo::new(tcp), service)).await;
}
