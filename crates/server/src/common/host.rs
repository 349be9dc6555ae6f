//! The names and addresses that a server is asked for under.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::uri::Authority;

const LONGEST_HOST: usize = 300;

/// A name or an address, and its port unless that is the usual one of HTTP or HTTPS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    pub(crate) name: String,
    pub(crate) port: Option<u16>,
}

impl Host {
    /// As it stands in a header.
    pub(crate) fn read(text: &str) -> Option<Self> {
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
