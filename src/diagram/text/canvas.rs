//! A sheet of terminal columns that grows as it is written on.

use unicode_width::UnicodeWidthStr;

use super::{Ink, PLAIN};

/// What starts in one column. Text that is wider leaves the columns under it empty, which is not blank.
#[derive(Clone)]
struct Slot {
    text: String,
    ink: Ink,
}

#[derive(Default)]
pub struct Canvas {
    rows: Vec<Vec<Option<Slot>>>,
}

impl Canvas {
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn is_blank(&self, [column, row]: [usize; 2]) -> bool {
        self.rows.get(row).and_then(|slots| slots.get(column)).is_none_or(Option::is_none)
    }

    /// Writes `text` from this column and row on, and returns the column after it.
    pub fn write(&mut self, [column, row]: [usize; 2], text: impl ToString, ink: Ink) -> usize {
        let text = text.to_string();
        let end = column + text.width().max(1);
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let slots = &mut self.rows[row];
        slots.resize(slots.len().max(end), None);
        slots[column..end].fill(Some(Slot { text: String::new(), ink }));
        slots[column] = Some(Slot { text, ink });
        end
    }

    pub fn to_text(&self, ansi: bool) -> String {
        let mut text = String::new();
        for slots in self.rows.iter().skip_while(|slots| slots.is_empty()) {
            let ink_of = |slot: &Option<Slot>| slot.as_ref().filter(|_| ansi).map_or(PLAIN, |slot| slot.ink);
            for run in slots.chunk_by(|a, b| ink_of(a) == ink_of(b)) {
                let words: String = run.iter().map(|slot| slot.as_ref().map_or(" ", |slot| &slot.text)).collect();
                match ink_of(&run[0]) {
                    PLAIN => text += &words,
                    ink => text += &format!("\x1b[{ink}m{words}\x1b[0m"),
                }
            }
            text.push('\n');
        }
        text
    }
}
