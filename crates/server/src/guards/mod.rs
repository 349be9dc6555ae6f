//! Limits on what one client, and all together, may ask of the server.

pub mod census;
pub mod clients;
pub mod downloads;
pub mod metrics;
mod rate;
pub mod sites;

use std::sync::Arc;
use std::time::Duration;

use anygo_wire::Role;

use crate::config::Config;
use census::Census;
use clients::ClientKey;
use rate::Rate;
use sites::Sites;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3_600);
/// Open files kept back from connections: for the database, and for telling the excess why it is refused.
const SPARE_FILES: usize = 128;

pub struct Guards {
    pub sites: Sites,
    pub requests: Rate<ClientKey>,
    pub actions: Rate<ClientKey>,
    pub costly: Rate<ClientKey>,
    pub games: Rate<ClientKey>,
    pub chat: Rate<(String, Role)>,
    pub connections: Arc<Census>,
    /// Large bodies that are being received or wait for a worker. This bounds their memory.
    pub uploads: Arc<Census>,
    pub downloads: Arc<Census>,
}

impl Guards {
    pub fn new(config: &Config) -> Self {
        let limits = &config.limits;
        let rate = |allowed: u32| limits.per_client.then_some(allowed);
        let each = |allowed: usize| if limits.per_client { allowed } else { usize::MAX };
        let connections = possible_connections(limits.connections);
        Self {
            sites: Sites::new(config),
            requests: Rate::new(
                "requests",
                "requests a minute from one address",
                rate(limits.requests_per_minute),
                MINUTE,
            ),
            actions: Rate::new("actions", "actions a minute from one address", rate(limits.actions_per_minute), MINUTE),
            costly: Rate::new(
                "costly",
                "previews, records, counts and hints a minute from one address",
                rate(limits.costly_per_minute),
                MINUTE,
            ),
            games: Rate::new("games", "new games an hour from one address", rate(limits.games_per_hour), HOUR),
            chat: Rate::new("chat", "lines of chat a minute", rate(limits.chat_per_minute), MINUTE),
            connections: Census::new("connections", each(limits.client_connections), connections),
            uploads: Census::new("uploads", each(40), 80),
            downloads: Census::new("downloads", each(80), 160),
        }
    }
}

/// A game counts once more against its client's allowance for each 64 KiB that it takes to store.
pub fn further_games(bytes: usize) -> u32 {
    (bytes / (64 << 10)) as u32
}

/// Raises the limit on open files, and says how many of the `wanted` connections fit under it.
fn possible_connections(wanted: usize) -> usize {
    let needed = wanted.saturating_add(SPARE_FILES);
    let files = rlimit::increase_nofile_limit(needed as u64).map_or(needed, |files| files.min(needed as u64) as usize);
    let possible = files.saturating_sub(SPARE_FILES).max(1);
    if possible < wanted {
        tracing::info!(connections = possible, "the limit on open files allows fewer connections than were asked for");
    }
    possible
}
