//! Hashi is made from islands that share no side, and a random network between them. Revising
//! builds, doubles and pulls down bridges, and leaves the islands where they are.

use super::orders::{any_of, refuse_small};
use super::revise::{Aim, Draft, revise};
use crate::hashi::{Hashi, ISLANDS};
use tokeru_core::{Limit, Message, PuzzleOption, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{Board, Direction, Grid, Solution};

/// The islands in a hundred cells.
const ISLANDS_IN_100: usize = 33;
/// Revising adds no bridge once the numbers have this mean.
const HIGHEST_MEAN: f64 = 2.8;
/// In a first draft, the chances of a bridge that is not needed, and of a double one.
const SPARE: f64 = 0.4;
const DOUBLE: f64 = 0.25;
/// The rounds in which the islands must be connected.
const MOST_ROUNDS: usize = 60;

impl Make for Hashi {
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        match &order.layout {
            Some(Layout::Clues(cells)) if cells.contains(&true) => {
                if let Some(cell) = lonely(order.grid, cells) {
                    return Some(message!(
                        "hashi-layout-lonely",
                        cell = order.grid.name(cell)
                    ));
                }
            }
            Some(_) => return Some(message!("hashi-layout")),
            None => {}
        }
        refuse_small(order, [3, 5, 7, 7])
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let is_island = match &shop.order.layout {
            Some(Layout::Clues(cells)) => cells.clone(),
            _ => random_islands(shop),
        };
        if !is_island.contains(&true) || lonely(grid, &is_island).is_some() {
            return Ok(None);
        }
        let mut network = Network {
            grid,
            is_island: &is_island,
            bridges: Solution::empty(grid),
        };
        if !network.connect(shop)? {
            return Ok(None);
        }
        for (island, way, _) in network.spans() {
            if network.leaving(island, way) > 0 || shop.rng.chance(SPARE) {
                let bridges = 1 + u32::from(shop.rng.chance(DOUBLE));
                network.build(island, way, bridges);
            }
        }
        revise(shop, network)
    }
}

/// An island that sees no other.
fn lonely(grid: Grid, is_island: &[bool]) -> Option<usize> {
    let sees = |cell, way| grid.ray(cell, way).any(|other| is_island[other]);
    let is_lonely = |cell| !Direction::ALL.into_iter().any(|way| sees(cell, way));
    (0..grid.cells()).find(|&cell| is_island[cell] && is_lonely(cell))
}

/// Islands in random orbits. Setters like to mark the corners, so most of those come first.
fn random_islands(shop: &mut Workshop) -> Vec<bool> {
    let grid = shop.order.grid;
    let mut orbits = Vec::from_iter(&shop.order.orbits);
    shop.rng.shuffle(&mut orbits);
    let is_corner = |cell| grid.neighbours(cell).count() == 2;
    orbits.sort_by_cached_key(|orbit| !(is_corner(orbit[0]) && shop.rng.chance(0.7)));
    let mut is_island = vec![false; grid.cells()];
    let mut islands = 0;
    for orbit in orbits {
        if 100 * islands >= ISLANDS_IN_100 * grid.cells() {
            break;
        }
        let mut beside = orbit.iter().flat_map(|&cell| grid.neighbours(cell));
        if !beside.any(|next| is_island[next] || orbit.contains(&next)) {
            islands += orbit.len();
            for &cell in orbit {
                is_island[cell] = true;
            }
        }
    }
    is_island
}

/// Islands, and bridges that connect them.
#[derive(Clone)]
struct Network<'a> {
    grid: Grid,
    is_island: &'a [bool],
    bridges: Solution,
}

