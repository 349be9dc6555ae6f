//! One game, with a witness in every role.

use anygo_wire::{Created, Role, Seat};
use serde_json::{Value, json};

use super::scripts::{Line, Script};
use super::witness::Witness;
use crate::harness::{Client, Server};

pub struct Visit {
    pub id: String,
    pub witnesses: Vec<Witness>,
}

impl Visit {
    /// Plays the script, with the twin's value in the line `changed`. A twin is watched only from that line on, and
    /// only until its secret is out.
    pub fn play(server: &Server, script: &Script, changed: Option<usize>) -> Self {
        let mut visit = Self::seat(&server.client(), script);
        let last = changed.and_then(|index| script.opened_at(index)).unwrap_or(script.lines.len() - 1);
        for (index, line) in script.lines.iter().enumerate().take(last + 1) {
            match line.twin.filter(|_| changed == Some(index)).unwrap_or(line.value) {
                "-" => {}
                value => visit.act(line, value, index),
            }
            for witness in &mut visit.witnesses {
                witness.look(script, changed.is_none_or(|changed| changed <= index));
            }
        }
        visit
    }

    /// Every seat is invited, so that the creator has no business to know any token but its own.
    fn seat(client: &Client, script: &Script) -> Self {
        let mut game = script.settings.clone();
        let seats = client.create(&game).created.seats;
        let invited = seats.iter().map(|seat| json!({"color": seat.color, "player": seat.player, "kind": "invited"}));
        game["seats"] = invited.collect();
        let answer = client.post("/api/games", None, &game);
        let Created { id, seats, host_token, referee_invitation } = answer.read();
        let invitations = seats.into_iter().filter_map(|seat| seat.invitation).chain(referee_invitation);
        let codes: Vec<String> = invitations.map(|invitation| invitation.code).collect();
        let mut witnesses: Vec<_> = codes.iter().map(|code| Witness::invited(client, &id, code)).collect();
        let mut host = Witness::new(client, &id, Role::Host, Some(host_token));
        host.keys.extend(codes);
        host.raw.push(answer.body);
        witnesses.extend([host, Witness::new(client, &id, Role::Spectator, None)]);
        // Sockets open once all have joined, or it would be chance how those news are cut into messages.
        witnesses.iter_mut().for_each(Witness::listen);
        Self { id, witnesses }
    }

    fn act(&mut self, line: &Line, value: &str, index: usize) {
        let (by, route, mut body, status): (_, _, Value, _) = match (line.verb, line.by) {
            ("reissue", Role::Seat { color, player }) => {
                (Role::Host, "/invitations", json!({"seat": Seat { color, player }}), 403)
            }
            ("try", by) => (by, "/actions", json!({"do": "play", "point": value}), 409),
            ("play", by) => (by, "/actions", json!({"do": "play", "point": value}), 200),
            ("bid", by) => (by, "/actions", json!({"do": "bid", "amount": value}), 200),
            ("chat", by) => (by, "/actions", json!({"do": "chat", "text": "Hello"}), 200),
            ("rename", by) => (by, "/actions", json!({"do": "rename", "name": "Guest"}), 200),
            (verb, by) => (by, "/actions", json!({"do": verb}), 200),
        };
        if route == "/actions" {
            body["id"] = json!(format!("line {index}"));
        }
        let witness = self.witnesses.iter_mut().find(|witness| witness.role == by).expect("a seat of this game");
        let answer = witness.post(route, &body);
        assert_eq!(answer.status, status, "{line:?}: {}", answer.body);
    }

    /// Tokens, the codes of invitations and the keys of claims.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.witnesses.iter().flat_map(|witness| &witness.keys).map(String::as_str)
    }

    pub fn check_that_keys_stay_with_their_holders(&self) {
        for witness in &self.witnesses {
            let has_read = |key: &str| witness.raw.iter().any(|text| text.contains(key));
            assert!(witness.token.as_deref().is_none_or(has_read), "the search finds the witness's own token");
            let mut others = self.keys().filter(|key| witness.keys.iter().all(|own| own != key));
            assert!(!others.any(has_read), "{:?} has received another's key", witness.role);
        }
    }
}
