//! Winnable deals, by level.

use crate::{Engine, Family, Klondike, Solution, grade, shortest};
use tokeru_core::{Budget, GenerateError, Generated, Level, Meter, NotGenerated, Rng, message};

/// Without a limit on time or nodes, the search gives up after this many deals.
const PATIENCE: usize = 5000;

/// A deal that takes more nodes than this is passed over.
const NODES: u64 = 200_000;

impl Family {
    /// A deal that is proved winnable, of the given level if there is one. Within a version of
    /// Tokeru, it depends only on the seed and the index.
    pub fn generate(
        &self,
        level: Option<Level>,
        seed: u64,
        index: u64,
        budget: &Budget,
    ) -> Result<Generated<Klondike, Solution>, GenerateError> {
        Ok(self.find_deal(level, seed, index, budget)?)
    }

    pub(crate) fn find_deal(
        &self,
        level: Option<Level>,
        seed: u64,
        index: u64,
        budget: &Budget,
    ) -> Result<Generated<Klondike, Solution>, NotGenerated> {
        let rng = &mut Rng::new(seed, index);
        let meter = &mut Meter::start(budget);
        // A small deck has few deals, which do not take long to meet by chance.
        let is_large = meter.is_bounded() && self.deck().len() > 12;
        let deals = if is_large { usize::MAX } else { PATIENCE };
        for _ in 0..deals {
            let deal = self.shuffled(rng);
            let solve = |meter: &mut Meter| shortest::solution(&deal, Engine::Default, meter);
            if let Some(solution) = meter.capped(NODES, solve)?.flatten()
                && let Some(grade) = grade::grade(&deal, level, meter)?
            {
                return Ok(Generated::new(deal, solution, grade.level).scored(grade.score));
            }
        }
        Err(NotGenerated::NotFound(match level {
            Some(level) => message!("none-of-the-level", deals, level),
            None => message!("none-winnable", deals),
        }))
    }
}
