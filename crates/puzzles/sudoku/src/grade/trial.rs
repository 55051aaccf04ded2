//! The last resort. The solver has proved that there is one solution, so every other candidate
//! leads to a contradiction. A search with singles measures how much supposing it takes to meet
//! one, and that is the rating.

use super::board::{Board, bits, count, lowest, sign};
use super::step::{Argument, Candidate, Step};
use super::technique::Technique;
use tokeru_core::{Limit, Meter, message};

/// The candidates that are tried for one step.
const TRIED: usize = 24;
/// A search is not followed beyond this many suppositions.
const MOST: usize = 256;

/// The suppositions that refute a candidate, or `most` if it takes more.
fn refute(
    board: &Board,
    cell: usize,
    digit: usize,
    most: usize,
    meter: &mut Meter,
) -> Result<usize, Limit> {
    meter.node()?;
    let mut board = board.clone();
    let mut size = 1;
    board.place(cell, digit);
    if board.settle(true)
        && let Some(cell) = board.tightest()
    {
        for digit in bits(board.marks[cell]) {
            if size < most {
                size += refute(&board, cell, digit, most - size, meter)?;
            }
        }
    }
    Ok(size)
}

/// Removes the candidate that is the quickest to refute or, `in_haste`, settles a whole cell.
pub(super) fn find(
    board: &Board,
    solution: &[u8],
    in_haste: bool,
    meter: &mut Meter,
) -> Result<Option<Step>, Limit> {
    let mut cells =
        Vec::from_iter((0..solution.len()).filter(|&cell| count(board.marks[cell]) > 1));
    cells.sort_by_key(|&cell| count(board.marks[cell]));
    let truth = |cell: usize| 1u32 << (solution[cell] - 1);
    let wrong = cells
        .iter()
        .flat_map(|&cell| bits(board.marks[cell] & !truth(cell)).map(move |digit| (cell, digit)));
    let mut least = MOST;
    let mut best = None;
    for (cell, digit) in wrong.take(if in_haste { 1 } else { TRIED }) {
        let size = refute(board, cell, digit, least, meter)?;
        if size < least || best.is_none() {
            least = size;
            best = Some((cell, digit));
        }
    }
    let Some((cell, digit)) = best else {
        return Ok(None);
    };
    // Three tenths for each doubling, from 9.5 to 11.9.
    let rated = Technique::Trial.plus(least.pow(3).ilog2() as usize);
    let told = |idea| Argument::new(board.look_at_cells([cell]), idea);
    if in_haste {
        let reason = || told(message!("hasty-trial"));
        let placed = Candidate::at(cell, lowest(truth(cell)));
        return Ok(Some(board.placement(rated, placed, [cell], reason)));
    }
    let is_cut_short = least == MOST;
    let reason = || {
        told(message!(
            "trial",
            digit = sign(digit),
            suppositions = least,
            is_cut_short
        ))
    };
    Ok(board.removal(rated, vec![Candidate::at(cell, digit)], [cell], reason))
}
