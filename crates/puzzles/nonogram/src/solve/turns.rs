//! Runs the two searches in turns. Learning is far quicker on hard puzzles; the tree starts at
//! once, needs little memory, and lists many solutions cheaply. Either is complete, so the first to
//! run out of solutions ends the search.

use super::board::Board;
use super::learning::Learning;
use super::probe::{Probed, Prober};
use super::tree::Tree;
use super::{Engine, Progress, Visit};
use std::collections::HashSet;
use tokeru_core::{Limit, Meter};

/// The ticks of the tree's first turn, which settles easy puzzles before anything is built, and of
/// its later ones.
const TURN: u64 = 10_000;

/// The ticks of learning for each of the tree's.
const SHARE: u64 = 8;

/// Solutions are remembered, since both searches find them. Once they take this many bytes, the
/// tree lists the rest alone.
const REMEMBERED_BYTES: usize = 1 << 19;

/// Visits each solution of a board that is at a fixed point of line solving.
pub(super) fn list<const N: usize>(
    mut board: Board<N>,
    engine: Engine,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Limit> {
    let mut held = Board::<N>::bytes(board.puzzle);
    if engine == Engine::Learning {
        let mut learning = Learning::new(&mut board, held, meter)?;
        while let Progress::Found(cells) = learning.advance(u64::MAX, meter)? {
            if visit(cells).is_break() {
                break;
            }
        }
        return Ok(());
    }
    let first = Prober::default().run(&mut board, meter)?;
    if matches!(first, Probed::Contradiction) {
        return Ok(());
    }
    // What is proved is never undone.
    board.trail.clear();
    board.ticks = 0;
    let solution_bytes = board.puzzle.width() * board.puzzle.height() + 64;
    let most_seen = (REMEMBERED_BYTES / solution_bytes).max(8);
    let mut root = (engine == Engine::Default).then(|| board.clone());
    let mut tree = Tree::new(board, first);
    let mut learning: Option<Learning> = None;
    let mut seen = HashSet::new();
    let mut is_warm = false;
    loop {
        let ticks = tree.board.ticks;
        if ticks >= TURN && !is_warm {
            is_warm = true;
            held += tree.board.remember_lines(held, meter);
            if let Some(mut root) = root.take() {
                held += most_seen * solution_bytes;
                learning = if_room(Learning::new(&mut root, held, meter))?;
            }
        }
        let progress = match learning
            .as_mut()
            .filter(|learning| learning.ticks() < SHARE * ticks)
        {
            Some(learning) => if_room(learning.advance(SHARE * ticks, meter))?,
            None => Some(tree.advance((ticks / TURN + 1) * TURN, meter)?),
        };
        match progress {
            Some(Progress::Found(cells)) if !seen.contains(&cells) => {
                if learning.is_some() || root.is_some() {
                    seen.insert(cells.clone());
                }
                if visit(cells).is_break() {
                    return Ok(());
                } else if seen.len() >= most_seen {
                    learning = None;
                    root = None;
                }
            }
            Some(Progress::Exhausted) => return Ok(()),
            Some(_) => {}
            None => learning = None,
        }
    }
}

/// `None` where learning runs out of memory, since the tree can go on without it.
fn if_room<T>(result: Result<T, Limit>) -> Result<Option<T>, Limit> {
    match result {
        Err(Limit::Memory) => Ok(None),
        result => result.map(Some),
    }
}
