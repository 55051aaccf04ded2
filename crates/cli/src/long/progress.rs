//! The rate and the time left: a bar on a terminal, and plain lines in a log.

use crate::console::Console;
use crate::status_line;
use std::io::IsTerminal;
use std::time::{Duration, Instant};
use tokeru_core::{Message, message};

/// The time between two lines in a log starts at the first of these, and doubles up to the second.
const FIRST_INTERVAL: Duration = Duration::from_secs(5);
const LONGEST_INTERVAL: Duration = Duration::from_secs(300);
const BAR_INTERVAL: Duration = Duration::from_millis(100);

pub struct Progress {
    noun: Message,
    total: Option<u64>,
    done: u64,
    /// The units that were worked out in this run. The rate leaves out those from a checkpoint.
    fresh: u64,
    start: Instant,
    shown: Instant,
    /// `None` on a terminal.
    interval: Option<Duration>,
}

/// A time in the largest unit of which it has about two or more.
fn roughly(time: Duration) -> Message {
    let rounded = |unit: u64| time.as_secs().saturating_add(unit / 2) / unit;
    match time.as_secs() {
        ..90 => message!("seconds", count = rounded(1)),
        90..5400 => message!("minutes", count = rounded(60)),
        5400..129_600 => message!("hours", count = rounded(3600)),
        _ => message!("days", count = rounded(86_400)),
    }
}

impl Progress {
    pub fn start(noun: Message, total: Option<u64>) -> Self {
        status_line::count(noun.clone(), || total);
        let now = Instant::now();
        let is_log = !std::io::stderr().is_terminal();
        Self {
            noun,
            total,
            done: 0,
            fresh: 0,
            start: now,
            shown: now,
            interval: is_log.then_some(FIRST_INTERVAL),
        }
    }

    fn line(&self, elapsed: Duration) -> Message {
        let done = self.done;
        let noun = &self.noun;
        let per_second = self.fresh as f64 / elapsed.as_secs_f64();
        let decimals = if per_second < 10.0 { 3 } else { 0 };
        let rate = format!("{per_second:.decimals$}");
        let Some(total) = self.total else {
            return message!("progress", done, noun, rate);
        };
        let line = message!("progress-of", done, total, noun, rate);
        match Duration::try_from_secs_f64(total.saturating_sub(done) as f64 / per_second) {
            Ok(left) => message!("progress-with-time", line, left = roughly(left)),
            Err(_) => line,
        }
    }

    pub fn advance(&mut self, is_fresh: bool, console: &Console) {
        self.done += 1;
        status_line::advance(1);
        self.fresh += u64::from(is_fresh);
        if self.shown.elapsed() < self.interval.unwrap_or(BAR_INTERVAL) {
            return;
        }
        self.shown = Instant::now();
        let line = self.line(self.start.elapsed());
        match &mut self.interval {
            Some(interval) => {
                *interval = LONGEST_INTERVAL.min(2 * *interval);
                console.say(line);
            }
            None => status_line::describe(line),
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
            ..Progress::start(message!("noun-units"), Some(1000))
        };
        assert_eq!(
            progress.line(Duration::from_secs(5)).to_string(),
            "400 of 1000 units, 20 a second, 30 seconds left"
        );
    }
}
