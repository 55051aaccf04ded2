//! One search, on one thread or several.
//!
//! An easy puzzle is searched on one thread. Once it has proved hard, its first two placements
//! split it into units, which the budget's threads share.
//!
//! Each searcher, and the list of solutions, has a meter of its own on the caller's ledger of
//! memory. It holds only its own bytes there, and gives them back when it is dropped.

use super::pairs::Node;
use super::sink::{Sink, Stop};
use super::{tsu, wide};
use crate::puzzle::placements;
use crate::rules::{self, Table};
use crate::tsu::Kernel;
use crate::{Board, Goal, MAX_COLUMN, Placement, Puyo, Solution};
use rustc_hash::FxHashSet;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tokeru_core::{Cancel, Limit, Meter};

/// The nodes on the Tsu field after which a search is worth more threads.
const HARD: u64 = 300_000;

/// The most solutions that are held at once to be visited in order.
const BATCH: usize = 4096;

/// A search for one goal from some placements on.
pub(crate) struct Task<'a> {
    pub puzzle: &'a Puyo,
    pub goal: &'a Goal,
    /// Legal placements that every solution starts with.
    pub prefix: &'a [Placement],
    pub kernel: Kernel,
}

enum Searcher<'a> {
    Tsu(Box<tsu::Search<'a>>, Node),
    Wide(Box<wide::Search<'a>>),
}

impl Searcher<'_> {
    fn run(&mut self, prefix: &[Placement]) -> Result<u128, Stop> {
        match self {
            Searcher::Tsu(search, root) => search.run(*root, prefix),
            Searcher::Wide(search) => search.run(prefix),
        }
    }

    fn nodes(&self) -> u64 {
        match self {
            Searcher::Tsu(search, _) => search.meter.nodes(),
            Searcher::Wide(search) => search.meter.nodes(),
        }
    }
}

/// The solutions that have been found.
struct Collector<'a> {
    found: &'a mut Vec<Solution>,
    /// The annealer, or a search that starts again after a first try, finds some of them twice.
    seen: FxHashSet<Vec<Placement>>,
    meter: Meter,
    /// Why no more are taken, once that is so.
    ended: Option<Result<(), Limit>>,
}

