//! Somebody in one role who asks for all that can be asked for, and keeps every byte.

use anygo_wire::{Claimed, Created, Role, Seat, State};
use serde_json::{Value, json};

use super::scripts::{Line, Script};
use crate::harness::{Answer, Client, Socket};

/// The numbers that follow these differ from game to game.
const TIMES: [&str; 7] =
    ["\"at\":", "\"created_at\":", "\"updated_at\":", "\"main_ms\":", "\"left_ms\":", "BL[", "WL["];
/// So does the rest of a line after these.
const VARYING_HEADERS: [&str; 2] = ["\ndate: ", "\nsec-websocket-accept: "];

pub struct Witness {
    pub role: Role,
    pub token: Option<String>,
    /// The secrets that it has a right to.
    pub keys: Vec<String>,
    /// All that it has received.
    pub raw: Vec<String>,
    /// What it has received with each line of the script, without ids and times.
    pub received: Vec<Vec<String>>,
    /// How much of `raw` is in `received`.
    filed: usize,
    client: Client,
    game: String,
    /// The games that go on from this one.
    offshoots: Vec<String>,
    socket: Option<Socket>,
}

impl Witness {
    pub fn new(client: &Client, game: &str, role: Role, token: Option<String>) -> Self {
        let (keys, client, game) = (token.iter().cloned().collect(), client.clone(), game.to_owned());
        let (raw, received, offshoots) = Default::default();
        Self { role, token, keys, raw, received, filed: 0, client, game, offshoots, socket: None }
    }

    pub fn invited(client: &Client, game: &str, code: &str) -> Self {
        let retry_key = format!("{:032x}", fastrand::u128(..));
        let answer =
            client.post(&format!("/api/games/{game}/claims"), None, &json!({"code": code, "retry_key": retry_key}));
        let Claimed { you, token } = answer.read();
        let mut witness = Self::new(client, game, you, Some(token));
        witness.keys.extend([code.to_owned(), retry_key]);
        witness.note(answer);
        witness
    }

    pub fn listen(&mut self) {
        self.socket = Some(Socket::open(&self.client.address, &self.game, self.token.as_deref()));
    }

    pub fn post(&mut self, route: &str, body: &Value) -> Answer {
        self.note(self.client.post(&format!("/api/games/{}{route}", self.game), self.token.as_deref(), body))
    }

    fn get(&mut self, path: &str) -> Answer {
        self.note(self.client.get(&path.replace("ID", &self.game), self.token.as_deref()))
    }

    fn note(&mut self, answer: Answer) -> Answer {
        assert!(answer.status < 500, "{answer:?}");
        self.raw.push(format!("{}\n\n{}", answer.head, answer.body));
        answer
    }

    /// Hears what the last line has brought, and if `is_curious` tries every other way to learn something.
    pub fn look(&mut self, script: &Script, is_curious: bool) {
        let state: State = self.get("/api/games/ID").read();
        self.check_stones(script, &state);
        let socket = self.socket.as_mut().expect("it listens");
        socket.until(|heard| heard.seq >= state.seq);
        socket.drain();
        self.raw.append(&mut socket.heard);
        if is_curious {
            self.pry(script, &state);
        }
        let new = self.raw[self.filed..].iter().map(|text| self.comparable(text));
        self.received.push(new.collect());
        self.filed = self.raw.len();
    }

    /// None of this may change the game.
    fn pry(&mut self, script: &Script, state: &State) {
        for route in ["/setup", "/history", "/sgf"] {
            self.get(&format!("/api/games/ID{route}"));
        }
        for path in ["/api/games", "/api/games?ids=ID", "/game/ID"] {
            self.get(path);
        }
        self.ask_advice(script, state);
        let mut newcomer = Socket::open(&self.client.address, &self.game, self.token.as_deref());
        self.raw.append(&mut newcomer.heard);
        // An id that another seat has used must not be known as used.
        let line = self.received.len();
        let others_id = if script.lines[line].by == self.role { "unused".into() } else { format!("line {line}") };
        let is_own = |seat: &Seat| self.role == Role::Seat { color: seat.color, player: seat.player };
        let may_play = state.waiting_for.iter().any(is_own);
        let in_vain = [
            json!({"do": "bid", "amount": 9999, "id": others_id}),
            json!({"do": "play", "point": if may_play { "Z99" } else { "B2" }}),
            json!({"do": "accept", "dead": ["B2", "B6"]}),
            json!({"do": "mark", "point": "B2", "dead": true}),
            json!({"do": "allow_undo"}),
        ];
        for action in in_vain {
            assert_ne!(self.post("/actions", &action).status, 200, "{action}");
        }
        self.post("/claims", &json!({}));
        self.post("/count", &json!({"dead": []}));
        self.go_on_from_here();
    }

