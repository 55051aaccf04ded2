//! A solution of any size without search, as a person makes one: row by row, and then the last two
//! rows column by column.

use super::turned::Turned;
use crate::{Direction, Sliding};
use std::collections::{HashSet, VecDeque};
use tokeru_core::{Limit, Meter};

/// A row and a column.
type Place = (usize, usize);

/// Adds a move, or takes back the last if it undoes that.
fn append(moves: &mut Vec<Direction>, way: Direction) {
    if moves.pop_if(|last| *last == way.opposite()).is_none() {
        moves.push(way);
    }
}

struct Builder {
    size: (usize, usize),
    tiles: Vec<u16>,
    cell_of: Vec<usize>,
    is_locked: Vec<bool>,
    /// Whether rows and columns have changed places, as they have for the last two rows.
    is_sideways: bool,
    moves: Vec<Direction>,
    /// For each cell, the last search that reached it and the move by which it did.
    reached: Vec<(u32, Direction)>,
    searches: u32,
}

impl Builder {
    fn cell(&self, (row, column): Place) -> usize {
        if self.is_sideways {
            (self.size.1 - 2 + column) * self.size.0 + row
        } else {
            row * self.size.0 + column
        }
    }

    fn distance(&self, a: usize, b: usize) -> usize {
        (a % self.size.0).abs_diff(b % self.size.0) + (a / self.size.0).abs_diff(b / self.size.0)
    }

    fn open(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        Direction::exits(cell, self.size).filter(|&(_, next)| !self.is_locked[next])
    }

    fn slide(&mut self, direction: Direction) {
        let from = self.cell_of[0];
        let to = direction.beside(from, self.size).unwrap_or(from);
        self.tiles.swap(from, to);
        self.cell_of[usize::from(self.tiles[from])] = from;
        self.cell_of[0] = to;
        append(&mut self.moves, direction);
    }

    /// Takes the blank to one of `targets` past what is locked: straight while that works, and then
    /// breadth first.
    fn fetch_blank(&mut self, targets: &[usize]) {
        while !targets.contains(&self.cell_of[0]) {
            let here = self.distance(self.cell_of[0], targets[0]);
            let Some((way, _)) = self
                .open(self.cell_of[0])
                .find(|&(_, next)| self.distance(next, targets[0]) < here)
            else {
                break;
            };
            self.slide(way);
        }
        let start = self.cell_of[0];
        let mut queue = VecDeque::new();
        let mut cell = start;
        self.searches += 1;
        while !targets.contains(&cell) {
            for way in Direction::ALL {
                if let Some(next) = way
                    .beside(cell, self.size)
                    .filter(|&next| !self.is_locked[next] && self.reached[next].0 != self.searches)
                {
                    self.reached[next] = (self.searches, way);
                    queue.push_back(next);
                }
            }
            cell = queue.pop_front().expect("what is unlocked stays connected");
        }
        let mut path = Vec::new();
        while cell != start {
            path.push(self.reached[cell].1);
            cell = self.reached[cell]
                .1
                .opposite()
                .beside(cell, self.size)
                .unwrap_or(start);
        }
        path.into_iter().rev().for_each(|way| self.slide(way));
    }

    /// Moves a tile towards the first of `targets` until it is on any of them, and locks it.
    /// Turning at each step is cheaper than going straight, so it takes the step that is nearest to
    /// the blank.
    fn bring(&mut self, tile: usize, targets: &[usize]) {
        while !targets.contains(&self.cell_of[tile]) {
            let from = self.cell_of[tile];
            let blank = self.cell_of[0];
            let nearer = self.open(from).filter(|&(_, next)| {
                self.distance(next, targets[0]) < self.distance(from, targets[0])
            });
            let (way, next) = nearer
                .min_by_key(|&(way, next)| {
                    self.distance(next, blank)
                        + usize::from(
                            way.opposite().beside(from, self.size) == Some(blank) && next != blank,
                        )
                })
                .expect("a step is open");
            self.is_locked[from] = true;
            self.fetch_blank(&[next]);
            self.is_locked[from] = false;
            self.slide(way.opposite());
        }
        self.is_locked[self.cell_of[tile]] = true;
    }

