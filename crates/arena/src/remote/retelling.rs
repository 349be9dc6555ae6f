//! Turns events back into effects, and adds those that no event tells of: whose turn it is, and that play began.

use std::sync::Arc;

use anygo_board::Point;
use anygo_rules::{Action, ByColor, Color, ColorSet, Effect, Game, Phase, Round, Rules, Seat};
use anygo_wire::{self as wire, GameEvent, RefereeState, Step};

use super::{Nonsense, reading};

pub struct Retelling<'a> {
    rules: &'a Rules,
    seat: Seat,
    steps: &'a [Step],
    state: &'a RefereeState,
    /// The number of steps after which Black has placed the last handicap stone, unless it has more to place.
    handicap_steps: Option<usize>,
    game: Game,
    /// The effects of the step that is being told, which the game gets all at once.
    effects: Vec<Effect>,
    /// What those effects will have made of the game's status.
    playing: ColorSet,
    is_placing: bool,
}

impl<'a> Retelling<'a> {
    pub fn new(rules: &'a Arc<Rules>, seat: Seat, steps: &'a [Step], state: &'a RefereeState) -> Self {
        let has_play = |step: &Step| step.events.iter().any(|event| matches!(event, GameEvent::Play { .. }));
        let last_placed = steps.iter().rposition(|step| step.moves == 0 && has_play(step));
        let handicap_steps = (state.phase != wire::Phase::Handicap).then(|| last_placed.map_or(0, |index| index + 1));
        let (game, playing) = (Game::new(rules.clone()), rules.colors);
        Self { rules, seat, steps, state, handicap_steps, game, effects: Vec::new(), playing, is_placing: false }
    }

    pub fn add(&mut self, index: usize, action: Action) -> Result<(), Nonsense> {
        (self.playing, self.is_placing) = (self.game.status().playing, self.game.phase() == Phase::Handicap);
        self.end_handicap(index);
        let events = &self.steps[index].events;
        for event in events {
            self.tell(index, event)?;
        }
        // An edit that only names the colour to play has no event of its own.
        let is_bare = |event: &GameEvent| {
            matches!(event, GameEvent::Try { .. } | GameEvent::Reopen { color: None } | GameEvent::Bidding)
        };
        if events.iter().all(is_bare) || events.iter().any(|event| matches!(event, GameEvent::Edit { .. })) {
            self.effects.push(Effect::Turn(self.next_to_move(index)));
        }
        self.end_handicap(index + 1);
        self.game.restore(action, std::mem::take(&mut self.effects));
        Ok(())
    }

    pub fn finish(mut self) -> Result<Game, Nonsense> {
        for point in reading::points(self.rules, self.state.tries.as_deref().unwrap_or_default())? {
            self.game.note_try(self.seat.color, point);
        }
        if self.is_phantom() {
            let own = self.state.stones.get(self.seat.color.name()).map_or(&[][..], Vec::as_slice);
            let own = reading::points(self.rules, own)?.into_iter().map(|point| (point, Some(self.seat.color)));
            let changes: Vec<_> = self.rules.board.points().map(|point| (point, None)).chain(own).collect();
            let lost = |color: Color| self.state.lost.get(&color).map_or(0, |&stones| stones as usize);
            self.game.assume(&changes, ByColor::from_fn(lost));
        }
        Ok(self.game)
    }

    fn tell(&mut self, index: usize, event: &GameEvent) -> Result<(), Nonsense> {
        let (rules, is_last) = (self.rules, self.steps[index].events.last() == Some(event));
        let effect = match *event {
            GameEvent::Play { color, ref point, ref captured } => {
                let (point, removed) = (self.make_room(point.as_deref())?, reading::points(rules, captured)?);
                if self.steps[index].moves > 0 {
                    self.effects.push(Effect::Played { color, point, removed });
                    Effect::Turn(self.playing.after(color))
                } else if self.game.status().handicap_left > 0 {
                    Effect::Placed { point, removed }
                } else {
                    return Err(Nonsense("there is no handicap stone to place".into()));
                }
            }
            GameEvent::Pass { color, referee, ref income } => {
                let (color, income) = (color, reading::amount(income)?);
                self.effects.push(Effect::Passed { color, by_referee: referee, income });
                Effect::Turn(self.playing.after(color))
            }
            GameEvent::Bidding if self.is_placing => {
                self.begin_game(Effect::BiddingBegan);
                return Ok(());
            }
            GameEvent::Bidding => Effect::BiddingBegan,
            GameEvent::Bid { color } => {
                // A view shows no amount but the seat's own, in the round that is being bid for.
                let amount = self.state.sealed_bid.as_deref().map(reading::amount).transpose()?;
                Effect::Bid { color, amount: amount.unwrap_or_default() }
            }
            GameEvent::Round { ref bids, ref temperature, starter } => {
                let (bids, temperature) = (reading::amounts(bids)?, reading::amount(temperature)?);
                let round = Round { bids, temperature, starter };
                self.effects.extend([Effect::RoundBegan(Box::new(round)), Effect::PlayBegan]);
                Effect::Turn(starter)
            }
            GameEvent::Dispute { color, ref dead } => {
                let dead = dead.as_deref().map(|dead| reading::points(rules, dead)).transpose()?;
                self.effects.push(Effect::Disputed { color, dead });
                if is_last && self.steps[index].confirming {
                    let next = Effect::Turn(self.game.status().to_play);
                    self.effects.extend([Effect::ConfirmationBegan, Effect::PlayBegan, next]);
                } else if is_last {
                    self.effects.push(Effect::PlayBegan);
                }
                return Ok(());
            }
            GameEvent::Trial { ref trial } => {
                let trial = Box::new(reading::trial(rules, trial)?);
                let starter = self.playing.after(trial.color);
                self.effects.extend([Effect::TrialBegan(trial), Effect::PlayBegan]);
                Effect::Turn(starter)
            }
            GameEvent::Reopen { color: Some(color) } => {
                self.effects.push(Effect::ReopenedBy(color));
                if is_last {
                    self.resume_play();
                }
                return Ok(());
            }
            GameEvent::PassesTakenBack => {
                self.effects.push(Effect::PassesTakenBack);
                self.effects.extend(self.game.status().turn_before_pass_stones().map(Effect::Turn));
                self.resume_play();
                return Ok(());
            }
            GameEvent::Leave { color } => return self.leave(color),
            GameEvent::Edit { ref stones, ref empty } => {
                let mut changes: Vec<_> =
                    reading::points(rules, empty)?.into_iter().map(|point| (point, None)).collect();
                for (&color, names) in stones {
                    changes.extend(reading::points(rules, names)?.into_iter().map(|point| (point, Some(color))));
                }
                Effect::Edited(changes)
            }
            GameEvent::Reopen { color: None } => {
                self.reopen(index);
                return Ok(());
            }
            GameEvent::Try { ref point } => {
                self.game.note_try(self.seat.color, reading::point(rules, point)?);
                return Ok(());
            }
            GameEvent::Finish { ref result } => {
                self.is_placing = false;
                Effect::Finished(Box::new(reading::outcome(rules, result, self.state)?))
            }
            GameEvent::Atari { ref colors } => Effect::Atari(colors.iter().copied().collect()),
            GameEvent::Payment { color, ref income } => Effect::Paid { color, amount: reading::amount(income)? },
            GameEvent::Counting => Effect::CountingBegan,
            GameEvent::Vote { ref action } => Effect::Proposed(reading::vote(rules, action)?),
            GameEvent::Accept { color, ref dead } => Effect::Accepted { color, dead: reading::points(rules, dead)? },
        };
        self.effects.push(effect);
        Ok(())
    }

