//! Standard output, standard error, the progress bar, Ctrl-C and the exit status.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;
use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use tokeru_service::input::BadPuzzle;
use tokeru_core::json::Record;
use tokeru_core::{Cancel, Report, Status};
use tokeru_render::terminal::{self, printable};

/// Why a command stopped early.
pub enum Failure {
    /// Something to tell the user.
    Message(String),
    /// A bad input without which the command cannot go on, and the name of its source.
    Input(String, Box<BadPuzzle>),
    /// The reader of standard output has gone, which is no error.
    PipeClosed,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Failure::Message(error.to_string())
    }
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Failure::Message(message.into())
    }

    /// A failure that concerns a file.
    pub fn of(path: &std::path::Path, error: impl std::fmt::Display) -> Self {
        Failure::Message(format!("{}: {error}", path.display()))
    }
}

pub struct Console {
    cancel: Cancel,
    status: Status,
    bar: Option<ProgressBar>,
    warned: HashSet<String>,
    coloured: bool,
    /// Whether a report for people has been printed, so that the next needs a blank line above it.
    has_reported: bool,
}

impl Console {
    pub fn new() -> Self {
        let coloured = AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        Self {
            cancel: Cancel::new(),
            status: Status::Done,
            bar: None,
            warned: HashSet::new(),
            coloured,
            has_reported: false,
        }
    }

    /// The switch that Ctrl-C throws from now on. A second Ctrl-C ends the program at once.
    pub fn interruptible(&self) -> Cancel {
        let cancel = self.cancel.clone();
        // This fails only if a handler is already set, or none can be. Ctrl-C then keeps its meaning.
        let _ = ctrlc::set_handler(move || {
            if cancel.is_cancelled() {
                std::process::exit(130)
            } else {
                cancel.cancel()
            }
        });
        self.cancel.clone()
    }

