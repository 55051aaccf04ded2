//! The solver. A solution ends at the first move that meets the goal, and a pair of one colour has two rotations.
//!
//! The first two placements split a search into units. An easy puzzle runs them in order on one thread; once it has
//! proved hard, the rest are shared among the budget's threads.

mod bounds;
mod moves;
mod sieve;
mod table;
mod tsu;
mod two_colours;
mod wide;

pub(crate) use wide::placements;

use crate::rules::{self, Table};
use crate::tsu::Kernel;
use crate::{Board, Goal, Placement, Puyo, Reduction, Solution};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use tokeru_core::{Budget, Cancel, InputError, Limit, Meter, Outcome, Tally, Verdict};

/// The search is recursive, and never gets anywhere near this deep in a puzzle that it can finish.
const MAX_DEPTH: usize = 400;
/// The nodes after which a search is worth more threads.
const HARD: u64 = 300_000;

/// Why a search came back early.
enum Stop {
    Enough,
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Stop::Limit(limit)
    }
}

type Sink<'a> = dyn FnMut(&[Placement]) -> ControlFlow<()> + Send + 'a;
type SharedSink<'a> = dyn Fn(&[Placement]) -> ControlFlow<()> + Sync + 'a;

/// Where solutions go; nowhere if they are only counted.
#[derive(Clone, Copy)]
struct Harvest<'a>(Option<&'a SharedSink<'a>>);

impl Harvest<'_> {
    fn only_counts(&self) -> bool {
        self.0.is_none()
    }

    fn add(&self, path: &[Placement]) -> Result<u128, Stop> {
        if self.0.is_some_and(|sink| sink(path).is_break()) {
            Err(Stop::Enough)
        } else {
            Ok(1)
        }
    }
}

/// A search for one goal from some placements on.
pub(crate) struct Task<'a> {
    pub puzzle: &'a Puyo,
    pub goal: &'a Goal,
    /// Legal placements that every solution starts with.
    pub prefix: &'a [Placement],
    pub kernel: Kernel,
}

