//! `tokeru render`

use crate::batch;
use crate::console::{Console, Failure};
use crate::files::PictureDraft;
use crate::flags::Inputs;
use clap::Args;
use std::path::PathBuf;
use tokeru_service::pictures::prepare;
use tokeru_render::book::{Book, Length, Paper, sheet};
use tokeru_render::{FileType, Fonts, export};

#[derive(Args)]
pub struct Arguments {
    /// The file to write: .svg or .png for one sheet, .pdf for a book
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Draw the solutions into an SVG or PNG
    #[arg(long)]
    solution: bool,
    /// A font file for characters that the built-in font lacks, such as Japanese; may be repeated
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    book: Design,
}

#[derive(Args)]
#[command(next_help_heading = "PDF books")]
struct Design {
    /// The book's title, for a title page and the running head
    #[arg(long)]
    title: Option<String>,
    /// a4, a5, b5, b6, letter, or a trim size such as 6x9in or 150x200mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,
    /// The margin on every side
    #[arg(long, value_name = "LENGTH", default_value = "15mm")]
    margin: Length,
    /// The extra margin at the binding
    #[arg(long, value_name = "LENGTH", default_value = "0")]
    gutter: Length,
    /// The puzzles on a page
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    per_page: u8,
    /// The solutions on a page; 0 leaves them out
    #[arg(long, value_name = "N", default_value_t = 6)]
    solutions_per_page: u8,
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let Arguments { inputs, book, .. } = arguments;
    let PictureDraft { draft, file_type } = PictureDraft::new(&arguments.output, arguments.force)?;
    let mut fonts = Fonts::default();
    for path in &arguments.font {
        let data = std::fs::read(path).map_err(|error| Failure::of(path, error))?;
        fonts.add(data).map_err(|error| Failure::of(path, error))?;
    }
    let (for_print, mut figures) = (arguments.solution || file_type == FileType::Pdf, Vec::new());
    let work = |puzzle: &dyn tokeru_service::Loaded, budget: &_| prepare(puzzle, for_print, budget);
    batch::each(
        &inputs.names,
        &inputs.common,
        inputs.common.running.json,
        console,
        work,
        |_| false,
        |console, _, heading, prepared| {
            console.note(prepared.status);
            prepared
                .warning
                .iter()
                .for_each(|warning| console.say(&format!("warning: {heading}: {warning}")));
            figures.push(prepared.figure);
            Ok(())
        },
    )?;
    // A book that silently lacked a puzzle would number the rest wrongly.
    if console.interruptible().is_cancelled() {
        console.say(&format!("{} is not written", arguments.output.display()));
        return Ok(());
    } else if console.has_errors() {
        return Err(Failure::of(
            &arguments.output,
            "not written, because some input is bad",
        ));
    }
    let pages = if file_type == FileType::Pdf {
        let (per_page, solutions_per_page) = (book.per_page.into(), book.solutions_per_page.into());
        let Design {
            paper,
            margin,
            gutter,
            ..
        } = *book;
        Book {
            title: book.title.clone(),
            paper,
            margin,
            gutter,
            per_page,
            solutions_per_page,
        }
        .pages(&figures, &fonts)?
    } else {
        vec![sheet(&figures, arguments.solution, &fonts)]
    };
    draft.finish(&export(&pages, file_type, &fonts)?)
}
