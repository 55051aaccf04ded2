//! A puzzle's pairs on the Tsu field: what a placement does, and whether the goal is still in
//! reach.

use super::bounds::{self, Colour, Prospect};
use super::moves;
use crate::tsu::{CODES, COLOURS, Field, Lanes, Planes, Popped, code};
use crate::{Goal, Measure, Puyo};

/// A position after some pairs.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub planes: [u128; 3],
    /// For each code, its puyos in each column, four bits a column.
    columns: [u32; 7],
    /// What a total has counted: puyos, or a bit for each code that has popped.
    pub total: u32,
    pub depth: usize,
}

/// What one pair has done.
pub(super) struct Played<V> {
    pub field: Planes<V>,
    /// Whether anything popped, or may have vanished above the field.
    pub has_changed: bool,
    pub links: u32,
    /// The most that the goal's measure came to in one link.
    pub most: u32,
    pub total: u32,
    pub is_met: bool,
}

pub(super) struct Pairs<'a> {
    pub goal: &'a Goal,
    pairs: Vec<[usize; 2]>,
    /// For each depth and code, the puyos still to come.
    coming: Vec<[u32; 7]>,
    /// A bit for each code that must be cleared, and that the measure counts.
    clears: u32,
    counts: u32,
    is_at_rest: bool,
    prospects: Box<[(u64, Prospect); 4096]>,
}

#[inline(always)]
fn count_columns<V: Lanes>(field: Planes<V>) -> [u32; 7] {
    let mut columns = [0; 7];
    for (code, counts) in columns.iter_mut().enumerate().skip(1) {
        let cells = field.holding(code).bits();
        *counts = (0..6)
            .map(|x| ((cells >> (16 * x)) as u16).count_ones() << (4 * x))
            .sum();
    }
    columns
}

impl<'a> Pairs<'a> {
    /// Comes with the position at the start.
    pub(super) fn new(puzzle: &Puyo, goal: &'a Goal) -> (Self, Node) {
        let pairs: Vec<[usize; 2]> = puzzle.pairs.iter().map(|pair| pair.map(code)).collect();
        let mut coming = vec![[0; 7]; pairs.len() + 1];
        for (depth, pair) in pairs.iter().enumerate().rev() {
            coming[depth] = coming[depth + 1];
            for &code in pair {
                coming[depth][code] += 1;
            }
        }
        let set = |has: &dyn Fn(char) -> bool| {
            (1..7)
                .filter(|&code| has(CODES[code]))
                .map(|code| 1 << code)
                .sum()
        };
        let clears = set(&|puyo| goal.clear.contains(puyo));
        let counts = set(&|puyo| goal.counts(puyo));
        let field = Field::from_columns(&puzzle.columns);
        let pairs = Self {
            goal,
            pairs,
            coming,
            clears,
            counts,
            is_at_rest: field.is_at_rest(),
            prospects: Box::new([(u64::MAX, Prospect::default()); 4096]),
        };
        let root = Node {
            planes: field.0,
            columns: count_columns(Planes(field.0)),
            total: 0,
            depth: 0,
        };
        (pairs, root)
    }

    /// The pairs that are still to come.
    #[inline(always)]
    pub(super) fn left(&self, node: &Node) -> usize {
        self.pairs.len() - node.depth
    }

    /// The codes of the next two pairs.
    #[inline(always)]
    pub(super) fn next_two(&self, node: &Node) -> [[usize; 2]; 2] {
        [self.pairs[node.depth], self.pairs[node.depth + 1]]
    }

    #[inline(always)]
    pub(super) fn is_double(&self, depth: usize) -> bool {
        self.pairs[depth][0] == self.pairs[depth][1]
    }

    #[inline(always)]
    pub(super) fn legal<V: Lanes>(&self, node: &Node) -> u32 {
        moves::legal(Planes::<V>::load(&node.planes), self.is_double(node.depth))
    }

    /// The legal placements that may pop something, on a field at rest.
    #[inline(always)]
    pub(super) fn triggers<V: Lanes>(&self, node: &Node) -> u32 {
        let field = Planes::<V>::load(&node.planes);
        self.legal::<V>(node) & moves::triggers(field, self.pairs[node.depth])
    }

