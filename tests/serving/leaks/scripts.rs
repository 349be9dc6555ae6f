//! The games that are played.
//!
//! A line is a seat, a verb and its value. `A|B` is a secret, for which the twin game has `B`; if that is `-`, the twin
//! leaves the line out. A `try` is a play that is refused, and `reissue` has the creator ask in vain for that seat.
//! After a line that ends in `!`, the bids before it are open. After `!!` the stones and the tries are.

use anygo_wire::{Color, Role};
use serde_json::{Value, json};

pub struct Script {
    pub settings: Value,
    pub lines: Vec<Line>,
}

#[derive(Debug)]
pub struct Line {
    pub by: Role,
    pub verb: &'static str,
    pub value: &'static str,
    pub twin: Option<&'static str>,
    opens: &'static str,
}

impl Script {
    fn new(settings: Value, text: &'static str) -> Self {
        Self {
            settings,
            lines: text.split([';', '\n']).filter(|line| !line.trim().is_empty()).map(Line::new).collect(),
        }
    }

    /// The line after which everybody knows the secret of line `index`.
    pub fn opened_at(&self, index: usize) -> Option<usize> {
        let mark = if self.lines[index].verb == "bid" { "!" } else { "!!" };
        (index..self.lines.len()).find(|&at| self.lines[at].opens == mark)
    }
}

impl Line {
    fn new(text: &'static str) -> Self {
        let mut words: Vec<&str> = text.split_whitespace().collect();
        let opens = words.pop_if(|word| word.starts_with('!')).unwrap_or_default();
        let name = words[0].trim_end_matches('2');
        let color: Color = serde_json::from_value(json!(name)).expect("a colour");
        let by = Role::Seat { color, player: if name == words[0] { 1 } else { 2 } };
        let value = words.get(2).copied().unwrap_or_default();
        let (value, twin) = value.split_once('|').map_or((value, None), |(value, twin)| (value, Some(twin)));
        Self { by, verb: words[1], value, twin, opens }
    }
}

/// The last bid is never opened, not by the end of the game either.
pub fn bid_go() -> Script {
    Script::new(
        json!({"board": 7, "rules": "bid", "hints": true, "clock": {"kind": "absolute", "main": 9000}}),
        "black bid 17.375|3; black reissue; white chat; white bid 12 !
         black play C3; white pass; black pass; white pass
         white bid 5.125|-1; black rename; black resign",
    )
}

pub fn pair_go() -> Script {
    Script::new(
        json!({"board": 5, "rules": "bid", "team_size": 2}),
        "white bid 17.375|3; black bid 20 !
         black play C3; white pass; black2 pass; white2 pass
         black bid 5.125|1; black2 resign; black resign",
    )
}

/// A colour that leaves takes its bid with it.
pub fn three_colours() -> Script {
    Script::new(
        json!({"board": 5, "rules": "bid", "bidding": "auction", "colors": 3}),
        "red bid 17.375|3; black bid 18.625|30; white bid 40 !
         white play C3; red bid 5.125|9; red resign; black bid 2; white bid 1; black resign",
    )
}

pub fn blind() -> Script {
    Script::new(
        json!({"board": 5, "visibility": "blind", "referee": true, "bidding": "spight"}),
        "white bid 7.375|3; black bid 20 !
         black play C3; white try C3|-; white play D4; black resign !!",
    )
}

pub fn phantom() -> Script {
    Script::new(
        json!({"board": 7, "visibility": "phantom", "referee": true, "handicap": 2, "placement": "free"}),
        "black play B2|F2; black play D4; white try D4|-; white reissue; white play B6|F6; black chat
         black play D2; white try D2|D4; white resign !!",
    )
}

pub fn phantom_pairs() -> Script {
    Script::new(
        json!({"board": 7, "visibility": "phantom", "team_size": {"black": 2}, "colors": 3}),
        "black play B2|F2; white play D4; red play B6|F6; black2 try D4|-; black2 pass; white resign; red resign !!",
    )
}

pub fn one_colour() -> Script {
    Script::new(
        json!({"board": 5, "visibility": "one-color", "bidding": "auction"}),
        "black bid 9; white bid 1; black play C3; white bid 7.375|3; black bid 8 !
         black play D4; white resign",
    )
}

pub fn wooden() -> Script {
    Script::new(
        json!({"board": 9, "rules": "bid", "wooden": true}),
        "black bid 17.375|13; white bid 12 !
         black played; white pass; black pass; white pass; white bid 5.125|1; black resign",
    )
}
