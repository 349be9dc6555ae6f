//! Who a request is from.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// The server's end of a request's connection.
#[derive(Clone, Copy)]
pub struct OwnAddress(pub Option<IpAddr>);

/// An IPv4 address, or an IPv6 /64, since one household has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientKey(IpAddr);

impl ClientKey {
    pub fn of(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    /// The nearest sender who is no trusted proxy. Whatever stands further left in the header is that sender's word.
    pub fn behind(peer: IpAddr, headers: &HeaderMap, proxies: &[Network]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(read_hop);
        let mut sender = peer;
        while is_proxy(sender, proxies)
            && let Some(Some(hop)) = hops.next()
        {
            sender = hop;
        }
        Self::of(sender)
    }
}

/// Some proxies add the port.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|address: SocketAddr| address.ip()))
}

pub fn is_proxy(address: IpAddr, proxies: &[Network]) -> bool {
    proxies.iter().any(|network| network.0.contains(&address.to_canonical()))
}

/// An address, or a range of them such as `10.0.0.0/8`.
#[derive(Clone, Copy, Debug)]
pub struct Network(IpNet);

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let network = text.parse().or_else(|_| text.parse().map(|address: IpAddr| address.to_canonical().into()));
        network.map(Self).map_err(|_| "expected an address such as 127.0.0.1, or a range such as 10.0.0.0/8")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_is_the_nearest_sender_who_is_no_proxy() {
        let proxies = ["10.0.0.0/8".parse().unwrap(), " ::1".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.8, 192.0.2.9", "192.0.2.9"),
            ("::ffff:10.0.0.1", "192.0.2.9:5000,10.2.2.2", "192.0.2.9"),
            ("10.0.0.1", "192.0.2.9, unknown", "10.0.0.1"),
            ("::1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(ClientKey::behind(peer.parse().unwrap(), &headers, &proxies).0.to_string(), client);
        }
    }
}
