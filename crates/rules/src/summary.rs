//! A game in JSON: the state as a summary of a view, what may be done, and the history.

use anygo_board::{Board, Point};
use serde_json::{Map, Value, json};

use crate::{
    Action, Color, ColorSet, Disputes, Effect, Event, Game, Motion, Outcome, Phase, Round, Sight, Trial, View,
    Visibility, Vote,
};

impl View<'_> {
    /// The state, as this view shows it.
    pub fn to_json(&self) -> Value {
        let (rules, status) = (self.rules(), self.status());
        let outcome = status.outcome.as_deref();
        let mut state = json!({
            "ok": true,
            "phase": status.phase,
            "to_act": list(status.to_act()),
            "player": status.to_act().iter().next().map(|color| status.next_player(rules, color)),
            "stones": null,
            "lost": by_color(rules.colors, |color| json!(status.lost[color])),
            "temperature": status.temperature(),
            "pass_income": by_color(rules.colors, |color| json!(status.pass_income[color])),
            "score": outcome.and_then(Outcome::score).map(|score| by_color(rules.colors, |color| json!(score[color]))),
            "winners": outcome.map(|outcome| list(outcome.winners())),
            "result": outcome.map(|outcome| outcome.result(rules)),
            "moves": status.moves,
            "last_action": self.last_action(),
            "events": self.last_events().iter().filter_map(|event| self.event(event)).collect::<Value>(),
            "confirming": status.confirming,
        });
        // The macro would copy every name.
        state["stones"] = self.stones();
        self.add_round(&mut state);
        self.add_counting(&mut state);
        self.add_hidden_play(&mut state);
        if status.phase == Phase::Handicap {
            state["handicap_left"] = json!(status.handicap_left);
        }
        if status.playing != rules.colors {
            state["left"] = list(rules.colors.minus(status.playing));
        }
        if rules.has_teams() {
            state["votes"] = status.votes.iter().map(|vote| self.vote(vote)).collect();
        }
        state
    }

    /// The settings, and all that the seat has witnessed.
    pub fn history_json(&self) -> Value {
        let events: Value = self.events().filter_map(|event| self.event(&event)).collect();
        json!({"ok": true, "settings": self.rules().settings().to_json(), "events": events})
    }

    /// [`View::events_of`] in JSON.
    pub fn events_json(&self, index: usize) -> Value {
        self.events_of(index).filter_map(|event| self.event(&event)).collect()
    }

    fn names(&self, points: impl IntoIterator<Item = Point>) -> Value {
        names(&self.rules().board, points)
    }

    fn stones(&self) -> Value {
        let seen = |sight| self.names(self.rules().board.points().filter(|&point| self.at(point) == sight));
        let mut stones = by_color(self.rules().colors, |color| seen(Sight::Stone(color)));
        if self.visibility() == Visibility::OneColor {
            stones["unknown"] = seen(Sight::Unknown);
        }
        stones
    }

    fn last_action(&self) -> Option<Value> {
        let action = self.last_entry()?.action;
        let mut request = action.to_json(&self.rules().board);
        let sees_points = self.sees_points_of(action);
        request.as_object_mut()?.retain(|field, _| match field.as_str() {
            "amount" => false,
            "point" | "stones" | "empty" => sees_points,
            _ => true,
        });
        Some(request)
    }

    fn add_round(&self, state: &mut Value) {
        let status = self.status();
        if !self.rules().has_bidding() && status.round.is_none() {
            return;
        }
        state["round"] = json!(status.round_number);
        state["starter"] = json!(status.round.as_ref().map(|round| round.starter));
        state["bids"] = json!(status.round.as_ref().map(bids));
        state["must_play"] = json!(status.must_play && status.phase == Phase::Playing);
        state["pass_stops_round"] = json!(self.pass_stops_round());
        if let Some(amount) = self.sealed_bid() {
            state["sealed_bid"] = json!(amount);
        }
    }

    fn add_counting(&self, state: &mut Value) {
        let status = self.status();
        if let Some(real) = self.real_field() {
            state["real_stones"] = by_color(self.rules().colors, |color| self.names(real.position().stones_of(color)));
            state["pass_stops_round"] = json!(self.pass_stops_round());
        }
        if let Some(trial) = &status.trial {
            state["trial"] = self.trial(trial);
        }
        if status.phase == Phase::Counting && self.rules().disputes == Disputes::Confirm {
            let namers = status.playing.iter().filter(|&color| status.named[color].is_some()).collect();
            state["named"] = by_color(namers, |color| self.names(status.named[color].iter().flatten().copied()));
            state["reopenings_left"] = by_color(status.playing, |color| json!(status.reopenings_left(color)));
        }
        if status.phase == Phase::Counting {
            state["dead"] = self.names(status.proposal.iter().copied());
            state["accepted"] = list(status.accepted);
        }
        if let Some(Outcome::Counted { dead, .. }) = status.outcome.as_deref() {
            state["dead"] = self.names(dead.iter().copied());
        }
        if status.disputes > 0 {
            state["disputes"] = json!(status.disputes);
        }
        if let Some(warning) = self.warning() {
            state["warning"] = json!(warning);
        }
    }

    fn trial(&self, Trial { color, stones, later, agreed_dead, found_dead }: &Trial) -> Value {
        let [stones, later, agreed_dead, found_dead] =
            [stones, later, agreed_dead, found_dead].map(|points| self.names(points.iter().copied()));
        json!({"color": color, "stones": stones, "later": later, "agreed_dead": agreed_dead, "found_dead": found_dead})
    }

    fn add_hidden_play(&self, state: &mut Value) {
        if self.visibility() == Visibility::Open {
            return;
        }
        let rules = self.rules();
        let first_stones = |color| rules.first_stones().filter(move |stone| stone.0 == color).map(|stone| stone.1);
        state["announced"] = by_color(rules.colors, |color| self.names(first_stones(color)));
        state["tries"] = self.names(self.recent_tries());
    }

    fn vote(&self, Vote { color, player, motion }: &Vote) -> Value {
        match motion {
            Motion::Resign => json!({"do": "resign", "color": color, "player": player}),
            Motion::Accept(dead) => {
                json!({"do": "accept", "color": color, "player": player, "dead": self.names(dead.iter().copied())})
            }
        }
    }

    fn event(&self, event: &Event<'_>) -> Option<Value> {
        Some(match event {
            Event::Seen(effect) => self.effect(effect)?,
            Event::PlayedUnseen { color, removed } => {
                json!({"event": "play", "color": color, "captured": self.names(removed.iter().copied())})
            }
            Event::BidUnseen(color) => json!({"event": "bid", "color": color}),
            Event::EditedUnseen(changes) => self.edit(changes),
            Event::Tried(point) => json!({"event": "try", "point": self.rules().board.name(*point)}),
        })
    }

    fn effect(&self, effect: &Effect) -> Option<Value> {
        let play = |color: Color, point: Point, removed: &[Point]| {
            let (point, captured) = (self.rules().board.name(point), self.names(removed.iter().copied()));
            json!({"event": "play", "color": color, "point": point, "captured": captured})
        };
        Some(match effect {
            Effect::Placed { point, removed } => play(Color::Black, *point, removed),
            Effect::Played { color, point, removed } => play(*color, *point, removed),
            Effect::Atari(colors) => json!({"event": "atari", "colors": list(*colors)}),
            Effect::Passed { color, by_referee, income } => {
                json!({"event": "pass", "color": color, "referee": by_referee, "income": income})
            }
            Effect::Paid { color, amount } => json!({"event": "payment", "color": color, "income": amount}),
            Effect::BiddingBegan => json!({"event": "bidding"}),
            Effect::RoundBegan(round) => {
                let Round { temperature, starter, .. } = **round;
                json!({"event": "round", "bids": bids(round), "temperature": temperature, "starter": starter})
            }
            Effect::CountingBegan => json!({"event": "counting"}),
            Effect::Proposed(vote) => json!({"event": "vote", "action": self.vote(vote)}),
            Effect::Accepted { color, dead } => {
                json!({"event": "accept", "color": color, "dead": self.names(dead.iter().copied())})
            }
            Effect::Disputed { color, dead: None } => json!({"event": "dispute", "color": color}),
            Effect::Disputed { color, dead: Some(dead) } => {
                json!({"event": "dispute", "color": color, "dead": self.names(dead.iter().copied())})
            }
            Effect::ReopenedBy(color) => json!({"event": "reopen", "color": color}),
            Effect::PassesTakenBack => json!({"event": "passes_taken_back"}),
            Effect::TrialBegan(trial) => json!({"event": "trial", "trial": self.trial(trial)}),
            Effect::Left(color) => json!({"event": "leave", "color": color}),
            Effect::Edited(changes) => self.edit(changes),
            Effect::Reopened { .. } => json!({"event": "reopen"}),
            Effect::Finished(outcome) => json!({"event": "finish", "result": outcome.result(self.rules())}),
            Effect::Turn(_) | Effect::Bid { .. } | Effect::PlayBegan | Effect::ConfirmationBegan => return None,
        })
    }

    fn edit(&self, changes: &[(Point, Option<Color>)]) -> Value {
        let set_to = |stone| self.names(changes.iter().filter(|change| change.1 == stone).map(|change| change.0));
        let stones = by_color(self.rules().colors, |color| set_to(Some(color)));
        json!({"event": "edit", "stones": stones, "empty": set_to(None)})
    }
}

