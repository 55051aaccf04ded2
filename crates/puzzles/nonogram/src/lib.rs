//! Nonograms, in black and white or in colour: the clues give the runs of filled cells in each row
//! and column.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod nonogram { pub use tokeru_nonogram::*; } }
//! use tokeru::Budget;
//! use tokeru::nonogram::{Nonogram, Picture};
//!
//! let budget = Budget::unlimited();
//! let draft: Nonogram = "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1".parse()?;
//! assert_eq!(draft.count(&budget).count, 2u8.into());
//!
//! let outcome = draft.solve(&budget);
//! let picture = Picture::of(&draft, outcome.verdict.solution().unwrap());
//! let repair = picture.repair(true, &budget)?;
//! assert_eq!((repair.ambiguous.len(), repair.changes.len()), (4, 1));
//! assert!(repair.puzzle.is_line_solvable());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draw;
mod examples;
mod format;
mod generate;
mod grade;
mod loss;
mod palette;
mod puzzle;
mod rules;
mod solve;
mod trace;
mod verbs;

pub use format::read;
pub use generate::{Generator, Picture, Repair};
pub use grade::{Grade, Hint, Step, Technique};
pub use palette::{Colour, MAX_COLOURS};
pub use puzzle::{Cell, Line, MAX_SIDE, Nonogram, Run, Solution};
pub use rules::Fault;
pub use solve::Engine;
pub use tokeru_core::Ungraded;

tokeru_core::catalogue!();

/// Gives a WebAssembly module the readers of PNG, JPEG and TOML.
#[doc(hidden)]
#[inline(never)]
pub fn link_heavy_readers() {
    trace::TRACE.link();
    format::link_toml();
}
