//! Bridges, each given by its two islands.

use super::slips::{Attempt, BRIDGE_BENDS, BRIDGE_ENDS, BRIDGE_PASSES, GREATEST, KEY, number};
use crate::board::Board;
use crate::format::blocks::Row;
use crate::format::text::{cell_named, words};
use crate::grid::Direction;
use serde_json::Value;
use tokeru_core::common::Cell;
use tokeru_core::{InputError, json, malformed, message};

fn add_bridges(attempt: &mut Attempt, board: &Board, ends: [usize; 2], count: u32) {
    let grid = board.grid();
    let islands = board.clues(&board.fields()[0]);
    let first = ends[0].min(ends[1]);
    let last = ends[0].max(ends[1]);
    if first == last || islands[first].is_none() || islands[last].is_none() {
        return attempt.slips.add(&BRIDGE_ENDS, ends);
    }
    let mut ways = [Direction::Right, Direction::Down].into_iter();
    let Some(way) = ways.find(|&way| grid.ray(first, way).any(|cell| cell == last)) else {
        return attempt.slips.add(&BRIDGE_BENDS, ends);
    };
    let between = grid.ray(first, way).take_while(|&cell| cell != last);
    if let Some(island) = between.clone().find(|&cell| islands[cell].is_some()) {
        return attempt.slips.add(&BRIDGE_PASSES, [first, island, last]);
    }
    for edge in between
        .chain([first])
        .filter_map(|cell| grid.edge(cell, way))
    {
        let bridges = &mut attempt.solution.edges[edge];
        *bridges = (*bridges + count).min(GREATEST);
    }
}

pub(super) fn of_values(board: &Board, values: &[Value]) -> Result<Attempt, InputError> {
    let grid = board.grid();
    let mut attempt = Attempt::empty(grid);
    let cell = |row: u32, column: u32| {
        let at = (row as usize, column as usize);
        if at.0 < grid.height && at.1 < grid.width {
            Ok(grid.cell(at.0, at.1))
        } else {
            Err(malformed!("off-the-board", cell = Cell::from_zero(at)))
        }
    };
    for value in values {
        let numbers: Result<[u32; 5], _> = serde::Deserialize::deserialize(value);
        let Ok([top, left, bottom, right, count @ 0..=GREATEST]) = numbers else {
            return Err(json::mistyped(KEY, message!("a-list-of-bridges")));
        };
        let ends = [cell(top, left)?, cell(bottom, right)?];
        add_bridges(&mut attempt, board, ends, count);
    }
    Ok(attempt)
}

pub(super) fn of_rows(board: &Board, rows: &[Row]) -> Result<Attempt, InputError> {
    let grid = board.grid();
    let mut attempt = Attempt::empty(grid);
    for row in rows {
        let tokens = words(row, &[',']);
        let count = match tokens[..] {
            [_, _] => Some(1),
            [_, _, count] => number(count.word),
            _ => None,
        };
        let count = count.ok_or_else(|| row.place(1, malformed!("not-a-bridge")))?;
        let ends = [cell_named(grid, &tokens[0])?, cell_named(grid, &tokens[1])?];
        add_bridges(&mut attempt, board, ends, count);
    }
    Ok(attempt)
}
