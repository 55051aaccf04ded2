//! Counts the pushes of a feature-space search that is to beat a known solution.

use super::board::{Board, Cell};
use super::children::Child;
use super::pairing::{Costs, Pairing};

pub(super) struct Thrift {
    /// A position is dropped unless it could be solved in fewer pushes than these.
    pub bound: u32,
    /// The weight of two wasted pushes, against 1 for a move that no advisor picks.
    price: u16,
    costs: Costs,
    pairing: Pairing,
    /// The pushes that led to each position, and those that the last may still waste.
    pushes: Vec<u32>,
    slack: u32,
}

impl Thrift {
    /// `costs` has the board's goals in their order.
    pub(super) fn new(costs: Costs, bound: u32, price: u16) -> Self {
        Self {
            bound,
            price,
            pairing: Pairing::new(&costs, &[], &[]),
            costs,
            pushes: Vec::new(),
            slack: 0,
        }
    }

    /// Notes the next position, and returns whether it could lead to a better solution.
    pub(super) fn admits(
        &mut self,
        board: &Board,
        boxes: &[Cell],
        parent: u32,
        pushes: u16,
    ) -> bool {
        let before = self.pushes.get(parent as usize).copied().unwrap_or(0);
        let pushes = before + u32::from(pushes);
        self.pushes.push(pushes);
        self.pairing = Pairing::new(&self.costs, &board.goals, boxes);
        let least = self
            .pairing
            .total(&self.costs)
            .map_or(u32::MAX, |left| pushes + left);
        self.slack = self.bound.saturating_sub(least);
        self.slack > 0
    }

    /// Weighs a move of the last position by its waste. Returns whether that can be afforded.
    pub(super) fn weigh(&self, child: &mut Child) -> bool {
        let change = self
            .pairing
            .least_change(&self.costs, child.step.from, child.step.target().0);
        let waste = (i32::from(child.pushes) + change).max(0) as u32;
        child.waste = (waste / 2).min(100) as u16 * self.price;
        // A queue keeps a move's pushes in the place of its detour.
        child.detour = child.pushes;
        waste < self.slack && child.pushes < 256
    }
}
