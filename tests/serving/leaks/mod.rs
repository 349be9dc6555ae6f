//! No secret leaves the server.
//!
//! Each game is played twice or more, with one secret changed. Whoever may not know that secret must receive the same
//! bytes in both, apart from ids and times. That finds a leak in any form: a length, a counter, a needless message.

mod scripts;
mod visit;
mod witness;

use std::fs;

use anygo_wire::Role;

use crate::harness::{Database, Server, anygo};
use scripts::{Line, Script};
use visit::Visit;

/// Whether `role` may know the secret of this line.
fn may_know(role: Role, line: &Line) -> bool {
    let is_stone = line.verb == "play";
    match (role, line.by) {
        _ if role == line.by => true,
        (Role::Seat { color, .. }, Role::Seat { color: own, .. }) => is_stone && color == own,
        (Role::Referee, _) => line.verb != "bid",
        _ => false,
    }
}

fn first_difference(one: &[String], other: &[String]) -> Option<String> {
    let index = (0..one.len().max(other.len())).find(|&index| one.get(index) != other.get(index))?;
    Some(format!("{:?}\nagainst\n{:?}", one.get(index), other.get(index)))
}

fn keeps_its_secrets(script: &Script) {
    let (database, mut command) = (Database::sqlite(), anygo());
    command.env("ANYGO_LOG_LEVEL", "debug");
    let server = Server::spawn(command, &database.url()).listening();
    let usual = Visit::play(&server, script, None);
    let mut visits = Vec::new();
    for (index, line) in script.lines.iter().enumerate().filter(|(_, line)| line.twin.is_some()) {
        let (twin, opened) = (Visit::play(&server, script, Some(index)), script.opened_at(index));
        for (one, other) in usual.witnesses.iter().zip(&twin.witnesses) {
            let difference = |at: usize| first_difference(&one.received[at], &other.received[at]);
            // The comparison does find a secret: with those who may know it, and with all once it is out.
            if may_know(one.role, line) {
                assert!(difference(index).is_some(), "{:?} should know of {line:?}", one.role);
                continue;
            }
            for at in index..opened.unwrap_or(script.lines.len()) {
                if let Some(difference) = difference(at) {
                    panic!("{:?} can tell {line:?} after line {at}:\n{difference}", one.role);
                }
                assert!(!one.has_read(at, line), "{:?} reads {line:?} after line {at}", one.role);
            }
            if let Some(at) = opened {
                assert!(difference(at).is_some() && one.has_read(at, line), "{:?} should learn {line:?}", one.role);
            }
        }
        visits.push(twin);
    }
    assert!(!visits.is_empty());
    visits.push(usual);

    let Database::Sqlite(folder) = &database else { unreachable!("it was made above") };
    let files = fs::read_dir(folder.path()).expect("a folder").flatten().flat_map(|file| fs::read(file.path()));
    let stored = String::from_utf8_lossy(&files.flatten().collect::<Vec<u8>>()).into_owned();
    let (log, metrics) = (server.log(), server.client().get("/metrics", None).body);
    for visit in &visits {
        visit.check_that_keys_stay_with_their_holders();
        assert!(stored.contains(&visit.id) && log.contains(&visit.id), "the search looks in the right places");
        assert!(visit.keys().all(|key| [&stored, &log, &metrics].iter().all(|text| !text.contains(key))));
        // The id is all that a spectator needs.
        assert!(!metrics.contains(&visit.id));
    }
    // A time in the log may have the same digits, but a colon before them.
    let unopened = script.lines.iter().filter(|line| line.verb == "bid" && line.twin.is_some());
    let words: Vec<&str> = log.split(|letter: char| !letter.is_ascii_digit() && !".:".contains(letter)).collect();
    assert!(unopened.into_iter().all(|line| !words.contains(&line.value)));
}

#[test]
fn bid_go_keeps_its_secrets() {
    keeps_its_secrets(&scripts::bid_go());
}

#[test]
fn partners_do_not_see_each_others_bids() {
    keeps_its_secrets(&scripts::pair_go());
}

#[test]
fn three_colours_keep_their_secrets() {
    keeps_its_secrets(&scripts::three_colours());
}

#[test]
fn blind_play_keeps_its_secrets() {
    keeps_its_secrets(&scripts::blind());
}

#[test]
fn phantom_play_keeps_its_secrets() {
    keeps_its_secrets(&scripts::phantom());
}

#[test]
fn phantom_pair_go_keeps_its_secrets() {
    keeps_its_secrets(&scripts::phantom_pairs());
}

#[test]
fn one_colour_play_keeps_its_secrets() {
    keeps_its_secrets(&scripts::one_colour());
}

#[test]
fn a_wooden_board_keeps_its_secrets() {
    keeps_its_secrets(&scripts::wooden());
}
