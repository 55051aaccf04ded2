//! Sokoban: solutions, proved optima, deadlocks and new levels.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod sokoban { pub use tokeru_sokoban::*; } }
//! use tokeru::{Budget, Metric};
//! use tokeru::sokoban::Sokoban;
//!
//! let level: Sokoban = "######\n#@$ .#\n######".parse()?;
//! let outcome = level.solve_optimally(Metric::Pushes, &Budget::unlimited());
//! assert_eq!(outcome.verdict.solution().map(ToString::to_string), Some("RR".to_owned()));
//! # Ok::<(), tokeru_core::InputError>(())
//! ```

mod certify;
mod draw;
mod examples;
mod format;
mod generate;
mod grade;
mod hint;
mod lesson;
mod push;
mod puzzle;
mod room;
mod rules;
mod sketch;
mod solve;
mod verbs;
mod walk;
mod warehouse;

pub use format::read;
pub use format::steps::read_steps;
pub use generate::{Generator, Way};
pub use grade::Grade;
pub use hint::Hint;
pub use puzzle::{MAX_BOXES, MAX_SIDE, Sokoban, Solution, Square, Step};
pub use rules::Fault;
pub use solve::Engine;
pub use solve::deadlock::Deadlock;

tokeru_core::catalogue!();

/// Gives a WebAssembly module the optimiser.
#[doc(hidden)]
#[inline(never)]
pub fn link_optimiser() {
    solve::optimum::IMPROVE.link();
}
