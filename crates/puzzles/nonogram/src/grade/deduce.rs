//! Deductions in the order in which a person makes them: whole passes over the lines, then one
//! supposition at a time.

use crate::solve::solve_line;
use crate::{Line, Nonogram};
use tokeru_core::{Limit, Meter};

/// The grid in which every colour may be anywhere.
pub(crate) fn open_grid(puzzle: &Nonogram) -> Vec<u32> {
    vec![u32::MAX >> (31 - puzzle.colours); puzzle.width() * puzzle.height()]
}

/// The cells that have more than one possibility.
pub(crate) fn open_cells(grid: &[u32]) -> Vec<usize> {
    (0..grid.len())
        .filter(|&index| !grid[index].is_power_of_two())
        .collect()
}

/// What a line's clue leaves of its cells, or `None` if it cannot be met.
pub(super) fn narrowed(puzzle: &Nonogram, grid: &[u32], line: Line) -> Option<Vec<u32>> {
    let mut cells = Vec::from_iter(puzzle.indices(line).map(|index| grid[index]));
    solve_line(puzzle.clue(line), &mut cells).then_some(cells)
}

/// Goes over the rows and the columns in turn until nothing changes. If only the cell `changed` is
/// new, it starts from that cell's lines. Gives the number of passes that found something, or a
/// line that cannot be met.
pub(super) fn sweep(
    puzzle: &Nonogram,
    grid: &mut [u32],
    changed: Option<usize>,
) -> Result<usize, Line> {
    sweep_noting(puzzle, grid, changed, |_, _, _| {})
}

/// The same, telling `note` of each line that narrows a cell, and of the colours that it leaves.
pub(super) fn sweep_noting(
    puzzle: &Nonogram,
    grid: &mut [u32],
    changed: Option<usize>,
    mut note: impl FnMut(Line, usize, u32),
) -> Result<usize, Line> {
    let mut is_due = [puzzle.height(), puzzle.width()].map(|lines| vec![changed.is_none(); lines]);
    if let Some((row, column)) = changed.map(|index| puzzle.cell(index)) {
        is_due[0][row] = true;
        is_due[1][column] = true;
    }
    let mut passes = 0;
    let mut side = 0;
    while is_due.iter().any(|lines| lines.contains(&true)) {
        let mut has_found = false;
        for number in 0..is_due[side].len() {
            if std::mem::take(&mut is_due[side][number]) {
                let line = [Line::Row, Line::Column][side](number);
                let cells = narrowed(puzzle, grid, line).ok_or(line)?;
                for (crossing, (index, cell)) in puzzle.indices(line).zip(cells).enumerate() {
                    if std::mem::replace(&mut grid[index], cell) != cell {
                        is_due[1 - side][crossing] = true;
                        has_found = true;
                        note(line, index, cell);
                    }
                }
            }
        }
        passes += usize::from(has_found);
        side = 1 - side;
    }
    Ok(passes)
}

/// A colour that a cell cannot have, since line solving would then fail at a line.
pub(super) struct Refutation {
    pub(super) index: usize,
    pub(super) colour: u8,
    pub(super) line: Line,
}

/// The first supposition that fails, going round the grid from the cell `from`. Each one tried
/// costs a node.
pub(super) fn refutation(
    puzzle: &Nonogram,
    grid: &[u32],
    from: usize,
    meter: &mut Meter,
) -> Result<Option<Refutation>, Limit> {
    let mut trial = grid.to_vec();
    for index in (from..grid.len())
        .chain(0..from)
        .filter(|&index| !grid[index].is_power_of_two())
    {
        for colour in (0..=puzzle.colours as u8)
            .rev()
            .filter(|colour| grid[index] >> colour & 1 == 1)
        {
            meter.spend(1)?;
            trial.copy_from_slice(grid);
            trial[index] = 1 << colour;
            if let Err(line) = sweep(puzzle, &mut trial, Some(index)) {
                return Ok(Some(Refutation {
                    index,
                    colour,
                    line,
                }));
            }
        }
    }
    Ok(None)
}
