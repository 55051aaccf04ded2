//! Solving and counting.

use crate::board::Board;
use crate::genre::Declaration;
use crate::layer::Solution;
use tokeru_core::{Budget, Goal, Limit, Outcome, Visit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Learning,
}

pub(crate) const ENGINES: &[(&str, Engine)] = &[("default", Engine::Learning)];

pub(crate) fn search(
    _: &Declaration,
    _: &Board,
    _: Engine,
    _: Goal,
    _: &Budget,
) -> Outcome<Solution> {
    todo!()
}

/// Visits each solution until `visit` breaks. Returns the nodes, and the limit that stopped it.
pub(crate) fn enumerate(
    _: &Declaration,
    _: &Board,
    _: &Budget,
    _: Visit<Solution>,
) -> (u64, Option<Limit>) {
    todo!()
}
