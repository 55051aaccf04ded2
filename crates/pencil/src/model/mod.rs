//! A puzzle as constraints. Each file adds to [`Model`] one constraint that genres share.
//!
//! A genre may add a [`Propagator`] of its own, and hold it against brute force with [`audit`].

mod audit;

mod citations;

mod connected;

mod count;

mod distinct_sum;

mod graph;

mod islands;

mod layers;

mod logic;

mod paths;

mod piece;

mod sizes;

mod spaced;

mod one_loop;

mod pockets;

mod state;

mod subsets;

mod table;

#[cfg(test)]
mod tests;

mod undivided;

pub(crate) use citations::{Citations, Instance, Selection};
pub(crate) use state::Choice;

pub use audit::audit;
pub use distinct_sum::combinations;
pub use graph::Graph;
pub use islands::{Island, IslandRules};
pub use layers::{Digits, pick};
pub use paths::PathRules;
pub use sizes::{GrowthRules, RegionSizes};
pub use state::Model;
pub use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Restarts, Solver, Trail};