    /// The placements of the last pair that may meet the goal. One that pops nothing cannot meet a
    /// goal that the field does not meet without it.
    #[inline(always)]
    pub(super) fn finishers<V: Lanes>(&self, node: &Node) -> u32 {
        let field = Planes::<V>::load(&node.planes);
        if (node.depth > 0 || self.is_at_rest) && !self.is_met(field, 0, false, node.total) {
            self.triggers::<V>(node)
        } else {
            self.legal::<V>(node)
        }
    }

    /// The node as the next pair lands, if that pops nothing and nothing vanishes.
    #[inline(always)]
    pub(super) fn quiet_child<V: Lanes>(&self, node: &Node, bit: u32, field: Planes<V>) -> Node {
        let mut columns = node.columns;
        for (x, code) in moves::puyos(self.pairs[node.depth], bit) {
            columns[code] += 1 << (4 * x);
        }
        Node {
            planes: field.store(),
            columns,
            total: node.total,
            depth: node.depth + 1,
        }
    }

    /// The field as the next pair lands.
    #[inline(always)]
    pub(super) fn landed<V: Lanes>(&self, node: &Node, bit: u32) -> Planes<V> {
        moves::landed(Planes::load(&node.planes), self.pairs[node.depth], bit)
    }

    /// What one link comes to, and whether that reaches the goal's number. Totals are added to
    /// `total` instead.
    #[inline(always)]
    fn measure<V: Lanes>(
        &self,
        field: Planes<V>,
        popped: Popped<V>,
        (measure, n): (Measure, u64),
        total: &mut u32,
    ) -> (u32, bool) {
        let reaches =
            |value: u32| u64::from(value) == n || self.goal.at_least && u64::from(value) > n;
        let mut colours = 0u32;
        let mut groups = 0;
        let mut largest = 0;
        let mut has_size = false;
        let mut puyos = if self.counts & 2 == 0 {
            0
        } else {
            popped.nuisance.bits().count_ones()
        };
        field.groups(popped.coloured, |code, size| {
            colours |= 1 << code;
            if self.counts >> code & 1 == 1 {
                groups += 1;
                puyos += size;
                largest = largest.max(size);
                has_size |= reaches(size);
            }
        });
        let value = match measure {
            Measure::ColoursAtOnce => colours.count_ones(),
            Measure::PuyosAtOnce => puyos,
            Measure::GroupsAtOnce => groups,
            Measure::GroupSize => return (largest, has_size),
            Measure::ColoursTotal => {
                *total |= colours;
                return (total.count_ones(), false);
            }
            Measure::PuyosTotal | Measure::Chain => {
                *total += puyos;
                return (puyos, false);
            }
        };
        (value, reaches(value))
    }

    #[inline(always)]
    fn is_met<V: Lanes>(
        &self,
        field: Planes<V>,
        links: u32,
        was_reached: bool,
        total: u32,
    ) -> bool {
        let reaches = |(measure, n): (Measure, u64)| {
            let value = u64::from(match measure {
                Measure::Chain => links,
                Measure::ColoursTotal => total.count_ones(),
                Measure::PuyosTotal => total,
                _ => return was_reached,
            });
            value == n || self.goal.at_least && value > n
        };
        self.goal.measure.is_none_or(reaches)
            && (self.clears == 0
                || (1..7)
                    .all(|code| self.clears >> code & 1 == 0 || field.holding(code).is_empty()))
    }

    /// Plays the next pair.
    #[inline(always)]
    pub(super) fn play<V: Lanes>(&self, node: &Node, bit: u32) -> Played<V> {
        let mut field = self.landed::<V>(node, bit);
        let is_high = !(field.occupied() & V::of(crate::tsu::FLOOR << 12)).is_empty();
        let mut links = 0;
        let mut most = 0;
        let mut was_reached = false;
        let mut total = node.total;
        while let Some(popped) = field.popping() {
            if let Some(measure) = self
                .goal
                .measure
                .filter(|measure| measure.0 != Measure::Chain)
            {
                let (value, is_reached) = self.measure(field, popped, measure, &mut total);
                most = most.max(value);
                was_reached |= is_reached;
            }
            field = field.fallen(popped);
            links += 1;
        }
        let is_due = !self.goal.at_end || node.depth + 1 == self.pairs.len();
        Played {
            links,
            most,
            field,
            has_changed: links > 0 || is_high,
            total,
            is_met: is_due && self.is_met(field, links, was_reached, total),
        }
    }

