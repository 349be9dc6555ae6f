//! What the server says when it starts.

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anygo_store::Location;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::cli::output::printable;

pub struct Banner<'a> {
    pub address: SocketAddr,
    pub public_url: Option<&'a str>,
    pub lan_urls: &'a [String],
    pub wants_lan: bool,
    pub database: &'a Location,
}

impl Banner<'_> {
    pub fn print(&self) {
        // A script may close the pipe once it has the address, which is no reason to stop serving.
        let _ = writeln!(io::stdout(), "{}", self.lines(io::stdout().is_terminal()).join("\n"));
    }

    /// Scripts read the address from the first line.
    fn lines(&self, at_terminal: bool) -> Vec<String> {
        let mut own = self.address;
        if own.ip().is_unspecified() {
            own.set_ip(if own.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
        }
        let mut lines = vec![format!("anygo is at http://{own}")];
        lines.extend(self.public_url.map(|url| format!("Links begin with {url}")));
        match self.lan_urls {
            [] if self.wants_lan => lines.push("This machine is on no network, so nobody else can reach it.".into()),
            [] if self.public_url.is_none() => {
                lines.push("Only this machine can reach it. With --lan, others on your network can too.".into());
            }
            [likeliest, others @ ..] if self.wants_lan => {
                lines.push(format!("On your network it is at {likeliest}"));
                lines.extend(others.iter().map(|url| format!("  or perhaps at {url}")));
                lines.extend(qr_code(self.public_url.unwrap_or(likeliest), at_terminal));
            }
            _ => {}
        }
        lines.push(format!("Games are kept in {}", printable(&self.database.to_string())));
        lines.extend(at_terminal.then(|| "Press Ctrl-C to stop.".into()));
        lines
    }
}

/// At a terminal it is black on white whatever the theme, since not every camera reads a negative.
fn qr_code(url: &str, at_terminal: bool) -> Vec<String> {
    let picture = QrCode::new(url).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    let (on, off) = if at_terminal { ("\x1b[38;5;16;48;5;231m", "\x1b[0m") } else { ("", "") };
    picture.lines().map(|line| format!("{on}{line}{off}")).collect()
}
