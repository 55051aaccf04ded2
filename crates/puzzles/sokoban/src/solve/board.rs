//! The floor as a graph of numbered cells, and positions on it.

use crate::Square;

/// A floor square's number. 0 stands for every wall.
pub(crate) type Cell = u16;
pub(crate) const FAR: u16 = u16::MAX;

/// The player's cell, and then the boxes' cells in order.
pub(crate) type Position = smallvec::SmallVec<[Cell; 12]>;

/// A box's cell, and the direction in which it is pushed.
pub(crate) type Push = (Cell, usize);

/// A value for each cell.
#[derive(Clone, Debug)]
pub(crate) struct Map<T>(pub Vec<T>);

impl<T: Copy> Map<T> {
    /// Gives some cells one value.
    #[inline(always)]
    pub(crate) fn set(&mut self, cells: &[Cell], value: T) {
        for &cell in cells {
            self[cell] = value;
        }
    }
}

impl<T> std::ops::Index<Cell> for Map<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell)]
    }
}

impl<T> std::ops::IndexMut<Cell> for Map<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell)]
    }
}

pub(crate) struct Board {
    pub next: Map<[Cell; 4]>,
    pub squares: Map<Square>,
    pub is_goal: Map<bool>,
    pub goals: Vec<Cell>,
    /// For each cell, a bit for each side on which the player may be for a lone box there to reach
    /// a goal.
    pub live: Map<u8>,
    pub start: Position,
}

/// Moves a box, and keeps the boxes in order.
#[inline]
pub(crate) fn relocate(position: &mut [Cell], from: Cell, to: Cell) {
    let boxes = &mut position[1..];
    let mut place = boxes.partition_point(|&cell| cell < from);
    while place > 0 && boxes[place - 1] > to {
        boxes[place] = boxes[place - 1];
        place -= 1;
    }
    while place + 1 < boxes.len() && boxes[place + 1] < to {
        boxes[place] = boxes[place + 1];
        place += 1;
    }
    boxes[place] = to;
}

impl Board {
    pub(crate) fn cells(&self) -> std::ops::Range<Cell> {
        1..self.next.0.len() as Cell
    }

    pub(crate) fn map<T: Clone>(&self, value: T) -> Map<T> {
        Map(vec![value; self.next.0.len()])
    }

    pub(crate) fn marked(&self, cells: &[Cell]) -> Map<bool> {
        let mut marks = self.map(false);
        marks.set(cells, true);
        marks
    }

    /// The walls and these boxes.
    pub(crate) fn blocked(&self, boxes: &[Cell]) -> Map<bool> {
        let mut blocked = self.marked(boxes);
        blocked[0] = true;
        blocked
    }

    pub(crate) fn is_solved(&self, position: &[Cell]) -> bool {
        position[1..].iter().all(|&cell| self.is_goal[cell])
    }
}

/// `array::map`, which is not always inlined.
#[inline(always)]
pub(crate) fn four<T, U>([a, b, c, d]: [T; 4], each: impl Fn(T) -> U) -> [U; 4] {
    [each(a), each(b), each(c), each(d)]
}

#[inline(always)]
pub(crate) fn bits(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize % 4)?;
        mask &= mask - 1;
        Some(index)
    })
}
