//! Tokeru solves, proves, grades, generates and measures puzzles.
//!
//! Each puzzle is a module behind a Cargo feature of the same name. Every search takes a [`Budget`]; when that runs
//! out, the answer is "unknown", never a guess.
//!
//! ```
//! # #[cfg(feature = "slitherlink")] {
//! use std::time::Duration;
//! use tokeru::slitherlink::Slitherlink;
//! use tokeru::{Budget, Verdict};
//!
//! let puzzle: Slitherlink = "https://puzz.link/p?slither/3/2/dd".parse()?;
//! let outcome = puzzle.solve(&Budget::unlimited().with_time(Duration::from_secs(1)));
//! match outcome.verdict {
//!     Verdict::Unique(solution) => println!("{solution}"),
//!     Verdict::Ambiguous(one, other) => assert_ne!(one, other),
//!     Verdict::Unsolvable => println!("no loop fits"),
//!     _ => println!("out of time"),
//! }
//! # }
//! # Ok::<(), tokeru::InputError>(())
//! ```
//!
//! What this crate documents is stable. The `tokeru-*` crates behind it, and items hidden from the documentation, are
//! not.

pub use tokeru_core::{
    BigUint, Budget, Cancel, Cause, Entry, GenerateError, Generated, Goal, InputError, Label,
    Level, Limit, Metric, Outcome, Place, Rng, Symmetry, Table, TableStore, Tally, Verdict,
};
pub use tokeru_text::decode;

#[cfg(feature = "slitherlink")]
#[doc(inline)]
pub use tokeru_slitherlink as slitherlink;

#[cfg(feature = "klondike")]
#[doc(inline)]
pub use tokeru_klondike as klondike;

#[cfg(feature = "nonogram")]
#[doc(inline)]
pub use tokeru_nonogram as nonogram;

#[cfg(feature = "puyo")]
#[doc(inline)]
pub use tokeru_puyo as puyo;

#[cfg(feature = "puyo-versus")]
#[doc(inline)]
pub use tokeru_puyo_versus as puyo_versus;

#[cfg(feature = "search")]
#[doc(inline)]
pub use tokeru_search as search;

#[cfg(feature = "sliding")]
#[doc(inline)]
pub use tokeru_sliding as sliding;

#[cfg(feature = "sliding")]
pub use tokeru_cache::TableCache;

#[cfg(feature = "sokoban")]
#[doc(inline)]
pub use tokeru_sokoban as sokoban;

#[cfg(feature = "constraint")]
#[doc(inline)]
pub use tokeru_constraint as constraint;

#[cfg(feature = "queens")]
#[doc(inline)]
pub use tokeru_queens as queens;

#[cfg(feature = "cryptarithm")]
#[doc(inline)]
pub use tokeru_cryptarithm as cryptarithm;

#[cfg(feature = "sudoku")]
#[doc(inline)]
pub use tokeru_sudoku as sudoku;

#[cfg(all(doctest, feature = "slitherlink"))]
#[doc = include_str!("../../../README.md")]
struct Readme;
