//! A game's actions with their effects. A server holds thousands of these, so a plain play takes only 24 bytes.

use anygo_board::Point;

use crate::growth::push_tightly;
use crate::history::{Audience, History};
use crate::{Action, Color, Effect, Event, Points, Rules, Seat, Visibility};

/// An action, and what it brought about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What was asked for.
    pub action: Action,
    /// What followed.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug)]
pub(crate) struct Log {
    actions: Vec<PackedAction>,
    /// The actions that are no board plays. The amounts of sealed bids are here, and in no history.
    other_actions: Vec<Action>,
    open: History,
    /// In a phantom game, what each colour and a spectator have witnessed.
    phantom: Vec<(Audience, History)>,
}

#[derive(Clone, Copy, Debug)]
enum PackedAction {
    Play {
        color: Color,
        player: Option<u8>,
        point: Point,
    },
    /// An index into `other_actions`.
    Other(u32),
}

impl Log {
    pub fn new(rules: &Rules) -> Self {
        let audiences = rules.colors.iter().map(Some).chain([None]).map(Audience::Phantom);
        let audiences = audiences.filter(|_| rules.visibility == Visibility::Phantom);
        let phantom = audiences.map(|audience| (audience, History::default())).collect();
        Self { actions: Vec::new(), other_actions: Vec::new(), open: History::default(), phantom }
    }

    pub fn len(&self) -> usize {
        self.actions.len()
    }

    pub fn reserve(&mut self, actions: usize) {
        self.actions.reserve(actions);
        self.open.reserve(actions);
    }

    pub fn add(&mut self, action: Action, effects: &[Effect]) {
        let packed = match action {
            Action::Play { by, point } if let Ok(player) = by.player.map(u8::try_from).transpose() => {
                PackedAction::Play { color: by.color, player, point }
            }
            action => {
                self.other_actions.push(action);
                PackedAction::Other(self.other_actions.len() as u32 - 1)
            }
        };
        push_tightly(&mut self.actions, packed);
        self.open.add(Audience::Open, effects);
        self.phantom.iter_mut().for_each(|(audience, history)| history.add(*audience, effects));
    }

    pub fn truncate(&mut self, actions: usize) {
        let others = self.actions.drain(actions..).filter(|action| matches!(action, PackedAction::Other(_))).count();
        self.other_actions.truncate(self.other_actions.len() - others);
        self.open.truncate(actions);
        self.phantom.iter_mut().for_each(|(_, history)| history.truncate(actions));
    }

    pub fn action(&self, index: usize) -> Action {
        match self.actions[index] {
            PackedAction::Play { color, player, point } => {
                Action::Play { by: Seat { color, player: player.map(usize::from) }, point }
            }
            PackedAction::Other(other) => self.other_actions[other as usize].clone(),
        }
    }

    pub fn effects(&self, index: usize) -> impl Iterator<Item = Effect> {
        self.open.events(index).filter_map(move |event| match event {
            Event::Seen(effect) => Some(effect),
            Event::BidUnseen(color) => Some(Effect::Bid { color, amount: self.amount_bid(index)? }),
            // Nothing else is hidden from the open audience.
            _ => None,
        })
    }

    fn amount_bid(&self, index: usize) -> Option<Points> {
        if let Action::Bid { amount, .. } = self.action(index) { Some(amount) } else { None }
    }

    /// What `audience` has witnessed. A colour that does not play is a spectator.
    pub fn history(&self, audience: Audience) -> &History {
        let own = |audience| self.phantom.iter().find(|(other, _)| *other == audience).map(|(_, history)| history);
        match audience {
            Audience::Open => &self.open,
            _ => own(audience).or(own(Audience::Phantom(None))).expect("a phantom game has a spectator's history"),
        }
    }
}
