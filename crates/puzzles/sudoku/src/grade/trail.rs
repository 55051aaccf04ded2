//! What follows from a supposition, nearest consequences first.
//!
//! A true candidate makes false the others of its cell, and those of its digit in its houses. A
//! false one makes true the last that is left in its cell, or of its digit in a house. So every
//! fact on a trail holds if the first does.

use super::board::{Board, bits, count, lowest};
use smallvec::SmallVec;
use tokeru_core::{Limit, Meter};

/// That a candidate is true, or that it is false. The bits are the cell, five for the digit, and
/// one for the truth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fact(u16);

impl Fact {
    pub fn new(cell: usize, digit: usize, is_true: bool) -> Self {
        Self((cell << 6 | digit << 1 | usize::from(is_true)) as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn cell(self) -> usize {
        self.index() >> 6
    }

    pub fn digit(self) -> usize {
        self.index() >> 1 & 31
    }

    pub fn is_true(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The links that a chain may use.
#[derive(Clone, Copy)]
pub(super) struct Links {
    /// Those between the candidates of a cell.
    pub cells: bool,
    /// Those that make true the last place in a house.
    pub houses: bool,
    /// Those that rest on candidates which the trail has made false.
    pub dynamic: bool,
    /// Pointing, claiming and pairs.
    pub patterns: bool,
}

#[derive(Clone)]
pub(super) struct Node {
    pub fact: Fact,
    /// The facts on the longest path to it, itself included.
    pub depth: u16,
    causes: SmallVec<[u16; 8]>,
}

#[derive(Clone, Default)]
pub(super) struct Trail {
    pub nodes: Vec<Node>,
    /// The positions of two opposite facts, at which the trail ends.
    pub clash: Option<[usize; 2]>,
}

impl Trail {
    /// The positions of a fact and of all that it rests on, in order.
    pub fn support(&self, at: usize) -> Vec<usize> {
        let mut found = vec![at];
        let mut next = 0;
        while let Some(&at) = found.get(next) {
            for cause in self.nodes[at]
                .causes
                .iter()
                .map(|&cause| usize::from(cause))
            {
                if !found.contains(&cause) {
                    found.push(cause);
                }
            }
            next += 1;
        }
        found.sort_unstable();
        found
    }

    /// A fact, after all that it rests on.
    pub fn facts_to(&self, at: usize) -> impl Iterator<Item = Fact> {
        self.support(at).into_iter().map(|at| self.nodes[at].fact)
    }

    pub fn position(&self, fact: Fact) -> Option<usize> {
        self.nodes.iter().position(|node| node.fact == fact)
    }

    /// The facts from which one follows at once.
    pub fn causes(&self, at: usize) -> Vec<Fact> {
        let causes = self.nodes[at].causes.iter();
        causes
            .map(|&cause| self.nodes[usize::from(cause)].fact)
            .collect()
    }
}

const ABSENT: u16 = u16::MAX;

pub(super) struct Tracer<'a> {
    board: &'a Board,
    /// The board without the false candidates that have been followed up, if links are dynamic.
    now: Board,
    /// Where each fact is on the trail.
    positions: Vec<u16>,
    pub trail: Trail,
}

impl<'a> Tracer<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            now: board.clone(),
            positions: vec![ABSENT; board.marks.len() << 6],
            trail: Trail::default(),
        }
    }

    /// Follows a supposition until it clashes, nothing more follows, or paths have `depth` facts.
    pub fn follow(
        &mut self,
        start: Fact,
        links: Links,
        depth: usize,
        meter: &mut Meter,
    ) -> Result<&Trail, Limit> {
        for node in self.trail.nodes.drain(..) {
            self.positions[node.fact.index()] = ABSENT;
        }
        self.trail.clash = None;
        self.add(start, links, std::iter::empty());
        let mut next = 0;
        while self.trail.clash.is_none()
            && let Some(node) = self.trail.nodes.get(next)
        {
            if usize::from(node.depth) < depth {
                self.expand(node.fact, links);
            }
            next += 1;
            if next == self.trail.nodes.len() && links.patterns && self.trail.clash.is_none() {
                self.patterns(links);
            }
        }
        if links.dynamic {
            self.now.restore(self.board);
        }
        meter.spend(next as u64)?;
        Ok(&self.trail)
    }

