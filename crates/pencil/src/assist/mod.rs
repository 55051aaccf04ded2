//! Help for a setter: what a draft forces, where it is open, which clues it does not need, and how
//! to give it just one solution.

mod backbone;
mod buttons;
mod conflict;
mod edits;
mod repair;
mod report;
mod spare;

pub(crate) use backbone::{forced, open_places};
pub(crate) use buttons::{buttons, press};
pub(crate) use report::{AssistKeys, assist};
