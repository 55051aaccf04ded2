//! Nurikabe is made by growing islands from their clues until the sea has no pool. The islands
//! then change shape, and their clues move, until the rules leave nothing open.

use super::draft::{self, Draft};
use super::orders::refuse_small;
use crate::nurikabe::{NUMBERS, Nurikabe};
use tokeru_core::{Limit, Message, PuzzleOption, Rng, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{Board, Grid};

/// Published puzzles have about one island to so many cells.
const CELLS_AN_ISLAND: usize = 8;
/// Few of their islands are larger.
const LARGE: u32 = 9;

impl Make for Nurikabe {
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        match &order.layout {
            Some(Layout::Clues(has_clue)) if !can_hold(order.grid, has_clue) => {
                Some(message!("nurikabe-layout-crowded"))
            }
            Some(Layout::Clues(has_clue)) if !has_clue.contains(&true) => {
                Some(message!("nurikabe-layout-clues"))
            }
            Some(Layout::Clues(_)) | None => refuse_small(order, [3, 5, 5, 6]),
            Some(_) => Some(message!("nurikabe-layout-clues")),
        }
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let has_clue = match &shop.order.layout {
            Some(Layout::Clues(has_clue)) => has_clue.clone(),
            _ => scatter_clues(shop)?,
        };
        let own = |cell: usize| has_clue[cell].then_some(cell);
        let mut map = Map {
            board: shop.blank(),
            owners: (0..grid.cells()).map(own).collect(),
            is_free: shop.order.layout.is_none() && shop.order.orbits.len() == grid.cells(),
        };
        for _ in 0..grid.cells() / 2 {
            shop.spend(grid.cells() as u64 / 32)?;
            map.raise(shop.rng.below(grid.cells()), false);
        }
        if !map.drain_pools(20 * grid.cells(), shop)? {
            return Ok(None);
        }
        map.number();
        draft::finish(map, shop)
    }
}

/// Whether no two clues share a side, and the other cells are connected.
fn can_hold(grid: Grid, has_clue: &[bool]) -> bool {
    let is_pair = |edge| grid.ends(edge).into_iter().all(|cell| has_clue[cell]);
    !(0..grid.edges()).any(is_pair) && grid.areas(|cell| !has_clue[cell]).len() <= 1
}

fn scatter_clues(shop: &mut Workshop) -> Result<Vec<bool>, Limit> {
    let order = shop.order;
    let grid = order.grid;
    let mut orbits = Vec::from_iter(&order.orbits);
    shop.rng.shuffle(&mut orbits);
    let mut has_clue = vec![false; grid.cells()];
    let mut count = 0;
    for orbit in orbits {
        if count * CELLS_AN_ISLAND >= grid.cells() {
            break;
        }
        shop.spend(grid.cells() as u64 / 8)?;
        orbit.iter().for_each(|&cell| has_clue[cell] = true);
        if can_hold(grid, &has_clue) {
            count += orbit.len();
        } else {
            orbit.iter().for_each(|&cell| has_clue[cell] = false);
        }
    }
    Ok(has_clue)
}

/// Islands in a connected sea.
#[derive(Clone)]
struct Map {
    board: Board,
    /// For each cell of land, the cell of its island's clue.
    owners: Vec<Option<usize>>,
    /// Whether clues may come, go and move.
    is_free: bool,
}

impl Map {
    /// Whether the sea or the island that a cell belongs to stays in one piece without it.
    fn can_spare(&self, cell: usize) -> bool {
        let grid = self.board.grid();
        let is_alike = |&other: &usize| self.owners[other] == self.owners[cell];
        let mut sought = Vec::from_iter(grid.neighbours(cell).filter(is_alike));
        let mut reached = Vec::from_iter(sought.pop());
        let mut is_seen = vec![false; grid.cells()];
        is_seen[cell] = true;
        let mut visited = 0;
        while let Some(&at) = reached.get(visited).filter(|_| !sought.is_empty()) {
            visited += 1;
            for next in grid.neighbours(at).filter(is_alike) {
                if !std::mem::replace(&mut is_seen[next], true) {
                    sought.retain(|&other| other != next);
                    reached.push(next);
                }
            }
        }
        sought.is_empty()
    }

    /// Adds a cell of the sea to the one island beside it, or founds an island if there is none.
    fn raise(&mut self, cell: usize, may_found: bool) -> bool {
        let neighbours = self.board.grid().neighbours(cell);
        let beside = Vec::from_iter(neighbours.filter_map(|next| self.owners[next]));
        let owner = match beside[..] {
            [] if may_found && self.is_free => cell,
            [first, ..] if beside.iter().all(|&other| other == first) => first,
            _ => return false,
        };
        let can_rise = self.owners[cell].is_none() && self.can_spare(cell);
        if can_rise {
            self.owners[cell] = Some(owner);
        }
        can_rise
    }

