//! Sliding tiles on any rectangle: the 8-puzzle, the 15-puzzle and their relatives.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod sliding { pub use tokeru_sliding::*; } }
//! use tokeru::Budget;
//! use tokeru::sliding::Sliding;
//!
//! let puzzle: Sliding = "8 6 7/2 5 4/3 0 1".parse()?;
//! let outcome = puzzle.solve_optimally(&Budget::unlimited());
//! assert_eq!(outcome.verdict.solution().map(|moves| moves.len()), Some(31));
//! assert!(outcome.optimal);
//! # Ok::<(), tokeru_core::InputError>(())
//! ```

mod certify;
mod draw;
mod examples;
mod format;
mod generate;
mod goal;
mod grade;
mod lesson;
mod patterns;
mod puzzle;
mod rules;
mod solve;
mod survey;
mod tray;
mod verbs;

pub use format::read;
pub use generate::{Generator, Way};
pub use goal::Layout;
pub use grade::{Grade, Hint};
pub use patterns::{TableSize, census, prepare_tables};
pub use puzzle::{Direction, MAX_SIDE, Sliding, Solution};
pub use rules::Fault;
pub use solve::Engine;
pub use survey::Survey;

tokeru_core::catalogue!();
