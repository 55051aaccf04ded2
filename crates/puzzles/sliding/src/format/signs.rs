//! How sliding tiles are told from other texts: their numbers do not repeat.

use super::blocks::{self, Block};
use super::cells::Cell;
use super::{board, fifteen};
use std::collections::HashSet;
use tokeru_core::{Fit, Signs, json};

/// The most bytes, lines and blocks by which a text is judged. The largest board fits.
const MOST_BYTES: usize = 1 << 19;
const MOST_LINES: usize = 450;
const MOST_BLOCKS: usize = 30;
/// A faulty board among more lines of prose is not plainly meant as one.
const MOST_FIELDS: usize = 5;

pub(super) const SIGNS: Signs = Signs {
    link: fifteen::is_link,
    id: is_id,
    header: has_id_and_goal,
    record: |record| {
        record
            .get("tiles")
            .is_some_and(|tiles| tiles[0][0].is_u64())
    },
    shape,
    line: is_whole_line,
    ..Signs::NONE
};

/// Whether a text has a goal beside an id, which must then not be read alone.
fn has_id_and_goal(text: &str) -> bool {
    let is_goal = |line: &str| {
        let key = line.trim_start().get(.."goal:".len());
        key.is_some_and(|key| key.eq_ignore_ascii_case("goal:"))
    };
    text.lines().any(is_goal)
        && text
            .lines()
            .any(|line| is_id(line) || fifteen::is_link(line))
}

/// Whether most of a block's cells are different tiles that its board could have.
fn is_mostly_tiles(block: &Block) -> bool {
    let cells = || block.rows.iter().flatten();
    let count = cells().filter(|cell| !cell.is_empty()).count();
    let tiles = cells().filter_map(Cell::tile);
    let tiles: HashSet<usize> = tiles.filter(|&tile| tile < 2 * count).collect();
    count >= 3 && 4 * tiles.len() >= 3 * count
}

fn has_rows_on_one_line(block: &Block) -> bool {
    block.rows.len() > 1 && block.rows[0][0].line == block.rows[1][0].line
}

fn fit(block: &Block, has_goal: bool) -> Fit {
    if !is_mostly_tiles(block) {
        return Fit::No;
    }
    let cells = || block.rows.iter().flatten();
    let count = cells().count();
    // A few small numbers are a permutation by chance.
    let has_high_tile = count > 4 && cells().any(|cell| cell.tile() > Some(4));
    let is_marked = has_goal || block.size.is_some() || has_rows_on_one_line(block) && count > 3;
    let is_telling = has_high_tile || is_marked;
    let is_plain = !block.is_packed && block.rows[0].len() > 1 && block.fields.len() <= MOST_FIELDS;
    match board::position(block) {
        Ok(_) if is_telling => Fit::Sure,
        Ok(_) if block.rows.len() > 1 && block.rows[0].len() > 1 => Fit::Possible,
        Err(_) if is_telling && is_plain => Fit::Flawed,
        _ => Fit::No,
    }
}

/// Most blocks must fit, since one row of any grid of numbers may be a position by chance.
fn shape(text: &str) -> Fit {
    let lines = || text.split_inclusive('\n');
    let start: usize = lines()
        .take_while(|line| json::is_filler(line))
        .map(str::len)
        .sum();
    let rest = &text[start..];
    let end: usize = rest
        .split_inclusive('\n')
        .take(MOST_LINES)
        .map(str::len)
        .sum();
    let head = &rest[..rest.floor_char_boundary(end.min(MOST_BYTES))];
    let mut blocks = blocks::of(head);
    if head.len() < rest.len() && blocks.len() > 1 {
        // The last one may be cut short.
        blocks.pop();
    }
    blocks.truncate(MOST_BLOCKS);
    let states_goal = |block: &Block| block.goal_line.is_some() || block.field("goal").is_some();
    let has_goal = blocks.iter().any(states_goal);
    let mut fits = Vec::from_iter(blocks.iter().map(|block| fit(block, has_goal)));
    fits.sort_unstable();
    match (fits[(fits.len() - 1) / 2], fits[fits.len() / 2]) {
        (Fit::No, Fit::Flawed | Fit::Sure) => Fit::Flawed,
        (median, _) => median,
    }
}

/// Other games have ids of the same form, but no blank among numbers that differ.
fn is_id(line: &str) -> bool {
    let has_blank = |block: &Block| {
        block
            .rows
            .iter()
            .flatten()
            .any(|cell| cell.tile() == Some(0))
    };
    let is_fifteen = |block: &Block| has_blank(block) && is_mostly_tiles(block);
    fifteen::find(line).is_some()
        && !fifteen::is_link(line)
        && blocks::of(line).iter().all(is_fifteen)
}

/// A line of tiles alone could be the first row of a wider board, so it must part its rows.
fn is_whole_line(line: &str) -> bool {
    let is_whole = |block: &Block| {
        has_rows_on_one_line(block) && block.goal_line.is_none() && fit(block, false) > Fit::No
    };
    let starts_board = |c: char| !c.is_alphabetic() || c == 'x' || c == 'X';
    line.len() <= MOST_BYTES
        && (line.contains('/') || line.contains("[["))
        && line.trim_start().starts_with(starts_board)
        && blocks::of(line).iter().all(is_whole)
}
