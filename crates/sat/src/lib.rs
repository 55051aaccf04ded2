//! A clause-learning solver for Boolean constraints.
//!
//! Beside clauses it takes [`Propagator`]s, which may put off explaining what they imply until a
//! conflict asks. It can be used again after each answer, under assumptions or with more clauses,
//! and tells a [`Tracer`] every step of its proof.
//!
//! ```
//! use tokeru_core::{Budget, Meter};
//! use tokeru_sat::Solver;
//!
//! let mut solver = Solver::new();
//! let [rain, wet] = [solver.variable(), solver.variable()];
//! solver.clause(&[!rain, wet]);
//! let mut meter = Meter::start(&Budget::unlimited());
//! assert_eq!(solver.solve(&[rain, !wet], &mut meter), Ok(false));
//! assert_eq!(solver.solve(&[rain], &mut meter), Ok(true));
//! assert!(solver.trail().is_true(wet));
//! ```

mod analyse;
mod clauses;
mod enumerate;
mod lit;
mod order;
mod park;
mod probe;
mod propagate;
mod propagator;
mod reduce;
mod restart;
mod search;
mod shorts;
mod solver;
mod steer;
#[cfg(test)]
mod tests;
mod tracer;
mod trail;
mod watches;

pub use enumerate::Enumeration;
pub use lit::Lit;
pub use park::Parked;
pub use propagator::{Cost, Propagator};
pub use restart::Restarts;
pub use solver::{Solver, Source, Tuning};
pub use tracer::Tracer;
pub use trail::{Conflict, Past, Trail};
