//! Depth-first search on the unbounded board, with a transposition table and the bounds from
//! counting.

use super::bounds::{self, Colour, Prospect};
use super::sink::{Sink, Stop};
use super::stack;
use crate::puzzle::{Columns, NUISANCE, placements, used_width};
use crate::unbounded::Unbounded;
use crate::{Goal, Link, Measure, Placement, Puyo};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};
use tokeru_core::Meter;

/// The last column that matters if the puzzle sets no width.
///
/// Beyond the field, a run of columns that no pair uses can shrink to one without changing what
/// touches what. Each pair then accounts for at most two columns and one such gap.
pub(super) fn columns_that_matter(puzzle: &Puyo) -> usize {
    puzzle.columns.len() + 3 * puzzle.pairs.len()
}

/// A field, with the puyos and the colours that a total has counted.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    columns: Columns,
    puyos: u32,
    colours: BTreeSet<char>,
    depth: usize,
}

pub(super) struct Search<'a> {
    pub puzzle: &'a Puyo,
    pub goal: &'a Goal,
    pub width: usize,
    pub sink: Sink<'a>,
    pub meter: Meter,
    known: FxHashMap<Node, u128>,
    path: Vec<Placement>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        puzzle: &'a Puyo,
        goal: &'a Goal,
        width: usize,
        sink: Sink<'a>,
        meter: Meter,
    ) -> Self {
        Self {
            puzzle,
            goal,
            width,
            sink,
            meter,
            known: FxHashMap::default(),
            path: Vec::new(),
        }
    }

    /// The number of solutions that start with `prefix`, which must be legal.
    pub(super) fn run(&mut self, prefix: &[Placement]) -> Result<u128, Stop> {
        let mut node = Node {
            columns: self.puzzle.columns.clone(),
            puyos: 0,
            colours: BTreeSet::new(),
            depth: 0,
        };
        self.path.clear();
        for &placement in prefix {
            self.path.push(placement);
            let (child, is_met) = self.child(&node, placement);
            if is_met {
                return self.sink.add(&self.path);
            }
            node = child;
        }
        self.expand(node)
    }

    fn child(&self, node: &Node, placement: Placement) -> (Node, bool) {
        let goal = self.goal;
        let mut board = Unbounded::new(&node.columns);
        for (x, half) in placement.halves().into_iter().flatten() {
            board.drop_puyo(x, self.puzzle.pairs[node.depth][half]);
        }
        let links = board.fire();
        let mut child = Node {
            columns: board.columns(),
            puyos: node.puyos,
            colours: node.colours.clone(),
            depth: node.depth + 1,
        };
        child.columns.truncate(used_width(&child.columns));
        let counted = |link: &'_ Link| {
            link.groups
                .iter()
                .filter(|group| goal.counts(group.0))
                .map(|group| group.1)
                .collect::<Vec<_>>()
        };
        let puyos = |link: &Link| {
            counted(link).iter().sum::<usize>() + link.nuisance * usize::from(goal.counts(NUISANCE))
        };
        let is_reached = goal.measure.is_none_or(|(measure, n)| {
            let reaches = |value: usize| value as u64 == n || goal.at_least && value as u64 > n;
            match measure {
                Measure::Chain => reaches(links.len()),
                Measure::ColoursAtOnce => links.iter().map(Link::colours).any(reaches),
                Measure::PuyosAtOnce => links.iter().map(puyos).any(reaches),
                Measure::GroupsAtOnce => links.iter().any(|link| reaches(counted(link).len())),
                Measure::GroupSize => links.iter().flat_map(counted).any(reaches),
                Measure::ColoursTotal => {
                    child.colours.extend(
                        links
                            .iter()
                            .flat_map(|link| &link.groups)
                            .map(|group| group.0),
                    );
                    reaches(child.colours.len())
                }
                Measure::PuyosTotal => {
                    child.puyos += links.iter().map(puyos).sum::<usize>() as u32;
                    reaches(child.puyos as usize)
                }
            }
        });
        let is_due = !goal.at_end || child.depth == self.puzzle.pairs.len();
        let is_met = is_due
            && is_reached
            && !child
                .columns
                .iter()
                .flatten()
                .any(|&puyo| goal.clear.contains(puyo));
        (child, is_met)
    }

    fn has_hope(&self, node: &Node) -> bool {
        let mut counts: BTreeMap<char, (u32, u32)> = node
            .colours
            .iter()
            .map(|&colour| (colour, (0, 0)))
            .collect();
        for &puyo in node.columns.iter().flatten() {
            counts.entry(puyo).or_default().0 += 1;
        }
        for &puyo in self.puzzle.pairs[node.depth..].as_flattened() {
            counts.entry(puyo).or_default().1 += 1;
        }
        let goal = self.goal;
        let nuisance = counts.remove(&NUISANCE).map_or(0, |counts| counts.0);
        let colour = |(&colour, &(lying, coming)): (&char, &(u32, u32))| Colour {
            // With `at_end` every pair lands, since nothing can vanish on this board.
            prospect: if goal.at_end {
                Prospect::of_counts(lying + coming, 0)
            } else {
                Prospect::of_counts(lying, coming)
            },
            must_clear: goal.clear.contains(colour),
            counts: goal.counts(colour),
            has_popped: node.colours.contains(&colour),
        };
        bounds::has_hope(
            goal,
            counts.iter().map(colour),
            nuisance * u32::from(goal.counts(NUISANCE)),
            node.puyos,
        )
    }

    fn expand(&mut self, node: Node) -> Result<u128, Stop> {
        let Some(&pair) = self
            .puzzle
            .pairs
            .get(node.depth)
            .filter(|_| self.has_hope(&node))
        else {
            return Ok(0);
        };
        if let Some(&count) = self
            .known
            .get(&node)
            .filter(|&&count| count == 0 || self.sink.only_counts())
        {
            return Ok(count);
        }
        let bytes =
            400 + 64 * node.columns.len() + 8 * node.columns.iter().map(Vec::len).sum::<usize>();
        let mut count = 0u128;
        for placement in placements(pair, self.width) {
            // A node here costs as much as the field is large, so the clock is read at each.
            self.meter.node()?;
            self.meter.poll()?;
            self.meter.hold(bytes * (node.depth + 4))?;
            let (child, is_met) = self.child(&node, placement);
            self.path.push(placement);
            let more = if is_met {
                self.sink.add(&self.path)
            } else if stack::is_full(child.depth) {
                stack::continued(self.meter.clone(), || self.expand(child))
            } else {
                self.expand(child)
            };
            self.path.pop();
            count = count.saturating_add(more?);
        }
        let held_nodes = self.known.len() + self.puzzle.pairs.len() + 4;
        if self.meter.hold(bytes * held_nodes).is_err() {
            self.known.clear();
        }
        self.known.insert(node, count);
        Ok(count)
    }
}
