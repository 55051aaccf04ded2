//! Building bridges. A gesture changes the whole span between two islands.

use super::desk::Drag;
use crate::board::Board;
use crate::grid::Direction;
use crate::layer::Place;
use crate::marks::Marks;
use crate::work::MOST_BRIDGES;
use tokeru_core::message;
use tokeru_core::play::Reply;

fn is_island(board: &Board, cell: usize) -> bool {
    board.clues(&board.fields()[0])[cell].is_some()
}

/// The edges from one island to the next, if an edge lies between two.
pub(super) fn span(board: &Board, edge: usize) -> Option<Vec<usize>> {
    let grid = board.grid();
    let [before, after] = grid.ends(edge);
    let way = if grid.edge(before, Direction::Right) == Some(edge) {
        Direction::Right
    } else {
        Direction::Down
    };
    let island = |from, way| grid.ray(from, way).find(|&cell| is_island(board, cell));
    let first = island(after, way.opposite())?;
    let last = island(before, way)?;
    let between = grid.ray(first, way).take_while(|&cell| cell != last);
    let cells = [first].into_iter().chain(between);
    cells.map(|cell| grid.edge(cell, way)).collect()
}

fn has_bridge(marks: &Marks, edge: usize) -> bool {
    marks.edges[edge].is_some_and(|count| count > 0)
}

fn is_crossed(board: &Board, marks: &Marks, span: &[usize]) -> bool {
    let grid = board.grid();
    let water = span[1..].iter().map(|&edge| grid.ends(edge)[0]);
    let mut sides = water.flat_map(|cell| grid.sides(cell));
    sides.any(|(edge, _)| has_bridge(marks, edge) && !span.contains(&edge))
}

/// Cycles the bridges through an edge, or turns its cross over. A drag does so once for a span.
pub(super) fn change(board: &Board, marks: &mut Marks, drag: &mut Drag, edge: usize) -> Reply {
    let Some(span) = span(board, edge).filter(|span| drag.span != Some(span[0])) else {
        return Ok(());
    };
    drag.span = Some(span[0]);
    let old = span.iter().filter_map(|&edge| marks.edges[edge]).max();
    let new = match (drag.sign, old) {
        (0, Some(0)) => None,
        (0, _) => Some(0),
        (_, Some(MOST_BRIDGES..)) => None,
        (_, None | Some(0)) if is_crossed(board, marks, &span) => {
            return Err(message!("bridge-in-the-way"));
        }
        _ => Some(old.unwrap_or(0) + 1),
    };
    for edge in span {
        marks.edges[edge] = new;
    }
    Ok(())
}

/// The edge that a tap means. On water it is that of the bridge there, or of the only span.
pub(super) fn tapped(board: &Board, marks: &Marks, place: Place) -> Option<usize> {
    let cell = match place {
        Place::Edge(edge) if span(board, edge).is_some() => return Some(edge),
        // A tap that is a little beside a span lands on an edge across it.
        Place::Edge(edge) => {
            let beside = board.grid().ends(edge);
            return match beside.map(|cell| tapped(board, marks, Place::Cell(cell))) {
                [Some(only), None] | [None, Some(only)] => Some(only),
                _ => None,
            };
        }
        Place::Cell(cell) if is_island(board, cell) => return None,
        Place::Cell(cell) => cell,
    };
    let ways = [Direction::Right, Direction::Down].into_iter();
    let edges = ways.filter_map(|way| board.grid().edge(cell, way));
    let edges = Vec::from_iter(edges.filter(|&edge| span(board, edge).is_some()));
    match edges[..] {
        [only] => Some(only),
        _ => edges.into_iter().find(|&edge| has_bridge(marks, edge)),
    }
}

/// Whether a drag that leaves a cell builds there. A hand that strays over water does not.
pub(super) fn may_start(board: &Board, drag: &Drag, cell: usize) -> bool {
    drag.span.is_none() || is_island(board, cell)
}
