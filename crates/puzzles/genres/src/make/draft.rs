//! Changing a draft bit by bit, until it is a puzzle of the ordered level.
//!
//! Unlike `revise`, this climber weighs how a draft looks and accepts small setbacks. The genres of
//! shading need that, since one change to them reaches far.

use tokeru_core::{Limit, Verdict};
use tokeru_pencil::make::{Attempt, Workshop};
use tokeru_pencil::{Board, Effort};

/// A blemish counts as so many open cells.
const BLEMISH: usize = 4;
/// The chance with which a change is kept that is worse by up to `SETBACK`.
const LENIENCE: f64 = 0.1;
const SETBACK: usize = 3;

/// A board that has a solution, with what its maker knows of that.
pub trait Draft: Clone {
    /// The board as it stands.
    fn board(&self) -> &Board;

    /// Makes a small change at a cell, which leaves some solution. After `false` the draft is
    /// thrown away.
    fn change(&mut self, cell: usize, shop: &mut Workshop) -> Result<bool, Limit>;

    /// Whether deductions must decide a cell, or it follows once all the others are decided.
    fn must_decide(&self, _cell: usize) -> bool {
        true
    }

    /// How far it is from what setters make, such as by too many tiny rooms.
    fn blemishes(&self) -> usize {
        0
    }
}

/// A draft, and the cells that the plain rules leave open in it.
struct Judged<D> {
    draft: D,
    open: Vec<usize>,
}

impl<D: Draft> Judged<D> {
    fn new(draft: D, shop: &mut Workshop) -> Result<Option<Self>, Limit> {
        let grid = shop.order.grid;
        shop.spend(4 * grid.cells() as u64)?;
        let effort = shop.effort().min(Effort::Reckoning);
        let Some(places) = shop.open_by(effort, draft.board())? else {
            return Ok(None);
        };
        let mut open = grid.cells_of(&places);
        open.retain(|&cell| draft.must_decide(cell));
        Ok(Some(Self { draft, open }))
    }

    fn badness(&self) -> usize {
        self.open.len() + BLEMISH * self.draft.blemishes()
    }

    /// An open cell or one next to it, most often where the deductions have come to a halt.
    fn sore_spot(&self, shop: &mut Workshop) -> usize {
        let grid = shop.order.grid;
        if self.open.is_empty() || self.draft.blemishes() > 0 && shop.rng.chance(0.3) {
            return shop.rng.below(grid.cells());
        }
        let is_halt = |cell: usize| grid.around(cell).any(|next| !self.open.contains(&next));
        let mut cell = 0;
        for _ in 0..3 {
            cell = self.open[shop.rng.below(self.open.len())];
            if is_halt(cell) {
                break;
            }
        }
        for _ in 0..shop.rng.below(3) {
            let around = Vec::from_iter(grid.around(cell).chain([cell]));
            cell = around[shop.rng.below(around.len())];
        }
        cell
    }

    fn changed(&self, cell: usize, shop: &mut Workshop) -> Result<Option<Self>, Limit> {
        shop.spend(shop.order.grid.cells() as u64 / 4 + 1)?;
        let mut draft = self.draft.clone();
        if !draft.change(cell, shop)? {
            return Ok(None);
        }
        if draft.board() == self.draft.board() {
            let open = self.open.clone();
            return Ok(Some(Self { draft, open }));
        }
        Self::new(draft, shop)
    }
}

/// So many changes without a gain end an attempt.
fn patience(shop: &Workshop) -> usize {
    100 + 5 * shop.order.grid.cells()
}

/// Changes a draft where it is open, until the ordered level solves it. Blemishes stay only if
/// they do not yield.
pub fn close<D: Draft>(draft: D, shop: &mut Workshop) -> Result<Option<D>, Limit> {
    let Some(mut current) = Judged::new(draft, shop)? else {
        return Ok(None);
    };
    let mut least = current.badness();
    let mut idle = 0;
    while current.badness() > 0 {
        idle += 1;
        if idle > patience(shop) {
            let is_solved = shop.is_solved(current.draft.board())?;
            return Ok(is_solved.then_some(current.draft));
        }
        let Some(next) = current.changed(current.sore_spot(shop), shop)? else {
            continue;
        };
        let slack = usize::from(shop.rng.chance(LENIENCE)) * SETBACK;
        if next.badness() > current.badness() + slack {
            continue;
        }
        current = next;
        if current.badness() < least {
            least = current.badness();
            idle = 0;
            let may_do = shop.effort() > Effort::Reckoning && current.draft.blemishes() == 0;
            if may_do && shop.is_solved(current.draft.board())? {
                break;
            }
        }
    }
    Ok(Some(current.draft))
}

/// Changes a draft that the ordered level solves, until the level below no longer does. Each change
/// leaves at least as much beyond the plain rules as there was.
pub fn harden<D: Draft>(draft: D, shop: &mut Workshop) -> Result<Option<D>, Limit> {
    if !shop.is_too_easy(draft.board())? {
        return Ok(Some(draft));
    }
    let Some(mut current) = Judged::new(draft, shop)? else {
        return Ok(None);
    };
    for _ in 0..4 * patience(shop) {
        let cell = shop.rng.below(shop.order.grid.cells());
        let Some(next) = current.changed(cell, shop)? else {
            continue;
        };
        let is_worse = next.draft.blemishes() > current.draft.blemishes();
        if is_worse || next.open.len() < current.open.len() {
            continue;
        }
        let board = next.draft.board();
        if next.open.is_empty() || board == current.draft.board() {
            current = next;
        } else if matches!(shop.solve(board)?, Verdict::Unique(_)) {
            if shop.is_too_easy(board)? {
                current = next;
            } else if shop.is_solved(board)? {
                return Ok(Some(next.draft));
            }
        }
    }
    Ok(None)
}

/// Closes a draft, and then hardens it.
pub fn finish<D: Draft>(draft: D, shop: &mut Workshop) -> Attempt {
    let Some(closed) = close(draft, shop)? else {
        return Ok(None);
    };
    Ok(harden(closed, shop)?.map(|draft| draft.board().clone()))
}
