//! Slitherlink: draw one loop along the grid so that each clue counts the sides of its cell on the
//! loop.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod slitherlink { pub use tokeru_slitherlink::*; } }
//! use tokeru::{Budget, Verdict};
//! use tokeru::slitherlink::Slitherlink;
//!
//! let puzzle: Slitherlink = "33".parse()?;
//! assert_eq!(puzzle.count(&Budget::unlimited()).count, 1u8.into());
//! let Verdict::Unique(solution) = puzzle.solve(&Budget::unlimited()).verdict else { panic!() };
//! assert_eq!(solution.rows(), ["##"]);
//! # Ok::<(), tokeru_core::InputError>(())
//! ```

mod assist;
mod draw;
mod drawing;
mod examples;
mod format;
mod generate;
mod geometry;
mod grade;
mod lattice;
mod layout;
mod local;
mod puzzle;
mod rules;
mod solve;
mod verbs;

pub use assist::{Analysis, Change, Repair};
pub use drawing::{Drawing, Mark};
pub use format::{Format, read, write};
pub use generate::Generator;
pub use geometry::{Cell, Dot, Edge};
pub use grade::{Grade, Hint, Step, Technique};
pub use layout::Layout;
pub use local::{LocalRule, Neighbourhood, local_rules};
pub use puzzle::{MAX_SIDE, Slitherlink, Solution};
pub use rules::Fault;
pub use solve::Engine;
pub use tokeru_core::Ungraded;

tokeru_core::catalogue!();
