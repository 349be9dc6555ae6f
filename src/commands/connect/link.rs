//! The link to a game, as people paste it.

use std::str::FromStr;

use anygo_table::is_id;
use anyhow::{Result, bail};
use ureq::http::Uri;

use crate::cli::Usage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The address of the server, without a final slash.
    pub server: String,
    pub game: String,
    /// The invitations in it. Without any it asks for an open seat.
    pub codes: Vec<String>,
}

impl Link {
    /// Where people can watch.
    pub fn page(&self) -> String {
        format!("{}/game/{}", self.server, self.game)
    }

    pub fn route(&self, name: &str) -> String {
        format!("{}/api/games/{}{name}", self.server, self.game)
    }
}

impl FromStr for Link {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let faulty = |cause| Usage(format!("the link {cause}; it should look like https://HOST/join/ID#CODE"));
        let text = text.trim().trim_matches(['<', '>', '"', '\'']);
        let (address, codes) = text.split_once('#').unwrap_or((text, ""));
        let Ok(address) = address.parse::<Uri>() else { bail!(faulty("is no address")) };
        let (Some(scheme @ ("http" | "https")), Some(host)) = (address.scheme_str(), address.authority()) else {
            bail!(faulty("does not begin with http:// or https://"))
        };
        if host.as_str().contains('@') {
            bail!(faulty("has a user's name in it"));
        }
        let path = address.path().trim_end_matches('/');
        let parts = path.rsplit_once("/join/").or_else(|| path.rsplit_once("/game/"));
        let Some((folder, game)) = parts.filter(|(_, game)| is_id(game)) else { bail!(faulty("names no game")) };
        // Some messengers escape the commas.
        let codes = codes.replace("%2C", ",").replace("%2c", ",");
        let codes = codes.split(',').map(str::trim).filter(|code| !code.is_empty()).map(str::to_owned).collect();
        Ok(Self { server: format!("{scheme}://{}{folder}", host.as_str().to_lowercase()), game: game.into(), codes })
    }
}