    /// Puts the tiles of these homes, which are in a small window with the blank, there by
    /// breadth-first search.
    fn arrange(&mut self, homes: &[usize], window: &[usize]) {
        let start: Vec<usize> = homes
            .iter()
            .map(|&home| self.cell_of[home + 1])
            .chain([self.cell_of[0]])
            .collect();
        let mut seen = HashSet::from([start.clone()]);
        let mut queue = VecDeque::from([(start, Vec::new())]);
        while let Some((cells, path)) = queue.pop_front() {
            if cells[..homes.len()] == *homes {
                for &cell in window {
                    self.is_locked[cell] = homes.contains(&cell);
                }
                for way in path {
                    self.slide(way);
                }
                return;
            }
            let blank = cells[homes.len()];
            for (way, to) in Direction::exits(blank, self.size) {
                if !window.contains(&to) {
                    continue;
                }
                let swapped = |&cell: &usize| match cell {
                    _ if cell == to => blank,
                    _ if cell == blank => to,
                    _ => cell,
                };
                let next = Vec::from_iter(cells.iter().map(swapped));
                if seen.insert(next.clone()) {
                    queue.push_back((next, [&path[..], &[way]].concat()));
                }
            }
        }
    }

    /// The last two tiles of a row cannot go in one after the other, so they are arranged in the
    /// three rows from it on.
    fn end_row(&mut self, row: usize, width: usize) {
        let window = [(2, 1), (2, 0), (1, 1), (1, 0), (0, 0), (0, 1)]
            .map(|(down, across)| self.cell((row + down, width - 2 + across)));
        let homes = &window[4..];
        if homes.iter().any(|&home| self.cell_of[home + 1] != home) {
            self.bring(homes[0] + 1, &homes[..1]);
            self.bring(homes[1] + 1, &window);
            self.fetch_blank(&window);
        }
        self.arrange(homes, &window);
    }
}

/// Solves a puzzle that can be solved. With `one_stage`, it stops once one more tile, or two at a
/// row's end, is in place.
///
/// Building leaves the blank in the last corner. So it builds the goal as it would be with the
/// blank taken there, and then takes the blank back.
pub(crate) fn construct(
    puzzle: &Sliding,
    one_stage: bool,
    meter: &mut Meter,
) -> Result<Vec<Direction>, Limit> {
    let turned = Turned::for_building(puzzle);
    // For each home, the number of its tile in the order that is built.
    let mut numbers = Vec::from_iter(1..=turned.homes.len() as u16);
    numbers[turned.blank_home()] = 0;
    let mut to_corner = Vec::new();
    let mut blank = turned.blank_home();
    for way in [Direction::Down, Direction::Right] {
        while let Some(next) = way.beside(blank, turned.size) {
            numbers[next] = blank as u16 + 1;
            to_corner.push(way);
            blank = next;
        }
    }
    let tiles = turned.homes.iter().map(|&home| numbers[home]).collect();
    let mut moves = build(turned.size, tiles, one_stage, meter)?;
    if !one_stage || moves.is_empty() {
        for way in to_corner.into_iter().rev() {
            append(&mut moves, way.opposite());
        }
    }
    turned.restore(&mut moves);
    Ok(moves)
}

/// Puts tiles in rising order, with the blank last.
fn build(
    size: (usize, usize),
    tiles: Vec<u16>,
    one_stage: bool,
    meter: &mut Meter,
) -> Result<Vec<Direction>, Limit> {
    let (width, height) = size;
    let cells = tiles.len();
    let mut cell_of = vec![0; cells];
    for (cell, &tile) in tiles.iter().enumerate() {
        cell_of[usize::from(tile)] = cell;
    }
    if width.min(height) == 1 {
        let way = if width == 1 {
            Direction::Down
        } else {
            Direction::Right
        };
        return Ok(vec![way; cells - 1 - cell_of[0]]);
    }
    let is_locked = vec![false; cells];
    let reached = vec![(0, Direction::Up); cells];
    let mut builder = Builder {
        size,
        tiles,
        cell_of,
        is_locked,
        is_sideways: false,
        moves: Vec::new(),
        reached,
        searches: 0,
    };
    let upper = (0..height - 2)
        .flat_map(|row| (0..width - 1).map(move |column| (false, (row, column), width)));
    for (is_sideways, place, length) in upper.chain((0..width - 2).map(|row| (true, (row, 0), 2))) {
        meter.node()?;
        meter.poll()?;
        meter.hold(20 * cells + builder.moves.capacity())?;
        builder.is_sideways = is_sideways;
        let home = builder.cell(place);
        if place.1 == length - 2 {
            builder.end_row(place.0, length)
        } else {
            builder.bring(home + 1, &[home])
        }
        if one_stage && !builder.moves.is_empty() {
            return Ok(builder.moves);
        }
    }
    let corner = [cells - width - 2, cells - width - 1, cells - 2, cells - 1];
    builder.arrange(&corner[..3], &corner);
    Ok(builder.moves)
}
