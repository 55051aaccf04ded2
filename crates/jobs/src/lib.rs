//! Work units on threads. Nothing here names a puzzle.

mod ordered;

pub use ordered::in_order;
