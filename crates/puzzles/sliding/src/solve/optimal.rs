//! IDA* on the pattern databases, beside a beam search that supplies ever better solutions.
//!
//! Lengths have the parity of the estimate, so the bound rises by 2. Once it reaches the best
//! solution's length, that solution is optimal and the last pass is saved.

use super::guided::{Change, Guide, Guided};
use super::turned::Turned;
use crate::Direction;
use crate::patterns::{Cache, MOST_CELLS, TableSize};
use tokeru_core::{Limit, Meter};
use tokeru_search::Method;

/// Nodes are paid for this many at a time.
const BATCH: u64 = 1024;
/// The beam gets one part in so many of the nodes of the last pass, up to this width.
const BEAM_SHARE: u64 = 20;
const WIDEST_BEAM: u64 = 3000;

enum Stop {
    Solved,
    Limit(Limit),
    /// The large tables have become worth their cost.
    Upgrade,
}

/// For each cell and each move into it (4 for none), how many moves lead on, and their directions
/// and cells.
type Exits = [[(usize, [(Direction, u8); 4]); 5]; MOST_CELLS];

struct Pass<'a> {
    guide: &'a Guide<'a>,
    position: Guided,
    exits: &'a Exits,
    /// The solution, last move first.
    path: Vec<Direction>,
    unpaid: u64,
    pay: &'a mut dyn FnMut(u64) -> Result<(), Stop>,
}

impl Pass<'_> {
    /// `left` is the moves that may follow the next.
    fn descend(&mut self, last: usize, left: u32) -> Result<(), Stop> {
        let (count, exits) = &self.exits[self.position.blank % MOST_CELLS][last];
        let mut open = [(0, Change::default()); 4];
        let mut kept = 0;
        // All the lookups come before any branch on them, so that they wait for memory together.
        for (index, exit) in exits.iter().enumerate().take(*count) {
            let (change, estimate) = self.guide.probe(&self.position, exit.1.into());
            open[kept % 4] = (index, change);
            kept += usize::from(estimate <= left);
        }
        self.unpaid += *count as u64;
        if self.unpaid >= BATCH {
            (self.pay)(std::mem::take(&mut self.unpaid))?;
        }
        for &(index, change) in open.iter().take(kept) {
            let (way, to) = exits[index % 4];
            let from = self.position.blank;
            let back = self.position.make(to.into(), change);
            let ended = if self.position.sums[0] == 0 {
                Err(Stop::Solved)
            } else {
                self.descend(way as usize, left - 1)
            };
            if let Err(stop) = ended {
                self.path.push(way);
                return Err(stop);
            }
            self.position.make(from, back);
        }
        Ok(())
    }
}

fn exits(size: (usize, usize)) -> Exits {
    let mut exits = [[(0, [(Direction::Up, 0); 4]); 5]; MOST_CELLS];
    for (cell, exits) in exits.iter_mut().enumerate().take(size.0 * size.1) {
        for (way, to) in Direction::exits(cell, size) {
            for (last, (count, list)) in exits.iter_mut().enumerate() {
                if last != way.opposite() as usize {
                    list[*count] = (way, to as u8);
                    *count += 1;
                }
            }
        }
    }
    exits
}

/// What is known of the shortest solution.
pub(super) struct Bounds {
    pub best: Vec<Direction>,
    pub lower: usize,
}

/// Narrows the bounds until they meet or a limit runs out. The puzzle is turned for the tables.
pub(super) fn narrow(
    puzzle: &Turned,
    bounds: &mut Bounds,
    mut may_grow: bool,
    meter: &mut Meter,
) -> Result<(), Limit> {
    let cache = Cache::of(puzzle.size, puzzle.blank_home());
    let exits = exits(puzzle.size);
    // A web page has no cache for the large tables, and its time limit would not count the minutes
    // that they take to build.
    may_grow &= !(cfg!(target_os = "unknown") && meter.is_bounded());
    let mut effort = 0;
    while bounds.lower < bounds.best.len() {
        let large =
            (may_grow && cache.wants_large(meter)).then(|| cache.get(TableSize::Large, meter));
        may_grow &= !matches!(large, Some(Err(_)));
        let can_upgrade = may_grow && large.is_none();
        let database = large
            .filter(Result::is_ok)
            .unwrap_or_else(|| cache.get(TableSize::Small, meter))?;
        let (guide, start) = Guide::new(&database, puzzle);
        bounds.lower = bounds.lower.max(start.sums[0].max(start.sums[1]) as usize);
        while bounds.lower < bounds.best.len() {
            let width = (effort / BEAM_SHARE / (8 * bounds.lower as u64)).min(WIDEST_BEAM);
            if width >= 16 {
                // The beam is only a help, so it may run out of its own nodes or of memory.
                let beam = meter.capped(8 * width * bounds.lower as u64, |meter| {
                    Ok(meter.reserve(database.bytes, |meter| {
                        Method::Beam(width as usize).search(&guide, &start, meter)
                    }))
                })?;
                if let Some(outcome) = beam
                    && let Some(found) = outcome.verdict.solution()
                    && found.len() < bounds.best.len()
                {
                    bounds.best.clone_from(found);
                }
                if bounds.lower >= bounds.best.len() {
                    break;
                }
            }
            let before = meter.nodes();
            let mut pay = |nodes: u64| {
                cache.note_work(nodes);
                meter.spend(nodes).map_err(Stop::Limit)?;
                if can_upgrade && cache.has_earned_large() {
                    Err(Stop::Upgrade)
                } else {
                    Ok(())
                }
            };
            let mut pass = Pass {
                guide: &guide,
                position: start,
                exits: &exits,
                path: Vec::new(),
                unpaid: 0,
                pay: &mut pay,
            };
            let ended = pass.descend(4, bounds.lower as u32 - 1);
            let Pass { path, unpaid, .. } = pass;
            let paid = meter.spend(unpaid);
            match ended {
                Ok(()) => {
                    paid?;
                    bounds.lower += 2;
                    effort = meter.nodes() - before;
                }
                Err(Stop::Solved) => bounds.best = path.into_iter().rev().collect(),
                Err(Stop::Upgrade) => break,
                Err(Stop::Limit(limit)) => return Err(limit),
            }
        }
    }
    Ok(())
}
