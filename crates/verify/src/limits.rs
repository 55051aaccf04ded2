//! The limits on time and memory. The verifier has no clock, so it asks its caller.

use crate::Refusal;
use std::rc::Rc;

/// Decides whether the work may go on.
#[derive(Clone)]
pub struct Limits(Rc<dyn Fn(usize) -> bool>);

impl Limits {
    /// `allows` is asked often, with about the bytes that the verifier holds or is about to hold.
    pub fn new(allows: impl Fn(usize) -> bool + 'static) -> Self {
        Self(Rc::new(allows))
    }

    /// No limits.
    pub fn none() -> Self {
        Self::new(|_| true)
    }

    /// Fails if the time is up, or if so many bytes in all are too many.
    pub fn hold(&self, bytes: usize) -> Result<(), Refusal> {
        if self.0(bytes) {
            Ok(())
        } else {
            Err(Refusal::Stopped)
        }
    }
}
