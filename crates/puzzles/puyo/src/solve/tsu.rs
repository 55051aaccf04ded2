//! Depth-first search on the Tsu field, with a transposition table, the bounds of `bounds.rs`, and
//! a last pair that is tried only where it can pop something. While a long puzzle has no solution
//! yet, it takes turns with the annealer of `anneal.rs`.

use super::anneal::Annealer;
use super::moves;
use super::pairs::{Node, Pairs};
use super::sieve::{Ending, Mesh, NO_MOVE};
use super::sink::{Sink, Stop};
use super::stack;
use super::table::{Key, Table};
use crate::tsu::{Kernel, Lanes, Planes, dispatched};
use crate::{Goal, Placement, Puyo};
use std::ops::RangeInclusive;
use tokeru_core::Meter;

/// What a searcher holds before its table grows. Most of it is the cache of prospects.
pub(super) const FIXED_BYTES: usize = 1 << 17;

/// The table is used above this depth. There a depth, and a total of two puyos a pair and a field,
/// fit 16 bits each.
const KEYED_DEPTH: usize = 30_000;

/// With so many pairs, an annealer takes turns with the search until there is a solution.
const ANNEALED: RangeInclusive<usize> = 6..=128;
/// The nodes of the search's turn.
const TURN: u64 = 100_000;
/// After so many nodes, the search of a long puzzle is unlikely to end soon, and takes shorter
/// turns.
const PATIENCE: u64 = 2_000_000;

