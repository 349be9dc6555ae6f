//! A client of a game's WebSocket.

use std::net::TcpStream;
use std::time::Instant;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::harness::{Game, PATIENCE, Server};

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// A socket, or the status with which it was refused.
    pub fn open_from(server: &Server, id: &str, client: &str) -> Result<Self, u16> {
        Self::open_with(server, id, &[("x-forwarded-for", client)])
    }

    pub fn open_with(server: &Server, id: &str, headers: &[(&'static str, &str)]) -> Result<Self, u16> {
        let mut request = format!("ws://{}/api/games/{id}/live", server.address).into_client_request().expect("a URL");
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().expect("a header"));
        }
        match tungstenite::client(request, server.connect("")) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                Err(answer.status().as_u16())
            }
            Err(error) => panic!("no answer to the handshake: {error}"),
        }
    }

    pub fn open(server: &Server, id: &str) -> Self {
        Self::open_from(server, id, "192.0.2.1").expect("a socket")
    }

    /// A socket that has said hello, and has had its first update.
    pub fn follow(server: &Server, game: &Game, token: Option<&str>) -> Self {
        let mut socket = Self::open(server, &game.id);
        assert_eq!(socket.say(json!({"type": "hello", "token": token}))["type"], "update");
        socket
    }

    /// Sends a message, and waits for the next.
    pub fn say(&mut self, message: Value) -> Value {
        self.0.send(Message::text(message.to_string())).expect("it is open");
        self.next()
    }

    /// The next message, or the code with which the socket is closed.
    pub fn next(&mut self) -> Value {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            match self.0.read().expect("a message") {
                Message::Text(text) => return serde_json::from_str(&text).expect("JSON"),
                Message::Close(frame) => return json!({"closed": frame.map(|frame| u16::from(frame.code))}),
                _ => {}
            }
        }
        panic!("nothing came but pings");
    }

    /// The first state that is as wanted.
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut message = self.next();
            assert_eq!(message["type"], "update", "{message}");
            if wanted(&message["state"]) {
                return message["state"].take();
            }
        }
    }
}
