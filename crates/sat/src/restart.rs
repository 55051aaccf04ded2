//! When to take back the decisions and choose again with what has been learned.

/// A policy of restarts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Restarts {
    /// When recent clauses span more levels than usual, as in Audemard and Simon's Glucose.
    ByGlue,
    /// After so many conflicts times the next term of Luby's sequence 1, 1, 2, 1, 1, 2, 4, ….
    Luby(u32),
}

#[derive(Default)]
pub(crate) struct Schedule {
    restarts: u64,
    conflicts: u64,
    conflicts_since_restart: u64,
    recent_glue: f64,
    usual_glue: f64,
}

impl Schedule {
    pub fn record(&mut self, glue: u32) {
        self.conflicts += 1;
        self.conflicts_since_restart += 1;
        let glue = f64::from(glue);
        self.recent_glue += (glue - self.recent_glue) / self.conflicts.min(32) as f64;
        self.usual_glue += (glue - self.usual_glue) / self.conflicts.min(4096) as f64;
    }

    /// Whether a restart is due. If so, it counts as made.
    pub fn take(&mut self, policy: Restarts) -> bool {
        let conflicts = self.conflicts_since_restart;
        let is_due = match policy {
            Restarts::ByGlue => conflicts >= 20 && self.recent_glue > 1.15 * self.usual_glue,
            Restarts::Luby(unit) => conflicts >= u64::from(unit.max(1)) * luby(self.restarts + 1),
        };
        if is_due {
            self.restarts += 1;
            self.conflicts_since_restart = 0;
        }
        is_due
    }
}

/// The term of Luby's sequence with this index, from 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