    /// After a reopening the colour after the one that asked plays first.
    fn resume_play(&mut self) {
        self.effects.push(Effect::PlayBegan);
        if let Some(&Effect::ReopenedBy(color)) = self.effects.first() {
            self.effects.push(Effect::Turn(self.playing.after(color)));
        }
    }

    fn is_phantom(&self) -> bool {
        self.rules.visibility == anygo_rules::Visibility::Phantom && self.state.tries.is_some()
    }

    /// The point of a play, or a stand-in for an unseen one. A stand-in gives way to whatever is played there later.
    fn make_room(&mut self, name: Option<&str>) -> Result<Point, Nonsense> {
        let is_empty = |&point: &Point| self.game.position().at(point).is_none();
        let point = match name {
            Some(name) => reading::point(self.rules, name)?,
            None => self.rules.board.points().find(is_empty).unwrap_or(Point::new(0)),
        };
        if !is_empty(&point) {
            if !self.is_phantom() {
                return Err(Nonsense(format!("{} is occupied", self.rules.board.name(point))));
            }
            self.game.assume(&[(point, None)], ByColor::default());
        }
        Ok(point)
    }

    /// Without bidding no event ends the handicap, and Black may have run out of points that this seat cannot see.
    fn end_handicap(&mut self, steps_told: usize) {
        if self.is_placing && !self.rules.has_bidding() && self.handicap_steps.is_some_and(|end| end <= steps_told) {
            self.begin_game(Effect::PlayBegan);
        }
    }

    fn begin_game(&mut self, beginning: Effect) {
        let first = self.rules.first_color();
        let first = if self.playing.contains(first) { first } else { self.playing.after(first) };
        self.effects.extend([beginning, Effect::Turn(first)]);
        self.is_placing = false;
    }

    fn leave(&mut self, color: Color) -> Result<(), Nonsense> {
        let to_play = self.effects.iter().rev().find_map(|effect| match *effect {
            Effect::Turn(color) => Some(color),
            _ => None,
        });
        self.playing = self.playing.without(color);
        if self.playing.is_empty() {
            return Err(Nonsense("the last colour cannot leave".into()));
        }
        self.effects.push(Effect::Left(color));
        if to_play.unwrap_or(self.game.status().to_play) == color && !self.is_placing && self.playing.len() > 1 {
            self.effects.push(Effect::Turn(self.playing.after(color)));
        }
        Ok(())
    }

    fn reopen(&mut self, index: usize) {
        let status = self.game.status();
        self.playing =
            status.playing.iter().chain(status.last_to_leave.filter(|_| status.playing.len() == 1)).collect();
        self.is_placing = status.handicap_left > 0;
        let phase = if status.between_rounds { Phase::Bidding } else { Phase::Playing };
        let phase = if self.is_placing { Phase::Handicap } else { phase };
        self.effects.push(Effect::Reopened { phase, playing: self.playing });
        self.end_handicap(index);
    }

    /// The colour that an edit has left to play shows only in what follows it.
    fn next_to_move(&self, index: usize) -> Color {
        let mut later = self.steps[index + 1..].iter().flat_map(|step| &step.events);
        let mover = later.find_map(|event| match *event {
            GameEvent::Play { color, .. } | GameEvent::Pass { color, .. } => Some(color),
            _ => None,
        });
        mover.or(self.state.to_act.first().copied()).map_or(self.game.status().to_play, Color::from)
    }
}
