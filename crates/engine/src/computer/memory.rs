//! The tree of the last search, and how the game had come to its root.

use std::sync::Arc;

use anygo_rules::{Effect, Event, Rules, View};

use crate::fast::NOWHERE;
use crate::search::{Tree, spot};

#[derive(Default)]
pub(super) struct Memory(Option<(Arc<Rules>, Vec<Effect>, Tree)>);

impl Memory {
    pub fn keep(&mut self, view: &View<'_>, tree: Tree) {
        self.0 = Some((view.rules().clone(), seen(view).cloned().collect(), tree));
    }

    /// The part of the tree that the game has moved into, if only plays and passes have happened since.
    pub fn recall(&mut self, view: &View<'_>) -> Option<Tree> {
        let (rules, past, tree) = self.0.take()?;
        let mut effects = seen(view);
        if !Arc::ptr_eq(&rules, view.rules()) || view.field().is_none() || !effects.by_ref().take(past.len()).eq(&past)
        {
            return None;
        }
        effects.try_fold(tree, |tree, effect| match *effect {
            Effect::Played { color, point, .. } => tree.after(color, spot(point)),
            Effect::Passed { color, .. } => tree.after(color, NOWHERE),
            Effect::Turn(_) => Some(tree),
            _ => None,
        })
    }

    /// Frees the tree.
    pub fn forget(&mut self) {
        self.0 = None;
    }
}

fn seen<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Effect> {
    view.events().filter_map(|event| if let Event::Seen(effect) = event { Some(effect) } else { None })
}
