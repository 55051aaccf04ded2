//! What the generators of Sudoku's variants share: regions, sums and givens.

use super::squares;
use super::walk::{self, Draft};
use crate::variant_sudoku::layout::{boxes, usual_box};
use crate::variant_sudoku::{CAGES, GIVENS, REGIONS, SUMS};
use tokeru_core::{Level, Limit, Message, Rng, message};
use tokeru_pencil::make::{Attempt, Layout, Order, Workshop};
use tokeru_pencil::{Board, Grid, Regions};

/// Beyond this side, a search takes too long to fill random regions.
const MOST_SIDE_SEARCHED: usize = 9;

/// Refuses a prime side.
pub(super) fn refuse_boxless(order: &Order) -> Option<Message> {
    let side = order.grid.width;
    (usual_box(side)[0] == 1).then(|| message!("variant-needs-boxes", side))
}

/// Refuses a layout whose regions cannot take the place of boxes.
pub(super) fn refuse_uneven(order: &Order) -> Option<Message> {
    let side = order.grid.width;
    let Some(Layout::Regions(regions)) = &order.layout else {
        return None;
    };
    let region = regions.all().iter().find(|region| region.len() != side)?;
    let cell = order.grid.name(region[0]);
    let found = region.len();
    Some(message!("variant-region-size", cell, found, side))
}

/// Gives a board cages, with the sums that some digits have in them.
pub(super) fn set_cages(board: &mut Board, cages: Regions, digits: &[u32]) {
    let sum = |cage: &Vec<usize>| Some(cage.iter().map(|&cell| digits[cell]).sum());
    let sums = Vec::from_iter(cages.all().iter().map(sum));
    board.set_regions(&CAGES, cages);
    board.clues_mut(&SUMS).copy_from_slice(&sums);
}

/// Lets neighbouring regions trade cells, as long as each stays in one piece. If there are digits,
/// only equal ones are traded, so that they stay a solution.
fn jumbled(
    shop: &mut Workshop,
    regions: &Regions,
    digits: Option<&[u32]>,
) -> Result<Regions, Limit> {
    let grid = shop.order.grid;
    let mut labels = Vec::from_iter((0..grid.cells()).map(|cell| regions.of(cell)));
    for _ in 0..20 * grid.cells() {
        shop.spend(grid.cells() as u64 / 32)?;
        let Some([given, taken]) = random_trade(grid, &labels, digits, &mut shop.rng) else {
            continue;
        };
        let contacts = |labels: &[Option<usize>]| {
            let ends = [given, taken].into_iter();
            let sides = ends.flat_map(|cell| grid.neighbours(cell).map(move |next| [cell, next]));
            sides
                .filter(|&[cell, next]| labels[cell] == labels[next])
                .count()
        };
        let before = contacts(&labels);
        labels.swap(given, taken);
        // Setters draw compact regions, so a trade that frays them is often taken back.
        let is_kept = (contacts(&labels)..before).all(|_| shop.rng.chance(0.55));
        let is_inner = |edge: usize| labels[grid.ends(edge)[0]] == labels[grid.ends(edge)[1]];
        if !is_kept || grid.groups(is_inner).len() > grid.width {
            labels.swap(given, taken);
        }
    }
    Ok(Regions::of_labels(labels))
}

/// Two cells, each of which touches the other's region.
fn random_trade(
    grid: Grid,
    labels: &[Option<usize>],
    digits: Option<&[u32]>,
    rng: &mut Rng,
) -> Option<[usize; 2]> {
    let mut ends = grid.ends(rng.below(grid.edges()));
    rng.shuffle(&mut ends);
    let [given, beyond] = ends;
    if labels[given] == labels[beyond] {
        return None;
    }
    let is_match = |&cell: &usize| {
        labels[cell] == labels[beyond]
            && digits.is_none_or(|digits| digits[cell] == digits[given])
            && grid
                .neighbours(cell)
                .any(|next| labels[next] == labels[given])
    };
    let matches = Vec::from_iter((0..grid.cells()).filter(is_match));
    (!matches.is_empty()).then(|| [given, matches[rng.below(matches.len())]])
}

/// Gives a board the regions of the layout or random ones, and returns a solution for them.
pub(super) fn fill_regions(
    shop: &mut Workshop,
    board: &mut Board,
) -> Result<Option<Vec<u32>>, Limit> {
    if let Some(Layout::Regions(regions)) = &shop.order.layout {
        board.set_regions(&REGIONS, regions.clone());
        return squares::random_digits(shop, board);
    }
    let grid = board.grid();
    let mut digits = None;
    if grid.width > MOST_SIDE_SEARCHED && usual_box(grid.width)[0] > 1 {
        digits = squares::random_digits(shop, board)?;
    }
    let regions = jumbled(shop, &boxes(board), digits.as_deref())?;
    let is_line = |line: Vec<usize>| regions.all().contains(&line);
    if grid.rows().chain(grid.columns()).any(is_line) || regions == boxes(board) {
        return Ok(None);
    }
    board.set_regions(&REGIONS, regions);
    match digits {
        None => squares::random_digits(shop, board),
        digits => Ok(digits),
    }
}

/// A board whose givens stand where a layout wants them.
struct Patterned(Board);

impl Draft for Patterned {
    fn board(&self, _: &Workshop) -> Board {
        self.0.clone()
    }

    /// Two givens near the cell are taken from another solution of the others.
    fn changed(&self, cell: usize, shop: &mut Workshop) -> Result<Option<Self>, Limit> {
        let grid = shop.order.grid;
        let (row, column) = grid.at(cell);
        let mut givens = Vec::from_iter(self.0.given(&GIVENS).map(|given| given.0));
        shop.rng.shuffle(&mut givens);
        givens.sort_by_key(|&given| grid.at(given).0 != row && grid.at(given).1 != column);
        let mut board = self.0.clone();
        for &given in givens.iter().take(2) {
            board.clues_mut(&GIVENS)[given] = None;
        }
        let Some(digits) = squares::random_digits(shop, &board)? else {
            return Ok(None);
        };
        squares::give(shop.order, &mut board, &digits);
        Ok((board != self.0).then_some(Self(board)))
    }
}

/// Adds the givens that the level needs. An easy puzzle keeps `easy` of them, at least.
pub(super) fn with_givens(
    shop: &mut Workshop,
    mut board: Board,
    digits: &[u32],
    easy: usize,
) -> Attempt {
    squares::give(shop.order, &mut board, digits);
    if squares::fixed_givens(shop.order).is_some() {
        return walk::to_level(shop, Patterned(board), 2 * digits.len());
    }
    let enough = match shop.order.level {
        Level::Easy => easy,
        _ => easy * 5 / 6,
    };
    shop.thin(&mut board, &[GIVENS], enough)?;
    Ok(Some(board))
}