pub(super) struct Search<'a> {
    pairs: Pairs<'a>,
    kernel: Kernel,
    table: Table,
    ending: Box<Ending>,
    mesh: Option<Mesh>,
    annealer: Option<Annealer>,
    /// The placements before the annealer's, and the meter's nodes at its next turn.
    prefix: Vec<Placement>,
    annealer_turn: u64,
    pub path: Vec<Placement>,
    pub sink: Sink<'a>,
    pub meter: Meter,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        puzzle: &Puyo,
        goal: &'a Goal,
        kernel: Kernel,
        sink: Sink<'a>,
        meter: Meter,
    ) -> (Self, Node) {
        let (pairs, root) = Pairs::new(puzzle, goal);
        let search = Self {
            pairs,
            kernel,
            table: Table::new(FIXED_BYTES),
            ending: Ending::new(),
            mesh: Mesh::of(goal),
            annealer: None,
            prefix: Vec::new(),
            annealer_turn: u64::MAX,
            path: Vec::new(),
            sink,
            meter,
        };
        (search, root)
    }

    /// Has an annealer look for a solution that starts with `prefix`, in turns with every later
    /// run.
    pub(super) fn enlist_annealer(&mut self, mut node: Node, prefix: &[Placement], seed: u64) {
        for placement in prefix {
            let (child, played) = self.pairs.child::<u128>(&node, moves::bit(*placement));
            if played.is_met {
                return;
            }
            node = child;
        }
        if self.sink.is_empty() && ANNEALED.contains(&self.pairs.left(&node)) {
            self.annealer = Some(Annealer::new(&self.pairs, node, seed));
            self.prefix = prefix.to_vec();
            self.annealer_turn = self.meter.nodes() + TURN;
        }
    }

    /// Gives the annealer its turn. Its work is done once there is a solution, from anywhere.
    #[cold]
    fn anneal(&mut self) -> Result<(), Stop> {
        self.annealer_turn = u64::MAX;
        let Some(annealer) = self.annealer.as_mut().filter(|_| self.sink.is_empty()) else {
            return Ok(());
        };
        match annealer.run(self.kernel, &mut self.pairs, &mut self.meter)? {
            Some(line) => _ = self.sink.add(&[&self.prefix[..], &line].concat())?,
            None => {
                let is_hopeless = annealer.is_long() && self.meter.nodes() > PATIENCE;
                let turn = if is_hopeless { TURN / 3 } else { TURN };
                self.annealer_turn = self.meter.nodes() + turn;
            }
        }
        Ok(())
    }

    /// The number of solutions that start with `prefix`, which must be legal.
    pub(super) fn run(&mut self, mut node: Node, prefix: &[Placement]) -> Result<u128, Stop> {
        self.path.clear();
        for placement in prefix {
            self.path.push(*placement);
            let (child, played) = self.pairs.child::<u128>(&node, moves::bit(*placement));
            if played.is_met {
                return self.sink.add(&self.path);
            }
            node = child;
        }
        if self.pairs.left(&node) == 0 {
            Ok(0)
        } else {
            expand(self.kernel, self, &node)
        }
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
    fn set_aside<V: Lanes>(&mut self, field: Planes<V>, before: u32) {
        let pair = self.ending.pairs[1];
        let triggers = moves::legal(field, pair[0] == pair[1]) & moves::triggers(field, pair);
        self.ending.add(before, triggers);
    }

    /// The same for all these placements of the last pair but one, on a field at rest where no
    /// group can be spared. A chain that one starts is a solution or the end, so the sieve takes
    /// that too.
    #[inline(always)]
    fn set_aside_tight<V: Lanes>(&mut self, node: &Node, mut placements: u32) {
        let parent = Planes::<V>::load(&node.planes);
        let pair = self.ending.pairs[0];
        let mut triggers = placements & moves::triggers(parent, pair);
        while triggers != 0 {
            let bit = triggers.trailing_zeros();
            triggers &= triggers - 1;
            if moves::landed(parent, pair, bit).popping().is_some() {
                self.ending.add(bit, 1 << NO_MOVE);
                placements ^= 1 << bit;
            }
        }
        while placements != 0 {
            let bit = placements.trailing_zeros();
            placements &= placements - 1;
            self.set_aside(moves::landed(parent, pair, bit), bit);
        }
    }

    /// Counts the solutions among the moves set aside two pairs after `node`.
    #[inline(always)]
    fn sift<V: Lanes>(&mut self, node: &Node, mesh: Mesh) -> Result<u128, Stop> {
        mesh.sift(self.kernel, &mut self.ending);
        let mut count = 0;
        while let Some(candidate) = self.ending.pop() {
            let [before, bit] = candidate.map(u32::from);
            let (child, played) = self.pairs.child::<V>(node, before);
            if candidate[1] == NO_MOVE {
                count += if played.is_met {
                    self.found(before)?
                } else {
                    0
                };
            } else if self.pairs.play::<V>(&child, bit).is_met {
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
        let mut candidates = self.pairs.finishers::<V>(node);
        let mut count = 0;
        while candidates != 0 {
            let bit = candidates.trailing_zeros();
            candidates &= candidates - 1;
            if self.pairs.play::<V>(node, bit).is_met {
                count += self.found(bit)?;
            }
        }
        Ok(count)
    }
}

#[inline(always)]
fn expand_with<V: Lanes>(search: &mut Search<'_>, node: &Node) -> Result<u128, Stop> {
    search.meter.node()?;
    if search.meter.nodes() >= search.annealer_turn {
        search.anneal()?;
    }
    let left = search.pairs.left(node);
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
    let field = Planes::<V>::load(&node.planes);
    let is_low = (field.occupied() & V::of(crate::tsu::FLOOR << 11)).is_empty();
    let mut legal = search.pairs.legal::<V>(node);
    if is_low {
        legal = search.pairs.hopeful(node, legal);
    }
    let mesh = search.mesh.filter(|_| left == 2);
    if mesh.is_some() {
        search
            .ending
            .start(node.planes, search.pairs.next_two(node));
        if is_low && node.depth > 0 && search.pairs.needs_every_group(node) {
            for _ in 0..legal.count_ones() {
                search.meter.node()?;
            }
            search.set_aside_tight::<V>(node, legal);
            legal = 0;
        }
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
            let field = search.pairs.play::<V>(node, *entry).field;
            let joins = field.joins();
            *entry |= (400 + 2 * field.occupied().bits().count_ones()
                - joins.above.bits().count_ones()
                - joins.right.bits().count_ones())
                << 8;
        }
        order[..length].sort_unstable();
    }
    let mut count = 0u128;
    for bit in order[..length].iter().map(|entry| entry & 0xff) {
        let (child, played) = search.pairs.child::<V>(node, bit);
        let more = if played.is_met {
            search.found(bit)?
        } else if (played.has_changed || !is_low) && !search.pairs.is_hopeful(&child) {
            0
        } else if mesh.is_some() && played.links == 0 {
            search.meter.node()?;
            search.set_aside(played.field, bit);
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
    if let Some(mesh) = mesh {
        count = count.saturating_add(search.sift::<V>(node, mesh)?);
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