impl Game {
    /// What may be done now.
    pub fn legal_json(&self) -> Value {
        let legal = self.legal();
        let mut answer = json!({"ok": true, "points": names(self.board(), legal.points), "pass": legal.pass});
        if let Some(range) = legal.bid {
            answer["bid"] = json!(range);
        }
        answer
    }

    /// The settings and all actions, with the referee's own passes among them, marked `"referee":true`.
    pub fn history_json(&self) -> Value {
        let mut actions = Vec::new();
        for entry in self.entries() {
            actions.push(entry.action.to_json(self.board()));
            for effect in entry.effects {
                if let Effect::Passed { color, by_referee: true, .. } = *effect {
                    let mut pass = Action::<String>::pass(color).to_json();
                    pass["referee"] = json!(true);
                    actions.push(pass);
                }
            }
        }
        json!({"ok": true, "settings": self.rules().settings().to_json(), "actions": actions})
    }
}

fn names(board: &Board, points: impl IntoIterator<Item = Point>) -> Value {
    points.into_iter().map(|point| board.name(point)).collect()
}

fn list(colors: ColorSet) -> Value {
    colors.iter().map(Color::name).collect()
}

/// An object with a field for each of `colors`.
pub fn by_color(colors: ColorSet, value: impl Fn(Color) -> Value) -> Value {
    colors.iter().map(|color| (color.name().to_owned(), value(color))).collect::<Map<_, _>>().into()
}

fn bids(round: &Round) -> Value {
    let bidders = round.bids.iter().filter(|(_, bid)| bid.is_some()).map(|(color, _)| color).collect();
    by_color(bidders, |color| json!(round.bids[color]))
}
