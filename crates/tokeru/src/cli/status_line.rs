//! What a terminal shows while a command works: how far it is, and how to limit it.
//!
//! A thread of its own draws it, so even one long search shows signs of life. It belongs to the
//! process, since the cache of tables reports from places that no argument reaches.

use crate::language;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tokeru_core::{Message, message};

/// A command that ends sooner shows nothing.
const DELAY: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_millis(125);

static SCREEN: LazyLock<Mutex<Screen>> = LazyLock::new(Mutex::default);
static DONE: AtomicU64 = AtomicU64::new(0);

#[derive(Default)]
struct Screen {
    /// The lines that are on the terminal now.
    shown: Option<ProgressBar>,
    ticks: usize,
    /// What is counted, and how many there are.
    noun: Option<Message>,
    total: Option<u64>,
    /// A command's own words for its progress.
    words: Option<Message>,
    /// The table that is being built, and its percentage.
    table: Option<(String, u64)>,
    /// Whether a person is typing, or output has left a line unfinished.
    is_typed_on: bool,
    is_in_line: bool,
    has_ended: bool,
    /// When output was last written, and until when the terminal is left to its reader.
    printed: Option<Instant>,
    paused_until: Option<Instant>,
}

fn screen() -> MutexGuard<'static, Screen> {
    SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Screen {
    fn clear(&mut self) {
        if let Some(shown) = self.shown.take() {
            shown.finish_and_clear();
        }
    }

    fn end(&mut self) {
        self.has_ended = true;
        self.clear();
    }

    fn progress(&self, done: u64, elapsed: Duration) -> Message {
        let time = format!("{:#}", HumanDuration(elapsed));
        match (&self.words, &self.noun, self.total) {
            (Some(words), ..) => words.clone(),
            (None, Some(noun), Some(total)) if (1..total).contains(&done) => {
                let left = elapsed.mul_f64((total - done) as f64 / done as f64);
                let left = format!("{:#}", HumanDuration(left));
                message!("bar-with-total", done, total, noun, left)
            }
            (None, Some(noun), None) if done > 0 => message!("bar-without-total", done, noun, time),
            _ => message!("working", time),
        }
    }

    fn draw(&mut self, elapsed: Duration, advice: &Message) {
        let done = DONE.load(Relaxed);
        let (words, share) = match &self.table {
            Some((name, percent)) => (message!("building", name), Some((*percent, 100))),
            None => {
                let total = self.total.filter(|&total| (1..total).contains(&done));
                (self.progress(done, elapsed), total.map(|all| (done, all)))
            }
        };
        let advice = match self.table {
            Some(_) => message!("advice-for-tables"),
            None => advice.clone(),
        };
        self.ticks += 1;
        let spinner = ['|', '/', '-', '\\'][self.ticks % 4];
        let template = match share {
            Some(_) => "{prefix} {wide_bar} {percent}%\n{wide_msg}",
            None => "{prefix}\n{wide_msg}",
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let (position, length) = share.unwrap_or((0, 1));
        let shown = self.shown.get_or_insert_with(ProgressBar::no_length);
        let updated = shown
            .clone()
            .with_style(style)
            .with_prefix(format!("{spinner} {}", language::text(words)))
            .with_message(language::text(advice))
            .with_position(position);
        updated.set_length(length);
    }
}

/// Starts the clock, if standard error is a terminal. `advice` says how to limit the work.
pub fn start(advice: impl FnOnce() -> Message + Send + 'static) {
    if !io::stderr().is_terminal() {
        return;
    }
    let start = Instant::now();
    std::thread::spawn(move || {
        std::thread::sleep(DELAY);
        let advice = advice();
        loop {
            let mut screen = screen();
            if screen.has_ended {
                return;
            }
            let is_paused = screen.paused_until.is_some_and(|end| Instant::now() < end);
            if !screen.is_typed_on && !screen.is_in_line && !is_paused {
                screen.draw(start.elapsed(), &advice);
            }
            drop(screen);
            std::thread::sleep(INTERVAL);
        }
    });
}

/// Starts to count. `total` is called only if it can be shown.
pub fn count(noun: Message, total: impl FnOnce() -> Option<u64>) {
    let total = io::stderr().is_terminal().then(total).flatten();
    let mut screen = screen();
    screen.noun = Some(noun);
    screen.total = total;
    screen.words = None;
    DONE.store(0, Relaxed);
}

pub fn advance(steps: u64) {
    DONE.fetch_add(steps, Relaxed);
}

/// Replaces the count by a command's own words.
pub fn describe(words: Message) {
    screen().words = Some(words);
}

pub fn show_table(name: &str, done: u64, total: u64) {
    let percent = || (100.0 * done as f64 / total as f64) as u64;
    screen().table = (done < total).then(|| (name.to_owned(), percent()));
}

/// Keeps off the terminal while a person types on it.
pub fn set_typing(is_typed_on: bool) {
    let mut screen = screen();
    screen.is_typed_on = is_typed_on;
    screen.clear();
}

/// Says whether the terminal's cursor stands in a line of output, which drawing would erase.
pub fn set_in_line(is_in_line: bool) {
    screen().is_in_line = is_in_line;
}

/// Draws nothing during `print`, which may wait for a pager. It first makes room if `is_seen`.
pub fn aside<T>(is_seen: bool, print: impl FnOnce() -> T) -> T {
    let mut screen = screen();
    let is_after_silence = screen.printed.is_none_or(|last| last.elapsed() > DELAY);
    if is_seen {
        screen.clear();
    } else if is_after_silence {
        // The reader of a pipe may show a result on the same terminal.
        screen.clear();
        screen.paused_until = Some(Instant::now() + 2 * INTERVAL);
    }
    screen.printed = Some(Instant::now());
    print()
}

pub fn end() {
    screen().end();
}

/// Ends it without waiting for output that may never be taken.
pub fn end_unless_busy() {
    if let Ok(mut screen) = SCREEN.try_lock() {
        screen.end();
    }
}

/// How to limit the work of the subcommand that `path` names.
pub fn advice(mut command: &clap::Command, path: &[String]) -> Message {
    for name in path {
        command = command.find_subcommand(name).unwrap_or(command);
    }
    let limits = ["time-limit", "count", "deals", "games", "rounds", "runs"];
    let own = Vec::from_iter(command.get_arguments().filter_map(clap::Arg::get_long));
    let flags = limits.iter().filter(|flag| own.contains(flag));
    let flags = Vec::from_iter(flags.map(|flag| format!("--{flag}")));
    if flags.is_empty() {
        return message!("advice-to-stop");
    }
    let flags = Message::join(flags, message!("or"));
    message!("advice-to-limit", flags)
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    #[test]
    fn one_long_puzzle_shows_its_time_and_a_batch_what_is_left() {
        let mut screen = Screen {
            noun: Some(message!("noun-puzzles")),
            total: Some(1),
            ..Screen::default()
        };
        let elapsed = Duration::from_secs(5);
        assert_eq!(screen.progress(0, elapsed).to_string(), "working for 5s");
        screen.total = Some(30);
        let words = screen.progress(10, elapsed).to_string();
        assert_eq!(words, "10/30 puzzles, 10s left");
    }

    #[test]
    fn the_advice_names_the_flags_of_its_command() {
        for (path, flag) in [
            ("solve", "--time-limit"),
            ("render", "--time-limit"),
            ("generate", "--count"),
            ("sliding census", "--time-limit"),
            ("puyo match", "--games"),
            ("puyo tune", "--rounds"),
        ] {
            let path = Vec::from_iter(path.split(' ').map(str::to_owned));
            let advice = advice(&crate::args::Cli::command(), &path).to_string();
            assert!(advice.contains(flag), "{advice}");
        }
    }
}
