//! Fill-in puzzles as constraint problems: state the variables and the constraints, and pick a
//! [`Method`].
//!
//! The methods are those of section 2 of Tanaka's survey, "Solving puzzles", and clause learning.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod constraint { pub use tokeru_constraint::*; } }
//! use tokeru::constraint::{Method, Model, Relation};
//! use tokeru::Budget;
//!
//! let mut model = Model::new();
//! let [x, y, z] = [(); 3].map(|()| model.variable(1..=9));
//! model.all_different([x, y, z]);
//! model.linear([(1, x), (1, y), (1, z)], Relation::Equal, 7);
//! model.custom([x, y, z], |values| values.is_sorted());
//!
//! let mut solutions = model.solutions(Method::DynamicOrdering, &Budget::unlimited());
//! assert_eq!(solutions.next().map(|found| found[z]), Some(4));
//! assert!(solutions.next().is_none() && solutions.is_exhausted());
//! ```

mod domains;
mod integer;
mod learning;
mod local;
mod method;
mod model;
#[doc(hidden)]
pub mod program;
mod rules;
#[doc(hidden)]
pub mod sat;
mod solutions;
mod tree;

pub use method::Method;
pub use model::{Assignment, Model, Relation, Variable};
pub use solutions::Solutions;

/// Gives a WebAssembly module the solver of integer programs.
#[doc(hidden)]
#[inline(never)]
pub fn link_integer_programming() {
    program::SOLVE.link();
}
