//! Revising a draft until it has the ordered level, by hill climbing.
//!
//! A draft always has a solution. It is first eased, near the places that the deductions leave
//! open, until the level solves it. If the level below does too, it is then hardened.

use tokeru_core::Limit;
use tokeru_pencil::make::{Attempt, Workshop};
use tokeru_pencil::{Board, Effort, Genre, Place};

/// A draft is given up after so many changes a cell that bring it no nearer.
const PATIENCE: usize = 3;
/// What it costs to judge a draft, at the least and by the cell.
const NODES_A_DRAFT: u64 = 1_000;
const NODES_A_CELL: u64 = 4;

/// What a change is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Ease,
    Harden,
}

/// A board together with one of its solutions.
pub trait Draft: Clone {
    type Genre: Genre;

    fn board(&self, shop: &Workshop) -> Board;

    /// Makes a random change near a cell. Returns false if that failed, and spoilt the draft.
    fn change(&mut self, shop: &mut Workshop, near: usize, aim: Aim) -> bool;
}

/// The board of a draft, once it has been changed so as to have the ordered level.
pub fn revise<D: Draft>(shop: &mut Workshop, draft: D) -> Attempt {
    match ease(shop, draft)? {
        Some(solved) => harden(shop, solved),
        None => Ok(None),
    }
}

/// A changed draft with its board, unless the change came to nothing.
fn vary<D: Draft>(
    shop: &mut Workshop,
    draft: &D,
    board: &Board,
    near: usize,
    aim: Aim,
) -> Result<Option<(D, Board)>, Limit> {
    let cells = board.grid().cells() as u64;
    for _ in 0..8 {
        shop.spend(cells / 4 + 1)?;
        let mut changed = draft.clone();
        if changed.change(shop, near, aim) {
            let new = changed.board(shop);
            if new != *board {
                shop.spend(NODES_A_DRAFT + NODES_A_CELL * cells)?;
                return Ok(Some((changed, new)));
            }
        }
    }
    Ok(None)
}

/// A draft that the ordered level solves, and perhaps a lower one too.
pub fn ease<D: Draft>(shop: &mut Workshop, mut draft: D) -> Result<Option<D>, Limit> {
    let grid = shop.order.grid;
    // Suppositions are too slow to guide each change.
    let guide = shop.effort().min(Effort::Insight);
    let mut board = draft.board(shop);
    let Some(mut open) = shop.open_by(guide, &board)? else {
        return Ok(None);
    };
    let mut idle = 0;
    while !open.is_empty() {
        idle += 1;
        if idle > PATIENCE * grid.cells() {
            return Ok(None);
        }
        let near = match open[shop.rng.below(open.len())] {
            Place::Cell(cell) => cell,
            Place::Edge(edge) => grid.ends(edge)[shop.rng.below(2)],
        };
        let Some((changed, new)) = vary(shop, &draft, &board, near, Aim::Ease)? else {
            continue;
        };
        let left = shop.open_by(guide, &new)?;
        let Some(left) = left.filter(|left| left.len() <= open.len()) else {
            continue;
        };
        draft = changed;
        board = new;
        if left.len() < open.len() {
            idle = 0;
            if guide < shop.effort() && shop.is_solved(&board)? {
                break;
            }
        }
        open = left;
    }
    Ok(Some(draft))
}

/// The hardest tier up to an effort that does not solve a board, with the places that it leaves.
/// Tiers below `least` are not tried.
fn resistance(
    shop: &mut Workshop,
    board: &Board,
    least: Effort,
    most: Effort,
) -> Result<(Effort, usize), Limit> {
    for effort in [Effort::Insight, Effort::Reckoning, Effort::Glance] {
        if (least..=most).contains(&effort)
            && let Some(open) = shop.open_by(effort, board)?
            && !open.is_empty()
        {
            return Ok((effort, open.len()));
        }
    }
    Ok((Effort::Glance, 0))
}

fn harden<D: Draft>(shop: &mut Workshop, mut draft: D) -> Attempt {
    let cells = shop.order.grid.cells();
    let mut board = draft.board(shop);
    if !shop.is_too_easy(&board)? {
        return Ok(Some(board));
    }
    let below = D::Genre::LEVELS[shop.order.level as usize - 1];
    let mut best = resistance(shop, &board, Effort::Glance, below)?;
    let mut idle = 0;
    while idle < PATIENCE * cells {
        idle += 1;
        let near = shop.rng.below(cells);
        let Some((changed, new)) = vary(shop, &draft, &board, near, Aim::Harden)? else {
            continue;
        };
        let found = resistance(shop, &new, best.0, below)?;
        if found < best {
            continue;
        }
        // A board that a lower tier solves needs no further trial.
        if found.1 > 0 && found.0 == below.min(Effort::Insight) {
            if !shop.is_solved(&new)? {
                continue;
            }
            if !shop.is_too_easy(&new)? {
                return Ok(Some(new));
            }
        }
        if found > best {
            idle = 0;
        }
        best = found;
        draft = changed;
        board = new;
    }
    Ok(None)
}
