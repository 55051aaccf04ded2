//! Which place to guess next: the one most recently seen in a conflict ("variable move to front",
//! by Ryan, with Biere's time stamps). It keeps the search in one corner of the board until that
//! corner yields.

use crate::lattice::{Lattice, Lit, OPEN};

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    older: u32,
    newer: u32,
    stamp: u32,
}

/// A list of places, from old to new. Place 0 is in the margin and marks both ends.
#[derive(Clone, Debug, Default)]
pub(super) struct DecisionQueue {
    links: Vec<Link>,
    /// The value that each place last had.
    phases: Vec<bool>,
    /// Every place newer than this one is decided.
    cursor: u32,
}

impl DecisionQueue {
    /// Lists the places, the last to be guessed first.
    pub(super) fn new(lattice: &Lattice, places: impl Iterator<Item = usize>) -> Self {
        let size = lattice.value.len();
        let mut queue = Self {
            links: vec![Link::default(); size],
            phases: vec![false; size],
            cursor: 0,
        };
        places.for_each(|at| queue.append(at as u32));
        queue.cursor = queue.links[0].older;
        queue
    }

    pub(super) fn is_built(&self) -> bool {
        !self.links.is_empty()
    }

    #[inline]
    fn append(&mut self, at: u32) {
        let newest = self.links[0].older;
        self.links[at as usize] = Link {
            older: newest,
            newer: 0,
            stamp: self.links[newest as usize].stamp + 1,
        };
        self.links[newest as usize].newer = at;
        self.links[0].older = at;
    }

    /// Moves decided places to the front, keeping their order among themselves.
    pub(super) fn bump(&mut self, places: &mut [u32]) {
        if self.links[self.links[0].older as usize].stamp > u32::MAX / 2 {
            self.restamp();
        }
        places.sort_unstable_by_key(|&at| self.links[at as usize].stamp);
        for &at in &*places {
            let Link { older, newer, .. } = self.links[at as usize];
            self.links[older as usize].newer = newer;
            self.links[newer as usize].older = older;
            self.append(at);
        }
    }

    #[cold]
    fn restamp(&mut self) {
        let mut at = self.links[0].newer as usize;
        let mut stamp = 1;
        while at != 0 {
            self.links[at].stamp = stamp;
            at = self.links[at].newer as usize;
            stamp += 1;
        }
    }

    /// Turns over the value that a place will be guessed to have.
    pub(super) fn flip(&mut self, at: usize) {
        self.phases[at] ^= true;
    }

    /// Notes that a literal was undone.
    #[inline]
    pub(super) fn release(&mut self, lit: Lit) {
        self.phases[lit.at()] = lit.is_on();
        if self.links[lit.at()].stamp > self.links[self.cursor as usize].stamp {
            self.cursor = lit.at() as u32;
        }
    }

    /// The newest open place, with the value that it last had.
    #[inline]
    pub(super) fn next(&mut self, lattice: &Lattice) -> Option<Lit> {
        while self.cursor != 0 && lattice.value[self.cursor as usize] != OPEN {
            self.cursor = self.links[self.cursor as usize].older;
        }
        (self.cursor != 0)
            .then(|| Lit::new(self.cursor as usize, self.phases[self.cursor as usize]))
    }
}
