//! Work units on threads and, with the feature `long`, in checkpoints, shards and MPI ranks.
//! Nothing here names a puzzle.

#[cfg(feature = "long")]
pub mod long;
mod ordered;
mod pool;
pub mod statistics;

pub use ordered::in_order;

#[cfg(feature = "long")]
tokeru_core::catalogue!();
