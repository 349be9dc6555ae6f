//! Keeping out the pages of other sites.
//!
//! Such a page can have its visitor's browser post to any server, or open a socket there, and `Origin` gives it away.
//! It can also point its own name at the server's address and then read the answers, and `Host` gives that away.

use anygo_wire::{Refusal, ServerReason};
use axum::http::header::ORIGIN;
use axum::http::{HeaderMap, HeaderValue};

use crate::common::config::Config;
use crate::common::error::{ApiError, ApiResult};
use crate::common::host::{Host, asked_hosts};

/// The hosts that the operator has named as the server's own.
pub struct Sites {
    own: Vec<Host>,
    /// That of the public address.
    public: Option<Host>,
    is_public_https: bool,
}

impl Sites {
    pub fn new(config: &Config) -> Self {
        let url = config.public_url.as_deref().unwrap_or_default();
        let public: Option<Host> = url.parse().ok();
        let own = config.allowed_hosts.iter().cloned().chain(public.clone()).collect();
        Self { own, public, is_public_https: url.starts_with("https:") }
    }

    pub fn public(&self) -> Option<&Host> {
        self.public.as_ref()
    }

    /// Whether the operator has said that this host is reached over HTTPS.
    pub fn is_secure(&self, host: &Host) -> bool {
        self.is_public_https && self.public() == Some(host)
    }

    /// No site can rebind an address or `localhost`, so those are always welcome.
    pub fn check_host(&self, headers: &HeaderMap) -> ApiResult<()> {
        let is_known = |host: &Host| {
            host.address().is_some() || host.is_own_machine() || self.own.iter().any(|own| own.name == host.name)
        };
        let reason = match asked_hosts(headers).find(|host| !host.as_ref().is_some_and(is_known)) {
            None => return Ok(()),
            Some(None) => ServerReason::UnreadableHost {},
            Some(Some(host)) => ServerReason::UnknownHost { host: host.name },
        };
        Err(ApiError::from(reason).by_guard("host"))
    }

    /// For a write or a socket whose host has been checked. A program sends no `Origin`, and passes.
    pub fn check_origin(&self, headers: &HeaderMap) -> ApiResult<()> {
        let foreign = headers.get_all(ORIGIN).into_iter().map(read_origin).find(|origin| {
            !origin.as_ref().is_some_and(|(is_secure, host)| {
                let is_own = self.own.contains(host) || asked_hosts(headers).flatten().any(|asked| asked == *host);
                is_own && (*is_secure || !self.is_secure(host))
            })
        });
        let is_marked = headers.get("sec-fetch-site").is_some_and(|site| site == "cross-site");
        let advice = match &foreign {
            None if !is_marked => return Ok(()),
            Some(Some((false, host))) if self.is_secure(host) => {
                format!("--public-url says that its own pages are at https://{host}")
            }
            Some(Some((_, host))) => format!("if {host} is this server, start it with --allow-host {host}"),
            _ => "its own pages are those at the address that was asked for, --public-url and --allow-host".into(),
        };
        let reason = ServerReason::ForeignPage { host: foreign.flatten().map(|(_, host)| host.to_string()) };
        let refusal = Refusal { message: format!("{reason}; {advice}"), ..reason.into() };
        Err(ApiError::from(refusal).by_guard("origin"))
    }
}

/// Whether it is one of HTTPS, and its host. A file or a sandboxed frame sends `null`, which has none.
fn read_origin(origin: &HeaderValue) -> Option<(bool, Host)> {
    let (scheme, host) = origin.to_str().ok()?.split_once("://").filter(|(scheme, _)| scheme.starts_with("http"))?;
    Some((scheme == "https", Host::read(host)?))
}
