//! Tokeru solves, proves, grades, generates and measures puzzles.
//!
//! Each puzzle is a module behind a Cargo feature of the same name. Every search takes a
//! [`Budget`]; when that runs out, the answer is "unknown", never a guess.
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
//! [`service`] works on a puzzle of any kind, and [`common`] has the traits and the results that
//! all kinds share.
//!
//! What this crate documents is stable. The `tokeru-*` crates behind it, and items hidden from the
//! documentation, are not.

pub use tokeru_core::{
    BigUint, Budget, Cancel, Cause, Entry, GenerateError, Generated, Goal, InputError, Label,
    Level, Limit, Metric, Outcome, Place, Rng, Symmetry, Table, TableStore, Tally, Verdict,
};
pub use tokeru_text::decode;

#[doc(inline)]
#[allow(unused_imports, reason = "a build may have no puzzle")]
pub use tokeru_service::catalog::puzzles::*;

#[cfg(feature = "constraint")]
#[doc(inline)]
pub use tokeru_constraint as constraint;

#[cfg(feature = "pencil")]
#[doc(inline)]
pub use tokeru_pencil as pencil;

#[cfg(feature = "search")]
#[doc(inline)]
pub use tokeru_search as search;

#[cfg(feature = "sliding")]
pub use tokeru_cache::TableCache;

/// The traits that the puzzles share, and the results that have one shape for all of them.
///
/// The traits are for writing one function for many puzzles. Only Tokeru's own puzzles implement
/// them, and they may gain items. A puzzle's own method of the same name comes first, so on a
/// known type write `Grading::grade(&puzzle, &budget)`.
///
/// ```
/// # #[cfg(all(feature = "sudoku", feature = "sokoban"))] {
/// use tokeru::common::{Grading, Hinting, Language};
/// use tokeru::{Budget, sokoban::Sokoban, sudoku::Sudoku};
///
/// fn coach<P: Grading + Hinting>(text: &str) -> Result<String, Box<dyn std::error::Error>> {
///     let puzzle = P::read(text).remove(0)?.puzzle;
///     let grade = puzzle.grade(&Budget::unlimited())?;
///     let hint = puzzle.hint(&Budget::unlimited())?;
///     Ok(format!("{}: {}", grade.level, hint.text.text(Language::Japanese)))
/// }
///
/// assert!(coach::<Sudoku>("......2114......")?.starts_with("easy: "));
/// assert!(coach::<Sokoban>("######\n#@$ .#\n######")?.contains("ゴールに注目"));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod common {
    pub use tokeru_core::common::{Advice, Cell, Fault, Grade, Hint, Judgement, Step, Unanswered};
    pub use tokeru_core::common::{ChainLink, Stages};
    pub use tokeru_core::{
        Answer, Assist, Check, Count, Details, Explain, Generate, Grading, Hinting, Language,
        Message, NotGenerated, Puzzle, PuzzleOption, Report, Scene, Solve, Spec, Status, Takes,
        UnknownLanguage,
    };
}

/// Every verb for a puzzle of any kind that the build has.
///
/// It uses no file, socket or process, and builds for `wasm32-unknown-unknown`.
///
/// ```
/// # #[cfg(all(feature = "cryptarithm", feature = "sudoku"))] {
/// use tokeru::common::Spec;
/// use tokeru::service::{AnyPuzzle, Kind, SolveOptions};
/// use tokeru::{Budget, Level};
///
/// let budget = Budget::unlimited();
/// let puzzle: AnyPuzzle = "SEND+MORE=MONEY".parse()?;
/// let solved = puzzle.solve(&SolveOptions::default(), &budget)?;
/// let answer = solved.outcome.verdict.solution().unwrap().to_string();
/// assert!(puzzle.check(&answer, &budget)?.is_correct());
///
/// let spec = Spec::default().with_level(Level::Hard);
/// for puzzle in Kind::named("sudoku")?.generate(&spec, 1, 3)?.collect(&budget)? {
///     print!("{puzzle}{}", puzzle.write("puzzlink")?);
/// }
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod service {
    #[cfg(feature = "certificates")]
    pub use tokeru_core::CertifyOptions;
    pub use tokeru_core::LegalMoves;
    pub use tokeru_core::play::{Button, Drag, Gesture, Targets, View};
    #[cfg(feature = "pictures")]
    pub use tokeru_render::FileType;
    #[cfg(feature = "routes")]
    pub use tokeru_service::Route;
    #[cfg(feature = "routes")]
    #[doc(hidden)]
    pub use tokeru_service::calls;
    pub use tokeru_service::input::{ReadOptions, read};
    pub use tokeru_service::{
        AnyPuzzle, Batch, Comparison, Counted, Kind, Session, Shortfall, SolveOptions, Solved,
        Trial, schema,
    };
    #[cfg(feature = "certificates")]
    pub use tokeru_service::{Certificates, Certified, Verification};
}

#[cfg(all(doctest, feature = "slitherlink"))]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(all(doctest, feature = "sokoban"))]
#[doc = include_str!("../../../docs/embedding.md")]
struct Embedding;
