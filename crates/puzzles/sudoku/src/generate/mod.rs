//! New puzzles: by removing clues from a full grid, or by searching for the digits of a layout.

mod attempt;
mod dig;
mod fill;
mod generator;
mod identity;
mod layout;
mod pad;
mod search;
mod spec;

pub use generator::Generator;
pub use layout::Layout;
