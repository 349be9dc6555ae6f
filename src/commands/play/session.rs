//! One sitting: asks each seat in turn for its action, and sees to it that the game is not lost.

use std::io;
use std::path::Path;

use anygo_board::Point;
use anygo_rules::{Action, Effect, Game, Outcome, Phase, Seat, Sight, View, Visibility};
use anyhow::Result;

use super::console::Console;
use super::keyboard::{Privacy, Typed};
use super::news::{self, News};
use super::order::{HELP, Marking, Order};
use super::saves::Saves;
use super::{screen, seats};
use crate::commands::score::sheet::Sheet;

pub struct Session {
    game: Game,
    saves: Saves,
    news: News,
    /// The stones that are marked dead, while counting.
    marks: Vec<Point>,
    /// The phantom player whose stones are on the screen.
    at_screen: Option<Seat>,
    /// Whether the screen shows the game as it is now.
    is_drawn: bool,
}

/// What a seat has decided.
enum Step {
    Act(Action),
    Undo,
    Leave(Leaving),
}

#[derive(Clone, Copy, PartialEq)]
enum Leaving {
    Save,
    Discard,
}

impl Session {
    pub fn new(game: Game, saves: Saves) -> Self {
        let mut news = News::default();
        news.add(news::opening(game.rules()));
        let marks = seats::proposal(game.status()).to_vec();
        Self { game, saves, news, marks, at_screen: None, is_drawn: false }
    }

    /// Adds what there is to say of the record, and the stones that it marks dead.
    pub fn resumed(mut self, remarks: Vec<String>, dead: Option<Vec<Point>>) -> Self {
        let view = self.game.view(None);
        self.news.add(remarks);
        self.news.add(if view.visibility() == Visibility::Open { news::latest(&view) } else { news::whole(&view) });
        if let Some(dead) = dead.filter(|_| self.marks.is_empty() && self.game.phase() == Phase::Counting) {
            self.marks = dead;
        }
        self
    }

    pub fn run(mut self, console: Console) -> Result<()> {
        let ending = self.play(&console);
        if self.at_screen.is_some() {
            _ = console.clear();
        }
        drop(console);
        // Also when the terminal has gone, and that is why play has ended.
        if !matches!(ending, Ok(Leaving::Discard)) && !self.saves.has(&self.game) {
            self.saves.rescue(&self.game)?;
        }
        Ok(ending.map(drop)?)
    }

    fn play(&mut self, console: &Console) -> io::Result<Leaving> {
        loop {
            let seat = seats::next(&self.game.view(None));
            let outcome = match self.next_step(console, seat)? {
                Step::Act(action) => self.act(action),
                Step::Undo => self.undo(),
                Step::Leave(leaving) => return Ok(leaving),
            };
            match outcome {
                Ok(()) => (self.marks, self.is_drawn) = (seats::proposal(self.game.status()).to_vec(), false),
                Err(reason) => console.refuse(&reason),
            }
        }
    }

    /// What `seat` does next. Without a seat the game is over, and anybody may speak.
    fn next_step(&mut self, console: &Console, seat: Option<Seat>) -> io::Result<Step> {
        if let Some(leaving) = self.hand_over(console, seat)? {
            return Ok(Step::Leave(leaving));
        }
        loop {
            if !std::mem::replace(&mut self.is_drawn, true) {
                self.draw(console, seat)?;
            }
            let view = self.game.view(seat);
            let order = self.ask(console, &screen::prompt(&view, seat), privacy(&view))?;
            let step = match order {
                Ok(Order::Help) => console.write(HELP).map(|()| Ok(None))?,
                Ok(Order::Board) => console
                    .write(&screen::position(&view, self.sheet().as_ref(), console.style()))
                    .map(|()| Ok(None))?,
                Ok(Order::Save(path)) => self.save(console, path.as_deref()).map(|()| Ok(None))?,
                order => order.and_then(|order| self.obey(order, seat)),
            };
            match step {
                Ok(Some(step)) => return Ok(step),
                Ok(None) => {}
                Err(reason) => console.refuse(&reason),
            }
        }
    }

    fn ask(&self, console: &Console, prompt: &str, privacy: Privacy) -> io::Result<Result<Order, String>> {
        Ok(match console.ask(prompt, privacy)? {
            Typed::Line(line) => Order::read(&line, self.game.board(), self.game.phase()),
            Typed::Faulty(reason) => Err(reason),
            Typed::End => Ok(Order::Quit),
        })
    }

    /// Between two phantom players, shows only what all may know until the next is alone at the screen.
    fn hand_over(&mut self, console: &Console, seat: Option<Seat>) -> io::Result<Option<Leaving>> {
        let is_private = console.has_people() && self.game.view(None).visibility() == Visibility::Phantom;
        let Some(seat) = seat.filter(|&seat| is_private && self.at_screen != Some(seat)) else { return Ok(None) };
        if self.at_screen.take().is_some() {
            console.clear()?;
        }
        console.say(self.news.take(None))?;
        let prompt =
            format!("{}: press Enter when nobody else can see the screen> ", seats::name(self.game.rules(), seat));
        loop {
            match self.ask(console, &prompt, Privacy::Secret)? {
                Ok(Order::Nothing) => break,
                Ok(Order::Quit) => return Ok(Some(Leaving::Save)),
                Ok(Order::Discard) => return Ok(Some(Leaving::Discard)),
                Ok(Order::Save(path)) => self.save(console, path.as_deref())?,
                _ => console.refuse("press Enter alone, or type save or quit"),
            }
        }
        (self.at_screen, self.is_drawn) = (Some(seat), false);
        Ok(None)
    }

