//! New puzzles of any kind. Each is a work unit that depends only on the seed and its index.

use crate::Loaded;
use crate::adapter::{Adapter, Plans};
use tokeru_core::{Budget, Entry, Generate, GenerateError, Order, json};

/// A checked order for puzzles of some kind.
pub trait Plan: Send + Sync {
    /// Makes one puzzle, labelled with its id, solution, level and seed.
    fn make(&self, seed: u64, unit: u64, budget: &Budget)
    -> Result<Box<dyn Loaded>, GenerateError>;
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
        .map(|(plan, index)| {
            Box::new(Planned {
                adapter,
                plan,
                index,
            }) as _
        })
        .collect())
}

impl<P: Generate> Plan for Planned<P> {
    fn make(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Box<dyn Loaded>, GenerateError> {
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
