//! Heyawake is made from rectangles that all have numbers. A few rooms at a time are cut and
//! shaded anew until the rules leave nothing open, and then numbers are taken away.

use super::draft::{self, Draft};
use super::orders::refuse_small;
use crate::heyawake::{Heyawake, NUMBERS, ROOMS};
use tokeru_core::{Level, Limit, Message, PuzzleOption, Rng, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{Board, Grid, Regions};

/// The sides of a room, and its weight when one is drawn. Small rooms come about by themselves, in
/// the gaps between the others.
#[rustfmt::skip]
const SHAPES: [([usize; 2], usize); 12] = [
    ([1, 1], 1), ([1, 2], 8), ([1, 3], 24), ([1, 4], 8), ([1, 5], 10), ([2, 2], 80),
    ([2, 3], 200), ([2, 4], 90), ([2, 5], 35), ([3, 3], 90), ([3, 4], 50), ([4, 4], 10),
];

impl Make for Heyawake {
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        match order.layout {
            Some(Layout::Regions(_)) | None => refuse_small(order, [4, 4, 5, 7]),
            Some(_) => Some(message!("heyawake-layout-rooms")),
        }
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let order = shop.order;
        let mut board = shop.blank();
        let rooms = match &order.layout {
            Some(Layout::Regions(rooms)) => rooms.clone(),
            _ => roomy_division(order, &mut shop.rng),
        };
        board.set_regions(&ROOMS, rooms);
        let mut plan = Plan {
            board,
            shaded: 0,
            is_free: order.layout.is_none(),
            is_sparse: false,
        };
        if !plan.number(shop)? {
            return Ok(None);
        }
        let Some(mut plan) = draft::close(plan, shop)? else {
            return Ok(None);
        };
        let count = plan.board.count(&NUMBERS);
        let share = if order.level == Level::Easy { 6 } else { 5 };
        let enough = count * share / 10;
        drop_low_numbers(&mut plan.board, enough, shop)?;
        shop.thin(&mut plan.board, &[NUMBERS], enough)?;
        plan.is_sparse = true;
        Ok(draft::harden(plan, shop)?.map(|plan| plan.board))
    }
}

/// Setters seldom write a 0 or a 1, so those are the first to go.
fn drop_low_numbers(board: &mut Board, enough: usize, shop: &mut Workshop) -> Result<(), Limit> {
    let mut low = Vec::from_iter(board.given(&NUMBERS).filter(|clue| clue.1 < 2));
    shop.rng.shuffle(&mut low);
    for (room, number) in low {
        if board.count(&NUMBERS) <= enough + 1 {
            break;
        }
        board.clues_mut(&NUMBERS)[room] = None;
        if !shop.is_solved(board)? {
            board.clues_mut(&NUMBERS)[room] = Some(number);
        }
    }
    Ok(())
}

/// A cell under one of the eight turns and reflections, if the board has that one.
fn turned(grid: Grid, cell: usize, turn: usize) -> Option<usize> {
    let (mut row, mut column) = grid.at(cell);
    if turn & 1 != 0 {
        column = grid.width - 1 - column;
    }
    if turn & 2 != 0 {
        row = grid.height - 1 - row;
    }
    match turn & 4 {
        0 => Some(grid.cell(row, column)),
        _ => (grid.width == grid.height).then(|| grid.cell(column, row)),
    }
}

/// The turns of the ordered symmetry.
fn turns(order: &Order) -> Vec<usize> {
    let keeps_orbits = |&turn: &usize| {
        order.orbits.iter().all(|orbit| {
            turned(order.grid, orbit[0], turn).is_some_and(|image| orbit.contains(&image))
        })
    };
    (0..8).filter(keeps_orbits).collect()
}

/// A rectangle of a random shape from a cell to the right and down, if the board has room.
fn random_room(grid: Grid, corner: usize, rng: &mut Rng) -> Option<Vec<usize>> {
    let mut lot = rng.below(SHAPES.iter().map(|shape| shape.1).sum());
    let mut shapes = SHAPES.into_iter();
    let mut sides = loop {
        let (sides, weight) = shapes.next()?;
        match lot.checked_sub(weight) {
            Some(rest) => lot = rest,
            None => break sides,
        }
    };
    rng.shuffle(&mut sides);
    let [width, height] = sides.map(|side| side as isize);
    let cell = |index| grid.offset(corner, index / width, index % width);
    (0..width * height).map(cell).collect()
}

/// Fills the cells that have no label with rectangles, each labelled by its first cell. Those cells
/// must have the ordered symmetry, which the rooms keep.
fn fill(order: &Order, mut labels: Vec<Option<usize>>, rng: &mut Rng) -> Regions {
    let grid = order.grid;
    let turns = turns(order);
    for corner in 0..grid.cells() {
        while labels[corner].is_none() {
            let Some(room) = random_room(grid, corner, rng) else {
                continue;
            };
            let image = |&turn: &usize| {
                let mut image = Vec::from_iter(room.iter().flat_map(|&at| turned(grid, at, turn)));
                image.sort_unstable();
                image
            };
            let images = Vec::from_iter(turns.iter().map(image));
            let is_apart = |image: &Vec<usize>| image.iter().all(|cell| !room.contains(cell));
            if room.iter().all(|&cell| labels[cell].is_none())
                && images.iter().all(|image| *image == room || is_apart(image))
            {
                for image in &images {
                    image.iter().for_each(|&cell| labels[cell] = Some(image[0]));
                }
            }
        }
    }
    Regions::of_labels(labels)
}

