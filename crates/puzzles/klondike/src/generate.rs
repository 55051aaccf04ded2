//! Winnable deals, by level.

use crate::solve::{self, Engine};
use crate::{Family, Klondike, Solution, grade};
use tokeru_core::{Budget, GenerateError, Generated, Level, Meter, Rng};

/// Without a limit on time or nodes, the search gives up after this many deals.
const PATIENCE: usize = 5000;

/// A deal that takes more nodes than this is passed over.
const NODES: u64 = 200_000;

impl Family {
    /// A deal that is proved winnable, of the given level if there is one. Within a version of Tokeru, it depends only
    /// on the seed and the index.
    pub fn generate(
        &self,
        level: Option<Level>,
        seed: u64,
        index: u64,
        budget: &Budget,
    ) -> Result<Generated<Klondike, Solution>, GenerateError> {
        let (rng, meter) = (&mut Rng::new(seed, index), &mut Meter::start(budget));
        // A small deck has few deals, which do not take long to meet by chance.
        let is_large = meter.is_bounded() && self.deck().len() > 12;
        for _ in 0..if is_large { usize::MAX } else { PATIENCE } {
            let deal = self.shuffled(rng);
            if let Some(solution) = meter
                .capped(NODES, |meter| {
                    solve::solution(&deal, Engine::Default, meter)
                })?
                .flatten()
                && let Some(grade) = grade::grade(&deal, level, meter)?
            {
                return Ok(Generated::new(deal, solution, grade.level));
            }
        }
        let wanted = level.map_or(String::new(), |level| format!(" and {level}"));
        Err(GenerateError::NotFound(format!(
            "none of {PATIENCE} deals was winnable{wanted}"
        )))
    }
}
