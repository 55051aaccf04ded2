//! Standard output, standard error and the exit status.

use crate::failure::{Failure, about};
use crate::{controls, language, signals, status_line};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstream::AutoStream;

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
pub struct Named<'a, N> {
    #[serde(flatten)]
    pub names: &'a N,
    #[serde(flatten)]
    pub report: &'a Report,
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

/// Writes numbers with a separator between them.
fn write_numbers(output: &mut impl Write, numbers: &[u32], separator: u8) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            output.write_all(&[separator])?;
        }
        output.write_all(digits.format(number).as_bytes())?;
    }
    Ok(())
}

pub struct Console {
    status: Status,
    warned: HashSet<String>,
    coloured: bool,
    is_seen: bool,
    /// Whether a report for people has been printed, so that the next needs a blank line above it.
    has_reported: bool,
}

impl Console {
    pub fn new() -> Self {
        Self {
            status: Status::Done,
            warned: HashSet::new(),
            coloured: AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            is_seen: io::stdout().is_terminal(),
            has_reported: false,
        }
    }

    /// The switch that Ctrl-C throws from now on. A second Ctrl-C ends the program at once.
    pub fn interruptible(&self) -> Cancel {
        signals::switch()
    }

    /// Whether standard output is a terminal.
    pub fn is_seen(&self) -> bool {
        self.is_seen
    }

    /// Takes a result into account for the exit status.
    pub fn note(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn has_errors(&self) -> bool {
        self.status == Status::Error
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
        let written = status_line::aside(self.is_seen, print);
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => message!("cannot-write-output", cause = error.to_string()).into(),
        })
    }

    /// Writes to standard output at once. Only a terminal does not get the text as it is.
    pub fn print(&self, text: &str) -> Result<(), Failure> {
        if self.is_seen {
            return self.print_prepared(controls::replaced(text).as_bytes());
        }
        self.print_prepared(text.as_bytes())
    }

    /// Writes lines of JSON.
    pub fn print_json(&self, json: &str) -> Result<(), Failure> {
        self.print_prepared(controls::escaped(json).as_bytes())
    }

    /// Writes bytes whose only control characters are our own.
    pub fn print_prepared(&self, bytes: &[u8]) -> Result<(), Failure> {
        self.stream(|output| output.write_all(bytes))
    }

    /// Writes a long solution as JSON, piece by piece.
    pub fn print_long(&self, solution: &Answer) -> Result<(), Failure> {
        self.stream(|output| {
            let Answer::Columns(columns) = solution else {
                return controls::write_json(output, solution);
            };
            output.write_all(b"[")?;
            write_numbers(output, columns, b',')?;
            output.write_all(b"]")
        })
    }

    /// Writes a message to standard output, on a line of its own.
    pub fn print_line(&self, message: Message) -> Result<(), Failure> {
        self.print(&(language::text(message) + "\n"))
    }

    /// Writes one line of JSON.
    pub fn print_record(&self, record: &impl Serialize) -> Result<(), Failure> {
        self.stream(|output| {
            controls::write_json(&mut *output, record)?;
            output.write_all(b"\n")
        })
    }

    /// Prints a report as a record, after the keys of `names`.
    pub fn record(&mut self, names: &impl Serialize, report: &Report) -> Result<(), Failure> {
        self.note(report.status);
        self.print_record(&Named { names, report })
    }

    /// The first line of a report for people, below a blank one unless it is the first report.
    pub fn heading(&mut self, heading: Message) -> String {
        let gap = if self.has_reported { "\n" } else { "" };
        self.has_reported = true;
        format!("{gap}{}\n", printable(&language::text(heading)))
    }

    /// A scene as text, with colours if standard output takes them.
    pub fn drawn(&self, scene: Scene) -> String {
        let text = drawn(scene);
        if self.coloured {
            return text;
        }
        anstream::adapter::strip_str(&text).to_string()
    }

    /// What stands below a heading.
    pub fn body(&self, scenes: Vec<Scene>, words: Message) -> String {
        let scenes = scenes.into_iter().filter(|scene| !scene.shapes.is_empty());
        let mut text = Vec::from_iter(scenes.map(|scene| self.drawn(scene))).join("\n");
        for line in language::text(words).trim_end().lines() {
            text += &printable(line);
            text.push('\n');
        }
        text
    }

    /// Prints a report for people, under a heading.
    pub fn describe(&mut self, heading: Message, report: Report) -> Result<(), Failure> {
        self.note(report.status);
        let text = self.heading(heading) + &self.body(report.scenes, report.text);
        self.stream(|output| {
            output.write_all(text.as_bytes())?;
            match report.solution.filter(Answer::is_long) {
                Some(Answer::Columns(columns)) => {
                    write_numbers(output, &columns, b' ')?;
                    writeln!(output)
                }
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
        status_line::aside(true, || _ = writeln!(anstream::stderr(), "{line}"));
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
        self.point_at(source, bad);
    }

    /// Shows an error with its line. The caller decides what it does to the exit status.
    pub fn point_at(&self, source: &Message, bad: &BadPuzzle) {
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
            .primary_title(printable(&language::text(problem)))
            .element(snippet);
        let text = Renderer::styled().render(&[group]);
        status_line::aside(true, || _ = writeln!(anstream::stderr(), "{text}"));
    }

    /// Ends the run, and returns how it went.
    pub fn finish(mut self, result: Result<(), Failure>) -> Status {
        status_line::end();
        match result {
            Ok(()) if signals::is_interrupted() => {
                self.say(message!("interrupted"));
                self.note(Status::Undecided);
            }
            Ok(()) | Err(Failure::PipeClosed) => {}
            Err(Failure::Input(source, bad)) => self.complain(&source, &bad),
            Err(Failure::Stopped(problem)) => {
                self.say(problem);
                self.note(Status::Undecided);
            }
            Err(Failure::Message(problem)) => {
                self.say_error(problem);
                self.note(Status::Error);
            }
        }
        self.status
    }
}
