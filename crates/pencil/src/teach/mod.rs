//! Solving as a person does, one deduction at a time.
//!
//! A genre's plain model cites a rule for each constraint. Propagation on it gives each literal a
//! cause, and the causes between a literal and the marks already made are a step. Where propagation
//! stops, each open mark is supposed in turn, and the shortest way to a contradiction is a step.

mod audit;
mod deduction;
mod facts;
mod obvious;
mod reasoner;
mod teacher;
mod verbs;
mod words;

pub(crate) use audit::audit;
pub(crate) use reasoner::open_places;
pub(crate) use verbs::{GradeKeys, StepKeys, assess, explain, follow, grade, hint, taught};
