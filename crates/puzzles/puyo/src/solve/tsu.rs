//! Depth-first search on the Tsu field, with a transposition table, the bounds of `bounds.rs`, and
//! a last pair that is tried only where it can pop something.

use super::bounds::{self, Colour, Prospect};
use super::moves;
use super::sieve::{self, Candidate};
use super::sink::{Sink, Stop};
use super::stack;
use super::table::{Key, Table};
use crate::tsu::{CODES, COLOURS, Field, Kernel, Lanes, Planes, Popped, code, dispatched};
use crate::{Goal, Measure, Placement, Puyo};
use tokeru_core::Meter;

/// What a searcher holds before its table grows. Most of it is the cache of prospects.
pub(super) const FIXED_BYTES: usize = 1 << 17;

/// The table is used above this depth. There a depth, and a total of two puyos a pair and a field,
/// fit 16 bits each.
const KEYED_DEPTH: usize = 30_000;

/// A position after some pairs.
#[derive(Clone, Copy)]
pub(super) struct Node {
    planes: [u128; 3],
    /// For each code, its puyos in each column, four bits a column.
    columns: [u32; 7],
    /// What a total has counted: puyos, or a bit for each code that has popped.
    total: u32,
    depth: usize,
}

/// What one pair has done.
struct Played<V> {
    field: Planes<V>,
    /// Whether anything popped, or may have vanished above the field.
    has_changed: bool,
    total: u32,
    is_met: bool,
}

pub(super) struct Search<'a> {
    goal: &'a Goal,
    kernel: Kernel,
    pairs: Vec<[usize; 2]>,
    /// For each depth and code, the puyos still to come.
    coming: Vec<[u32; 7]>,
    /// A bit for each code that must be cleared, and that the measure counts.
    clears: u32,
    counts: u32,
    is_at_rest: bool,
    table: Table,
    /// The last moves that wait for the sieve.
    candidates: Vec<Candidate>,
    prospects: Box<[(u64, Prospect); 4096]>,
    pub path: Vec<Placement>,
    pub sink: Sink<'a>,
    pub meter: Meter,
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

impl<'a> Search<'a> {
    pub(super) fn new(
        puzzle: &Puyo,
        goal: &'a Goal,
        kernel: Kernel,
        sink: Sink<'a>,
        meter: Meter,
    ) -> (Self, Node) {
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
        let table = Table::new(FIXED_BYTES);
        let prospects = Box::new([(u64::MAX, Prospect::default()); 4096]);
        let search = Self {
            goal,
            kernel,
            pairs,
            coming,
            clears,
            counts,
            is_at_rest: field.is_at_rest(),
            table,
            candidates: Vec::new(),
            prospects,
            path: Vec::new(),
            sink,
            meter,
        };
        let root = Node {
            planes: field.0,
            columns: count_columns(Planes(field.0)),
            total: 0,
            depth: 0,
        };
        (search, root)
    }

    /// The number of solutions that start with `prefix`, which must be legal.
    pub(super) fn run(&mut self, mut node: Node, prefix: &[Placement]) -> Result<u128, Stop> {
        self.path.clear();
        for placement in prefix {
            self.path.push(*placement);
            let bit = 8 * u32::from(placement.rotation) + placement.column as u32 - 1;
            let (child, played) = self.child::<u128>(&node, bit);
            if played.is_met {
                return self.sink.add(&self.path);
            }
            node = child;
        }
        if node.depth == self.pairs.len() {
            Ok(0)
        } else {
            expand(self.kernel, self, &node)
        }
    }