    /// Takes a result into account for the exit status.
    pub fn note(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn has_errors(&self) -> bool {
        self.status == Status::Error
    }

    /// Shows a progress bar, if standard error is a terminal.
    pub fn start_progress(&mut self, noun: &str, total: impl FnOnce() -> Option<u64>) {
        let total = io::stderr().is_terminal().then(total).flatten();
        let words = if total.is_some() {
            format!("{{pos}}/{{len}} {noun}, {{eta}} left")
        } else {
            format!("{{pos}} {noun} in {{elapsed}}")
        };
        self.start_progress_with(total, &words);
    }

    pub fn start_progress_with(&mut self, total: Option<u64>, words: &str) {
        if io::stderr().is_terminal() {
            let (bar, sign) = total.map_or_else(
                || (ProgressBar::no_length(), "{spinner}"),
                |total| (ProgressBar::new(total), "{wide_bar}"),
            );
            bar.set_style(
                ProgressStyle::with_template(&format!("{sign} {words}"))
                    .unwrap_or_else(|_| ProgressStyle::default_bar()),
            );
            self.bar = Some(bar);
        }
    }

    pub fn show_progress(&self, done: u64, message: String) {
        if let Some(bar) = &self.bar {
            bar.set_position(done);
            bar.set_message(message);
        }
    }

    pub fn advance(&self, steps: u64) {
        self.bar.iter().for_each(|bar| bar.inc(steps));
    }

    fn without_bar<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Writes to standard output as it is, and at once.
    pub fn print(&self, text: &str) -> Result<(), Failure> {
        let write = || io::stdout().lock().write_all(text.as_bytes());
        let written = if self.bar.is_some() && io::stdout().is_terminal() {
            self.without_bar(write)
        } else {
            write()
        };
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => Failure::new(format!("cannot write the output: {error}")),
        })
    }

    pub fn print_record(&self, record: Record) -> Result<(), Failure> {
        let mut line = serde_json::to_string(&Value::Object(record))?;
        line.push('\n');
        self.print(&line)
    }

    fn print_list(
        &self,
        before: &str,
        numbers: &[u32],
        separator: char,
        after: &str,
    ) -> Result<(), Failure> {
        let (mut text, mut digits) = (before.to_owned(), itoa::Buffer::new());
        for (index, &number) in numbers.iter().enumerate() {
            text.extend((index > 0).then_some(separator));
            text.push_str(digits.format(number));
            if text.len() > 1 << 16 {
                self.print(&text)?;
                text.clear();
            }
        }
        self.print(&(text + after))
    }

    /// Prints a report: as a record after the keys `names`, or for people under a heading.
    pub fn report(
        &mut self,
        json: bool,
        mut names: Record,
        heading: &str,
        mut report: Report,
    ) -> Result<(), Failure> {
        self.note(report.status);
        if json {
            names.append(&mut report.fields);
            let Some(list) = report.long_list else {
                return self.print_record(names);
            };
            let record = Value::Object(names).to_string();
            return self.print_list(
                &format!("{},\"solution\":[", &record[..record.len() - 1]),
                &list,
                ',',
                "]}\n",
            );
        }
        let gap = if std::mem::replace(&mut self.has_reported, true) {
            "\n"
        } else {
            ""
        };
        let scenes: Vec<String> = report
            .scenes
            .iter()
            .filter(|scene| !scene.shapes.is_empty())
            .map(terminal::draw)
            .collect();
        let lines: String = report
            .text
            .trim_end()
            .lines()
            .map(|line| printable(line) + "\n")
            .collect();
        let text = format!("{gap}{}\n{}{lines}", printable(heading), scenes.join("\n"));
        let text = if self.coloured {
            text
        } else {
            anstream::adapter::strip_str(&text).to_string()
        };
        report.long_list.map_or_else(
            || self.print(&text),
            |list| self.print_list(&text, &list, ' ', "\n"),
        )
    }

    /// Writes a line to standard error.
    pub fn say(&self, message: &str) {
        self.without_bar(|| _ = writeln!(anstream::stderr(), "{}", printable(message)));
    }

    /// Gives a warning, unless it has been given.
    pub fn warn(&mut self, source: &str, warning: &str) {
        if self.warned.len() < 1000 && self.warned.insert(warning.to_owned()) {
            self.say(&format!("warning: {source}: {warning}"));
        }
    }

    /// Reports a bad input, with the line at fault.
    pub fn complain(&mut self, source: &str, bad: &BadPuzzle) {
        self.note(Status::Error);
        let title = Level::ERROR.primary_title(format!("{source}: {}", bad.error));
        let (Some(place), Some(line)) = (bad.error.place(), &bad.line) else {
            return self.say(&format!("error: {source}: {}", bad.error));
        };
        // A link may be very long; only the part around the fault is shown.
        let skipped = (place.column - 1).saturating_sub(60);
        let shown = printable(&line.chars().skip(skipped).take(100).collect::<String>()) + " ";
        let (start, c) = shown
            .char_indices()
            .nth(place.column - 1 - skipped)
            .unwrap_or((shown.len() - 1, ' '));
        let snippet = Snippet::source(&shown).line_start(place.line);
        let group = title
            .element(snippet.annotation(AnnotationKind::Primary.span(start..start + c.len_utf8())));
        self.without_bar(|| {
            _ = writeln!(
                anstream::stderr(),
                "{}",
                Renderer::styled().render(&[group])
            )
        });
    }

    /// Ends the run, and returns how it went.
    pub fn finish(mut self, result: Result<(), Failure>) -> Status {
        self.bar
            .take()
            .iter()
            .for_each(ProgressBar::finish_and_clear);
        match result {
            Ok(()) if self.cancel.is_cancelled() => {
                self.say("interrupted: the results so far are complete");
                self.note(Status::Undecided);
            }
            Ok(()) | Err(Failure::PipeClosed) => {}
            Err(Failure::Input(source, bad)) => self.complain(&source, &bad),
            Err(Failure::Message(message)) => {
                self.say(&format!("error: {message}"));
                self.note(Status::Error);
            }
        }
        self.status
    }
}
