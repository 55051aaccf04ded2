//! Drawing signs between neighbours, and paths such as thermometers.

use super::desk::Desk;
use crate::board::Board;
use crate::field::Field;
use crate::figure::Figure;
use crate::genre::Declaration;
use tokeru_core::play::{Gesture, Reply};

/// A tap on an edge adds a pair, then turns it round, and then takes it away.
pub(super) fn cycle_pair(genre: &Declaration, board: &mut Board, field: &Field, gesture: &Gesture) {
    let grid = board.grid();
    let Some(edge) = gesture.tapped(grid.edges()) else {
        return;
    };
    let [one, other] = grid.ends(edge);
    let is_here = |pair: &[usize]| pair.contains(&one) && pair.contains(&other);
    // A dot looks the same either way round.
    let is_dot =
        |figure: &Figure| matches!(figure, Figure::Dot { between, .. } if is_here(between));
    let may_turn = !(genre.figures)(board).iter().any(is_dot);
    let pairs = board.paths_mut(field);
    match pairs.iter().position(|pair| is_here(pair)) {
        None if gesture.is_alternate() => {}
        None => pairs.push(vec![one, other]),
        Some(index) if may_turn && pairs[index][0] == one && !gesture.is_alternate() => {
            pairs[index].reverse();
        }
        Some(index) => {
            pairs.remove(index);
        }
    }
}

/// A drag draws a path, and going back shortens it. Erasing takes away a path through a cell.
pub(super) fn drag_path(
    board: &mut Board,
    field: &Field,
    desk: &mut Desk,
    gesture: &Gesture,
) -> Reply {
    let grid = board.grid();
    let paths = board.paths_mut(field);
    if gesture.erases() {
        let cell = gesture.cell(grid.cells())?;
        if let Some(index) = paths.iter().rposition(|path| path.contains(&cell)) {
            paths.remove(index);
        }
        desk.last = None;
    } else if let Some(cell) = gesture.tapped(grid.cells()) {
        desk.last = Some(cell);
        desk.stroke = None;
    } else if let Some(cell) = gesture.touched(grid.cells())
        && let Some(last) = desk.last
        && grid.around(cell).any(|next| next == last)
    {
        // A path of one cell is none yet, so only the desk has it.
        let is_own = |path: &mut Vec<usize>| desk.stroke.is_some() && path.last() == Some(&last);
        let mut path = paths.pop_if(is_own).unwrap_or_else(|| vec![last]);
        match path.iter().position(|&own| own == cell) {
            Some(index) => path.truncate(index + 1),
            None => path.push(cell),
        }
        desk.last = Some(cell);
        desk.stroke = (path.len() > 1).then_some(true);
        if path.len() > 1 {
            paths.push(path);
        }
    }
    Ok(())
}
