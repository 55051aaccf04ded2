//! Walks among drafts that all have a solution, towards one of the ordered level.

use tokeru_core::Limit;
use tokeru_pencil::make::{Attempt, Workshop};
use tokeru_pencil::{Board, Effort};

/// A puzzle in the making, whose answer is in its cells.
pub(super) trait Draft: Sized {
    /// The puzzle as it stands.
    fn board(&self, shop: &Workshop) -> Board;

    /// A draft that differs near a cell, if chance finds one.
    fn changed(&self, cell: usize, shop: &mut Workshop) -> Result<Option<Self>, Limit>;
}

/// The cells that are open without suppositions, which are too slow to try at every step.
fn open_cells(shop: &mut Workshop, draft: &impl Draft) -> Result<Vec<usize>, Limit> {
    let grid = shop.order.grid;
    let effort = shop.effort().min(Effort::Insight);
    let open = shop.open_by(effort, &draft.board(shop))?;
    pay_for_a_model(shop)?;
    Ok(open.map_or_else(|| (0..grid.cells()).collect(), |open| grid.cells_of(&open)))
}

/// A plain model of digits takes about a microsecond for each candidate of each cell.
pub(super) fn pay_for_a_model(shop: &mut Workshop) -> Result<(), Limit> {
    let grid = shop.order.grid;
    shop.spend((grid.cells() * grid.width) as u64)
}

/// Changes a draft where it is open, as long as no more cells get open. Returns whether none is.
pub(super) fn repair<D: Draft>(
    shop: &mut Workshop,
    draft: &mut D,
    steps: usize,
) -> Result<bool, Limit> {
    let mut open = open_cells(shop, draft)?;
    for _ in 0..steps {
        if open.is_empty() {
            break;
        }
        let cell = open[shop.rng.below(open.len())];
        if let Some(next) = draft.changed(cell, shop)? {
            let next_open = open_cells(shop, &next)?;
            if next_open.len() <= open.len() {
                *draft = next;
                open = next_open;
            }
        }
    }
    Ok(open.is_empty())
}

/// Changes a solvable draft anywhere, as long as it stays so, until it is no longer too easy.
pub(super) fn harden<D: Draft>(shop: &mut Workshop, mut draft: D, steps: usize) -> Attempt {
    let board = draft.board(shop);
    if !shop.is_too_easy(&board)? {
        return Ok(Some(board));
    }
    for _ in 0..steps {
        let cell = shop.rng.below(shop.order.grid.cells());
        let Some(next) = draft.changed(cell, shop)? else {
            continue;
        };
        let board = next.board(shop);
        pay_for_a_model(shop)?;
        if shop.is_too_easy(&board)? {
            draft = next;
        } else if shop.is_solved(&board)? {
            return Ok(Some(board));
        }
    }
    Ok(None)
}

/// Repairs a draft and then hardens it, with so many steps for each.
pub(super) fn to_level<D: Draft>(shop: &mut Workshop, mut draft: D, steps: usize) -> Attempt {
    if !shop.is_solved(&draft.board(shop))? && !repair(shop, &mut draft, steps)? {
        return Ok(None);
    }
    harden(shop, draft, steps)
}
