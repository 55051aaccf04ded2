//! Shikaku is made from a pattern of clues, around which a few rectangles at a time are laid anew.

use super::orders::{any_of, orbit_of, random_pattern, refuse_small};
use super::revise::revise;
use super::revise::{Aim, Draft};
use crate::shikaku::rectangle::Rectangle;
use crate::shikaku::{AREAS, Shikaku};
use tokeru_core::{Level, Message, PuzzleOption, Symmetry, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{Board, Grid};

/// The most rectangles that are tried in laying some anew.
const MOST_TRIES: usize = 60;
/// No rectangle that is laid anew is larger, unless the one that it replaces was.
const LARGEST: usize = 16;

impl Make for Shikaku {
    const USUAL_SYMMETRY: Symmetry = Symmetry::Rotate180;
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        let grid = order.grid;
        match &order.layout {
            Some(Layout::Clues(clues)) if !clues.contains(&true) => {
                return Some(message!("shikaku-layout-empty"));
            }
            Some(Layout::Regions(regions)) => {
                let is_odd =
                    |cells: &&Vec<usize>| !span(grid, cells).cells(grid).eq(cells.iter().copied());
                if let Some(odd) = regions.all().iter().find(is_odd) {
                    return Some(message!("shikaku-layout-shape", cell = grid.name(odd[0])));
                }
            }
            _ => {}
        }
        refuse_small(order, [3, 6, 6, 7])
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let orbits = shop.order.orbits.clone();
        let whole = Rectangle::spanning(grid, 0, grid.cells() - 1);
        let mut floor = Floor {
            grid,
            orbits: &orbits,
            is_clue: vec![false; grid.cells()],
            tiles: vec![whole; grid.cells()],
        };
        match &shop.order.layout {
            Some(Layout::Regions(regions)) => {
                for cells in regions.all() {
                    floor.is_clue[cells[shop.rng.below(cells.len())]] = true;
                    floor.lay(span(grid, cells));
                }
                return revise(shop, floor);
            }
            Some(Layout::Clues(clues)) => floor.is_clue.clone_from(clues),
            _ => {
                // Published puzzles have a clue for every five or six cells.
                let share = if shop.order.level == Level::Easy {
                    0.2
                } else {
                    0.17
                };
                floor.is_clue = random_pattern(shop, &orbits, share);
            }
        }
        floor.cut(shop, whole);
        for round in 0..8 {
            for cell in 0..grid.cells() {
                if floor.is_clue[cell] && round < 2 || floor.tiles[cell].area() == 1 {
                    shop.spend(grid.cells() as u64)?;
                    let mut changed = floor.clone();
                    if changed.change(shop, cell, Aim::Ease) {
                        floor = changed;
                    }
                }
            }
        }
        if shop.order.layout.is_none() && floor.tiles.iter().any(|tile| tile.area() == 1) {
            return Ok(None);
        }
        revise(shop, floor)
    }
}

/// The rectangle from the first to the last of some cells.
fn span(grid: Grid, cells: &[usize]) -> Rectangle {
    Rectangle::spanning(grid, cells[0], cells[cells.len() - 1])
}

#[derive(Clone)]
struct Floor<'a> {
    grid: Grid,
    orbits: &'a [Vec<usize>],
    is_clue: Vec<bool>,
    /// The rectangle of each cell.
    tiles: Vec<Rectangle>,
}

