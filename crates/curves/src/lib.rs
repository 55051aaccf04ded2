//! The two propagators that reason about the sides of Numberlink's lines. The genre's engine and
//! the search for a certificate both run them, each on variables of its own.
//!
//! Each pair has a chord, a fixed way from one of its numbers to the other. The pair's line and its
//! chord form a closed curve, and every point between the cells is inside that curve or outside it.

mod gaps;
mod pairs;
mod spread;
mod witnesses;

pub use gaps::{Gap, Gaps};
pub use pairs::{Pairs, RIM, first_pairs, has, members, side};
pub use spread::{Edge, Spread};
pub use witnesses::Witnesses;
