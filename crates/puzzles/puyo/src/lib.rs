//! Puyo Puyo: chains and nazo-puyo, on the Tsu field and on an unbounded board.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod puyo { pub use tokeru_puyo::*; } }
//! use tokeru::Budget;
//! use tokeru::puyo::Puyo;
//!
//! let puzzle: Puyo = "Pairs: RG\nGoal: chain=2\nG.....\nGG....\nRRR...".parse()?;
//! let outcome = puzzle.solve(&Budget::unlimited())?;
//! let solution = outcome.verdict.solution().expect("it can be solved");
//! assert_eq!(puzzle.check(solution.placements())?, None);
//! # Ok::<(), tokeru_core::InputError>(())
//! ```

mod certify;
mod chain;
mod coach;
mod draw;
mod examples;
mod format;
mod generate;
mod goal;
mod lesson;
mod puzzle;
mod reduction;
mod repair;
mod rules;
mod sequence;
mod solve;
#[doc(hidden)]
pub mod sprites;
mod stage;
mod token;
#[doc(hidden)]
pub mod tsu;
mod unbounded;
mod verbs;

pub use chain::{Chain, Link};
pub use coach::{Grade, Hint};

pub use format::{Format, read, write};
pub use generate::Generator;
pub use goal::{Goal, Measure};
#[doc(hidden)]
pub use lesson::building_lesson;
pub use puzzle::{Board, MAX_COLUMN, MAX_PAIRS, Placement, Puyo, Solution};
pub use reduction::Reduction;
pub use repair::Repair;
pub use rules::Fault;
#[doc(hidden)]
pub use rules::landing_cells;
pub use sequence::sequence;
pub use solve::Longest;
#[doc(hidden)]
pub use token::token;
#[doc(inline)]
pub use tsu::Field;
#[doc(hidden)]
pub use tsu::Kernel;
#[doc(hidden)]
pub use verbs::placing;

tokeru_core::catalogue!();
