//! N-Queens: `n` queens on an `n × n` board, no two in a row, column or diagonal. Some may be
//! placed already.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod queens { pub use tokeru_queens::*; } }
//! use tokeru::Budget;
//! use tokeru::queens::Queens;
//!
//! let budget = Budget::unlimited();
//! assert_eq!(Queens::new(8)?.count(&budget).count, 92u8.into());
//! let large = Queens::new(10_000)?.with_queens([(0, 17)])?.solve(&budget);
//! assert_eq!(large.verdict.solution().map(|columns| columns[0]), Some(17));
//! # Ok::<(), tokeru_core::InputError>(())
//! ```

mod count;
mod draw;
mod examples;
mod format;
mod generate;
mod grade;
mod lesson;
mod puzzle;
mod rules;
mod solve;
mod verbs;

pub use count::CountUnits;
pub use format::read;
pub use generate::Generator;
pub use grade::{Grade, Hint};
pub use puzzle::{MAX_SIDE, Queens, Solution, Square};
pub use rules::Fault;
pub use solve::Engine;

tokeru_core::catalogue!();