impl Network<'_> {
    fn islands(&self) -> impl Iterator<Item = usize> {
        (0..self.grid.cells()).filter(|&cell| self.is_island[cell])
    }

    fn leaving(&self, cell: usize, way: Direction) -> u32 {
        let edge = self.grid.edge(cell, way);
        edge.map_or(0, |edge| self.bridges.edges[edge])
    }

    fn number(&self, island: usize) -> u32 {
        let bridges = Direction::ALL.map(|way| self.leaving(island, way));
        bridges.iter().sum()
    }

    fn has_enough(&self) -> bool {
        let total: u32 = self.islands().map(|island| self.number(island)).sum();
        f64::from(total) >= HIGHEST_MEAN * self.islands().count() as f64
    }

    fn is_connected(&self) -> bool {
        let groups = self.grid.groups(|edge| self.bridges.has_edge(edge));
        let has_island = |group: &&Vec<usize>| group.iter().any(|&cell| self.is_island[cell]);
        groups.iter().filter(has_island).count() == 1
    }

    /// The cells from an island up to the next one, with that.
    fn span(&self, island: usize, way: Direction) -> Option<Vec<usize>> {
        let ray = self.grid.ray(island, way);
        let length = ray.clone().position(|cell| self.is_island[cell])?;
        Some(ray.take(length + 1).collect())
    }

    /// Each island with the direction and the cell of a later one that it sees.
    fn spans(&self) -> Vec<(usize, Direction, usize)> {
        let mut spans = Vec::new();
        for island in self.islands() {
            for way in [Direction::Right, Direction::Down] {
                let end = self.span(island, way).and_then(|mut cells| cells.pop());
                spans.extend(end.map(|end| (island, way, end)));
            }
        }
        spans
    }

    /// Sets the bridges from an island to the next. Returns false if there is no free way to one.
    fn build(&mut self, island: usize, way: Direction, bridges: u32) -> bool {
        let Some(cells) = self.span(island, way) else {
            return false;
        };
        let is_crossed =
            |&cell: &usize| !self.is_island[cell] && self.leaving(cell, way.turned()) > 0;
        if cells.iter().any(is_crossed) {
            return false;
        }
        for cell in cells {
            if let Some(edge) = self.grid.edge(cell, way.opposite()) {
                self.bridges.edges[edge] = bridges;
            }
        }
        true
    }

    /// Pulls down the bridges that cross the way from an island to the next.
    fn clear(&mut self, island: usize, way: Direction) {
        let across = way.turned();
        for cell in self.span(island, way).unwrap_or_default() {
            if !self.is_island[cell] && self.leaving(cell, across) > 0 {
                let end = self.grid.ray(cell, across).find(|&at| self.is_island[at]);
                self.build(end.expect("a bridge has an end"), across.opposite(), 0);
            }
        }
    }

    /// Joins the islands by single bridges. Returns false if that did not come about.
    fn connect(&mut self, shop: &mut Workshop) -> Result<bool, Limit> {
        let mut spans = self.spans();
        for _ in 0..MOST_ROUNDS {
            shop.spend(self.grid.cells() as u64)?;
            shop.rng.shuffle(&mut spans);
            let mut groups = Groups::of(self);
            for &(island, way, end) in &spans {
                if groups.find(island) != groups.find(end) && self.build(island, way, 1) {
                    groups.join(island, end);
                }
            }
            if self.is_connected() {
                return Ok(true);
            }
            // Each group that is shut in by bridges breaks out once.
            for &(island, way, end) in &spans {
                if groups.join(island, end) {
                    self.clear(island, way);
                    self.build(island, way, 1);
                }
            }
        }
        Ok(false)
    }

    /// Gives some island near a cell another number of bridges in some direction.
    fn rebuild(&mut self, shop: &mut Workshop, near: usize) -> bool {
        let grid = self.grid;
        let (row, column) = grid.at(near);
        let is_near = |&cell: &usize| {
            grid.at(cell).0.abs_diff(row) <= 2 && grid.at(cell).1.abs_diff(column) <= 2
        };
        let Some(island) = any_of(shop, self.islands().filter(is_near)) else {
            return false;
        };
        let way = Direction::ALL[shop.rng.below(4)];
        let bridges = match self.leaving(island, way) {
            0 | 1 if self.has_enough() => 0,
            1 if shop.rng.chance(0.5) => 0,
            1 => 2,
            _ => 1,
        };
        self.build(island, way, bridges)
    }
}

/// For each cell, another of its group that is nearer to the group's head, or itself.
struct Groups(Vec<usize>);

impl Groups {
    fn of(network: &Network) -> Self {
        let mut heads = vec![0; network.grid.cells()];
        for group in network.grid.groups(|edge| network.bridges.has_edge(edge)) {
            for &cell in &group {
                heads[cell] = group[0];
            }
        }
        Self(heads)
    }

    fn find(&mut self, mut cell: usize) -> usize {
        while self.0[cell] != cell {
            self.0[cell] = self.0[self.0[cell]];
            cell = self.0[cell];
        }
        cell
    }

    /// Returns whether two cells were in different groups.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|cell| self.find(cell));
        self.0[one] = other;
        one != other
    }
}

impl Draft for Network<'_> {
    type Genre = Hashi;

    fn board(&self, shop: &Workshop) -> Board {
        let mut board = shop.blank();
        for island in self.islands() {
            board.clues_mut(&ISLANDS)[island] = Some(self.number(island));
        }
        board
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, _: Aim) -> bool {
        self.rebuild(shop, near) && self.is_connected()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use tokeru_core::{Level, Symmetry};

    #[test]
    fn puzzles_are_made_to_order() {
        let mut spec = of_side(7);
        assert_makes::<Hashi>(&spec, Level::Hard, &ISLANDS);
        spec.symmetry = Some(Symmetry::Rotate180);
        assert_makes::<Hashi>(&spec, Level::Medium, &ISLANDS);
        let layout = of_layout("#.#.# ..... #.#.# ..... #.#.#");
        assert_makes::<Hashi>(&layout, Level::Easy, &ISLANDS);
    }

    #[test]
    fn orders_that_cannot_be_met_are_refused() {
        assert_refuses::<Hashi>(&of_side(2), "at least");
        assert_refuses::<Hashi>(&of_layout("aab aab ccb"), "a layout for Hashi");
        assert_refuses::<Hashi>(&of_layout("#.# ... .#."), "row 3, column 2");
    }
}
