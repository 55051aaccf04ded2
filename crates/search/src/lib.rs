//! The methods of Tanaka's survey for movement puzzles, over one small trait.
//!
//! **A space's estimate is trusted never to be too high, unless the space says otherwise.** If
//! yours may be, set [`Space::IS_ADMISSIBLE`] to false, or `optimal` may be claimed wrongly.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod search { pub use tokeru_search::*; } }
//! use tokeru::Budget;
//! use tokeru::search::{Method, Space};
//!
//! /// From a number to 1, by halving or by taking 1 away.
//! struct Countdown;
//!
//! impl Space for Countdown {
//!     type State = u32;
//!     type Move = bool;
//!     type Moves = Vec<bool>;
//!
//!     fn moves(&self, &number: &u32) -> Vec<bool> {
//!         match number {
//!             0 | 1 => vec![],
//!             _ if number % 2 == 0 => vec![true, false],
//!             _ => vec![false],
//!         }
//!     }
//!     fn apply(&self, number: &mut u32, halves: bool) {
//!         *number = if halves { *number / 2 } else { *number - 1 };
//!     }
//!     fn undo(&self, number: &mut u32, halves: bool) {
//!         *number = if halves { *number * 2 } else { *number + 1 };
//!     }
//!     fn is_goal(&self, &number: &u32) -> bool {
//!         number == 1
//!     }
//! }
//!
//! let outcome = Method::BreadthFirst.solve(&Countdown, &100, &Budget::unlimited());
//! assert_eq!((outcome.verdict.solution().map(Vec::len), outcome.optimal), (Some(8), true));
//! ```

mod beam;
mod best_first;
mod breadth_first;
mod deepening;
mod depth_first;
mod generate;
mod method;
mod retrograde;
mod run;
mod sampling;
mod space;
mod tree;

pub use generate::{draw_solvable, walk_back};
pub use method::Method;
pub use retrograde::Retrograde;
pub use space::{DEAD_END, Ranked, Reversible, Space};
