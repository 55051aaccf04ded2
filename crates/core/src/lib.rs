//! The vocabulary that Tokeru's puzzles share: budgets, verdicts, results, scenes and input errors.
//!
//! This crate does no I/O. Programs should depend on `tokeru`, which re-exports its stable part.

mod budget;
mod certify;
pub mod common;
mod entry;
mod error;
mod formats;
mod generate;
pub mod json;
mod level;
mod options;
#[doc(hidden)]
pub mod part;
pub mod play;
pub mod prelude;
mod puzzle;
mod random;
pub mod report;
pub mod scene;
mod signs;
mod symmetry;
mod tables;
mod values;
mod verdict;
pub mod words;

pub use budget::{Budget, Cancel, Limit, Meter, SharedMemory};
pub use certify::{Certify, CertifyOptions, Transcript};
pub use entry::{Entry, Label};
pub use error::{Cause, InputError, Place};
pub use formats::{Formats, unknown_format};
pub use generate::{Generate, GenerateError, Generated, Made, NotGenerated, Novelty, Spec};
pub use level::{Level, Ungraded};
pub use num_bigint::BigUint;
pub use options::{PuzzleOption, Takes};
pub use puzzle::{Assist, Check, Count, Explain, Grading, Hinting, Puzzle, Solve};
pub use puzzle::{Examples, KeySchema, LegalMoves, Moving, Parts, Visit};
pub use random::Rng;
pub use report::{Report, Status};
pub use scene::Scene;
pub use signs::{Fit, Signs};
pub use symmetry::{Symmetry, canonical_grid};
pub use tables::{Table, TableStore};
pub use tokeru_messages::{Catalogue, Language, Message, UnknownLanguage, catalogue, message};
pub use values::{Answer, Details, Integer, as_map};
pub use verdict::{Goal, Metric, Outcome, Tally, Verdict};

catalogue!();
