//! `tokeru render`

use crate::batch::{self, Placed};
use crate::console::Console;
use crate::failure::{Failure, shown};
use crate::files::PictureDraft;
use crate::flags::Inputs;
use crate::values::parsed;
use clap::Args;
use std::path::PathBuf;
use tokeru_core::{Budget, message};
use tokeru_render::book::{Book, Length, Paper, sheet};
use tokeru_render::{FileType, Fonts};
use tokeru_service::AnyPuzzle;
use tokeru_service::pictures::Prepared;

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
    /// The font file for all text and clues; further ones supply the characters that it lacks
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
    #[arg(long, value_name = "SIZE", default_value = "a4", value_parser = parsed::<Paper>)]
    paper: Paper,
    /// The margin on every side
    #[arg(long, value_name = "LENGTH", default_value = "15mm", value_parser = parsed::<Length>)]
    margin: Length,
    /// The extra margin at the binding
    #[arg(long, value_name = "LENGTH", default_value = "0", value_parser = parsed::<Length>)]
    gutter: Length,
    /// The puzzles on a page
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    per_page: u8,
    /// The solutions on a page; 0 leaves them out
    #[arg(long, value_name = "N", default_value_t = 6)]
    solutions_per_page: u8,
}

impl Design {
    fn book(&self) -> Book {
        Book {
            title: self.title.clone(),
            paper: self.paper,
            margin: self.margin,
            gutter: self.gutter,
            per_page: self.per_page.into(),
            solutions_per_page: self.solutions_per_page.into(),
        }
    }
}

fn read_fonts(paths: &[PathBuf]) -> Result<Fonts, Failure> {
    let mut fonts = Fonts::default();
    for path in paths {
        let data = std::fs::read(path).map_err(|error| Failure::io(path, error))?;
        fonts.add(data).map_err(|error| Failure::of(path, error))?;
    }
    Ok(fonts)
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let Arguments { inputs, output, .. } = arguments;
    let draft = PictureDraft::new(output, arguments.force)?;
    let fonts = read_fonts(&arguments.font)?;
    let is_book = draft.file_type == FileType::Pdf;
    let is_for_print = arguments.solution || is_book;
    let mut figures = Vec::new();
    let mut headings = Vec::new();
    let work =
        |puzzle: &AnyPuzzle, budget: &Budget| Ok(Prepared::new(puzzle, is_for_print, budget));
    let keep = |console: &mut Console, placed: &Placed, prepared: Prepared| {
        console.note(prepared.status);
        if let Some(warning) = &prepared.warning {
            console.warn(&placed.heading(), warning);
        }
        figures.push(prepared.figure);
        headings.push(placed.heading());
        Ok(())
    };
    let json = inputs.common.running.json;
    batch::each(&inputs.list(), &inputs.common, json, console, work, keep)?;
    // A book that silently lacked a puzzle would number the rest wrongly.
    if console.interruptible().is_cancelled() {
        console.say(message!("not-written", path = shown(output)));
        return Ok(());
    }
    if console.has_errors() {
        return Err(Failure::of(output, message!("not-written-for-bad-input")));
    }
    let meter = inputs
        .common
        .running
        .drawing_meter(&console.interruptible());
    let pages = if is_book {
        let run = arguments.book.book().pages(&figures, &fonts, &meter)?;
        for (index, warning) in &run.cramped {
            console.warn_once(&headings[*index], warning);
        }
        run.pages
    } else {
        vec![sheet(&figures, arguments.solution, &fonts)]
    };
    draft.pages(&pages, &fonts, &meter)
}