impl Floor<'_> {
    fn lay(&mut self, tile: Rectangle) {
        for cell in tile.cells(self.grid) {
            self.tiles[cell] = tile;
        }
    }

    fn clues(&self, tile: Rectangle) -> usize {
        tile.cells(self.grid)
            .filter(|&cell| self.is_clue[cell])
            .count()
    }

    /// Cuts a rectangle in two, again and again, until each part has one clue. Of a few random
    /// cuts it takes the one that shares the cells out most evenly among the clues.
    fn cut(&mut self, shop: &mut Workshop, whole: Rectangle) {
        let clues = self.clues(whole);
        if clues == 1 {
            return self.lay(whole);
        }
        let across = (whole.top..whole.bottom).map(|bottom| {
            [
                Rectangle { bottom, ..whole },
                Rectangle {
                    top: bottom + 1,
                    ..whole
                },
            ]
        });
        let down = (whole.left..whole.right).map(|right| {
            [
                Rectangle { right, ..whole },
                Rectangle {
                    left: right + 1,
                    ..whole
                },
            ]
        });
        let mut cuts = Vec::from_iter(across.chain(down));
        shop.rng.shuffle(&mut cuts);
        let judged = cuts.into_iter().map(|parts| (self.clues(parts[0]), parts));
        let sound = judged.filter(|&(first, _)| first > 0 && first < clues);
        let unevenness = |&(first, parts): &(usize, [Rectangle; 2])| {
            (first * whole.area()).abs_diff(clues * parts[0].area()) / first.min(clues - first)
        };
        let best = sound.take(8).min_by_key(unevenness);
        for part in best.into_iter().flat_map(|(_, parts)| parts) {
            self.cut(shop, part);
        }
    }

    /// The rectangles of free cells that start at a cell and hold one clue, but not that alone.
    fn tiles_from(&self, start: usize, is_free: &[bool]) -> Vec<Rectangle> {
        let grid = self.grid;
        let (top, left) = grid.at(start);
        let largest = LARGEST.max(self.tiles[start].area());
        let mut tiles = Vec::new();
        for bottom in top..grid.height {
            if !is_free[grid.cell(bottom, left)] {
                break;
            }
            for right in left..grid.width {
                let tile = Rectangle {
                    top,
                    bottom,
                    left,
                    right,
                };
                let clues = self.clues(tile);
                if clues > 1 || tile.area() > largest || !tile.cells(grid).all(|cell| is_free[cell])
                {
                    break;
                }
                if clues == 1 && tile.area() > 1 {
                    tiles.push(tile);
                }
            }
        }
        tiles
    }

    /// Covers the free cells with random rectangles, by backtracking.
    fn cover(&mut self, shop: &mut Workshop, is_free: &mut [bool], tries: &mut usize) -> bool {
        let Some(start) = is_free.iter().position(|&is_free| is_free) else {
            return true;
        };
        let mut tiles = self.tiles_from(start, is_free);
        // Setters seldom use long strips.
        tiles.sort_by_cached_key(|tile| {
            let is_strip = tile.height().min(tile.width()) == 1 && tile.area() > 4;
            shop.rng.below(if is_strip { 4000 } else { 1000 })
        });
        for tile in tiles {
            if *tries == 0 {
                break;
            }
            *tries -= 1;
            tile.cells(self.grid).for_each(|cell| is_free[cell] = false);
            if self.cover(shop, is_free, tries) {
                self.lay(tile);
                return true;
            }
            tile.cells(self.grid).for_each(|cell| is_free[cell] = true);
        }
        false
    }
}

impl Draft for Floor<'_> {
    type Genre = Shikaku;

    fn board(&self, shop: &Workshop) -> Board {
        let mut board = shop.blank();
        for (cell, area) in board.clues_mut(&AREAS).iter_mut().enumerate() {
            *area = self.is_clue[cell].then_some(self.tiles[cell].area() as u32);
        }
        board
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, _: Aim) -> bool {
        let grid = self.grid;
        let own = self.tiles[near].cells(grid);
        let clue = own.clone().find(|&cell| self.is_clue[cell]).unwrap_or(near);
        let mut touched = Vec::new();
        match shop.order.layout {
            Some(Layout::Regions(_)) => {
                self.is_clue[clue] = false;
                self.is_clue[any_of(shop, own).unwrap_or(clue)] = true;
                return true;
            }
            None if shop.rng.chance(0.5) => {
                let places = grid.around(clue).chain(own);
                let Some(place) = any_of(shop, places.filter(|&cell| !self.is_clue[cell])) else {
                    return false;
                };
                let [from, to] = [clue, place].map(|cell| orbit_of(self.orbits, cell));
                from.iter().for_each(|&cell| self.is_clue[cell] = false);
                to.iter().for_each(|&cell| self.is_clue[cell] = true);
                let moved = from.iter().chain(to).copied();
                touched.extend(moved.filter(|&cell| self.clues(self.tiles[cell]) != 1));
                if from.len() != to.len() {
                    return false;
                }
            }
            _ => touched.push(near),
        }
        let mut is_free = vec![false; grid.cells()];
        for cell in touched {
            let rim = grid.around(cell).flat_map(|next| grid.neighbours(next));
            for other in rim.filter(|_| shop.rng.chance(0.3)).chain([cell]) {
                self.tiles[other]
                    .cells(grid)
                    .for_each(|at| is_free[at] = true);
            }
        }
        let mut tries = MOST_TRIES;
        self.cover(shop, &mut is_free, &mut tries)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use tokeru_core::{Budget, Generate};
    use tokeru_pencil::{Pencil, Regions};

    #[test]
    fn puzzles_are_made_to_order() {
        let board = assert_makes::<Shikaku>(&of_side(6), Level::Hard, &AREAS);
        let pattern = Vec::from_iter(board.clues(&AREAS).iter().map(Option::is_some));
        assert!(pattern.iter().eq(pattern.iter().rev()));
        assert_makes::<Shikaku>(
            &of_layout("...#. #..#. ..... .#..# .#..."),
            Level::Easy,
            &AREAS,
        );
        assert_refuses::<Shikaku>(&of_layout("aab abb ccc"), "not a rectangle");
        assert_refuses::<Shikaku>(&of_layout("... ... ..."), "at least one #");
    }

    #[test]
    fn a_layout_of_rectangles_is_the_solution() {
        let spec = of_layout("aabb aabb cddd ceee").with_level(Level::Easy);
        let order = Pencil::<Shikaku>::plans(&spec).unwrap().remove(0);
        let made = Pencil::<Shikaku>::generate(&order, 1, 0, &Budget::unlimited()).unwrap();
        let regions = Regions::of_borders(order.grid, |edge| made.solution.has_edge(edge));
        assert_eq!(order.layout, Some(Layout::Regions(regions)));
    }
}
