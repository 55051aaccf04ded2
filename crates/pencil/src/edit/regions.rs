//! Drawing regions and cages, by dragging over their cells or along their borders.

use super::desk::Desk;
use crate::board::Board;
use crate::field::{Field, Site};
use crate::figure::Figure;
use crate::genre::Declaration;
use crate::regions::Regions;
use tokeru_core::play::{Gesture, Reply};

/// The regions of a field. While it is empty they are those that the board shows, such as the
/// usual boxes, or else one of all the cells.
pub(super) fn shown(genre: &Declaration, board: &Board, field: &Field) -> Regions {
    if !board.is_empty(field) {
        return board.regions(field).clone();
    }
    let grid = board.grid();
    let figures = (genre.figures)(board);
    let parts = |figure: &Figure, edge| match figure {
        Figure::Borders(regions) => regions.parts(grid.ends(edge)),
        _ => false,
    };
    Regions::of_borders(grid, |edge| figures.iter().any(|one| parts(one, edge)))
}

/// Replaces the regions. Each clue stays with the first cell of its room, unless that is `moved`
/// and the room has another.
fn replace(board: &mut Board, field: &Field, regions: Regions, moved: Option<usize>) {
    let old = board.clone();
    board.set_regions(field, regions.clone());
    let is_in_rooms = |other: &&Field| other.site == Site::Rooms(field.key);
    for clues in old.fields().iter().filter(is_in_rooms) {
        let mut given = Vec::new();
        for (room, clue) in old.given(clues) {
            let cells = &old.regions(field).all()[room];
            let staying = cells.iter().find(|&&cell| Some(cell) != moved);
            given.push((staying.is_none(), *staying.unwrap_or(&cells[0]), clue));
        }
        // A room that is swallowed gives way to the one that swallows it.
        given.sort_unstable();
        for (_, cell, clue) in given {
            if let Some(room) = regions.of(cell) {
                board.clues_mut(clues)[room].get_or_insert(clue);
            }
        }
    }
}

/// Moves a cell to the region with a number, which may be new, or out of all.
fn moved(regions: &Regions, cell: usize, to: Option<usize>) -> Regions {
    let label = |other| if other == cell { to } else { regions.of(other) };
    Regions::of_labels((0..regions.board_cells()).map(label))
}

/// A drag makes a new region of its cells. With the other button it extends the first cell's.
pub(super) fn drag_region(
    genre: &Declaration,
    board: &mut Board,
    field: &Field,
    desk: &mut Desk,
    gesture: &Gesture,
) {
    let grid = board.grid();
    let Some(cell) = gesture.touched(grid.cells()) else {
        return;
    };
    let old = shown(genre, board, field);
    let last = desk.last.replace(cell).filter(|&last| last < grid.cells());
    let to = match last {
        _ if gesture.is_alternate() => return,
        Some(last) if !gesture.is_tap() => old.of(last),
        _ => Some(old.all().len()),
    };
    let labels = moved(&old, cell, to);
    let regions = Regions::of_borders(grid, |edge| labels.parts(grid.ends(edge)));
    replace(board, field, regions, Some(cell));
    desk.loose.clear();
}

/// A drag extends the cage in which it starts, or makes a new one. Erasing frees cells.
pub(super) fn drag_cage(
    board: &mut Board,
    field: &Field,
    desk: &mut Desk,
    gesture: &Gesture,
) -> Reply {
    let cells = board.grid().cells();
    let cell = match gesture.touched(cells) {
        Some(cell) => cell,
        None if gesture.presses("erase") => gesture.cell(cells)?,
        None => return Ok(()),
    };
    let old = board.regions(field);
    let last = desk.last.replace(cell).filter(|&last| last < cells);
    let adds = gesture.dragging(&mut desk.stroke, !gesture.erases()) == Some(true);
    let to = match last {
        _ if gesture.erases() || !adds => None,
        Some(last) if !gesture.is_tap() => old.of(last),
        _ => old.of(cell).or(Some(old.all().len())),
    };
    let cages = moved(old, cell, to);
    replace(board, field, cages, Some(cell));
    Ok(())
}

/// Turns a border over. The regions are those that the borders enclose.
pub(super) fn draw_border(
    genre: &Declaration,
    board: &mut Board,
    field: &Field,
    desk: &mut Desk,
    gesture: &Gesture,
) {
    let grid = board.grid();
    let Some(touched) = gesture.touched(grid.edges()) else {
        return;
    };
    let old = shown(genre, board, field);
    let is_border = |edge| old.parts(grid.ends(edge)) || desk.loose.contains(&edge);
    let mut borders = Vec::from_iter((0..grid.edges()).map(is_border));
    let is_new = !borders[touched] && !gesture.is_alternate();
    borders[touched] = gesture.dragging(&mut desk.stroke, is_new) != Some(false);
    let regions = Regions::of_borders(grid, |edge| borders[edge]);
    let is_loose = |&edge: &usize| borders[edge] && !regions.parts(grid.ends(edge));
    desk.loose = (0..grid.edges()).filter(is_loose).collect();
    replace(board, field, regions, None);
}

/// Empties a field, or leaves one region where the genre needs some.
pub(super) fn clear(board: &mut Board, field: &Field, desk: &mut Desk) {
    let label = (field.is_required && field.site == Site::Regions).then_some(0);
    let labels = vec![label; board.grid().cells()];
    board.set_regions(field, Regions::of_labels(labels));
    desk.loose.clear();
}
