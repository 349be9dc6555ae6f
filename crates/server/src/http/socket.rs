//! WebSockets that take little memory, since there are thousands and most are quiet.

use axum::body::{Body, Bytes};
use axum::extract::FromRequestParts;
use axum::extract::ws::WebSocketUpgrade;
use axum::http::header::{CONNECTION, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, UPGRADE};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::SinkExt;
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::common::error::ApiError;

/// Clients send only a few short words. The library's own buffers would cost 128 kB a socket.
const MESSAGE_BYTES: usize = 1 << 10;
/// A socket keeps a buffer as large as its largest frame, and its first update is a whole history.
const FRAME_BYTES: usize = 2 << 10;

pub type Socket = WebSocketStream<TokioIo<Upgraded>>;

/// A sound request for a WebSocket. axum checks it, but its own socket cannot send a message in several frames.
pub struct Handshake {
    accept_key: String,
    upgrade: OnUpgrade,
}

impl<S: Send + Sync> FromRequestParts<S> for Handshake {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let refusal = |cause: &str| ApiError::malformed(format!("this route is a WebSocket: {cause}"));
        let upgrade = parts.extensions.get::<OnUpgrade>().cloned();
        drop(WebSocketUpgrade::from_request_parts(parts, state).await.map_err(|fault| refusal(&fault.body_text()))?);
        let accept_key = parts.headers.get(SEC_WEBSOCKET_KEY).map(HeaderValue::as_bytes).map(derive_accept_key);
        let (accept_key, upgrade) = accept_key.zip(upgrade).ok_or_else(|| refusal("it needs HTTP/1.1"))?;
        Ok(Self { accept_key, upgrade })
    }
}

impl Handshake {
    /// The answer, after which `converse` runs in a task of its own.
    pub fn accept<F>(self, converse: impl FnOnce(Box<Socket>) -> F + Send + 'static) -> Response
    where
        F: Future<Output = ()> + Send,
    {
        let Self { accept_key, upgrade } = self;
        tokio::spawn(async move {
            let open = async {
                let (stream, limit) = (TokioIo::new(upgrade.await.ok()?), Some(MESSAGE_BYTES));
                let config = WebSocketConfig::default().read_buffer_size(MESSAGE_BYTES).write_buffer_size(0);
                let config = config.max_message_size(limit).max_frame_size(limit);
                Some(Box::new(Socket::from_raw_socket(stream, Role::Server, Some(config)).await))
            };
            if let Some(socket) = Box::pin(open).await {
                converse(socket).await;
            }
        });
        let headers = [(CONNECTION, "upgrade"), (UPGRADE, "websocket"), (SEC_WEBSOCKET_ACCEPT, &accept_key)];
        (StatusCode::SWITCHING_PROTOCOLS, headers, Body::empty()).into_response()
    }
}

pub async fn send_text(socket: &mut Socket, text: String) -> Result<(), Error> {
    let (mut rest, mut kind) = (Bytes::from(text), Data::Text);
    while !rest.is_empty() {
        let piece = rest.split_to(rest.len().min(FRAME_BYTES));
        socket.send(Message::Frame(Frame::message(piece, OpCode::Data(kind), rest.is_empty()))).await?;
        kind = Data::Continue;
    }
    Ok(())
}
