//! Batches of new puzzles. Each puzzle is a work unit that depends only on the seed and its index, and repeats are
//! dropped in the order of the indices, so the number of threads changes nothing.

use crate::Loaded;
use crate::adapter::{Adapter, Plans};
use std::ops::ControlFlow;
use tokeru_core::{Budget, Cancel, Entry, Generate, GenerateError, Novelty, Order, json};

/// A checked order for puzzles of some kind.
pub trait Plan: Send + Sync {
    /// Makes one puzzle, labelled with its id, solution, level and seed.
    fn make(&self, seed: u64, unit: u64, budget: &Budget) -> Result<Box<dyn Loaded>, GenerateError>;
}

struct Planned<P: Generate> {
    adapter: &'static Adapter<P>,
    plan: P::Plan,
    /// Its position among the order's layouts.
    index: u64,
}

pub(crate) fn plans<P: Generate>(adapter: &'static Adapter<P>, order: &Order) -> Plans {
    Ok(P::plans(order)?
        .into_iter()
        .zip(0..)
        .map(|(plan, index)| Box::new(Planned { adapter, plan, index }) as _)
        .collect())
}

impl<P: Generate> Plan for Planned<P> {
    fn make(&self, seed: u64, unit: u64, budget: &Budget) -> Result<Box<dyn Loaded>, GenerateError> {
        let unit = self.index << 32 | unit;
        let made = P::make(&self.plan, seed, unit, budget)?;
        let solution = made.puzzle.solution_value(&made.solution);
        let mut entry = Entry::new(made.puzzle);
        entry.label.set("id", format!("{seed}-{unit}"));
        entry.label.set("solution", solution);
        entry.label.set("level", made.level.name());
        entry.label.set("seed", json::integer(seed));
        Ok(self.adapter.hold(entry))
    }
}

/// What a batch is to be.
pub struct Batch<'a> {
    /// The seed.
    pub seed: u64,
    /// The number of puzzles.
    pub count: usize,
    /// The number of threads.
    pub threads: usize,
    /// What each puzzle may cost.
    pub budget: &'a Budget,
}

impl Batch<'_> {
    /// Hands `sink` new puzzles until there are enough or it breaks. `novelty` keeps out repeats, across batches too.
    pub fn run(
        &self,
        plan: &dyn Plan,
        novelty: &mut Novelty,
        mut sink: impl FnMut(Box<dyn Loaded>) -> ControlFlow<()>,
    ) -> Result<(), GenerateError> {
        let (mut made, mut next, mut result) = (0, 0, Ok(()));
        let (abandon, mut is_over) = (Cancel::new(), false);
        let budget = self.budget.clone().with_cancel(abandon.clone());
        // Each round starts only as many units as are still wanted, so no work is wasted unless something fails.
        while made < self.count && !is_over {
            let units = next..next + (self.count - made) as u64;
            let threads = self.threads.min(self.count - made);
            next = units.end;
            tokeru_jobs::in_order(
                threads,
                units,
                |unit| plan.make(self.seed, unit, &budget),
                |puzzle| {
                    let fresh = puzzle
                        .and_then(|puzzle| Ok(novelty.admit(puzzle.identity().unwrap_or_default())?.then_some(puzzle)));
                    match fresh {
                        Ok(None) => {}
                        Ok(Some(puzzle)) => (made, is_over) = (made + 1, sink(puzzle).is_break()),
                        Err(error) => (result, is_over) = (Err(error), true),
                    }
                    if !is_over {
                        return ControlFlow::Continue(());
                    }
                    abandon.cancel();
                    ControlFlow::Break(())
                },
            );
        }
        result
    }
}