    /// Whether one link reaches the goal's number. Totals are added to `total` instead.
    #[inline(always)]
    fn measure<V: Lanes>(
        &self,
        field: Planes<V>,
        popped: Popped<V>,
        (measure, n): (Measure, u64),
        total: &mut u32,
    ) -> bool {
        let reaches =
            |value: u32| u64::from(value) == n || self.goal.at_least && u64::from(value) > n;
        let mut colours = 0u32;
        let mut groups = 0;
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
                has_size |= reaches(size);
            }
        });
        match measure {
            Measure::ColoursAtOnce => return reaches(colours.count_ones()),
            Measure::PuyosAtOnce => return reaches(puyos),
            Measure::GroupsAtOnce => return reaches(groups),
            Measure::GroupSize => return has_size,
            Measure::ColoursTotal => *total |= colours,
            Measure::PuyosTotal => *total += puyos,
            Measure::Chain => {}
        }
        false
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
    fn play<V: Lanes>(
        &self,
        node: &Node,
        [(x, lower), (other_x, upper)]: [(usize, usize); 2],
    ) -> Played<V> {
        let mut field = Planes::<V>::load(&node.planes)
            .with_puyo(x, lower)
            .with_puyo(other_x, upper);
        let is_high = !(field.occupied() & V::of(crate::tsu::FLOOR << 12)).is_empty();
        let mut links = 0;
        let mut was_reached = false;
        let mut total = node.total;
        while let Some(popped) = field.popping() {
            if let Some(measure) = self
                .goal
                .measure
                .filter(|measure| measure.0 != Measure::Chain)
            {
                was_reached |= self.measure(field, popped, measure, &mut total);
            }
            field = field.fallen(popped);
            links += 1;
        }
        let is_due = !self.goal.at_end || node.depth + 1 == self.pairs.len();
        Played {
            field,
            has_changed: links > 0 || is_high,
            total,
            is_met: is_due && self.is_met(field, links, was_reached, total),
        }
    }

    /// The column and code of the puyo that lands first, and of the other.
    #[inline(always)]
    fn puyos(&self, node: &Node, bit: u32) -> [(usize, usize); 2] {
        let pair = self.pairs[node.depth];
        let x = bit as usize % 8;
        let rotation = bit as usize / 8 % 4;
        let flipped = usize::from(rotation == 2);
        [
            (x, pair[flipped]),
            (x + [1, 2, 1, 0][rotation] - 1, pair[1 - flipped]),
        ]
    }

    /// The node after a placement, and what that did.
    #[inline(always)]
    fn child<V: Lanes>(&self, node: &Node, bit: u32) -> (Node, Played<V>) {
        let puyos = self.puyos(node, bit);
        let played = self.play::<V>(node, puyos);
        let mut columns = node.columns;
        for (x, code) in puyos {
            columns[code] += 1 << (4 * x);
        }
        if played.has_changed {
            columns = count_columns(played.field);
        }
        let child = Node {
            planes: played.field.store(),
            columns,
            total: played.total,
            depth: node.depth + 1,
        };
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
    fn hopeful(&mut self, node: &Node, mut legal: u32) -> u32 {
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
    fn is_hopeful(&mut self, node: &Node) -> bool {
        let prospects = self.prospects(node, node.depth);
        self.has_hope(node, &prospects)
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

    #[inline(always)]
    fn found(&mut self, bit: u32) -> Result<u128, Stop> {
        self.path.push(moves::placement(bit));
        let count = self.sink.add(&self.path);
        self.path.pop();
        count
    }

    /// Sets aside the last moves that may start a chain on a field at rest, which the placement
    /// `before` led to.
    #[inline(always)]
    fn set_aside<V: Lanes>(&mut self, node: &Node, before: u32) {
        let field = Planes::<V>::load(&node.planes);
        let pair = self.pairs[node.depth];
        let mut triggers = moves::legal(field, pair[0] == pair[1]) & moves::triggers(field, pair);
        while triggers != 0 {
            let bit = triggers.trailing_zeros();
            triggers &= triggers - 1;
            let [(x, lower), (other_x, upper)] = self.puyos(node, bit);
            let planes = field.with_puyo(x, lower).with_puyo(other_x, upper).store();
            self.candidates.push(Candidate {
                planes,
                moves: [before, bit],
            });
        }
    }

    /// Counts the solutions among the moves set aside two pairs after `node`.
    #[inline(always)]
    fn sift<V: Lanes>(&mut self, node: &Node, links: u64) -> Result<u128, Stop> {
        sieve::keep_chains::<V>(&mut self.candidates, links);
        let mut count = 0;
        while let Some(Candidate {
            moves: [before, bit],
            ..
        }) = self.candidates.pop()
        {
            let (child, _) = self.child::<V>(node, before);
            if self.play::<V>(&child, self.puyos(&child, bit)).is_met {
                self.path.push(moves::placement(before));
                let found = self.found(bit);
                self.path.pop();
                count += found?;
            }
        }
        Ok(count)
    }

    /// Counts the solutions by the last pair.
    #[inline(always)]
    fn finish<V: Lanes>(&mut self, node: &Node) -> Result<u128, Stop> {
        let field = Planes::<V>::load(&node.planes);
        let pair = self.pairs[node.depth];
        let mut candidates = moves::legal(field, pair[0] == pair[1]);
        // A pair that pops nothing cannot meet a goal that the field does not meet without it.
        if (node.depth > 0 || self.is_at_rest) && !self.is_met(field, 0, false, node.total) {
            candidates &= moves::triggers(field, pair);
        }
        let mut count = 0;
        while candidates != 0 {
            let bit = candidates.trailing_zeros();
            candidates &= candidates - 1;
            if self.play::<V>(node, self.puyos(node, bit)).is_met {
                count += self.found(bit)?;
            }
        }
        Ok(count)
    }
}

#[inline(always)]
fn expand_with<V: Lanes>(search: &mut Search<'_>, node: &Node) -> Result<u128, Stop> {
    search.meter.node()?;
    let left = search.pairs.len() - node.depth;
    if left == 1 {
        return search.finish::<V>(node);
    }
    let is_keyed = node.depth < KEYED_DEPTH;
    let key = Key::new(node.planes, (node.depth as u32 + 1) << 16 | node.total);
    if let Some(count) = search
        .table
        .get(&key)
        .filter(|&count| is_keyed && (count == 0 || search.sink.only_counts()))
    {
        return Ok(count);
    }
    let pair = search.pairs[node.depth];
    let field = Planes::<V>::load(&node.planes);
    let is_low = (field.occupied() & V::of(crate::tsu::FLOOR << 11)).is_empty();
    let mut legal = moves::legal(field, pair[0] == pair[1]);
    if is_low {
        legal = search.hopeful(node, legal);
    }
    let mut order = [0u32; 22];
    let mut length = 0;
    while legal != 0 {
        let bit = legal.trailing_zeros();
        order[length] = bit;
        length += 1;
        legal &= legal - 1;
    }
    if left > 2 && !search.sink.only_counts() {
        // Solutions tend to keep their colours together and the field low, so those placements go
        // first.
        for entry in &mut order[..length] {
            let field = search.play::<V>(node, search.puyos(node, *entry)).field;
            let joins = field.joins();
            *entry |= (400 + 2 * field.occupied().bits().count_ones()
                - joins.above.bits().count_ones()
                - joins.right.bits().count_ones())
                << 8;
        }
        order[..length].sort_unstable();
    }
    let mut count = 0u128;
    let sieved_links = search
        .goal
        .measure
        .filter(|&(measure, n)| left == 2 && measure == Measure::Chain && n > 0);
    search.candidates.clear();
    for bit in order[..length].iter().map(|entry| entry & 0xff) {
        let (child, played) = search.child::<V>(node, bit);
        let more = if played.is_met {
            search.found(bit)?
        } else if (played.has_changed || !is_low) && !search.is_hopeful(&child) {
            0
        } else if sieved_links.is_some() {
            search.meter.node()?;
            search.set_aside::<V>(&child, bit);
            0
        } else {
            search.path.push(moves::placement(bit));
            let more = if left == 2 {
                search
                    .meter
                    .node()
                    .map_err(Stop::from)
                    .and_then(|()| search.finish::<V>(&child))
            } else if stack::is_full(child.depth) {
                expand_on_new_stack(search, child)
            } else {
                expand(search.kernel, search, &child)
            };
            search.path.pop();
            more?
        };
        count = count.saturating_add(more);
    }
    if let Some((_, links)) = sieved_links {
        count = count.saturating_add(search.sift::<V>(node, links)?);
    }
    if is_keyed {
        search.table.put(key, count, &search.meter);
    }
    Ok(count)
}

#[cold]
fn expand_on_new_stack(search: &mut Search<'_>, node: Node) -> Result<u128, Stop> {
    stack::continued(search.meter.clone(), || {
        expand(search.kernel, search, &node)
    })
}

dispatched! {
    fn expand(search: &mut Search<'_>, node: &Node) -> Result<u128, Stop> = expand_with;
}
