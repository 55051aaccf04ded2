//! A solution of any size without search, as a person makes one: row by row, and then the last two
//! rows column by column.

use crate::{Direction, Layout, Sliding};
use std::collections::{HashSet, VecDeque};
use tokeru_core::{Limit, Meter};

/// A row and a column.
type Place = (usize, usize);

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
        if self
            .moves
            .pop_if(|last| *last == direction.opposite())
            .is_none()
        {
            self.moves.push(direction);
        }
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
/// row's end, is at home.
pub(crate) fn construct(
    puzzle: &Sliding,
    one_stage: bool,
    meter: &mut Meter,
) -> Result<Vec<Direction>, Limit> {
    if puzzle.layout == Layout::BlankFirst {
        return Ok(construct(&puzzle.turned(), one_stage, meter)?
            .into_iter()
            .map(Direction::opposite)
            .collect());
    }
    let (width, height) = puzzle.size;
    let cells = puzzle.tiles.len();
    if width.min(height) == 1 {
        let way = if width == 1 {
            Direction::Down
        } else {
            Direction::Right
        };
        return Ok(vec![way; cells - 1 - puzzle.blank()]);
    }
    let mut cell_of = vec![0; cells];
    for (cell, &tile) in puzzle.tiles.iter().enumerate() {
        cell_of[usize::from(tile)] = cell;
    }
    let is_locked = vec![false; cells];
    let reached = vec![(0, Direction::Up); cells];
    let mut builder = Builder {
        size: puzzle.size,
        tiles: puzzle.tiles.clone(),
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
