//! The ids of Solo, in Simon Tatham's puzzles: `3x3:b3_1a9…`.
//!
//! The size is a box's rows and then its columns. Numbers are givens, with `_` between two, and the
//! letters from `a` are runs of 1 to 26 empty cells.

use super::word::{Read, too_high};
use crate::puzzle::{Boxes, Cells, Sudoku};
use tokeru_core::{Entry, InputError, malformed, message, unsupported};
use tokeru_text::quoted;

struct Parameters {
    rows: usize,
    columns: usize,
    /// The name of a variant whose rules are not Sudoku's.
    variant: Option<&'static str>,
}

fn take_number(rest: &mut &str) -> Option<usize> {
    let after = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let number = rest[..rest.len() - after.len()].parse().ok()?;
    *rest = after;
    Some(number)
}

fn parameters(mut rest: &str) -> Option<Parameters> {
    let rows = take_number(&mut rest)?;
    let mut columns = if rest.starts_with('j') { 1 } else { rows };
    if let Some(mut after) = rest.strip_prefix('x')
        && let Some(number) = take_number(&mut after)
    {
        columns = number;
        rest = after;
    }
    let mut variant = None;

    for letter in rest.chars() {
        match letter {
            'j' => variant = Some("Jigsaw"),
            'k' => variant = Some("Killer"),
            'x' => variant = Some("X"),
            // The symmetry and the difficulty matter only to Solo's generator.
            'a' | 'r' | 'm' | 'd' | '2' | '4' | '8' | 't' | 'b' | 'i' | 'e' | 'u' => {}
            _ => return None,
        }
    }
    Some(Parameters {
        rows,
        columns,
        variant,
    })
}

/// The runs of a description, each after its byte: a digit and the cells that hold it.
fn runs(description: &str) -> impl Iterator<Item = (usize, Option<(usize, usize)>)> {
    let mut rest = description;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches('_');
        let at = description.len() - rest.len();
        if let Some(digit) = take_number(&mut rest) {
            return Some((at, Some((digit, 1))));
        }
        let mut signs = rest.chars();
        let sign = signs.next()?;
        rest = signs.as_str();
        let blanks = || (0, usize::from(sign as u8 - b'a') + 1);
        Some((at, sign.is_ascii_lowercase().then(blanks)))
    })
    .take(1 << 11)
}

/// Whether a line is an id, good or bad. Tatham's other games also start theirs with a size, but
/// describe only as many cells as it says.
pub(super) fn is_id(line: &str) -> bool {
    tokeru_core::part::require_extras();
    let Some((start, description)) = line.trim().split_once(':') else {
        return false;
    };
    let Some(Parameters { rows, columns, .. }) = parameters(start) else {
        return false;
    };
    let side = rows.saturating_mul(columns);
    let givens = description.split(',').next().unwrap_or("");
    let (good, bad): (Vec<_>, Vec<_>) = runs(givens).partition(|(_, run)| run.is_some());
    let fitting = good.iter().filter_map(|&(_, run)| run);
    let cells: usize = fitting.filter(|run| run.0 <= side).map(|run| run.1).sum();
    let is_near = || 4 * cells.abs_diff(side * side) <= side * side;
    (4..=31).contains(&side) && start.len() > 1 && bad.len() <= 1 && is_near()
}

/// Whether an id has a variant, and so belongs to another kind.
pub(super) fn is_variant(id: &str) -> bool {
    let start = id.trim().split_once(':').and_then(|id| parameters(id.0));
    start.is_some_and(|parameters| parameters.variant.is_some())
}

/// Reads an id. Errors are placed on line 1.
pub(super) fn read(id: &str) -> Read {
    if id.contains('#') {
        return Err(unsupported!("solo-seed").at(1, 1));
    }
    let unreadable = || malformed!("solo-unreadable").at(1, 1);
    let (start, description) = id.split_once(':').ok_or_else(unreadable)?;
    let parameters = parameters(start).ok_or_else(unreadable)?;
    if let Some(name) = parameters.variant {
        return Err(unsupported!("variant", name).at(1, 1));
    }
    let boxes = Boxes::new(parameters.columns, parameters.rows).map_err(|error| error.at(1, 1))?;
    let side = boxes.side();
    let mut cells = Cells::new();
    for (at, run) in runs(description) {
        let problem = match run {
            Some((digit, count)) if digit <= side => {
                cells.resize(cells.len() + count, digit as u8);
                continue;
            }
            Some((digit, _)) => too_high(digit.try_into().unwrap_or(u8::MAX), side),
            None => message!("solo-stray", rest = quoted(&description[at..])),
        };
        return Err(InputError::malformed(problem).at(1, start.len() + at + 2));
    }
    let puzzle = Sudoku::new(boxes, &cells).map_err(|error| error.at(1, start.len() + 2))?;
    Ok(Entry::new(puzzle))
}
