//! The comments and variations that a record holds.

use anygo_rules::Action;

use super::{NodeAction, NodeIndex, PARAGRAPH, RecordEditor};

/// A variation, from where it leaves the main line to one of its ends. The referee has not seen it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// The steps of the game before it.
    pub steps: usize,
    /// What is done in it.
    pub actions: Vec<Action>,
    /// Each comment, with the number of the line's actions before it. Of lines that begin alike, the first has it.
    pub comments: Vec<(usize, String)>,
}

impl RecordEditor {
    /// The comments on the main line, each with the steps before it.
    pub fn comments(&self) -> Vec<(usize, String)> {
        let firsts = self.main_line.chunk_by(|one, next| one.1 == next.1).map(|alike| alike[0]);
        firsts.map(|(place, steps)| (steps, self.comment_at(place))).filter(|(_, text)| !text.is_empty()).collect()
    }

    /// The variations in the order of the game, for as long as they have `most_actions` between them. Each ends before
    /// a node that is more than one action.
    pub fn variations(&self, most_actions: usize) -> Vec<Line> {
        let (mut lines, mut room) = (Vec::new(), most_actions);
        for &(NodeIndex(index), steps) in &self.main_line {
            let branches = self.nodes[index].children.iter().skip(1).rev();
            let mut waiting: Vec<(NodeIndex, usize)> = branches.map(|&branch| (branch, 0)).collect();
            let mut line = Line { steps, ..Line::default() };
            let mut is_new = false;
            while let Some((NodeIndex(index), depth)) = waiting.pop() {
                let edited = &self.nodes[index];
                line.actions.truncate(depth);
                if let NodeAction::One(action) = &edited.action {
                    line.actions.push(action.clone());
                    is_new = true;
                }
                let goes_on = edited.action != NodeAction::Other;
                if goes_on {
                    line.note(&edited.comment);
                    waiting.extend(edited.children.iter().rev().map(|&child| (child, line.actions.len())));
                }
                if goes_on && !edited.children.is_empty() {
                    continue;
                }
                let comments = std::mem::take(&mut line.comments);
                if std::mem::take(&mut is_new) {
                    let Some(left) = room.checked_sub(line.actions.len()) else { return lines };
                    room = left;
                    lines.push(Line { comments, ..line.clone() });
                }
            }
        }
        lines
    }
}

impl Line {
    fn note(&mut self, text: &str) {
        match self.comments.last_mut() {
            _ if text.is_empty() || self.actions.is_empty() => {}
            Some((after, earlier)) if *after == self.actions.len() => *earlier += &format!("{PARAGRAPH}{text}"),
            _ => self.comments.push((self.actions.len(), text.to_owned())),
        }
    }
}
