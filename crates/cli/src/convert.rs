//! `tokeru convert`

use crate::batch::{self, Placed};
use crate::console::Console;
use crate::failure::Failure;
use crate::flags::Inputs;
use crate::verbs::require_format;
use tokeru_core::{Budget, Goal, InputError};
use tokeru_service::{AnyPuzzle, Converted};

/// With a goal, each puzzle is solved first. If that finds nothing, it is written as it is.
pub fn run(
    inputs: &Inputs,
    format: &str,
    goal: Option<Goal>,
    console: &mut Console,
) -> Result<(), Failure> {
    write_all(inputs, format, console, |puzzle, format, budget| {
        Converted::new(puzzle, format, goal, budget)
    })
}

/// Prints what `convert` makes of each puzzle in a format.
pub fn write_all(
    inputs: &Inputs,
    format: &str,
    console: &mut Console,
    convert: impl Fn(&AnyPuzzle, &str, &Budget) -> Result<Converted, InputError> + Sync,
) -> Result<(), Failure> {
    let format = format.to_ascii_lowercase();
    require_format(&format)?;
    let json = format == "jsonl";
    let write = |puzzle: &AnyPuzzle, budget: &Budget| convert(puzzle, &format, budget);
    let print = |console: &mut Console, placed: &Placed, converted: Converted| {
        console.note(converted.status);
        if let Some(warning) = &converted.warning {
            console.warn(&placed.heading(), warning);
        }
        for warning in &converted.left_out {
            console.warn_once(&placed.source, warning);
        }
        if json {
            console.print_json(&converted.text)
        } else {
            console.print(&converted.text)
        }
    };
    batch::each(&inputs.list(), &inputs.common, json, console, write, print)
}
