//! A draft in the editor: its clues, the layout that is painted over them, and a proposed repair.

use crate::{Generator, Layout, Slitherlink};
use tokeru_core::{Budget, NotGenerated};

/// The sign of a cell that is not painted.
pub(crate) const PLAIN: u8 = b'.';
/// The sign of a painted cell.
pub(crate) const SLOT: u8 = b'#';
/// The sign of a painted cell that got its digit from a fill. The next fill may change only these
/// digits.
pub(crate) const FILLED: u8 = b'?';

pub(crate) const SIGNS: [u8; 3] = [PLAIN, SLOT, FILLED];

pub(crate) struct Sketch {
    pub puzzle: Slitherlink,
    /// A sign for each cell.
    pub layout: Vec<u8>,
    pub repair: Option<Slitherlink>,
}

impl Sketch {
    /// A layout or a repair that does not fit the puzzle is dropped.
    pub fn new(puzzle: Slitherlink, layout: &str, repair: Option<Slitherlink>) -> Self {
        let cells = puzzle.clues.len();
        let is_sign = |sign| SIGNS.contains(&sign);
        let fits = layout.len() == cells && layout.bytes().all(is_sign);
        Self {
            layout: if fits {
                layout.into()
            } else {
                vec![PLAIN; cells]
            },
            repair: repair.filter(|new| new.width == puzzle.width && new.height == puzzle.height),
            puzzle,
        }
    }

    pub fn of_layout(layout: Layout) -> Self {
        let sign = |&is_slot: &bool| if is_slot { SLOT } else { PLAIN };
        Self {
            layout: layout.slots.iter().map(sign).collect(),
            puzzle: layout.fixed,
            repair: None,
        }
    }

    /// The layout's signs, or no text if nothing is painted.
    pub fn layout_text(&self) -> String {
        if self.layout.iter().all(|&sign| sign == PLAIN) {
            return String::new();
        }
        String::from_utf8_lossy(&self.layout).into_owned()
    }

    pub fn paint(&mut self, index: usize, is_slot: bool) {
        if !is_slot && self.layout[index] == FILLED {
            self.puzzle.clues[index] = None;
        }
        if is_slot == (self.layout[index] == PLAIN) {
            self.layout[index] = if is_slot { SLOT } else { PLAIN };
        }
    }

    /// Writes a clue that no fill may change.
    pub fn write(&mut self, index: usize, clue: Option<u8>) {
        self.puzzle.clues[index] = clue;
        if self.layout[index] == FILLED {
            self.layout[index] = SLOT;
        }
    }

    pub fn as_layout(&self) -> Layout {
        let mut layout = Layout::of(&self.puzzle);
        for (index, &sign) in self.layout.iter().enumerate() {
            layout.slots[index] |= sign != PLAIN;
            layout.fixed.clues[index] = self.puzzle.clues[index].filter(|_| sign != FILLED);
        }
        layout
    }

    /// Where a repair may write. While the layout has empty boxes, new clues go only there.
    pub fn room_for_repair(&self) -> Option<Layout> {
        let mut cells = self.layout.iter().zip(&self.puzzle.clues);
        let has_room = cells.any(|(&sign, clue)| sign != PLAIN && clue.is_none());
        has_room.then(|| self.as_layout())
    }

    /// Chooses the digits that were not typed. Returns false if there is none to choose.
    pub fn fill(&mut self, unit: u64, budget: &Budget) -> Result<bool, NotGenerated> {
        let layout = self.as_layout();
        let is_free = |&index: &usize| layout.slots[index] && layout.fixed.clues[index].is_none();
        let free = Vec::from_iter((0..self.layout.len()).filter(is_free));
        if free.is_empty() {
            return Ok(false);
        }
        self.puzzle = Generator::for_layout(&layout).make(0, unit, budget)?.puzzle;
        for index in free {
            self.layout[index] = FILLED;
        }
        Ok(true)
    }
}