    /// Gives a cell of an island to the sea. A clue goes only as the last of its island.
    fn sink(&mut self, cell: usize) -> bool {
        let neighbours = self.board.grid().neighbours(cell);
        let mut is_sea = neighbours.map(|next| self.owners[next].is_none());
        let can_sink = match self.owners[cell] {
            None => false,
            Some(clue) if clue == cell => self.is_free && is_sea.all(|is_sea| is_sea),
            Some(_) => is_sea.any(|is_sea| is_sea) && self.can_spare(cell),
        };
        if can_sink {
            self.owners[cell] = None;
        }
        can_sink
    }

    fn move_clue_to(&mut self, cell: usize) -> bool {
        let clue = self.owners[cell];
        let can_move = self.is_free && clue.is_some_and(|clue| clue != cell);
        if can_move {
            for owner in self.owners.iter_mut().filter(|owner| **owner == clue) {
                *owner = Some(cell);
            }
        }
        can_move
    }

    /// Changes something at a cell, if the change that chance picks is possible.
    fn stir(&mut self, cell: usize, rng: &mut Rng) -> bool {
        match self.owners[cell] {
            None => self.raise(cell, rng.chance(0.3)),
            Some(_) if self.is_free && rng.chance(0.4) => self.move_clue_to(cell),
            Some(_) => self.sink(cell),
        }
    }

    /// Raises a cell of each pool, or stirs what is around it, in at most so many steps.
    fn drain_pools(&mut self, steps: usize, shop: &mut Workshop) -> Result<bool, Limit> {
        let grid = self.board.grid();
        for _ in 0..steps {
            shop.spend(grid.cells() as u64 / 32 + 1)?;
            let is_pool = |square: &[usize; 4]| square.iter().all(|&at| self.owners[at].is_none());
            let pools = Vec::from_iter(grid.squares().filter(is_pool));
            if pools.is_empty() {
                return Ok(true);
            }
            let mut pool = pools[shop.rng.below(pools.len())];
            shop.rng.shuffle(&mut pool);
            let may_found = shop.rng.chance(0.05);
            if !pool.into_iter().any(|cell| self.raise(cell, may_found)) {
                let [down, right] = [(); 2].map(|()| shop.rng.below(5) as isize - 2);
                if let Some(cell) = grid.offset(pool[0], down, right) {
                    self.stir(cell, &mut shop.rng);
                }
            }
        }
        Ok(false)
    }

    /// Writes each island's size on the board.
    fn number(&mut self) {
        let numbers = self.board.clues_mut(&NUMBERS);
        numbers.fill(None);
        for &clue in self.owners.iter().flatten() {
            *numbers[clue].get_or_insert(0) += 1;
        }
    }
}

impl Draft for Map {
    fn board(&self) -> &Board {
        &self.board
    }

    fn change(&mut self, cell: usize, shop: &mut Workshop) -> Result<bool, Limit> {
        if !self.stir(cell, &mut shop.rng) {
            return Ok(false);
        }
        let around = Vec::from_iter(self.board.grid().around(cell));
        while shop.rng.chance(0.5) {
            self.stir(around[shop.rng.below(around.len())], &mut shop.rng);
        }
        let is_drained = self.drain_pools(20, shop)?;
        self.number();
        Ok(is_drained)
    }

    /// Too many islands, too many of one cell, and the cells by which any is too large.
    fn blemishes(&self) -> usize {
        let cells = self.owners.len();
        let sizes = self.board.given(&NUMBERS).map(|clue| clue.1);
        let islands = sizes.clone().count();
        let ones = sizes.clone().filter(|&size| size == 1).count();
        let excess = sizes.map(|size| size.saturating_sub(LARGE) as usize);
        islands.saturating_sub(cells / (CELLS_AN_ISLAND - 1))
            + ones.saturating_sub(islands.div_ceil(7))
            + excess.sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use tokeru_core::{Level, Symmetry};

    #[test]
    fn puzzles_are_made_to_order() {
        let mut spec = of_side(6);
        assert_makes::<Nurikabe>(&spec, Level::Easy, &NUMBERS);
        spec.symmetry = Some(Symmetry::Rotate180);
        assert_makes::<Nurikabe>(&spec, Level::Medium, &NUMBERS);
        let layout = of_layout("...... ..#.#. ...... ...... ....#. .#.#..");
        assert_makes::<Nurikabe>(&layout, Level::Easy, &NUMBERS);
    }

    #[test]
    fn unfit_layouts_are_refused() {
        assert_refuses::<Nurikabe>(&of_layout("aab aab ccb"), "marks the cells");
        assert_refuses::<Nurikabe>(&of_layout("... ... ..."), "at least one");
        assert_refuses::<Nurikabe>(&of_layout("##. ... ..."), "share a side");
        assert_refuses::<Nurikabe>(&of_layout(".#. #.. ..."), "cut the other cells");
    }
}
