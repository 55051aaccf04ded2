//! The lemma `assignment`: each box needs the pushes to a goal of its own.

use super::distances::{FAR, LoneBox};
use super::level::{Level, Square};
use crate::{Limits, Refusal};

/// The cost of what cannot be done. It is more than any number in a certificate, and more than any
/// sum of distances.
pub(super) const NEVER: u64 = 1 << 40;

pub(super) struct Assignment {
    /// For each goal, the distance from each square.
    distances: Vec<Vec<u16>>,
}

impl Assignment {
    pub fn bytes(level: &Level) -> usize {
        2 * level.goals.len() * level.next.len()
    }

    pub fn new(level: &Level, limits: &Limits) -> Result<Self, Refusal> {
        let lone = LoneBox::new(level, limits)?;
        let mut distances = Vec::new();
        for &goal in &level.goals {
            limits.hold(0)?;
            distances.push(lone.distances(&[goal]));
        }
        Ok(Self { distances })
    }

    /// Pushes that these boxes cannot do without. Each pays for its cheapest goal, the goal's price
    /// included, and then all prices are paid back. That is a lower bound whatever the prices are.
    pub fn bound(&self, boxes: &[Square], limits: &Limits) -> Result<u64, Refusal> {
        let prices = self.prices(boxes, limits)?;
        let cheapest = |&square: &Square| {
            let costs = (0..prices.len()).map(|goal| self.cost(square, goal) + prices[goal]);
            costs.min().unwrap_or(NEVER)
        };
        let paid: u64 = boxes.iter().map(cheapest).sum();
        Ok(paid.saturating_sub(prices.iter().sum()))
    }

    fn cost(&self, square: Square, goal: usize) -> u64 {
        match self.distances[goal][square] {
            FAR => NEVER,
            pushes => pushes.into(),
        }
    }

    /// The prices that make the bound greatest, by the Hungarian method. A mistake here could only
    /// weaken the bound.
    fn prices(&self, boxes: &[Square], limits: &Limits) -> Result<Vec<u64>, Refusal> {
        let count = self.distances.len();
        let mut prices = vec![0; count];
        let mut owners = vec![None; count];
        for &newcomer in boxes {
            limits.hold(0)?;
            // Finds the cheapest chain in which each box takes the next one's goal.
            let direct = (0..count).map(|goal| self.cost(newcomer, goal) + prices[goal]);
            let mut chains = Vec::from_iter(direct);
            let mut before = vec![None; count];
            let mut is_settled = vec![false; count];
            let mut last = loop {
                let open = (0..count).filter(|&goal| !is_settled[goal]);
                let Some(goal) = open.min_by_key(|&goal| (chains[goal], owners[goal])) else {
                    return Ok(prices);
                };
                let Some(owner) = owners[goal] else {
                    break goal;
                };
                is_settled[goal] = true;
                let saved = self.cost(owner, goal) + prices[goal];
                for other in 0..count {
                    let chain = chains[goal] + self.cost(owner, other) + prices[other] - saved;
                    if chain < chains[other] {
                        chains[other] = chain;
                        before[other] = Some(goal);
                    }
                }
            };
            for goal in 0..count {
                prices[goal] += chains[last].saturating_sub(chains[goal]);
            }
            while let Some(goal) = before[last] {
                owners[last] = owners[goal];
                last = goal;
            }
            owners[last] = Some(newcomer);
        }
        Ok(prices)
    }
}