    /// Advice depends on the machine's speed, so it is searched instead of compared. It is slow too, so it
    /// is asked for only while a bid is sealed.
    fn ask_advice(&mut self, script: &Script, state: &State) {
        if script.settings["hints"] == true && (state.bid_range.is_none() || state.game.to_act.len() > 1) {
            return;
        }
        let advice = self.client.get(&format!("/api/games/{}/advice", self.game), self.token.as_deref());
        if advice.status != 200 {
            self.note(advice);
            return;
        }
        let mut secrets = script.lines.iter().filter(|line| line.twin.is_some());
        assert!(secrets.all(|line| !advice.body.contains(&format!("\"{}\"", line.value))), "{}", advice.body);
    }

    /// A game that goes on from this one makes its creator every seat.
    fn go_on_from_here(&mut self) {
        let steps = self.socket.as_ref().map_or(0, |socket| socket.steps.len());
        for steps in steps.saturating_sub(2)..=steps {
            let answer = self.client.post("/api/games", None, &json!({"from": {"game": self.game, "steps": steps}}));
            if answer.status != 200 {
                self.note(answer);
                continue;
            }
            let Created { id, seats, .. } = answer.read();
            for token in seats.iter().map(|seat| seat.token.as_deref()) {
                self.note(self.client.get(&format!("/api/games/{id}/history"), token));
            }
            self.offshoots.push(id);
        }
    }

    /// Blind and one-colour play announce every move, so there is no twin without them. Only the board must not show.
    fn check_stones(&mut self, script: &Script, state: &State) {
        let visibility = script.settings["visibility"].as_str().unwrap_or("open");
        if visibility == "open" || self.role == Role::Referee || state.game.result.is_some() {
            return;
        }
        let shown = match (visibility, self.role) {
            ("phantom", Role::Seat { color, .. }) => json!(color),
            ("one-color", _) => json!("unknown"),
            _ => Value::Null,
        };
        assert!(state.game.stones.iter().all(|(name, stones)| stones.is_empty() || shown == **name), "{state:?}");
        assert!(state.banned.is_empty() && state.count.is_none());
        assert_eq!(self.get("/api/games/ID/sgf").status, 403);
    }

    /// Whether the line's secret itself is in what came with line `at`. A setup names every point, of course.
    pub fn has_read(&self, at: usize, line: &Line) -> bool {
        let spellings = match line.verb {
            "bid" => vec![line.value.to_owned()],
            "play" => vec![format!("\"{}\"", line.value)],
            // As an event, in the state, and in a record.
            _ => vec![
                format!(r#""try","point":"{}""#, line.value),
                format!(r#""tries":["{}""#, line.value),
                "AGTRY".into(),
            ],
        };
        let mut texts = self.received[at].iter().filter(|text| !text.contains("\"geometry\""));
        texts.any(|text| spellings.iter().any(|secret| text.contains(secret)))
    }

    fn comparable(&self, text: &str) -> String {
        let ids = self.offshoots.iter().chain([&self.game]).chain(&self.keys);
        let mut text = ids.fold(text.to_owned(), |text, id| text.replace(id, "*"));
        for label in TIMES {
            text = blank(&text, label, |letter| letter.is_ascii_digit() || letter == '.');
        }
        text = VARYING_HEADERS.iter().fold(text, |text, label| blank(&text, label, |letter| letter != '\n'));
        // These times have more digits or fewer, which changes the length, and where a record's lines break.
        if ["BL[", "WL[", "\"left_ms\":"].iter().any(|label| text.contains(label)) {
            text = blank(&text, "\ncontent-length: ", |letter| letter.is_ascii_digit()).replace('\n', "");
        }
        text
    }
}

/// Leaves out what follows each `label`, as far as it `varies`.
fn blank(text: &str, label: &str, varies: fn(char) -> bool) -> String {
    let parts = text.split(label).enumerate();
    parts
        .map(|(index, part)| if index == 0 { part } else { part.trim_start_matches(varies) })
        .collect::<Vec<_>>()
        .join(label)
}
