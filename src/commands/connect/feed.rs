//! News of the game, from a thread that keeps a WebSocket alive however long the player thinks.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anygo_wire::{ClientMessage, State, Step};
use anyhow::{Context, Result, anyhow, bail};
use serde::Deserialize;
use serde_json::{Value, json};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};
use ureq::http::Uri;

use super::api::{Api, Backoff, MAX_ANSWER_BYTES, PATIENCE};

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

/// An update without its notes, of which a later release may have new kinds.
#[derive(Deserialize)]
struct Update {
    state: State,
    steps_from: usize,
    steps: Vec<Step>,
}

/// The game as the seat last heard of it.
pub struct Feed {
    pub state: State,
    pub steps: Vec<Step>,
    api: Api,
    updates: Receiver<Result<Update>>,
}

impl Feed {
    pub fn start(api: &Api) -> Result<Self> {
        let (sender, updates) = mpsc::channel();
        let own = api.clone();
        thread::Builder::new().spawn(move || _ = sender.send(Err(follow(&own, &sender))))?;
        let Update { state, steps, .. } = updates.recv()??;
        Ok(Self { state, steps, api: api.clone(), updates })
    }

    /// Waits until the state's `seq` is at least this, and takes in all that has come.
    pub fn reach(&mut self, mut seq: u64) -> Result<()> {
        while self.state.seq < seq {
            let before = self.state.seq;
            self.take(self.updates.recv()??);
            if self.state.seq <= before {
                // A server that was restored from a backup may never get there.
                seq = seq.min(self.api.send_until_answered::<State>("", None)?.seq);
            }
        }
        self.catch_up()
    }

    /// Takes in all that has come, and does not wait.
    pub fn catch_up(&mut self) -> Result<()> {
        while let Ok(update) = self.updates.try_recv() {
            self.take(update?);
        }
        Ok(())
    }

    /// Waits for any news.
    pub fn wait(&mut self) -> Result<()> {
        self.take(self.updates.recv()??);
        self.catch_up()
    }

    fn take(&mut self, update: Update) {
        self.state = update.state;
        self.steps.truncate(update.steps_from);
        self.steps.extend(update.steps);
    }
}

/// Passes on updates until that can never work again, and says why.
fn follow(api: &Api, sender: &Sender<Result<Update>>) -> anyhow::Error {
    let mut backoff = Backoff::new();
    loop {
        // Whatever is wrong with the socket, a plain request tells better. And where a proxy lets no socket through,
        // such requests carry the game.
        _ = listen(api, sender, &mut backoff);
        match api.send_until_answered("/history", None) {
            Ok(update) => _ = sender.send(Ok(update)),
            Err(error) => return error,
        }
        backoff.wait();
    }
}

fn listen(api: &Api, sender: &Sender<Result<Update>>, backoff: &mut Backoff) -> Result<()> {
    let mut socket = open(&api.link.route("/live").replacen("http", "ws", 1))?;
    let say = |socket: &mut Socket, message: ClientMessage| socket.send(Message::text(json!(message).to_string()));
    say(&mut socket, ClientMessage::Hello { token: api.token.clone(), role: None })?;
    let is_silence = |error: &io::Error| matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut);
    let mut has_pinged = false;
    loop {
        let message = match socket.read() {
            Err(tungstenite::Error::Io(error)) if is_silence(&error) && !has_pinged => {
                has_pinged = true;
                say(&mut socket, ClientMessage::Ping)?;
                continue;
            }
            message => message?,
        };
        has_pinged = false;
        let Message::Text(text) = message else { continue };
        let message: Value = serde_json::from_str(&text)?;
        match message["type"].as_str() {
            Some("update") => _ = sender.send(Ok(serde_json::from_value(message)?)),
            Some("refused") => bail!("refused"),
            _ => continue,
        }
        *backoff = Backoff::new();
    }
}

/// The library's own way to connect would follow redirects, and wait for ever.
fn open(url: &str) -> Result<Socket> {
    let uri: Uri = url.parse()?;
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let mut addresses = (host, port).to_socket_addrs()?;
    let stream =
        addresses.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok()).context("no answer")?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let limit = Some(MAX_ANSWER_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    Ok(tungstenite::client_tls_with_config(uri, stream, Some(config), None).map_err(|error| anyhow!("{error}"))?.0)
}
