//! What a request may spend, in the server and in the static studio alike.

use std::time::Duration;
use tokeru_core::Budget;

/// Whatever asks for more time than this counts as a search.
const MOMENT: Duration = Duration::from_millis(500);

/// The limits of one request.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// Whether it waits with the searches, and not with the gestures.
    pub is_slow: bool,
    /// When it is cancelled. A budget starts afresh for each search and stands still while tables
    /// are built, so the whole has its own limit.
    pub cutoff: Duration,
    time: Duration,
    memory: usize,
}

impl Allowance {
    pub(super) fn new(searches: bool, asked: Option<Duration>) -> Self {
        let is_slow = asked.map_or(searches, |asked| asked > MOMENT);
        let longest = Duration::from_secs(if is_slow { 10 } else { 1 });
        Self {
            is_slow,
            cutoff: 3 * longest,
            time: asked.map_or(longest, |asked| asked.min(longest)),
            memory: if is_slow { 256 << 20 } else { 32 << 20 },
        }
    }

    /// A budget with its time and memory.
    pub fn apply(self, budget: Budget) -> Budget {
        budget.with_time(self.time).with_memory(self.memory)
    }
}
