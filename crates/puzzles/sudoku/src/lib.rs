//! Sudoku, from 4 × 4 to 25 × 25.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod sudoku { pub use tokeru_sudoku::*; } }
//! use tokeru::{Budget, Verdict};
//! use tokeru::sudoku::Sudoku;
//!
//! let puzzle: Sudoku = "......2114......".parse()?;
//! let Verdict::Unique(solution) = puzzle.solve(&Budget::unlimited()).verdict else { panic!() };
//! assert_eq!(solution.to_string(), "2143432114323214");
//! # Ok::<(), tokeru_core::InputError>(())
//! ```

mod candidates;
mod draw;
mod examples;
mod format;
mod generate;
mod grade;
mod progress;
mod puzzle;
mod rules;
mod solve;
mod verbs;

pub use format::read;
pub use generate::{Generator, Layout};
pub use grade::{Candidate, Grade, Hint, Step, Technique};
pub use puzzle::{Boxes, House, Progress, Solution, Sudoku};
pub use rules::Fault;
pub use solve::Engine;
pub use tokeru_core::Ungraded;

tokeru_core::catalogue!();
