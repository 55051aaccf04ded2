//! Help for a setter: what a draft forces, where it is open, which clues it does not need, and how
//! to give it just one solution.

mod backbone;
mod conflict;
mod edits;
mod repair;
mod report;

pub(crate) use report::{AssistKeys, assist};
