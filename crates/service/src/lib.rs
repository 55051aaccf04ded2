//! The catalog of puzzles and the verbs over it: all that the command line does, apart from printing.

mod adapter;
mod brief;
pub mod catalog;
pub mod generate;
pub mod input;
pub mod outside;
pub mod pictures;
mod play;
mod verbs;

pub use adapter::{Kind, Loaded};
pub use brief::Lines;
pub use play::Player;
pub use verbs::{Request, SolveOptions, Verb};