impl Collector<'_> {
    /// Holds the memory of so many solutions of a length.
    fn hold(&self, solutions: usize, length: usize) -> Result<(), Limit> {
        self.meter.hold(solutions * (128 + 64 * length))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A search that has found enough has not failed. Nobody asks for its count.
fn settled(result: Result<u128, Stop>) -> Result<u128, Limit> {
    match result {
        Ok(count) => Ok(count),
        Err(Stop::Enough) => Ok(0),
        Err(Stop::Limit(limit)) => Err(limit),
    }
}

impl<'a> Task<'a> {
    pub(crate) fn new(puzzle: &'a Puyo, goal: &'a Goal) -> Self {
        Self {
            puzzle,
            goal,
            prefix: &[],
            kernel: Kernel::best(),
        }
    }

    fn width(&self) -> usize {
        match self.puzzle.board {
            Board::Tsu => 6,
            Board::Unbounded { width: Some(width) } => width,
            Board::Unbounded { width: None } => {
                let used = self
                    .prefix
                    .iter()
                    .map(|placement| placement.column + 1)
                    .max();
                MAX_COLUMN.min(used.unwrap_or(0) + wide::columns_that_matter(self.puzzle))
            }
        }
    }

    /// The prefix with every legal way to go on for two more pairs, or until the goal is met.
    fn units(&self) -> Vec<Vec<Placement>> {
        let mut table = Table::new(self.puzzle);
        for &placement in self.prefix {
            if table.play(placement).is_err() || table.meets(self.goal) {
                return vec![self.prefix.to_vec()];
            }
        }
        let more = if self.width() > 12 { 1 } else { 2 };
        let mut units = Vec::new();
        self.add_units(self.prefix.to_vec(), &table, more, &mut units);
        units
    }

    fn add_units(
        &self,
        path: Vec<Placement>,
        table: &Table,
        more: usize,
        units: &mut Vec<Vec<Placement>>,
    ) {
        match self.puzzle.pairs.get(path.len()) {
            Some(&pair) if more > 0 && !table.meets(self.goal) => {
                for placement in placements(pair, self.width()) {
                    let mut next = table.clone();
                    if next.play(placement).is_ok() {
                        self.add_units([&path[..], &[placement]].concat(), &next, more - 1, units);
                    }
                }
            }
            _ => units.push(path),
        }
    }

    /// Fails if there is no memory for one more searcher.
    fn searcher<'b>(
        &'b self,
        sink: Sink<'b>,
        number: usize,
        meter: Meter,
    ) -> Result<Searcher<'b>, Limit> {
        meter.hold(tsu::FIXED_BYTES)?;
        if self.puzzle.board == Board::Tsu {
            let (mut search, root) =
                tsu::Search::new(self.puzzle, self.goal, self.kernel, sink, meter);
            search.enlist_annealer(root, self.prefix, number as u64);
            Ok(Searcher::Tsu(Box::new(search), root))
        } else {
            let search = wide::Search::new(self.puzzle, self.goal, self.width(), sink, meter);
            Ok(Searcher::Wide(Box::new(search)))
        }
    }

    fn run_alone(&self, sink: Sink, meter: &mut Meter) -> Result<u128, Limit> {
        // A clone goes on from this meter's nodes, and so keeps its limit on them.
        let mut searcher = self.searcher(sink, 0, meter.clone())?;
        let result = searcher.run(self.prefix);
        meter.absorb(searcher.nodes() - meter.nodes());
        settled(result)
    }

    fn run_on_threads(&self, sink: Sink, meter: &mut Meter) -> Result<u128, Limit> {
        let stop = Cancel::new();
        // All searchers are made first, so that no table can grow into the room that one needs.
        let searchers: Vec<Searcher> = (0..meter.threads())
            .map_while(|number| self.searcher(sink, number + 1, meter.fork(&stop)).ok())
            .collect();
        let threads = searchers.len();
        if threads == 0 {
            return Err(Limit::Memory);
        }
        let idle = Mutex::new(searchers);
        let first_stop = Mutex::new(None);
        let work = |unit: Vec<Placement>| {
            let mut searcher = lock(&idle).pop().expect("each thread has a searcher");
            let result = searcher.run(&unit);
            lock(&idle).push(searcher);
            match result {
                Ok(count) => Some(count),
                Err(why) => {
                    lock(&first_stop).get_or_insert(why);
                    stop.cancel();
                    None
                }
            }
        };
        let mut total = Some(0u128);
        tokeru_jobs::in_order(threads, self.units().into_iter(), work, |count| {
            total = total.and_then(|total| Some(total.saturating_add(count?)));
            match total {
                Some(_) => ControlFlow::Continue(()),
                None => ControlFlow::Break(()),
            }
        });
        meter.absorb(lock(&idle).iter().map(Searcher::nodes).sum());
        match lock(&first_stop).take() {
            Some(why) => settled(Err(why)),
            None => Ok(total.expect("a unit without a count says why")),
        }
    }

    fn run(&self, sink: Sink, meter: &mut Meter) -> Result<u128, Limit> {
        meter.poll()?;
        let puyos: usize = self.puzzle.columns.iter().map(Vec::len).sum();
        let is_small = puyos.saturating_mul(self.width()) < 1 << 20;
        if meter.threads() == 1 || !is_small {
            return self.run_alone(sink, meter);
        }
        let hard = if self.puzzle.board == Board::Tsu {
            HARD
        } else {
            HARD / 20
        };
        if let Some(count) = meter.capped(hard, |meter| self.run_alone(sink, meter))? {
            return Ok(count);
        }
        match self.run_on_threads(sink, meter) {
            // The threads may have crowded each other out of memory that is enough for one.
            Err(Limit::Memory) => self.run_alone(sink, meter),
            result => result,
        }
    }

    /// The number of solutions, or `u128::MAX` if there are at least so many.
    pub(crate) fn count(&self, meter: &mut Meter) -> Result<u128, Limit> {
        self.run(Sink::Count, meter)
    }

    /// Pushes solutions onto `found` until it has `wanted` or there are no more.
    pub(crate) fn collect(
        &self,
        wanted: usize,
        meter: &mut Meter,
        found: &mut Vec<Solution>,
    ) -> Result<(), Limit> {
        meter.poll()?;
        let collector = Collector {
            found,
            seen: FxHashSet::default(),
            meter: meter.clone(),
            ended: None,
        };
        // A verdict needs two solutions at most, and no table may take their room.
        collector.hold(wanted.min(2), self.puzzle.pairs.len())?;
        let collector = Mutex::new(collector);
        let visit = |path: &[Placement]| {
            let mut collector = lock(&collector);
            if collector.ended.is_none() && collector.seen.insert(path.to_vec()) {
                let solution = rules::verified(self.puzzle, self.goal, path.to_vec());
                collector.found.push(solution);
                let held = collector.hold(collector.found.len(), path.len());
                if held.is_err() || collector.found.len() >= wanted {
                    collector.ended = Some(held);
                }
            }
            match collector.ended {
                None => ControlFlow::Continue(()),
                Some(_) => ControlFlow::Break(()),
            }
        };
        self.run(Sink::Visit(&visit, &AtomicBool::new(false)), meter)?;
        lock(&collector).ended.unwrap_or(Ok(()))
    }

    /// Calls `visit` with each solution in sorted order, until it breaks. Where more than a batch
    /// of solutions share a start, each way to go on from it is searched by itself.
    pub(crate) fn in_order(
        &self,
        meter: &mut Meter,
        visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let mut prefix = self.prefix.to_vec();
        // For each placement that has been added to the prefix, those that come after it.
        let mut untried = Vec::new();
        loop {
            let mut table = Table::new(self.puzzle);
            let mut batch = Vec::new();
            let mut ended = meter.poll();
            if prefix
                .iter()
                .all(|&placement| table.play(placement).is_ok())
            {
                let task = Task {
                    prefix: &prefix,
                    ..*self
                };
                ended = task.collect(BATCH, meter, &mut batch);
            }
            if ended.is_ok() && batch.len() == BATCH {
                untried.push(placements(self.puzzle.pairs[prefix.len()], self.width()));
            } else {
                batch.sort();
                if batch.into_iter().try_for_each(&mut *visit).is_break() {
                    return Ok(());
                }
                ended?;
            }
            let next = loop {
                match untried.last_mut().map(Iterator::next) {
                    Some(Some(placement)) => break placement,
                    Some(None) => untried.pop(),
                    None => return Ok(()),
                };
            };
            prefix.truncate(self.prefix.len() + untried.len() - 1);
            prefix.push(next);
        }
    }

    pub(crate) fn solutions(
        &self,
        wanted: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Solution>, Limit> {
        let mut found = Vec::new();
        self.collect(wanted, meter, &mut found)?;
        Ok(found)
    }

    pub(crate) fn first_solution(&self, meter: &mut Meter) -> Result<Option<Solution>, Limit> {
        Ok(self.solutions(1, meter)?.pop())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_core::Budget;

    const HARD_COUNT: &str = "Pairs: RG BY RB GY RG BG\nGoal: chain>=3\nRYB.GY";
    const WIDE_COUNT: &str =
        "Board: unbounded\nWidth: 4\nPairs: RG BY RB GR RG\nGoal: chain>=2\nRYBG";

    /// The count, and the most bytes that were held at once.
    fn count(text: &str, threads: usize, memory: usize) -> (u128, usize) {
        let puzzle: Puyo = text.parse().unwrap();
        let budget = Budget::unlimited()
            .with_threads(threads)
            .with_memory(memory);
        let mut meter = Meter::start(&budget);
        let count = Task::new(&puzzle, puzzle.goal().unwrap()).count(&mut meter);
        let peak = meter.peak();
        assert_eq!(meter.hold(memory), Ok(()), "all memory is given back");
        (count.unwrap(), peak)
    }

    #[test]
    fn threads_share_a_limit_that_is_enough_for_one() {
        for text in [HARD_COUNT, WIDE_COUNT] {
            let (expected, _) = count(text, 1, 1 << 30);
            for memory in [150_000, 1 << 20] {
                assert_eq!(count(text, 4, memory).0, expected, "{text}");
            }
        }
    }

    #[test]
    fn a_search_holds_what_it_uses_and_each_thread_adds_its_own() {
        let (_, small) = count("Pairs: RG\nGoal: chain=1\nRRR...", 4, 1 << 30);
        assert_eq!(small, tsu::FIXED_BYTES);
        let (_, large) = count(HARD_COUNT, 4, 1 << 30);
        assert!((4 * tsu::FIXED_BYTES..1 << 26).contains(&large), "{large}");
    }

    #[test]
    fn what_the_caller_holds_stays_held() {
        let puzzle: Puyo = "Pairs: RG\nGoal: chain=1\nRRR...".parse().unwrap();
        let mut meter = Meter::start(&Budget::unlimited().with_memory(1 << 20));
        meter.hold(1 << 19).unwrap();
        let task = Task::new(&puzzle, puzzle.goal().unwrap());
        assert!(task.first_solution(&mut meter).unwrap().is_some());
        assert_eq!(meter.clone().hold((1 << 19) + 1), Err(Limit::Memory));
    }
}
