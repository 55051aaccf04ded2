//! What a terminal shows while a command works: how far it is, and how to limit it.
//!
//! A thread of its own draws it, so even one long search shows signs of life. It belongs to the
//! process, since the cache of tables reports from places that no argument reaches.

use crate::language;
use anstream::AutoStream;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tokeru_core::{Message, message};

/// A command that ends sooner shows nothing.
const DELAY: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_millis(125);

// The cursor rests at the start of the first line, so the echo of Ctrl-C cannot move the lines.
const ERASE: &str = "\r\x1b[J";
const BACK_UP: &str = "\x1b[A\r";
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";

static SCREEN: LazyLock<Mutex<Screen>> = LazyLock::new(Mutex::default);
static DONE: AtomicU64 = AtomicU64::new(0);

#[derive(Default)]
struct Screen {
    is_shown: bool,
    ticks: usize,
    /// What is counted, and how many there are.
    noun: Option<Message>,
    total: Option<u64>,
    /// A command's own words for its progress.
    words: Option<Message>,
    /// What the search of a lone puzzle has last said of itself.
    news: Option<Message>,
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

fn send(text: &str) {
    _ = AutoStream::always(io::stderr()).write_all(text.as_bytes());
}

/// A time in the largest unit of which it has two or more.
fn roughly(time: Duration) -> String {
    match time.as_secs() {
        seconds @ 172_800.. => format!("{}d", seconds / 86_400),
        seconds @ 7_200.. => format!("{}h", seconds / 3_600),
        seconds @ 120.. => format!("{}m", seconds / 60),
        seconds => format!("{seconds}s"),
    }
}

fn bar(done: u64, total: u64) -> String {
    let share = done as f64 / total as f64;
    let filled = "█".repeat((10.0 * share) as usize);
    format!("{filled:░<10} {:.0}% ", (100.0 * share).floor())
}

impl Screen {
    fn clear(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            send(ERASE);
        }
    }

    fn end(&mut self) {
        self.has_ended = true;
        self.clear();
    }

    fn progress(&self, done: u64, elapsed: Duration) -> Message {
        let time = roughly(elapsed);
        match (&self.words, &self.noun, self.total) {
            (Some(words), ..) => words.clone(),
            (None, Some(noun), Some(total)) if (1..total).contains(&done) => {
                let left = elapsed.mul_f64((total - done) as f64 / done as f64);
                let left = roughly(left);
                message!("bar-with-total", done, total, noun, left)
            }
            (None, Some(noun), None) if done > 0 => message!("bar-without-total", done, noun, time),
            _ => match &self.news {
                Some(news) if self.total == Some(1) => message!("working-with-news", time, news),
                _ => message!("working", time),
            },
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
        let bar = share.map_or_else(String::new, |(done, total)| bar(done, total));
        let words = language::text(words);
        let lines = format!("{spinner} {bar}{words}\n{}", language::text(advice));
        send(&[ERASE, WRAP_OFF, &lines, WRAP_ON, BACK_UP].concat());
        self.is_shown = true;
    }
}

/// Starts the clock, if standard error is a terminal. `advice` says how to limit the work.
pub fn start(advice: impl FnOnce() -> Message + Send + 'static) {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !io::stderr().is_terminal() {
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

/// Takes a search's own words for its progress. The search never waits for the terminal.
pub fn hear(news: Message) {
    if let Ok(mut screen) = SCREEN.try_lock() {
        screen.news = Some(news);
    }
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
        screen.news = Some("3 boxes are home".into());
        let words = screen.progress(0, elapsed).to_string();
        assert_eq!(words, "working for 5s; 3 boxes are home");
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
