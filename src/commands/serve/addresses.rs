//! Where the server listens, and where others find it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use anyhow::{Context, Result};
use tokio::net::{TcpListener, TcpSocket};
use ureq::http::Uri;

use crate::cli::Usage;

/// Fixed, because a browser keeps its seats under the server's address.
pub const DEFAULT_PORT: u16 = 4646;
const FURTHER_PORTS: u16 = 20;
/// After a restart, all the sockets come back at once.
const BACKLOG: u32 = 4096;
/// The names of interfaces that lead to containers, virtual machines and tunnels, where no phone is.
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "bridge"];

/// What `--listen` says: an address, a port, or both.
#[derive(Clone, Debug, PartialEq)]
pub struct Listen {
    address: Option<IpAddr>,
    port: u16,
}

impl FromStr for Listen {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_start_matches("http://").trim_end_matches('/');
        if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
            return Ok(Self { address: None, port });
        }
        if let Ok(address) = text.trim_matches(['[', ']']).parse() {
            return Ok(Self { address: Some(address), port: DEFAULT_PORT });
        }
        // `localhost` has an address of each kind, and more clients reach the older.
        let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
        let found = found.ok_or("expected an address and a port, such as 127.0.0.1:8080, 0.0.0.0:8080 or [::]:8080")?;
        Ok(Self { address: Some(found.ip()), port: found.port() })
    }
}

pub fn bind(listen: Option<&Listen>, lan: bool) -> Result<TcpListener> {
    let usual = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let address = listen.and_then(|listen| listen.address).unwrap_or(usual.into());
    if lan && address.is_loopback() {
        return Err(Usage(format!("--lan needs an address that others can reach, and --listen names {address}")).into());
    }
    let (port, further) = listen.map_or((DEFAULT_PORT, FURTHER_PORTS), |listen| (listen.port, 0));
    let first = SocketAddr::new(address, port);
    bind_from(first, further).with_context(|| format!("cannot listen on {first} (--listen names another address)"))
}

fn bind_from(address: SocketAddr, further: u16) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this lets a restart have its port back. On Windows it would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    match (socket.bind(address).and_then(|()| socket.listen(BACKLOG)), address.port().checked_add(1)) {
        (Err(error), Some(next)) if error.kind() == ErrorKind::AddrInUse && further > 0 => {
            bind_from(SocketAddr::new(address.ip(), next), further - 1)
        }
        (outcome, _) => outcome,
    }
}

/// Where others on the network may find a listener, the likeliest first. No packet is sent to find out.
pub fn lan_urls(listener: SocketAddr) -> Vec<String> {
    let addresses = if listener.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let live = interfaces.iter().filter(|interface| interface.is_oper_up());
        likeliest(live.map(|interface| (interface.name.as_str(), interface.ip())))
    } else {
        [listener.ip()].into_iter().filter(|address| !address.is_loopback()).collect()
    };
    addresses.into_iter().map(|address| format!("http://{}", SocketAddr::new(address, listener.port()))).collect()
}

fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    let rank = |(name, address): (&str, IpAddr)| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
            let is_virtual = VIRTUAL.iter().any(|prefix| name.to_ascii_lowercase().starts_with(prefix));
            Some((is_virtual, !address.is_private(), address.octets()[0] != 192, address))
        }
        _ => None,
    };
    let mut ranked: Vec<_> = interfaces.filter_map(rank).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., address)| address.into()).collect()
}

pub fn public_url(text: &str) -> Result<String, &'static str> {
    const FORM: &str = "expected an address such as https://go.example.org or http://192.168.1.20:4646";
    let url: Uri = text.trim().to_ascii_lowercase().parse().map_err(|_| FORM)?;
    let (Some(scheme @ ("http" | "https")), Some(host)) = (url.scheme_str(), url.authority()) else { return Err(FORM) };
    if url.path() != "/" || url.query().is_some() || host.as_str().contains('@') {
        return Err("anygo needs a host or a port of its own, so the address can have no path, query or user");
    }
    Ok(format!("{scheme}://{host}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn listen_takes_an_address_or_a_port_or_both() {
        let listen = |address: &str, port| Ok(Listen { address: address.parse().ok(), port });
        assert_eq!(" 0.0.0.0:80".parse(), listen("0.0.0.0", 80));
        assert_eq!("http://[::1]:0/".parse(), listen("::1", 0));
        assert_eq!("::".parse(), listen("::", DEFAULT_PORT));
        assert_eq!([":8080".parse(), "8080".parse()], [listen("", 8080), listen("", 8080)]);
        assert!("127.0.0.1:99999".parse::<Listen>().is_err());
    }

    #[tokio::test]
    async fn a_taken_port_gives_way_to_a_later_one_only_if_that_is_allowed() {
        let taken = bind_from((Ipv4Addr::LOCALHOST, 0).into(), 0).unwrap();
        let address = taken.local_addr().unwrap();
        assert_eq!(bind_from(address, 0).unwrap_err().kind(), ErrorKind::AddrInUse);
        assert!(bind_from(address, FURTHER_PORTS).unwrap().local_addr().unwrap().port() > address.port());
    }

    #[test]
    fn the_home_network_comes_before_containers_and_tunnels() {
        let interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("en1", "fe80::1"), ("wlan0", "10.0.0.7")];
        let found = likeliest(interfaces.into_iter().map(|(name, address)| (name, address.parse().unwrap())));
        assert_eq!(found.iter().map(IpAddr::to_string).collect::<Vec<_>>(), ["10.0.0.7", "172.17.0.1"]);
    }

    #[test]
    fn a_public_url_is_a_scheme_and_a_host() {
        assert_eq!(public_url(" HTTPS://Go.example.org:8443/ ").unwrap(), "https://go.example.org:8443");
        for text in ["go.example.org", "ftp://go.example.org", "https://example.org/go", ""] {
            assert!(public_url(text).is_err(), "{text}");
        }
    }
}
