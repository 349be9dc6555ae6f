//! Keeping out the pages of other sites.
//!
//! Such a page can have its visitor's browser post to any server, or open a socket there, and `Origin` gives it away.
//! It can also point its own name at the server's address and then read the answers, and `Host` gives that away.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use anygo_wire::ErrorCode;
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};

use crate::config::Config;
use crate::failure::{Failure, Outcome};

const LONGEST_HOST: usize = 300;

/// A name or an address, and its port unless that is the usual one of HTTP or HTTPS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    name: String,
    port: Option<u16>,
}

impl Host {
    /// As it stands in a header.
    fn read(text: &str) -> Option<Self> {
        let authority: Authority = text.parse().ok().filter(|_| is_plain_host(text))?;
        let has_port = authority.host().len() < text.len();
        let port = if has_port { Some(authority.port_u16()?) } else { None };
        let name = authority.host().trim_end_matches('.').to_ascii_lowercase();
        (!name.is_empty()).then_some(Self { name, port: port.filter(|port| ![80, 443].contains(port)) })
    }

    pub(crate) fn address(&self) -> Option<IpAddr> {
        self.name.trim_matches(['[', ']']).parse().ok().map(|address: IpAddr| address.to_canonical())
    }

    /// Browsers ask no name server about `localhost` or the names under it.
    pub(crate) fn is_own_machine(&self) -> bool {
        self.address().is_some_and(|address| address.is_loopback() || address.is_unspecified())
            || self.name.rsplit('.').next() == Some("localhost")
    }
}

impl FromStr for Host {
    type Err = &'static str;

    /// People also paste a whole address.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_end_matches('/');
        Self::read(text.split_once("://").map_or(text, |(_, host)| host))
            .filter(|host| !host.name.starts_with('.'))
            .ok_or("expected one whole name, such as go.example.org or go.example.org:8443, with no path or wildcard")
    }
}

impl fmt::Display for Host {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)?;
        self.port.map_or(Ok(()), |port| write!(formatter, ":{port}"))
    }
}

/// Whether a host and port are fit to stand in a link, a header or a message.
pub fn is_plain_host(text: &str) -> bool {
    text.len() < LONGEST_HOST && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte))
}

/// The hosts that a request was sent to: the server's, and those of proxies before it. `None` is an unreadable one.
pub fn asked_hosts(headers: &HeaderMap) -> impl Iterator<Item = Option<Host>> {
    let lines = headers.get_all(HOST).into_iter().chain(headers.get_all("x-forwarded-host"));
    let hosts = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).map(<[u8]>::trim_ascii);
    hosts.filter(|host| !host.is_empty()).map(|host| Host::read(str::from_utf8(host).ok()?))
}

/// The hosts that the operator has named as the server's own.
pub struct Sites {
    own: Vec<Host>,
    /// That of the public address, if it is one of HTTPS.
    secure: Option<Host>,
}

impl Sites {
    pub fn new(config: &Config) -> Self {
        let url = config.public_url.as_deref().unwrap_or_default();
        let public: Option<Host> = url.parse().ok();
        let own = config.allowed_hosts.iter().cloned().chain(public.clone()).collect();
        Self { own, secure: public.filter(|_| url.starts_with("https:")) }
    }

    /// No site can rebind an address or `localhost`, so those are always welcome.
    pub fn check_host(&self, headers: &HeaderMap) -> Outcome<()> {
        let is_known = |host: &Host| {
            host.address().is_some() || host.is_own_machine() || self.own.iter().any(|own| own.name == host.name)
        };
        let message = match asked_hosts(headers).find(|host| !host.as_ref().is_some_and(is_known)) {
            None => return Ok(()),
            Some(None) => "the `Host` header is not an address, `localhost` or a name given with --allow-host".into(),
            Some(Some(Host { name, .. })) => {
                format!("this server does not answer to the name {name}, unless it is started with --allow-host {name}")
            }
        };
        Err(Failure::new(ErrorCode::Forbidden, message).by_guard("host"))
    }

    /// For a write or a socket whose host has been checked. A program sends no `Origin`, and passes.
    pub fn check_origin(&self, headers: &HeaderMap) -> Outcome<()> {
        let foreign = headers.get_all(ORIGIN).into_iter().map(read_origin).find(|origin| {
            !origin.as_ref().is_some_and(|(is_secure, host)| {
                let is_own = self.own.contains(host) || asked_hosts(headers).flatten().any(|asked| asked == *host);
                is_own && (*is_secure || self.secure.as_ref() != Some(host))
            })
        });
        let is_marked = headers.get("sec-fetch-site").is_some_and(|site| site == "cross-site");
        let advice = match foreign {
            None if !is_marked => return Ok(()),
            Some(Some((false, host))) if self.secure.as_ref() == Some(&host) => {
                format!("--public-url says that its own pages are at https://{host}")
            }
            Some(Some((_, host))) => format!("if {host} is this server, start it with --allow-host {host}"),
            _ => "its own pages are those at the address that was asked for, --public-url and --allow-host".into(),
        };
        let message = format!("a page of another site may not write to this server or open a socket; {advice}");
        Err(Failure::new(ErrorCode::Forbidden, message).by_guard("origin"))
    }
}

/// Whether it is one of HTTPS, and its host. A file or a sandboxed frame sends `null`, which has none.
fn read_origin(origin: &HeaderValue) -> Option<(bool, Host)> {
    let (scheme, host) = origin.to_str().ok()?.split_once("://").filter(|(scheme, _)| scheme.starts_with("http"))?;
    Some((scheme == "https", Host::read(host)?))
}