enum Searcher<'a> {
    Tsu(Box<tsu::Search<'a>>, tsu::Node),
    Wide(Box<wide::Search<'a>>),
}

impl Searcher<'_> {
    fn run(&mut self, prefix: &[Placement]) -> Result<u128, Stop> {
        match self {
            Searcher::Tsu(search, root) => search.run(*root, prefix),
            Searcher::Wide(search) => search.run(prefix),
        }
    }

    fn meter(&self) -> &Meter {
        match self {
            Searcher::Tsu(search, _) => &search.meter,
            Searcher::Wide(search) => &search.meter,
        }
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
        let used = self
            .prefix
            .iter()
            .map(|placement| placement.column + 1)
            .max()
            .unwrap_or(0);
        match self.puzzle.board {
            Board::Unbounded { width } => width
                .unwrap_or(crate::MAX_COLUMN.min(used + wide::columns_that_matter(self.puzzle))),
            Board::Tsu => 6,
        }
    }

    /// The prefix with every legal way to go on for two more pairs, or until the goal is met.
    fn units(&self) -> Vec<Vec<Placement>> {
        let mut table = Table::new(self.puzzle);
        let is_over = self
            .prefix
            .iter()
            .any(|&placement| table.play(placement).is_err() || table.meets(self.goal));
        let mut units = vec![(self.prefix.to_vec(), table, is_over)];
        for pair in self
            .puzzle
            .pairs
            .iter()
            .skip(self.prefix.len())
            .take(if self.width() > 12 { 1 } else { 2 })
        {
            let extended = |(path, table, is_over): (Vec<Placement>, Table<'a>, bool)| {
                let next = |placement: Placement| {
                    let mut table = table.clone();
                    let is_over = table
                        .play(placement)
                        .is_ok()
                        .then(|| table.meets(self.goal))?;
                    Some(([&path[..], &[placement]].concat(), table, is_over))
                };
                if is_over {
                    vec![(path.clone(), table.clone(), true)]
                } else {
                    placements(*pair, self.width()).filter_map(next).collect()
                }
            };
            units = units.into_iter().flat_map(extended).collect();
        }
        units.into_iter().map(|unit| unit.0).collect()
    }

    fn searcher<'b>(&'b self, harvest: Harvest<'b>, meter: Meter, sharers: usize) -> Searcher<'b> {
        if self.puzzle.board == Board::Tsu {
            let (search, root) =
                tsu::Search::new(self.puzzle, self.goal, self.kernel, harvest, meter, sharers);
            Searcher::Tsu(Box::new(search), root)
        } else {
            Searcher::Wide(Box::new(wide::Search::new(
                self.puzzle,
                self.goal,
                self.width(),
                harvest,
                meter,
                sharers,
            )))
        }
    }

    /// Counts the solutions, or hands them to `sink` until it breaks.
    fn run(&self, sink: Option<&mut Sink>, meter: &mut Meter) -> Result<u128, Limit> {
        meter.poll()?;
        meter.hold(1 << 17)?;
        if self.puzzle.pairs.len() > MAX_DEPTH {
            return Err(Limit::Memory);
        }
        // A search that starts again after a first try must not hand over a solution twice.
        let sink = sink.map(|sink| Mutex::new((sink, rustc_hash::FxHashSet::default(), false)));
        let deliver = |path: &[Placement]| {
            let Some(shared) = &sink else {
                return ControlFlow::Continue(());
            };
            let (sink, seen, is_full) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            *is_full = *is_full || seen.insert(path.to_vec()) && sink(path).is_break();
            if *is_full {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let harvest = Harvest(sink.is_some().then_some(&deliver));
        let is_small =
            self.puzzle.columns.iter().map(Vec::len).sum::<usize>() * self.width() < 1 << 20;
        let threads = if is_small { meter.threads() } else { 1 };
        let settle = |result| match result {
            Err(Stop::Limit(limit)) => Err(limit),
            Err(Stop::Enough) => Ok(0),
            Ok(count) => Ok(count),
        };
        let alone = |meter: &mut Meter| {
            let mut searcher = self.searcher(harvest, meter.clone(), 1);
            let result = searcher.run(self.prefix);
            *meter = searcher.meter().clone();
            settle(result)
        };
        if threads == 1 {
            return alone(meter);
        } else if let Some(count) = meter.capped(
            if self.puzzle.board == Board::Tsu {
                HARD
            } else {
                HARD / 20
            },
            alone,
        )? {
            return Ok(count);
        }

        let (stop, idle, first_stop) = (Cancel::new(), Mutex::new(Vec::new()), Mutex::new(None));
        let lock_idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |unit: Vec<Placement>| {
            let waiting = lock_idle().pop();
            let mut searcher =
                waiting.unwrap_or_else(|| self.searcher(harvest, meter.fork(&stop), threads));
            let result = searcher.run(&unit).map_err(|why| {
                first_stop
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .get_or_insert(why);
                stop.cancel();
            });
            lock_idle().push(searcher);
            result.ok()
        };
        let mut total = Some(0u128);
        tokeru_jobs::in_order(threads, self.units().into_iter(), work, |count| {
            total = total
                .zip(count)
                .and_then(|(total, count)| total.checked_add(count));
            if total.is_some() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        meter.absorb(
            lock_idle()
                .iter()
                .map(|searcher| searcher.meter().nodes())
                .sum(),
        );
        settle(
            first_stop
                .into_inner()
                .unwrap_or_else(PoisonError::into_inner)
                .map_or(total.ok_or(Stop::Limit(Limit::Memory)), Err),
        )
    }

    pub(crate) fn count(&self, meter: &mut Meter) -> Result<u128, Limit> {
        self.run(None, meter)
    }

    /// Pushes solutions onto `found` until it has `wanted` or there are no more.
    pub(crate) fn collect(
        &self,
        wanted: usize,
        meter: &mut Meter,
        found: &mut Vec<Solution>,
    ) -> Result<(), Limit> {
        let (room, mut is_full) = (meter.clone(), false);
        let mut sink = |path: &[Placement]| {
            found.push(rules::verified(self.puzzle, self.goal, path.to_vec()));
            is_full = room.hold(found.len() * (128 + 64 * path.len())).is_err();
            if found.len() < wanted && !is_full {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        self.run(Some(&mut sink), meter)?;
        if is_full { Err(Limit::Memory) } else { Ok(()) }
    }

    pub(crate) fn solutions(
        &self,
        wanted: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Solution>, Limit> {
        let mut found = Vec::new();
        self.collect(wanted, meter, &mut found).map(|()| found)
    }
}

/// The longest chain that the pairs can make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Longest {
    /// Its links; 0 if nothing can pop.
    pub links: usize,
    /// The placements that fire it.
    pub solution: Option<Solution>,
    /// The limit that ran out before it was proved the longest, if one did.
    pub limit: Option<Limit>,
}

impl Puyo {
    /// The goal, provided that the solutions are finitely many.
    pub(crate) fn countable_goal(&self) -> Result<&Goal, InputError> {
        match self.board {
            Board::Unbounded { width: None } => Err(InputError::malformed(
                "on an unbounded board a spare pair can land anywhere, so this needs a \"width\"",
            )),
            _ => self.required_goal(),
        }
    }

    /// Solves the puzzle, and proves the solution unique or finds a second. It is an error if there is no goal.
    pub fn solve(&self, budget: &Budget) -> Result<Outcome<Solution>, InputError> {
        self.solve_with(tokeru_core::Goal::Uniqueness, budget)
    }

    /// The same, or only to the first solution. An unbounded board without a width is always solved that far.
    pub fn solve_with(
        &self,
        depth: tokeru_core::Goal,
        budget: &Budget,
    ) -> Result<Outcome<Solution>, InputError> {
        let (goal, meter, mut found) =
            (self.required_goal()?, &mut Meter::start(budget), Vec::new());
        let depth = if self.countable_goal().is_ok() {
            depth
        } else {
            tokeru_core::Goal::First
        };
        let ended = if let Some(pairs) = two_colours::halves(self, goal) {
            two_colours::solve(self, goal, &pairs, meter).map(|solution| found.extend(solution))
        } else if let Some(reduction) = Reduction::of(self) {
            reduction
                .solve(meter)
                .map(|solution| found.extend(solution))
        } else {
            Task::new(self, goal).collect(
                if depth == tokeru_core::Goal::First {
                    1
                } else {
                    2
                },
                meter,
                &mut found,
            )
        };
        Ok(Outcome::of_listing(found, depth, ended, meter.nodes()).holding(meter.peak()))
    }

    /// All the solutions, sorted. If a limit runs out, it comes with those found so far.
    pub fn all_solutions(
        &self,
        budget: &Budget,
    ) -> Result<(Vec<Solution>, Option<Limit>), InputError> {
        let mut found = Vec::new();
        let ended = Task::new(self, self.countable_goal()?).collect(
            usize::MAX,
            &mut Meter::start(budget),
            &mut found,
        );
        found.sort();
        Ok((found, ended.err()))
    }

    /// Counts the solutions.
    pub fn count(&self, budget: &Budget) -> Result<Tally, InputError> {
        self.count_with(Kernel::best(), budget)
    }

    /// The same with a chosen kernel.
    #[doc(hidden)]
    pub fn count_with(&self, kernel: Kernel, budget: &Budget) -> Result<Tally, InputError> {
        let meter = &mut Meter::start(budget);
        let count = Task {
            kernel,
            ..Task::new(self, self.countable_goal()?)
        }
        .count(meter);
        Ok(Tally::new(
            count.unwrap_or(0).into(),
            meter.nodes(),
            count.err(),
        ))
    }

    /// The longest chain that the pairs can make, whatever the goal is.
    pub fn longest_chain(&self, budget: &Budget) -> Longest {
        longest(self, &mut Meter::start(budget))
    }
}

pub(crate) fn longest(puzzle: &Puyo, meter: &mut Meter) -> Longest {
    let mut best = Longest {
        links: 0,
        solution: None,
        limit: None,
    };
    loop {
        match Task::new(puzzle, &Goal::chain_of_at_least(best.links as u64 + 1))
            .solutions(1, meter)
            .map(|mut found| found.pop())
        {
            Ok(Some(solution)) => {
                let mut table = Table::new(puzzle);
                solution
                    .0
                    .iter()
                    .for_each(|&placement| _ = table.play(placement));
                (best.links, best.solution) = (table.last_chain().len(), Some(solution));
            }
            ended => {
                return Longest {
                    limit: ended.err(),
                    ..best
                };
            }
        }
    }
}

/// The outcome for a puzzle that cannot be searched.
pub(crate) fn no_outcome() -> Outcome<Solution> {
    Outcome::new(Verdict::Unknown, 0, None)
}
