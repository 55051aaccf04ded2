//! What surveys ask and what they report. A shell may run their units as a long job.

#[cfg(feature = "tokeru-klondike")]
pub mod klondike;
#[cfg(feature = "tokeru-sliding")]
pub mod sliding;