    fn draw(&mut self, console: &Console, seat: Option<Seat>) -> io::Result<()> {
        let view = self.game.view(seat);
        // Old screens would spare the players the remembering that hidden play is about.
        if view.visibility() != Visibility::Open {
            console.clear()?;
        }
        if view.visibility() != Visibility::Phantom {
            self.at_screen = None;
        }
        let sheet = self.sheet();
        console.write(&screen::position(&view, sheet.as_ref(), console.style()))?;
        console.say(self.news.take(self.at_screen))?;
        console.say(&screen::advice(&view, sheet.as_ref()))
    }

    /// The count as marked or as agreed. By then nothing is hidden.
    fn sheet(&self) -> Option<Sheet> {
        let dead = match self.game.outcome() {
            Some(Outcome::Counted { dead, .. }) => dead,
            _ if self.game.phase() == Phase::Counting => &self.marks,
            _ => return None,
        };
        Some(Sheet::new(&self.game, dead, false))
    }

    /// The step that an order stands for, unless it concerns only the screen.
    fn obey(&mut self, order: Order, seat: Option<Seat>) -> Result<Option<Step>, String> {
        let by = || seat.ok_or("the game is over; you may undo, save or quit");
        let action = match order {
            Order::Play(point) => Action::Play { by: by()?, point },
            Order::Pass => Action::Pass { by: by()? },
            Order::Bid(amount) => Action::Bid { by: by()?, amount },
            Order::Accept => Action::Accept { by: by()?, dead: self.marks.clone() },
            Order::Dispute => Action::Dispute { by: by()? },
            Order::Resign(Some(color)) if color != by()?.color => {
                self.game.check_seat(color.into()).map_err(|refusal| refusal.message)?;
                Action::Resign { by: seats::of(&self.game.view(None), color) }
            }
            Order::Resign(_) => Action::Resign { by: by()? },
            Order::Undo => return Ok(Some(Step::Undo)),
            Order::Quit => return Ok(Some(Step::Leave(Leaving::Save))),
            Order::Discard => return Ok(Some(Step::Leave(Leaving::Discard))),
            Order::Mark(marking, points) => return self.mark(marking, &points).map(|()| None),
            Order::Nothing | Order::Board | Order::Help | Order::Save(_) => return Ok(None),
        };
        Ok(Some(Step::Act(action)))
    }

    fn mark(&mut self, marking: Marking, points: &[Point]) -> Result<(), String> {
        if self.game.phase() != Phase::Counting {
            return Err("stones are marked only while counting".into());
        }
        if let Some(&point) = points.iter().find(|&&point| self.game.view(None).at(point) == Sight::Nothing) {
            return Err(format!("there is no stone on {}", self.game.board().name(point)));
        }
        let named = self.game.position().whole_chains(points);
        let is_dead = |point: &Point| {
            let was_dead = self.marks.binary_search(point).is_ok();
            match marking {
                _ if named.binary_search(point).is_err() => was_dead,
                Marking::Dead => true,
                Marking::Alive => false,
                Marking::Toggle => !was_dead,
            }
        };
        (self.marks, self.is_drawn) = (self.game.board().points().filter(is_dead).collect(), false);
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), String> {
        self.game.act(action).map_err(|refusal| refusal.message)?;
        self.news.add(news::latest(&self.game.view(None)));
        Ok(())
    }

    fn undo(&mut self) -> Result<(), String> {
        let last = self.game.entries().next_back().ok_or("there is nothing to take back")?;
        let opened_bids = last.effects.iter().any(|effect| matches!(effect, Effect::RoundBegan(_)));
        let is_bid = |action: &Action| matches!(action, Action::Bid { .. });
        let takes_bids = opened_bids && is_bid(last.action);
        let what = match last.action.color() {
            _ if takes_bids => "the bids of this round".to_owned(),
            Some(color) => format!("{}'s {}", color.title(), noun(last.action)),
            None => "the record's setup".to_owned(),
        };
        self.game.undo();
        // Bids that have been opened are no secret, so all must be made anew.
        while takes_bids && !self.game.status().have_bid.is_empty() && self.last_action_is(is_bid) {
            self.game.undo();
        }
        // One partner's no is the team's.
        while seats::resigning(&self.game.view(None)).is_some() {
            self.game.undo();
        }
        self.news.add([format!("Took back {what}.")]);
        Ok(())
    }

    fn last_action_is(&self, fits: impl Fn(&Action) -> bool) -> bool {
        self.game.entries().next_back().is_some_and(|entry| fits(entry.action))
    }

    fn save(&mut self, console: &Console, path: Option<&Path>) -> io::Result<()> {
        let saved = match path {
            Some(path) => self.saves.save_as(&self.game, path),
            None => self.saves.save(&self.game),
        };
        match saved {
            Ok(path) => console.say(&[format!("Saved to {}", path.display())])?,
            Err(error) => console.refuse(&format!("not saved: {error:#}")),
        }
        Ok(())
    }
}

fn privacy(view: &View) -> Privacy {
    match (view.status().phase, view.visibility()) {
        (Phase::Bidding, _) => Privacy::Secret,
        (_, Visibility::Open) => Privacy::Open,
        _ => Privacy::Forgotten,
    }
}

fn noun(action: &Action) -> &'static str {
    match action {
        Action::Accept { .. } => "acceptance",
        Action::Resign { .. } => "resignation",
        Action::Force { point: Some(_), .. } => "play",
        Action::Force { point: None, .. } => "pass",
        _ => action.verb(),
    }
}
