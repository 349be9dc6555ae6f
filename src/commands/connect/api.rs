//! Requests to the server, each of which is safe to send again.

use std::fmt;
use std::thread::sleep;
use std::time::Duration;

use anygo_rules::excerpt;
use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::Agent;
use ureq::http::Request;

use super::link::Link;
use crate::cli::complain;

/// How long a server may be silent before the connection counts as lost.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// Far above the history of the longest game.
pub const MAX_ANSWER_BYTES: usize = 64 << 20;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// The server's no. Its kind stays a word, because a later release may have more of them.
#[derive(Debug, Deserialize)]
pub struct Refused {
    pub error: String,
    message: String,
}

impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Refused {}

/// Why there is no answer now, though there may be one later.
#[derive(Debug)]
pub struct Unreachable(String);

impl fmt::Display for Unreachable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Unreachable {}

/// Waits between attempts, each time longer.
pub struct Backoff(Duration);

impl Backoff {
    pub fn new() -> Self {
        Self(FIRST_PAUSE)
    }

    pub fn is_first(&self) -> bool {
        self.0 == FIRST_PAUSE
    }

    pub fn wait(&mut self) {
        sleep(self.0);
        self.0 = (2 * self.0).min(LONGEST_PAUSE);
    }
}

#[derive(Clone)]
pub struct Api {
    agent: Agent,
    pub link: Link,
    pub token: Option<String>,
}

impl Api {
    pub fn new(link: &Link) -> Self {
        // A redirect or a proxy would take the secrets to another host than the link names.
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let config = config.timeout_connect(Some(PATIENCE)).timeout_global(Some(4 * PATIENCE));
        let agent = config.user_agent(concat!("anygo/", env!("CARGO_PKG_VERSION"))).build().new_agent();
        Self { agent, link: link.clone(), token: None }
    }

    /// Gets a route of the game, or posts a body to it, until the server answers.
    pub fn send_until_answered<T: DeserializeOwned>(&self, route: &str, body: Option<&Value>) -> Result<T> {
        let mut backoff = Backoff::new();
        loop {
            match self.ask(route, body) {
                Err(error) if error.is::<Unreachable>() && backoff.is_first() => {
                    complain(format!("{error}; trying again"))
                }
                Err(error) if error.is::<Unreachable>() => {}
                answer => return answer,
            }
            backoff.wait();
        }
    }

    /// As [`Api::send_until_answered`], but once.
    pub fn ask<T: DeserializeOwned>(&self, route: &str, body: Option<&Value>) -> Result<T> {
        let server = &self.link.server;
        let mut request = Request::builder().uri(self.link.route(route));
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let answer = match body {
            Some(body) => self
                .agent
                .run(request.method("POST").header("Content-Type", "application/json").body(body.to_string())?),
            None => self.agent.run(request.body(())?),
        };
        let lost = |error| Unreachable(format!("cannot reach {server}: {}", in_words(&error)));
        let mut answer = answer.map_err(lost)?;
        let bytes = answer.body_mut().with_config().limit(MAX_ANSWER_BYTES as u64).read_to_vec().map_err(lost)?;
        let status = answer.status();
        if status.is_success() {
            return serde_json::from_slice(&bytes).with_context(|| foreign(server));
        }
        let refused = serde_json::from_slice::<Refused>(&bytes).ok();
        if status.is_server_error() || matches!(status.as_u16(), 408 | 429) {
            let cause = refused.map_or(status.to_string(), |refused| refused.message);
            return Err(Unreachable(format!("{server} cannot answer now: {cause}")).into());
        }
        let location = answer.headers().get("Location").and_then(|location| location.to_str().ok());
        Err(match (refused, location) {
            (Some(refused), _) => refused.into(),
            (None, Some(location)) => anyhow!("{server} has moved to {}; change the link", excerpt(location)),
            (None, None) => anyhow!("{server} answers {status}, and seems to be no anygo server"),
        })
    }
}

fn in_words(error: &ureq::Error) -> String {
    let ureq::Error::Io(inner) = error else { return error.to_string() };
    match inner.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(fault)) => format!("its certificate is not trusted ({fault})"),
        Some(rustls::Error::InvalidMessage(_)) => {
            "it does not speak TLS; perhaps the link should begin with http://".into()
        }
        _ => inner.to_string(),
    }
}

pub fn foreign(server: &str) -> String {
    format!("cannot read the answer of {server}, which is no anygo server or a much newer one")
}
