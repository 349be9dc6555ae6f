//! What an operator does: backups, the move to PostgreSQL, upgrades, and a proxy in front.

mod backups;
#[cfg(target_os = "linux")]
mod proxy;
mod stored;
