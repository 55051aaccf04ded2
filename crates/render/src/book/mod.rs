//! Lays puzzles out: as one sheet for a screen, or as a book with the solutions at the back.
//!
//! A book is made in two passes. A galley first places everything on its pages, and then the pages
//! are drawn, with the numbers that they cite.

mod boards;
mod chapters;
mod front;
mod galley;
mod item;
mod legibility;
mod manuscript;
mod print;
mod run;
mod sheet;
#[cfg(test)]
mod tests;
mod wrap;

pub use crate::paper::{Length, Paper};
pub use manuscript::{Design, Figure, Lesson, Manuscript, Section, Unfit};
pub use run::{Book, Run};
pub use sheet::sheet;