    /// The node after a placement, and what that did.
    #[inline(always)]
    pub(super) fn child<V: Lanes>(&self, node: &Node, bit: u32) -> (Node, Played<V>) {
        let played = self.play::<V>(node, bit);
        let mut child = self.quiet_child(node, bit, played.field);
        child.total = played.total;
        if played.has_changed {
            child.columns = count_columns(played.field);
        }
        (child, played)
    }

    #[inline(always)]
    fn prospect(&mut self, columns: u32, coming: u32) -> Prospect {
        let key = u64::from(coming) << 32 | u64::from(columns);
        let entry = &mut self.prospects[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52) as usize];
        if entry.0 != key {
            *entry = (key, Prospect::of_columns(columns, coming));
        }
        entry.1
    }

    /// The prospect of each colour as it lies, with the pairs from `depth` on.
    #[inline(always)]
    fn prospects(&mut self, node: &Node, depth: usize) -> [Prospect; 7] {
        let mut prospects = [Prospect::default(); 7];
        for code in COLOURS {
            prospects[code] = self.prospect(node.columns[code], self.coming[depth][code]);
        }
        prospects
    }

    /// The placements that pass the bounds as they land, before anything pops. The bounds need only
    /// the columns, so this costs far less than playing them. It holds as long as no puyo can
    /// vanish above the field.
    #[inline(always)]
    pub(super) fn hopeful(&mut self, node: &Node, mut legal: u32) -> u32 {
        let pair = self.pairs[node.depth];
        let depth = node.depth + 1;
        let mut prospects = self.prospects(node, depth);
        // For each half of the pair, its colour's prospect with it in each column; for a double,
        // with both.
        let mut landed = [[Prospect::default(); 8]; 2];
        for (half, code) in pair.into_iter().enumerate() {
            let added = if pair[0] != pair[1] {
                1
            } else {
                [2, 0x11][half]
            };
            let width = if added == 0x11 { 5 } else { 6 };
            for (x, prospect) in landed[half].iter_mut().enumerate().take(width) {
                *prospect = self.prospect(
                    node.columns[code] + (added << (4 * x)),
                    self.coming[depth][code],
                );
            }
        }
        let mut hopeful = 0;
        while legal != 0 {
            let bit = legal.trailing_zeros() as usize;
            legal &= legal - 1;
            if pair[0] == pair[1] {
                prospects[pair[0]] = landed[bit / 8 % 2][bit % 8];
            } else {
                prospects[pair[0]] = landed[0][bit % 8];
                prospects[pair[1]] = landed[1][(bit + [0, 1, 0, 7][bit / 8]) % 8];
            }
            hopeful |= u32::from(self.has_hope(node, &prospects)) << bit;
        }
        hopeful
    }

    #[inline(always)]
    pub(super) fn is_hopeful(&mut self, node: &Node) -> bool {
        let prospects = self.prospects(node, node.depth);
        self.has_hope(node, &prospects)
    }

    /// Whether the goal is a chain that needs every group that can still be made. Any other pop
    /// then puts it out of reach.
    #[inline(always)]
    pub(super) fn needs_every_group(&mut self, node: &Node) -> bool {
        let Some((Measure::Chain, links)) = self.goal.measure else {
            return false;
        };
        let prospects = self.prospects(node, node.depth);
        prospects
            .iter()
            .map(|prospect| u64::from(prospect.groups))
            .sum::<u64>()
            <= links
    }

    #[inline(always)]
    fn has_hope(&self, node: &Node, prospects: &[Prospect; 7]) -> bool {
        if let Some((Measure::Chain, links)) = self.goal.measure
            && self.clears == 0
        {
            let groups: u32 = prospects[2..].iter().map(|prospect| prospect.groups).sum();
            return u64::from(groups) >= links;
        }
        let has = |set: u32, code: usize| set >> code & 1 == 1;
        let colour = |code| Colour {
            prospect: prospects[code],
            must_clear: has(self.clears, code),
            counts: has(self.counts, code),
            has_popped: has(node.total, code),
        };
        let nuisance = if has(self.counts, 1) {
            (0..6).map(|x| node.columns[1] >> (4 * x) & 15).sum()
        } else {
            0
        };
        bounds::has_hope(self.goal, COLOURS.map(colour), nuisance, node.total)
    }
}
