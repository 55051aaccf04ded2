//! The kernel of pencil puzzles. A [`Genre`] declares its clues, its rules and its naive checker,
//! and the rest follows from that.

mod assist;
mod audit;
mod board;
mod coach;
pub mod code;
mod draw;
mod edit;
mod effort;
mod field;
mod figure;
mod format;
mod genre;
mod grid;
mod guide;
mod hand;
mod keypad;
mod layer;
pub mod lines;
pub mod make;
mod marks;
pub mod model;
mod nearby;
mod play;
mod puzzle;
mod regions;
mod rule;
mod sizes;
mod solve;
mod targets;
mod teach;
mod validate;
mod verbs;
mod work;

pub use board::Board;
pub use effort::Effort;
pub use field::{BLANK, Clue, Field, Site, Tokens};
pub use figure::Figure;
pub use genre::Genre;
pub use grid::{Direction, Grid};
pub use layer::{Layer, Object, Place, Solution};
pub use marks::Marks;
pub use model::Model;
pub use puzzle::Pencil;
pub use regions::Regions;
pub use rule::{Faults, Rule, Tier};
pub use sizes::Sizes;

tokeru_core::catalogue!();
