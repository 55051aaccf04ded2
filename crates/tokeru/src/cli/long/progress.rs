//! The rate and the time left: a bar on a terminal, and plain lines in a log.

use crate::console::Console;
use indicatif::HumanDuration;
use std::io::IsTerminal;
use std::time::{Duration, Instant};

/// The time between two lines in a log starts at the first of these, and doubles up to the second.
const INTERVALS: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(300)];

pub struct Progress {
    noun: &'static str,
    total: Option<u64>,
    done: u64,
    /// The units that were worked out in this run. The rate leaves out those from a checkpoint.
    fresh: u64,
    start: Instant,
    shown: Instant,
    /// `None` on a terminal.
    interval: Option<Duration>,
}

impl Progress {
    pub fn start(noun: &'static str, total: Option<u64>, console: &mut Console) -> Self {
        console.start_progress_with(total, "{msg}");
        let (now, interval) = (
            Instant::now(),
            (!std::io::stderr().is_terminal()).then_some(INTERVALS[0]),
        );
        Self {
            noun,
            total,
            done: 0,
            fresh: 0,
            start: now,
            shown: now,
            interval,
        }
    }

    fn line(&self, elapsed: Duration) -> String {
        let Self { noun, done, .. } = self;
        let rate = self.fresh as f64 / elapsed.as_secs_f64();
        let left = self.total.and_then(|total| {
            Duration::try_from_secs_f64(total.saturating_sub(*done) as f64 / rate).ok()
        });
        let [of, left] = [
            self.total.map(|total| format!(" of {total}")),
            left.map(|left| format!(", {} left", HumanDuration(left))),
        ];
        let decimals = if rate < 10.0 { 3 } else { 0 };
        format!(
            "{done}{} {noun}, {rate:.decimals$} a second{}",
            of.unwrap_or_default(),
            left.unwrap_or_default()
        )
    }

    pub fn advance(&mut self, is_fresh: bool, console: &Console) {
        (self.done, self.fresh) = (self.done + 1, self.fresh + u64::from(is_fresh));
        if self.shown.elapsed() >= self.interval.unwrap_or(Duration::from_millis(100)) {
            let line = self.line(self.start.elapsed());
            (self.shown, self.interval) = (
                Instant::now(),
                self.interval.map(|interval| INTERVALS[1].min(2 * interval)),
            );
            if self.interval.is_some() {
                console.say(&line)
            } else {
                console.show_progress(self.done, line)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_units_do_not_count_for_the_rate() {
        let progress = Progress {
            done: 400,
            fresh: 100,
            ..Progress::start("units", Some(1000), &mut Console::new())
        };
        assert_eq!(
            progress.line(Duration::from_secs(5)),
            "400 of 1000 units, 20 a second, 30 seconds left"
        );
    }
}
