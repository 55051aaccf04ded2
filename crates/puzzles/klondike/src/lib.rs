//! Klondike with every card known ("thoughtful solitaire"), for the standard deck and the family
//! KLOND(b, r, m, n).
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod klondike { pub use tokeru_klondike::*; } }
//! use tokeru::Budget;
//! use tokeru::klondike::{Klondike, Rules};
//!
//! let mut game = "pysolfc:24".parse::<Klondike>()?.with_rules(Rules::drawing(3))?;
//! if let Some(solution) = game.solve(&Budget::unlimited()).verdict.solution() {
//!     solution.moves().iter().try_for_each(|&step| game.play(step))?;
//!     assert!(game.is_won());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod certify;
mod coach;
mod draw;
mod examples;
mod fair;
mod family;
mod felt;
mod format;
mod generate;
mod grade;
mod lesson;
mod plain;
mod puzzle;
mod rules;
mod shortest;
mod solve;
mod survey;
mod unknown;
mod verbs;

pub use card::{Card, Move, Spot};
pub use coach::Review;
pub use fair::Observation;
#[cfg(feature = "training")]
pub use fair::training;
pub use family::Family;
pub use format::{Format, read, write};
pub use grade::Grade;
pub use puzzle::{Klondike, MAX_PILES, Pile, Rules, Solution};
pub use rules::Illegal;
pub use solve::Engine;
pub use survey::{Counts, Survey, Surveyed};
#[doc(hidden)]
pub use {shortest::Shortcuts, solve::Pruning};

tokeru_core::catalogue!();

/// Links what few games need into a WebAssembly module: more than two suits of a colour, the
/// general methods, and the shortest win.
#[doc(hidden)]
#[inline(never)]
pub fn link_rare_engines() {
    solve::WIDE.link();
    solve::GENERAL.link();
    fair::hindsight::WIDE.link();
    shortest::IMPROVE.link();
}
