//! Adds comments and variations to a record.

use anygo_rules::{Action, Color};

use super::{EditedNode, NodeAction, NodeIndex, PARAGRAPH, RecordEditor};
use crate::coordinates::letter;
use crate::escapes::{escape, unescape};
use crate::{Node, Tree, private};

/// SGF allows one of these on a move.
const JUDGEMENTS: [&str; 4] = ["BM", "DO", "IT", "TE"];

impl RecordEditor {
    /// Adds `text` to what is said at `place`, as far as it is not said there already.
    pub fn add_comment(&mut self, place: NodeIndex, text: &str) {
        let (old, text) = (self.comment_at(place), as_stored(text));
        let framed = |text: &str| format!("{PARAGRAPH}{text}{PARAGRAPH}");
        if text.is_empty() || framed(&old).contains(&framed(&text)) {
            return;
        }
        let last = self.alike(place).filter(|&NodeIndex(index)| !self.nodes[index].comment.is_empty()).last();
        let edited = &mut self.nodes[last.unwrap_or(place).0];
        edited.is_rewritten = true;
        match text.strip_prefix(&old) {
            Some(sequel) if old.is_empty() || sequel.starts_with(char::is_whitespace) => edited.comment += sequel,
            _ => edited.comment += &format!("{PARAGRAPH}{text}"),
        }
    }

    /// Takes away all that is said at `place`.
    pub fn clear_comment(&mut self, place: NodeIndex) {
        for NodeIndex(index) in self.alike(place).collect::<Vec<_>>() {
            self.nodes[index].comment.clear();
            self.nodes[index].is_rewritten = true;
        }
    }

    /// Notes Black's expected lead, unless the record has its own idea of that.
    pub fn add_lead(&mut self, place: NodeIndex, lead: f32) {
        if !self.has(place, &["V"]) {
            self.nodes[place.0].added.push(("V", format!("{lead:.1}")));
        }
    }

    /// Marks a move as bad, unless the record has judged it.
    pub fn add_blame(&mut self, place: NodeIndex) {
        if self.has(place, &["B", "W"]) && !self.has(place, &JUDGEMENTS) {
            self.nodes[place.0].added.push(("BM", "1".to_owned()));
        }
    }

    /// Adds a variation, as far as the record lacks it, and gives the node of each action. It cannot begin amid the
    /// steps of one node, such as handicap stones that are set up together.
    pub fn add_variation(&mut self, steps: usize, actions: &[Action]) -> Option<Vec<NodeIndex>> {
        let (start, _) = self.first_reaching(steps).filter(|&(_, made)| made == steps)?;
        let mut places = self.longest_match(start, actions);
        for action in &actions[places.len()..] {
            places.push(self.add_action(places.last().copied().unwrap_or(start), action));
        }
        Some(places)
    }

    /// The nodes after `start` that make the most of `actions`. Several branches may begin with the same move, and of
    /// those that make all, one that ends there is meant.
    fn longest_match(&self, start: NodeIndex, actions: &[Action]) -> Vec<NodeIndex> {
        let (mut longest, mut path) = (Vec::new(), Vec::new());
        let after = |NodeIndex(index), depth| self.nodes[index].children.iter().rev().map(move |&child| (child, depth));
        let mut waiting: Vec<(NodeIndex, usize)> = after(start, 0).collect();
        while let Some((place, depth)) = waiting.pop() {
            path.truncate(depth);
            let edited = &self.nodes[place.0];
            if actions.get(depth).is_some_and(|action| NodeAction::of(action) == edited.action) {
                path.push(place);
            } else if edited.action != NodeAction::Nothing {
                continue;
            }
            if path.len() == actions.len() && edited.children.is_empty() {
                return path;
            }
            if path.len() > longest.len() {
                longest.clone_from(&path);
            }
            waiting.extend(after(place, path.len()));
        }
        longest
    }

    fn add_action(&mut self, parent: NodeIndex, action: &Action) -> NodeIndex {
        // A first child of the game's last node would become part of the game.
        if let Some(&(_, steps)) = self.main_line.last().filter(|&&(last, _)| last == parent) {
            let end = self.add_node(parent, EditedNode::default());
            self.main_line.push((end, steps));
        }
        let board = self.game.board();
        let turn = |color: Color, value| (letter(color), value);
        let property = match (action, self.size()) {
            (&Action::Play { by, point }, Some(size)) => turn(by.color, size.letters(board, point)),
            (&Action::Pass { by }, Some(_)) => turn(by.color, String::new()),
            _ => (private::ACTION, action.to_json(board).to_string()),
        };
        self.add_node(
            parent,
            EditedNode { action: NodeAction::of(action), added: vec![property], ..EditedNode::default() },
        )
    }

    fn add_node(&mut self, NodeIndex(parent): NodeIndex, edited: EditedNode) -> NodeIndex {
        let place = NodeIndex(self.nodes.len());
        self.nodes.push(edited);
        self.nodes[parent].children.push(place);
        place
    }

    fn has(&self, place: NodeIndex, names: &[&str]) -> bool {
        let own = self.node(place).into_iter().flat_map(Node::properties).map(|property| property.name());
        own.chain(self.nodes[place.0].added.iter().map(|&(name, _)| name)).any(|name| names.contains(&name))
    }

    fn node(&self, NodeIndex(index): NodeIndex) -> Option<Node<'_>> {
        self.tree.node(index)
    }

    /// The record as FF[4] in UTF-8.
    pub fn to_sgf(&self) -> String {
        let mut out = Tree::new();
        let mut waiting = vec![(NodeIndex(0), None)];
        while let Some((place, parent)) = waiting.pop() {
            let (edited, copy) = (&self.nodes[place.0], parent.map_or(0, |parent| out.add_child(parent)));
            let own = self.node(place).into_iter().flat_map(Node::properties);
            for property in own.filter(|property| !(edited.is_rewritten && property.name() == "C")) {
                out.add_name(property.name());
                property.raw_values().for_each(|raw| out.add_raw_value(raw));
            }
            edited.added.iter().for_each(|(name, value)| out.add(name, value));
            if edited.is_rewritten {
                out.add_given("C", &edited.comment);
            }
            waiting.extend(edited.children.iter().rev().map(|&child| (child, Some(copy))));
        }
        out.to_sgf()
    }
}

/// `text` as it would come back from a file.
fn as_stored(text: &str) -> String {
    unescape(&escape(text)).trim().to_owned()
}
