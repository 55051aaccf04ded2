//! Cryptarithms: arithmetic in which letters and wildcards stand for digits, in any script and in
//! bases 2 to 36.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod cryptarithm { pub use tokeru_cryptarithm::*; } }
//! use tokeru::{Budget, Verdict};
//! use tokeru::cryptarithm::Cryptarithm;
//!
//! let puzzle: Cryptarithm = "SEND + MORE = MONEY".parse()?;
//! let budget = Budget::unlimited();
//! let Verdict::Unique(solution) = puzzle.solve(&budget).verdict else { panic!() };
//! assert_eq!(solution.digit("Y"), Some(2));
//! assert!(puzzle.check("9567 + 1085 = 10652")?.is_empty());
//! assert_eq!(Cryptarithm::new("SEND + MORE = MONEY", 16)?.count(&budget).count, 28u8.into());
//! # Ok::<(), tokeru_core::InputError>(())
//! ```

mod columns;
mod deduce;
mod digits;
mod draw;
mod examples;
mod expression;
mod format;
mod fraction;
mod generate;
mod grade;
mod hint;
mod layout;
mod magnitude;
#[cfg(test)]
mod properties;
mod puzzle;
mod rules;
mod solve;
mod spelling;
mod verbs;

pub use format::read;
pub use generate::Generator;
pub use grade::Grade;
pub use hint::{Hint, Step};
pub use puzzle::{Cryptarithm, Solution};
pub use rules::Fault;
pub use solve::Engine;
pub use tokeru_core::Ungraded;

tokeru_core::catalogue!();
