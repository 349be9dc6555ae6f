//! The tree of the last search, and how the game had come to its root.

use std::sync::Arc;

use anygo_rules::{Effect, Event, Rules, View};

use crate::fast::NOWHERE;
use crate::search::{Restrictions, Tree, spot};

#[derive(Default)]
pub(super) struct Memory {
    last: Option<(Arc<Rules>, Vec<Effect>, Tree)>,
    restrictions: Restrictions,
}

impl Memory {
    /// A tree is of use only under the restrictions that it grew under.
    pub fn restrict(&mut self, restrictions: &Restrictions) {
        if self.restrictions != *restrictions {
            *self = Self { last: None, restrictions: restrictions.clone() };
        }
    }

    pub fn keep(&mut self, view: &View, tree: Tree) {
        self.last = Some((view.rules().clone(), seen(view).collect(), tree));
    }

    /// The part of the tree that the game has moved into, if only plays and passes have happened since.
    pub fn recall(&mut self, view: &View) -> Option<Tree> {
        let (rules, past, tree) = self.last.take()?;
        let mut effects = seen(view);
        if !Arc::ptr_eq(&rules, view.rules()) || view.recall().is_none() || !effects.by_ref().take(past.len()).eq(past)
        {
            return None;
        }
        effects.try_fold(tree, |tree, effect| match effect {
            Effect::Turn(_) => Some(tree),
            // Their depths count from the root.
            _ if !self.restrictions.is_empty() => None,
            Effect::Played { color, point, .. } => tree.after(color, spot(point)),
            Effect::Passed { color, .. } => tree.after(color, NOWHERE),
            _ => None,
        })
    }

    /// Frees the tree.
    pub fn forget(&mut self) {
        self.last = None;
    }
}

fn seen(view: &View) -> impl Iterator<Item = Effect> {
    view.events().filter_map(|event| if let Event::Seen(effect) = event { Some(effect) } else { None })
}
