//! A set of spots that grows by flooding, and is emptied at no cost.

use super::layout::Layout;
use std::ops::Range;

pub(super) struct Flood {
    /// In the order in which they were added.
    pub spots: Vec<usize>,
    /// For each spot, the number of additions before its last one.
    stamps: Vec<u64>,
    /// The number of additions before the first of `spots`.
    start: u64,
}

impl Flood {
    pub fn new(layout: &Layout) -> Self {
        Self {
            spots: Vec::new(),
            stamps: vec![0; layout.spots()],
            start: 1,
        }
    }

    pub fn clear(&mut self) {
        self.start += self.spots.len() as u64;
        self.spots.clear();
    }

    #[inline]
    pub fn has(&self, spot: usize) -> bool {
        self.stamps[spot] >= self.start
    }

    /// Where a spot is in `spots`.
    #[inline]
    pub fn index(&self, spot: usize) -> Option<usize> {
        let index = self.stamps[spot].checked_sub(self.start)?;
        Some(index as usize)
    }

    /// Adds a spot that is not yet there.
    #[inline]
    pub fn add(&mut self, spot: usize) {
        self.stamps[spot] = self.start + self.spots.len() as u64;
        self.spots.push(spot);
    }

    /// Adds a new spot and all new ones that it reaches through those that `admits` accepts.
    /// Returns their indices.
    #[inline]
    pub fn spread(
        &mut self,
        layout: &Layout,
        from: usize,
        mut admits: impl FnMut(usize) -> bool,
    ) -> Range<usize> {
        let first = self.spots.len();
        self.add(from);
        let mut visited = first;
        while let Some(&spot) = self.spots.get(visited) {
            visited += 1;
            for next in layout.around(spot) {
                if !self.has(next) && admits(next) {
                    self.add(next);
                }
            }
        }
        first..visited
    }
}
