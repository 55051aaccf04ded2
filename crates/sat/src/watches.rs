//! What must be looked at when a literal becomes true.
//!
//! All lists share one vector. Most puzzles are solved in less time than it would take to allocate
//! a vector for each literal.

use crate::lit::Lit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Watcher {
    /// A clause of two literals. The other is the blocker.
    Binary,
    /// The clause at an offset. If the blocker is true, the clause need not be read.
    Clause(u32),
    /// The at-most-one group at an offset.
    Group(u32),
    Propagator(u32),
}

#[derive(Clone, Copy)]
pub(crate) struct Watch {
    pub blocker: Lit,
    /// The sort of watcher in the low two bits, and its number above them.
    packed: u32,
}

impl Watch {
    #[inline]
    pub fn new(watcher: Watcher, blocker: Lit) -> Self {
        let packed = match watcher {
            Watcher::Binary => 0,
            Watcher::Clause(offset) => offset << 2 | 1,
            Watcher::Group(offset) => offset << 2 | 2,
            Watcher::Propagator(index) => index << 2 | 3,
        };
        Self { blocker, packed }
    }

    #[inline]
    pub fn watcher(self) -> Watcher {
        let number = self.packed >> 2;
        match self.packed & 3 {
            0 => Watcher::Binary,
            1 => Watcher::Clause(number),
            2 => Watcher::Group(number),
            _ => Watcher::Propagator(number),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct List {
    pub start: u32,
    pub length: u32,
    capacity: u32,
}

#[derive(Default)]
pub(crate) struct Watches {
    pub lists: Vec<List>,
    pub all: Vec<Watch>,
}

impl Watches {
    #[inline]
    pub fn add(&mut self, lit: Lit, watch: Watch) {
        let list = &mut self.lists[lit.index()];
        if list.length == list.capacity {
            Self::move_to_end(list, &mut self.all, watch);
        }
        self.all[(list.start + list.length) as usize] = watch;
        list.length += 1;
    }

    fn move_to_end(list: &mut List, all: &mut Vec<Watch>, filler: Watch) {
        let start = all.len();
        all.extend_from_within(list.start as usize..(list.start + list.length) as usize);
        list.capacity = (2 * list.capacity).max(4);
        list.start = start as u32;
        all.resize(start + list.capacity as usize, filler);
    }

    /// Watches the first two literals of a clause.
    #[inline]
    pub fn attach(&mut self, watcher: Watcher, first: Lit, second: Lit) {
        self.add(!first, Watch::new(watcher, second));
        self.add(!second, Watch::new(watcher, first));
    }

    pub fn retain(&mut self, keeps: impl Fn(Watch) -> bool) {
        for list in &mut self.lists {
            let watches = &mut self.all[list.start as usize..][..list.length as usize];
            let mut kept = 0;
            for index in 0..watches.len() {
                if keeps(watches[index]) {
                    watches[kept] = watches[index];
                    kept += 1;
                }
            }
            list.length = kept as u32;
        }
    }
}