    fn add(&mut self, fact: Fact, links: Links, causes: impl Iterator<Item = Fact>) {
        if self.positions[fact.index()] != ABSENT || self.trail.clash.is_some() {
            return;
        }
        let causes: SmallVec<_> = causes.map(|cause| self.positions[cause.index()]).collect();
        let nodes = &mut self.trail.nodes;
        let depth = 1 + causes
            .iter()
            .map(|&cause| nodes[usize::from(cause)].depth)
            .max()
            .unwrap_or(0);
        // A plain chain does not branch, so it ends only by refuting its start.
        let opposite = self.positions[fact.opposite().index()];
        if opposite == 0 || links.dynamic && opposite != ABSENT {
            self.trail.clash = Some([opposite.into(), nodes.len()]);
        }
        self.positions[fact.index()] = nodes.len() as u16;
        nodes.push(Node {
            fact,
            depth,
            causes,
        });
    }

    /// The candidates of a cell that the trail has removed.
    fn lost_digits(&self, cell: usize) -> impl Iterator<Item = Fact> + Clone + use<> {
        bits(self.board.marks[cell] & !self.now.marks[cell])
            .map(move |digit| Fact::new(cell, digit, false))
    }

    /// The places of a digit in a house that the trail has removed.
    fn lost_places(
        &self,
        house: usize,
        digit: usize,
    ) -> impl Iterator<Item = Fact> + Clone + use<> {
        let lost = self.board.places(house, digit) & !self.now.places(house, digit);
        self.board
            .shape
            .cells(house, lost)
            .map(move |cell| Fact::new(cell, digit, false))
    }

    fn expand(&mut self, fact: Fact, links: Links) {
        let cell = fact.cell();
        let digit = fact.digit();
        let shape = self.board.shape;
        let others = if links.cells {
            self.now.marks[cell] & !(1 << digit)
        } else {
            0
        };
        if fact.is_true() {
            for other in bits(others) {
                self.add(Fact::new(cell, other, false), links, [fact].into_iter());
            }
            for rival in self.now.rivals(cell, digit) {
                self.add(Fact::new(rival, digit, false), links, [fact].into_iter());
            }
            return;
        }
        if others.is_power_of_two() {
            self.add(
                Fact::new(cell, lowest(others), true),
                links,
                self.lost_digits(cell).chain([fact]),
            );
        }
        for &(house, at) in shape.homes[cell].iter().filter(|_| links.houses) {
            let left = self.now.places(house, digit) & !(1 << at);
            if left.is_power_of_two() {
                let last = Fact::new(shape.members[house][lowest(left)], digit, true);
                self.add(last, links, self.lost_places(house, digit).chain([fact]));
            }
        }
        if links.dynamic {
            self.now.remove(cell, digit);
        }
    }

    /// Makes candidates false because of a pattern that the trail has brought about.
    fn strike(
        &mut self,
        links: Links,
        cell: usize,
        digits: u32,
        causes: impl Iterator<Item = Fact> + Clone,
    ) {
        for digit in bits(self.now.marks[cell] & digits) {
            // A pattern without causes is on the board already, and owes nothing to the trail.
            if causes.clone().next().is_some() {
                self.add(Fact::new(cell, digit, false), links, causes.clone());
            }
        }
    }

    fn patterns(&mut self, links: Links) {
        for house in self.board.shape.scan() {
            for digit in bits(self.now.lacking[house]) {
                self.locked_candidates(links, house, digit);
                self.hidden_pair(links, house, digit);
            }
            self.naked_pairs(links, house);
        }
    }

    fn locked_candidates(&mut self, links: Links, house: usize, digit: usize) {
        let shape = self.board.shape;
        let places = self.now.places(house, digit);
        for &(cover, shared) in &shape.crossings[house] {
            if places & !shared != 0 {
                continue;
            }
            for cell in self.now.holders(cover, digit) {
                if shape.within[cell] >> house & 1 == 0 {
                    self.strike(links, cell, 1 << digit, self.lost_places(house, digit));
                }
            }
        }
    }

    fn hidden_pair(&mut self, links: Links, house: usize, digit: usize) {
        let places = self.now.places(house, digit);
        if count(places) == 2
            && let Some(twin) = (0..digit).find(|&twin| self.now.places(house, twin) == places)
        {
            let lost = self
                .lost_places(house, digit)
                .chain(self.lost_places(house, twin));
            for cell in self.board.shape.cells(house, places) {
                self.strike(links, cell, !(1 << digit | 1 << twin), lost.clone());
            }
        }
    }

    fn naked_pairs(&mut self, links: Links, house: usize) {
        let members = &self.board.shape.members[house];
        for (at, &cell) in members.iter().enumerate() {
            let pair = self.now.marks[cell];
            let is_twin = |&&other: &&usize| self.now.marks[other] == pair;
            if count(pair) == 2
                && let Some(&twin) = members[..at].iter().find(is_twin)
            {
                let lost = self.lost_digits(cell).chain(self.lost_digits(twin));
                for &other in members {
                    if other != cell && other != twin {
                        self.strike(links, other, pair, lost.clone());
                    }
                }
            }
        }
    }
}
