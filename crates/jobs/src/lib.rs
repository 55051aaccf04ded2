//! Work units on threads. Nothing here names a puzzle.

mod ordered;
pub mod statistics;

pub use ordered::in_order;
