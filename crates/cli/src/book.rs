//! `tokeru book`

use crate::console::Console;
use crate::failure::{Failure, shown};
use crate::files::{self, Draft};
use crate::flags::Running;
use crate::long::Progress;
use crate::sources;
use clap::Args;
use std::path::{Path, PathBuf};
use tokeru_core::{Message, Report, message};
use tokeru_render::FileType;
use tokeru_service::book::{Book, BookFiles, Plan, Step, Unmade};
use tokeru_service::input::BadPuzzle;

#[derive(Args)]
pub struct Arguments {
    /// The plan, in TOML. The files that it names are found from its folder
    plan: PathBuf,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The file for the puzzles' records [default: the PDF's name, with .jsonl]
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
    /// The seed, in place of the plan's
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Replace the files if they exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    running: Running,
}

/// The one name of a file, which need not exist yet.
fn resolved(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    })
}

impl Arguments {
    fn records(&self) -> PathBuf {
        let beside = || self.output.with_extension("jsonl");
        self.records.clone().unwrap_or_else(beside)
    }

    fn is_written(&self, path: &Path) -> bool {
        let outputs = [resolved(&self.output), resolved(&self.records())];
        path.exists() && outputs.contains(&resolved(path))
    }

    /// The bytes of a file that the plan names.
    fn open(&self, name: &str) -> Result<Vec<u8>, Message> {
        let path = self.plan.parent().unwrap_or(Path::new("")).join(name);
        if self.is_written(&path) {
            return Err(message!("book-replaces-input"));
        }
        files::read_whole(&path)
    }

    fn require_apart(&self) -> Result<(), Failure> {
        if FileType::of(&self.output) != Ok(FileType::Pdf) {
            return Err(Failure::of(&self.output, message!("book-not-pdf")));
        }
        if self.is_written(&self.plan) {
            return Err(Failure::of(&self.plan, message!("book-replaces-input")));
        }
        if resolved(&self.output).is_some_and(|path| Some(path) == resolved(&self.records())) {
            return Err(Failure::of(&self.output, message!("book-one-file")));
        }
        Ok(())
    }

    /// Says why there is no book, with the line of the plan.
    fn refuse(&self, text: &str, unmade: Unmade, console: &mut Console) -> Result<(), Failure> {
        let source = sources::name(self.plan.as_os_str());
        let bad = BadPuzzle::new(unmade.error, text, 1);
        console.note(unmade.status);
        // A plan has keys where the commands have flags.
        Message::without_flags(|| {
            console.point_at(&source, &bad);
            if self.running.json {
                console.print_record(&crate::batch::error_report(&source, &bad))?;
            }
            Ok(())
        })
    }

    fn announce(&self, book: Book, console: &mut Console) -> Result<(), Failure> {
        let source = sources::name(self.plan.as_os_str());
        for warning in &book.warnings {
            Message::without_flags(|| console.warn_once(&source, warning));
        }
        let keys = book.keys;
        if self.running.json {
            let names = BookFiles {
                file: self.output.display().to_string(),
                records: self.records().display().to_string(),
            };
            let report = Report::done("written", Message::default());
            return console.record(&names, &report.with(keys));
        }
        let written = message!(
            "book-written",
            path = shown(&self.output),
            pages = keys.pages,
            count = keys.count,
            records = shown(&self.records())
        );
        let proved = match keys.count - keys.proved_unique {
            0 => message!("book-all-unique"),
            solvable => message!("book-some-solvable", unique = keys.proved_unique, solvable),
        };
        console.print_line(written.and_line(proved))
    }
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let cancel = console.interruptible();
    arguments.require_apart()?;
    let text = sources::required_text(arguments.plan.as_os_str(), &cancel)?;
    let plan = match Plan::read(&text, &mut |name| arguments.open(name)) {
        Ok(plan) => plan.with_seed(arguments.seed),
        Err(error) => return arguments.refuse(&text, error.into(), console),
    };
    let pdf = Draft::new(&arguments.output, arguments.force)?;
    let records = Draft::new(&arguments.records(), arguments.force)?;

    let mut progress = Progress::start(message!("noun-puzzles"), Some(plan.puzzles()));
    let made = plan.make(&arguments.running.budget(&cancel), &mut |step| match step {
        Step::Set(pages) => progress = Progress::start(message!("noun-pages"), Some(pages as u64)),
        Step::Puzzle | Step::Page => progress.advance(true, console),
    });
    if cancel.is_cancelled() {
        let path = shown(&arguments.output);
        return Err(Failure::Stopped(message!("not-written", path)));
    }
    let book = match made {
        Ok(book) => book,
        Err(unmade) => return arguments.refuse(&text, unmade, console),
    };
    let lines = book.puzzles.iter().map(|puzzle| puzzle.write("jsonl"));
    records.finish(lines.collect::<Result<String, _>>()?.as_bytes())?;
    pdf.finish(&book.file)?;
    arguments.announce(book, console)
}
