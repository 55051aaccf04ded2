//! Brian Damgaard's PI-corral pruning.

use super::board::{Board, Cell, Map};
use super::flood::Areas;

/// The fence of a PI-corral, if there is one: the boxes of which one must be pushed next.
///
/// Say that something in a corral is unsolved, that every push of a fence box which could ever be
/// the first goes into the corral, and that the player can make each of those now. Some solution
/// then starts with one of them, and has no more pushes than any other, since the pushes outside
/// that came before it can as well come after.
pub(crate) fn fence(
    board: &Board,
    position: &[Cell],
    blocked: &Map<bool>,
    areas: &Areas,
) -> Option<Vec<Cell>> {
    let own = areas.of[position[0]];
    let count = areas.firsts.len();
    let mut best: Option<(usize, Vec<Cell>)> = None;
    'seeds: for seed in (1..=count.min(63) as u16).filter(|&area| area != own) {
        // The corral grows by the areas from which its boxes could be pushed, until there are none.
        let mut inside = 1u64 << seed;
        'grown: loop {
            let is_inside = |cell: Cell| areas.of[cell] < 64 && inside >> areas.of[cell] & 1 == 1;
            let is_member = |cell: Cell| {
                cell != 0 && blocked[cell] && board.next[cell].into_iter().any(is_inside)
            };
            let members = position[1..]
                .iter()
                .copied()
                .filter(|&cell| is_member(cell));
            let mut pushes = 0;
            for (from, side) in members
                .clone()
                .flat_map(|from| (0..4).map(move |side| (from, side)))
            {
                let behind = board.next[from][side];
                let to = board.next[from][side ^ 1];
                if behind == 0
                    || board.live[to] >> side & 1 == 0
                    || is_inside(behind)
                    || is_member(behind)
                    || is_member(to)
                {
                    continue;
                } else if areas.of[behind] == own && is_inside(to) {
                    pushes += 1;
                    continue;
                }
                let Some(area) = [areas.of[behind], areas.of[to]].into_iter().find(|&area| {
                    (1..64).contains(&area) && area != own && inside >> area & 1 == 0
                }) else {
                    continue 'seeds;
                };
                inside |= 1 << area;
                continue 'grown;
            }
            let is_unsolved = members.clone().any(|cell| !board.is_goal[cell])
                || board.goals.iter().any(|&goal| is_inside(goal));
            if is_unsolved && best.as_ref().is_none_or(|best| pushes < best.0) {
                best = Some((pushes, members.collect()));
            }
            break;
        }
    }
    best.map(|best| best.1)
}
