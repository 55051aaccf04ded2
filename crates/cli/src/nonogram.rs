//! `tokeru nonogram …`

use crate::console::Console;
use crate::failure::Failure;
use crate::flags::Inputs;
use crate::sources::{self, Input};
use crate::values::size;
use crate::{batch, files};
use clap::Subcommand;
use std::ffi::OsStr;
use std::path::Path;
use tokeru_core::{Answer, Entry, InputError, message, unsupported};
use tokeru_nonogram::{Nonogram, Picture};

#[derive(Subcommand)]
pub enum Command {
    /// Show where a picture or a puzzle is ambiguous, and propose the fewest pixel changes that
    /// can be found
    #[command(after_help = "Example:\n  \
            tokeru nonogram repair examples/nonogram/kite.png --size 12x12\n\n\
            An input whose name ends in .png, .jpg or .jpeg is a picture.")]
    Repair {
        #[command(flatten)]
        inputs: Inputs,
        /// The width and height within which a picture is cropped and scaled down [default: a cell
        /// for each pixel]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<(usize, usize)>,
        /// Scale the whole picture to exactly the size, whatever its borders and proportions
        #[arg(long, requires = "size")]
        stretch: bool,
        /// The most colours that a picture keeps beside its background [default: 1]
        #[arg(long, value_name = "N", alias = "colors")]
        colours: Option<u8>,
        /// Make it solvable one line at a time, not only unique
        #[arg(long)]
        line_solvable: bool,
    },
}

fn is_picture(name: &OsStr) -> bool {
    let extension = Path::new(name).extension();
    let is = |known: &str| extension.is_some_and(|it| it.eq_ignore_ascii_case(known));
    ["png", "jpg", "jpeg"].into_iter().any(is)
}

/// The puzzle of a picture file, with the picture as its solution.
fn of_picture(
    name: &OsStr,
    read: impl Fn(&[u8]) -> Result<Picture, InputError>,
) -> Result<Input, Failure> {
    let path = Path::new(name);
    let picture = read(&files::read_picture(path)?).map_err(|error| Failure::of(path, error))?;
    let (puzzle, solution) = picture.puzzle();
    let answer = Answer::Rows(puzzle.signs(&solution));
    let source = sources::name(name);
    let mut entry = Entry::new(puzzle);
    entry.label.set("id", source.to_string());
    entry.label.set_solution(&answer);
    Ok(Input::Made {
        source,
        items: vec![Ok(entry.try_into()?)],
    })
}

pub fn run(command: &Command, console: &mut Console) -> Result<(), Failure> {
    let Command::Repair {
        inputs,
        size,
        stretch,
        colours,
        line_solvable,
    } = command;
    let has_picture = inputs.names.iter().any(|name| is_picture(name));
    if (size.is_some() || colours.is_some()) && !has_picture {
        return Err(message!("flags-for-pictures").into());
    }
    let scale = if *stretch {
        Picture::from_png
    } else {
        Picture::fitted
    };
    let read = |file: &[u8]| scale(file, *size, colours.unwrap_or(1).into());
    let mut list = Vec::new();
    for name in &inputs.names {
        if is_picture(name) {
            list.push(of_picture(name, read)?);
        } else {
            list.push(Input::Argument(name.clone()));
        }
    }
    batch::report(&list, &inputs.common, console, |puzzle, budget| {
        let nonogram = puzzle.downcast_ref::<Nonogram>();
        let nonogram = nonogram.ok_or_else(|| unsupported!("not-a-nonogram"))?;
        Ok(nonogram.repair_report(puzzle.label(), *line_solvable, budget))
    })
}
