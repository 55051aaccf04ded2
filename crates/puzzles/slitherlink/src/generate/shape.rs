//! Loops as shapes: growing a random one, and changing one a cell at a time.

use crate::{Slitherlink, Solution};
use tokeru_core::Rng;

/// The eight neighbours in turn, starting above. The even ones share a side.
const RING: [(isize, isize); 8] = [
    (-1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
];

impl Solution {
    pub(crate) fn height(&self) -> usize {
        self.inside.len() / self.width
    }

    /// The cell at an offset from another, if it is on the board.
    pub(crate) fn neighbour(&self, index: usize, (down, right): (isize, isize)) -> Option<usize> {
        let column = (index % self.width)
            .checked_add_signed(right)
            .filter(|&column| column < self.width)?;
        Some((index / self.width).checked_add_signed(down)? * self.width + column)
            .filter(|&index| index < self.inside.len())
    }

    /// One bit for each neighbour that is on the other side of the loop.
    fn contrast(&self, index: usize) -> u8 {
        let row = (index / self.width) as isize;
        let column = (index % self.width) as isize;
        let height = self.height() as isize;
        let inside = |(down, right): (isize, isize)| {
            let row = row + down;
            let column = column + right;
            (0..height).contains(&row)
                && (0..self.width as isize).contains(&column)
                && self.inside[row as usize * self.width + column as usize]
        };
        RING.iter().rev().fold(0, |bits, &step| {
            bits << 1 | u8::from(inside(step) != self.inside[index])
        })
    }

    /// The clue that a cell would have.
    pub(crate) fn clue(&self, index: usize) -> u8 {
        (self.contrast(index) & 0x55).count_ones() as u8
    }

    /// If the loop stays one loop when this cell changes sides, the cell's clue before the change.
    /// That is so when the loop passes the cell's rim in one piece that includes a side.
    pub(crate) fn movable(&self, index: usize) -> Option<u8> {
        let contrast = self.contrast(index);
        let sides = (contrast & 0x55).count_ones() as u8;
        ((contrast ^ contrast.rotate_left(1)).count_ones() == 2 && (1..4).contains(&sides))
            .then_some(sides)
    }

    /// The number of lines, which is also the number of dots visited.
    pub(crate) fn length(&self) -> usize {
        (0..self.inside.len())
            .filter(|&index| self.inside[index])
            .map(|index| usize::from(self.clue(index)))
            .sum()
    }

    /// The puzzle that shows this loop's clues in the cells for which `shown` holds.
    pub(crate) fn puzzle(&self, shown: impl Fn(usize) -> bool) -> Slitherlink {
        let clues = (0..self.inside.len())
            .map(|index| shown(index).then(|| self.clue(index)))
            .collect();
        Slitherlink {
            width: self.width,
            height: self.height(),
            clues,
            progress: None,
        }
    }

    /// A random loop that winds through the whole board. It grows from one cell, mostly by steps
    /// that lengthen it.
    pub(crate) fn random(width: usize, height: usize, rng: &mut Rng) -> Self {
        let mut shape = Self {
            width,
            inside: vec![false; width * height],
        };
        let mut frontier = vec![rng.below(width * height)];
        let mut is_seed = true;
        while !frontier.is_empty() {
            let index = frontier.swap_remove(rng.below(frontier.len()));
            let chance = || {
                shape
                    .movable(index)
                    .map_or(0.0, |sides| [0.0, 0.9, 0.25, 0.0][usize::from(sides)])
            };
            if std::mem::take(&mut is_seed) || !shape.inside[index] && rng.chance(chance()) {
                shape.inside[index] = true;
                frontier.extend(
                    RING.iter()
                        .step_by(2)
                        .filter_map(|&step| shape.neighbour(index, step)),
                );
            }
        }
        shape
    }
}
