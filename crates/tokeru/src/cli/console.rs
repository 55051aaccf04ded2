//! Standard output, standard error, the progress bar, Ctrl-C and the exit status.

use crate::failure::{Failure, about};
use crate::language;
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::collections::HashSet;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use tokeru_core::{Answer, Cancel, Message, Report, Scene, Status, message};
use tokeru_render::terminal::{self, printable};
use tokeru_service::AnyPuzzle;
use tokeru_service::input::BadPuzzle;

/// The most warnings that are given, since each is remembered.
const MOST_WARNINGS: usize = 1000;

/// A result record: the keys that say what it is about, and then the report's.
#[derive(Serialize)]
struct Named<'a, N> {
    #[serde(flatten)]
    names: &'a N,
    #[serde(flatten)]
    report: &'a Report,
}

/// Rows of messages as aligned text.
pub fn table(rows: &[Vec<Message>]) -> String {
    let texts = |row: &Vec<Message>| Vec::from_iter(row.iter().map(language::text));
    terminal::table(&Vec::from_iter(rows.iter().map(texts)))
}

/// A scene as terminal text, with colours.
pub fn drawn(mut scene: Scene) -> String {
    scene.translate(language::current());
    terminal::draw(&scene)
}

/// Writes numbers with spaces between them, as one line.
fn write_numbers(output: &mut impl Write, numbers: &[u32]) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            output.write_all(b" ")?;
        }
        output.write_all(digits.format(number).as_bytes())?;
    }
    output.write_all(b"\n")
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
        Self {
            cancel: Cancel::new(),
            status: Status::Done,
            bar: None,
            warned: HashSet::new(),
            coloured: AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            has_reported: false,
        }
    }

    /// The switch that Ctrl-C throws from now on. A second Ctrl-C ends the program at once.
    pub fn interruptible(&self) -> Cancel {
        let cancel = self.cancel.clone();
        // This fails only if a handler is already set, or none can be. Ctrl-C then keeps its
        // meaning.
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
    pub fn start_progress(&mut self, noun: Message, total: impl FnOnce() -> Option<u64>) {
        if !io::stderr().is_terminal() {
            return;
        }
        // The bar fills in the words that stand in braces.
        let done = "{pos}";
        let total = total();
        let words = match total {
            Some(_) => message!(
                "bar-with-total",
                done,
                total = "{len}",
                noun,
                left = "{eta}"
            ),
            None => message!("bar-without-total", done, noun, time = "{elapsed}"),
        };
        self.start_progress_with(total, &language::text(words));
    }

    pub fn start_progress_with(&mut self, total: Option<u64>, words: &str) {
        if !io::stderr().is_terminal() {
            return;
        }
        let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
        let sign = if total.is_some() {
            "{wide_bar}"
        } else {
            "{spinner}"
        };
        let style = ProgressStyle::with_template(&format!("{sign} {words}"));
        self.bar = Some(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())));
    }

    pub fn show_progress(&self, done: u64, line: Message) {
        if let Some(bar) = &self.bar {
            bar.set_position(done);
            bar.set_message(language::text(line));
        }
    }

    pub fn advance(&self, steps: u64) {
        if let Some(bar) = &self.bar {
            bar.inc(steps);
        }
    }

    fn without_bar<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Lets `write` write to standard output in small pieces, and then sends it all at once.
    fn stream(
        &self,
        write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let print = || {
            let mut output = BufWriter::with_capacity(1 << 15, io::stdout().lock());
            write(&mut output)?;
            output.flush()
        };
        let written = if self.bar.is_some() && io::stdout().is_terminal() {
            self.without_bar(print)
        } else {
            print()
        };
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => message!("cannot-write-output", cause = error.to_string()).into(),
        })
    }

    /// Writes to standard output as it is, and at once.
    pub fn print(&self, text: &str) -> Result<(), Failure> {
        self.stream(|output| output.write_all(text.as_bytes()))
    }

    /// Writes a message to standard output, on a line of its own.
    pub fn print_line(&self, message: Message) -> Result<(), Failure> {
        self.print(&(language::text(message) + "\n"))
    }

    /// Writes one line of JSON.
    pub fn print_record(&self, record: &impl Serialize) -> Result<(), Failure> {
        self.stream(|output| {
            language::current().serialising(|| serde_json::to_writer(&mut *output, record))?;
            output.write_all(b"\n")
        })
    }

    /// Prints a report as a record, after the keys of `names`.
    pub fn record(&mut self, names: &impl Serialize, report: &Report) -> Result<(), Failure> {
        self.note(report.status);
        self.print_record(&Named { names, report })
    }

    /// Prints a report for people, under a heading.
    pub fn describe(&mut self, heading: Message, report: Report) -> Result<(), Failure> {
        self.note(report.status);
        let mut text = String::new();
        if self.has_reported {
            text.push('\n');
        }
        self.has_reported = true;
        text += &printable(&language::text(heading));
        text.push('\n');
        let scenes = report
            .scenes
            .into_iter()
            .filter(|scene| !scene.shapes.is_empty());
        text += &Vec::from_iter(scenes.map(drawn)).join("\n");
        for line in language::text(report.text).trim_end().lines() {
            text += &printable(line);
            text.push('\n');
        }
        if !self.coloured {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        self.stream(|output| {
            output.write_all(text.as_bytes())?;
            match report.solution.filter(Answer::is_long) {
                Some(Answer::Columns(columns)) => write_numbers(output, &columns),
                Some(solution) => writeln!(output, "{solution}"),
                None => Ok(()),
            }
        })
    }

    /// Prints a report as a record if `json`, and else for people.
    pub fn report(
        &mut self,
        json: bool,
        names: &impl Serialize,
        heading: Message,
        report: Report,
    ) -> Result<(), Failure> {
        if json {
            self.record(names, &report)
        } else {
            self.describe(heading, report)
        }
    }

    /// Writes a line to standard error. There is nowhere to report that this failed.
    pub fn say(&self, message: Message) {
        let line = printable(&language::text(message));
        self.without_bar(|| _ = writeln!(anstream::stderr(), "{line}"));
    }

    /// Tells of an error. The caller decides what it does to the exit status.
    pub fn say_error(&self, problem: Message) {
        self.say(message!("error", problem));
    }

    pub fn warn(&self, subject: &Message, problem: &Message) {
        self.say(message!("warning", problem = about(subject, problem)));
    }

    /// Gives a warning, unless it has been given about anything.
    pub fn warn_once(&mut self, subject: &Message, problem: &Message) {
        if self.warned.len() < MOST_WARNINGS && self.warned.insert(language::text(problem)) {
            self.warn(subject, problem);
        }
    }

    /// Gives the warnings of a puzzle's reader.
    pub fn warn_of(&mut self, source: &Message, puzzle: &AnyPuzzle) {
        for warning in puzzle.label().warning_messages() {
            self.warn_once(source, warning);
        }
    }

    /// Reports a bad input, with the line at fault.
    pub fn complain(&mut self, source: &Message, bad: &BadPuzzle) {
        self.note(Status::Error);
        let problem = about(source, &bad.error);
        let (Some(place), Some(line)) = (bad.error.place(), &bad.line) else {
            return self.say_error(problem);
        };
        // A link may be very long; only the part around the fault is shown.
        let skipped = (place.column - 1).saturating_sub(60);
        let shown = printable(&String::from_iter(line.chars().skip(skipped).take(100))) + " ";
        let faulty = shown.char_indices().nth(place.column - 1 - skipped);
        let (start, character) = faulty.unwrap_or((shown.len() - 1, ' '));
        let snippet = Snippet::source(&shown)
            .line_start(place.line)
            .annotation(AnnotationKind::Primary.span(start..start + character.len_utf8()));
        let group = Level::ERROR
            .with_name(language::text(message!("error-label")))
            .primary_title(language::text(problem))
            .element(snippet);
        let text = Renderer::styled().render(&[group]);
        self.without_bar(|| _ = writeln!(anstream::stderr(), "{text}"));
    }

    /// Ends the run, and returns how it went.
    pub fn finish(mut self, result: Result<(), Failure>) -> Status {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
        match result {
            Ok(()) if self.cancel.is_cancelled() => {
                self.say(message!("interrupted"));
                self.note(Status::Undecided);
            }
            Ok(()) | Err(Failure::PipeClosed) => {}
            Err(Failure::Input(source, bad)) => self.complain(&source, &bad),
            Err(Failure::Message(problem)) => {
                self.say_error(problem);
                self.note(Status::Error);
            }
        }
        self.status
    }
}