/// Of a few divisions of the whole board, the one with the fewest rooms.
fn roomy_division(order: &Order, rng: &mut Rng) -> Regions {
    let divisions = [(); 6].map(|()| fill(order, vec![None; order.grid.cells()], rng));
    let fewest = divisions.into_iter().min_by_key(|rooms| rooms.all().len());
    fewest.expect("there are several")
}

#[derive(Clone)]
struct Plan {
    board: Board,
    /// Whether the rooms may be cut anew.
    is_free: bool,
    /// Whether numbers have been taken away.
    is_sparse: bool,
    /// The number of shaded cells in one of its solutions.
    shaded: usize,
}

impl Plan {
    /// Gives numbers to the rooms that have none, if the others leave a solution.
    fn number(&mut self, shop: &mut Workshop) -> Result<bool, Limit> {
        let eagerness = [0.3, 0.8, 1.0][shop.rng.below(3)];
        let Some(solution) = shop.random_solution(&self.board, eagerness)? else {
            return Ok(false);
        };
        let count = |room: &Vec<usize>| Some(room.iter().map(|&cell| solution.cells[cell]).sum());
        let numbers = Vec::from_iter(self.board.regions(&ROOMS).all().iter().map(count));
        self.board.clues_mut(&NUMBERS).copy_from_slice(&numbers);
        self.shaded = numbers.iter().flatten().sum::<u32>() as usize;
        Ok(true)
    }
}

impl Draft for Plan {
    fn board(&self) -> &Board {
        &self.board
    }

    fn change(&mut self, cell: usize, shop: &mut Workshop) -> Result<bool, Limit> {
        let order = shop.order;
        let grid = order.grid;
        let old = self.board.clone();
        let rooms = old.regions(&ROOMS);
        let near = grid.around(cell).filter(|_| shop.rng.chance(0.4));
        let mut near = Vec::from_iter(near.chain([cell]));
        let is_recut = self.is_free && shop.rng.chance(0.6);
        if is_recut {
            let orbits = order.orbits.iter();
            let orbits = orbits.filter(|orbit| orbit.iter().any(|cell| near.contains(cell)));
            near = orbits.flatten().copied().collect();
        }
        let is_kept = |cell: usize| near.iter().all(|&other| rooms.parts([cell, other]));
        if is_recut {
            let label =
                |cell: usize| Some(rooms.all()[rooms.of(cell)?][0]).filter(|_| is_kept(cell));
            let labels = (0..grid.cells()).map(label).collect();
            self.board
                .set_regions(&ROOMS, fill(order, labels, &mut shop.rng));
        }
        let number = |room: &Vec<usize>| {
            old.clues(&NUMBERS)[rooms.of(room[0])?].filter(|_| is_kept(room[0]))
        };
        let numbers = Vec::from_iter(self.board.regions(&ROOMS).all().iter().map(number));
        self.board.clues_mut(&NUMBERS).copy_from_slice(&numbers);
        if !self.number(shop)? {
            return Ok(false);
        }
        if !self.is_sparse {
            return Ok(true);
        }
        for (index, kept) in numbers.iter().enumerate() {
            let is_new = !is_kept(self.board.regions(&ROOMS).all()[index][0]);
            if kept.is_none() && (!is_new || shop.rng.chance(0.5)) {
                self.board.clues_mut(&NUMBERS)[index] = None;
            }
        }
        Ok(true)
    }

    /// Too few shaded cells, too many rooms, and too many of one cell.
    fn blemishes(&self) -> usize {
        let cells = self.board.grid().cells();
        let lack = (cells * 27 / 100).saturating_sub(self.shaded);
        if !self.is_free {
            return lack;
        }
        let rooms = self.board.regions(&ROOMS).all();
        let single = rooms.iter().filter(|room| room.len() == 1).count();
        lack + rooms.len().saturating_sub(2 + cells / 5) + single.saturating_sub(cells / 64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use tokeru_core::Symmetry;

    #[test]
    fn puzzles_are_made_to_order() {
        let mut spec = of_side(6);
        spec.symmetry = Some(Symmetry::Rotate180);
        let board = assert_makes::<Heyawake>(&spec, Level::Medium, &ROOMS);
        let rooms = board.regions(&ROOMS);
        let turned = Regions::of_labels((0..36).rev().map(|cell| rooms.of(cell)));
        assert_eq!(rooms, &turned);
        let layout = of_layout("abccc abccc abdde ffdde ffgge");
        assert_makes::<Heyawake>(&layout, Level::Easy, &ROOMS);
        assert_refuses::<Heyawake>(&of_layout("#. .."), "gives its rooms");
    }
}
