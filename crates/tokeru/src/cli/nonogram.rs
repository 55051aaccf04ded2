//! `tokeru nonogram …`

use crate::console::{Console, Failure};
use crate::flags::{Inputs, size};
use crate::{batch, sources};
use clap::Subcommand;
use std::io::Read;
use std::path::Path;
use tokeru::nonogram::{Nonogram, Picture};
use tokeru_service::input::MAX_BYTES;
use tokeru_core::{Entry, InputError};

#[derive(Subcommand)]
pub enum Command {
    /// Show where a picture or a puzzle is ambiguous, and propose the fewest pixel changes that can be found
    #[command(
        after_help = "Example:\n  tokeru nonogram repair examples/nonogram/kite.png --size 12x12\n\n\
                            An input whose name ends in .png is a picture."
    )]
    Repair {
        #[command(flatten)]
        inputs: Inputs,
        /// The width and height to which a picture is scaled down [default: a cell for each pixel]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<(usize, usize)>,
        /// The most colours that a picture keeps beside its background [default: 1]
        #[arg(long, value_name = "N", alias = "colors")]
        colours: Option<u8>,
        /// Make it solvable one line at a time, not only unique
        #[arg(long)]
        line_solvable: bool,
    },
}

/// The bytes of a picture file.
pub fn picture_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    match std::fs::File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
    {
        Ok(length) if length as u64 <= MAX_BYTES => Ok(bytes),
        Ok(_) => Err(Failure::of(
            path,
            format!("a picture has at most {} MiB", MAX_BYTES >> 20),
        )),
        Err(error) => Err(Failure::of(path, format!("cannot read: {error}"))),
    }
}

pub fn run(command: Command, console: &mut Console) -> Result<(), Failure> {
    let Command::Repair {
        mut inputs,
        size,
        colours,
        line_solvable,
    } = command;
    let is_picture = |path: &Path| {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
    };
    if (size.is_some() || colours.is_some())
        && !inputs.names.iter().any(|name| is_picture(name.as_ref()))
    {
        return Err(Failure::new(
            "--size and --colours are for pictures, and no input's name ends in .png",
        ));
    }
    // A picture joins the other inputs as a record, with itself as the solution.
    for name in inputs
        .names
        .iter_mut()
        .filter(|name| is_picture(name.as_ref()))
    {
        let picture = Picture::from_png(
            &picture_bytes(name.as_ref())?,
            size,
            colours.unwrap_or(1).into(),
        );
        let (puzzle, solution) = picture
            .map_err(|error| Failure::of(name.as_ref(), error))?
            .puzzle();
        let (signs, mut entry) = (puzzle.signs(&solution), Entry::new(puzzle));
        entry.label.set("id", sources::name(name));
        entry.label.set("solution", signs);
        *name = entry.write("jsonl")?.into();
    }
    batch::report(&inputs, console, |loaded, budget| {
        let puzzle = loaded.puzzle().downcast_ref::<Nonogram>();
        let puzzle = puzzle.ok_or_else(|| InputError::unsupported("this is not a nonogram"))?;
        Ok(puzzle.repair_report(loaded.label(), line_solvable, budget))
    })
}
