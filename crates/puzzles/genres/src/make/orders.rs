//! Small things that many generators do with an order and with chance.

use tokeru_core::{Level, Message, message};
use tokeru_pencil::make::{Order, Workshop};

/// For each cell, whether it is in one of some random orbits that have a share of all cells.
pub fn random_pattern(shop: &mut Workshop, orbits: &[Vec<usize>], share: f64) -> Vec<bool> {
    let mut pattern = vec![false; shop.order.grid.cells()];
    let mut orbits = Vec::from_iter(orbits);
    shop.rng.shuffle(&mut orbits);
    let mut taken = 0;
    for orbit in orbits {
        if taken as f64 >= share * pattern.len() as f64 {
            break;
        }
        taken += orbit.len();
        for &cell in orbit {
            pattern[cell] = true;
        }
    }
    pattern
}

/// One of some cells, by chance.
pub fn any_of(shop: &mut Workshop, cells: impl Iterator<Item = usize>) -> Option<usize> {
    let cells = Vec::from_iter(cells);
    (!cells.is_empty()).then(|| cells[shop.rng.below(cells.len())])
}

/// The orbit of a cell.
pub fn orbit_of(orbits: &[Vec<usize>], cell: usize) -> &[usize] {
    let found = orbits.iter().find(|orbit| orbit.contains(&cell));
    found.expect("the orbits cover the board")
}

/// Refuses a board with a side that is shorter than the least for its level.
pub fn refuse_small(order: &Order, least: [usize; Level::ALL.len()]) -> Option<Message> {
    let least = least[order.level as usize];
    (order.grid.width.min(order.grid.height) < least)
        .then(|| message!("needs-a-larger-board", level = order.level, least))
}
