//! The ways to shade a room that has only a few.

use tokeru_pencil::model::{Conflict, Lit, Past, Propagator, Trail, pick};
use tokeru_pencil::{Grid, Model};

/// A player does not go through more ways than this.
const MOST_LEFT: usize = 64;
/// The listing is given up after so many ways, or so many steps.
const MOST_WAYS: usize = 1_000;
const MOST_STEPS: usize = 20_000;

/// Every way to shade so many cells of a room that share no side, and do not by themselves cut the
/// board apart. Each has a bit for each cell of the room. `None` if there are too many to list.
pub fn list(grid: Grid, room: &[usize], number: usize) -> Option<Vec<u64>> {
    if room.len() >= 64 || room.len() > 5 * number {
        return None;
    }
    let bit = |cell: usize| room.binary_search(&cell).map_or(0, |index| 1_u64 << index);
    let beside = |&cell: &usize| grid.neighbours(cell).map(bit).sum::<u64>();
    let beside = Vec::from_iter(room.iter().map(beside));
    let mut ways = Vec::new();
    let mut pending = vec![(0_u64, (1_u64 << room.len()) - 1)];
    for _ in 0..MOST_STEPS {
        let Some((way, free)) = pending.pop() else {
            return Some(ways);
        };
        if way.count_ones() as usize == number {
            ways.push(way);
            if ways.len() > MOST_WAYS {
                return None;
            }
        } else if (way | free).count_ones() as usize >= number {
            let next = free.trailing_zeros() as usize;
            let rest = free & !(1 << next);
            pending.push((way, rest));
            let shaded = Vec::from_iter(indexes(way | 1 << next).map(|index| room[index]));
            if !divides(grid, &shaded) {
                pending.push((way | 1 << next, rest & !beside[next]));
            }
        }
    }
    None
}

fn indexes(bits: u64) -> impl Iterator<Item = usize> {
    (0..64 - bits.leading_zeros() as usize).filter(move |index| bits >> index & 1 == 1)
}

/// Whether cells that touch only at corners close a ring, with the rim as one link of it.
fn divides(grid: Grid, shaded: &[usize]) -> bool {
    let rim = shaded.len();
    let mut chains = Vec::from_iter(0..=rim);
    for (index, &cell) in shaded.iter().enumerate() {
        let (row, column) = grid.at(cell);
        let touches = |&other: &usize| {
            if other == rim {
                return grid.neighbours(cell).count() < 4;
            }
            let at = grid.at(shaded[other]);
            at.0.abs_diff(row) == 1 && at.1.abs_diff(column) == 1
        };
        for other in (0..index).chain([rim]).filter(touches) {
            let [own, joined] = [index, other].map(|link| chains[link]);
            if own == joined {
                return true;
            }
            for chain in chains.iter_mut().filter(|chain| **chain == own) {
                *chain = joined;
            }
        }
    }
    false
}

/// A room is shaded in one of these ways.
pub fn require(model: &mut Model, shaded: &[Lit], room: &[usize], ways: Vec<u64>) {
    let cells = pick(shaded, room.iter().copied());
    let watched = Vec::from_iter(cells.iter().flat_map(|&lit| [lit, !lit]));
    model.propagator(Ways { cells, ways }, watched);
}

/// The cells of a room that are known, and those of them that are shaded.
#[derive(Clone, Copy, Default)]
struct Known {
    cells: u64,
    shaded: u64,
}

impl Known {
    fn allows(self, way: u64) -> bool {
        (way ^ self.shaded) & self.cells == 0
    }
}

struct Ways {
    cells: Vec<Lit>,
    ways: Vec<u64>,
}

impl Ways {
    fn known(&self, is_true: impl Fn(Lit) -> bool) -> Known {
        let mut known = Known::default();
        for (index, &lit) in self.cells.iter().enumerate() {
            known.cells |= u64::from(is_true(lit) || is_true(!lit)) << index;
            known.shaded |= u64::from(is_true(lit)) << index;
        }
        known
    }

    /// Of marks that leave no way, as few of the `optional` ones as still leave none.
    fn blame(&self, mut known: Known, optional: u64) -> Vec<Lit> {
        let mut reason = Vec::new();
        for index in indexes(known.cells & optional) {
            known.cells ^= 1 << index;
            if self.ways.iter().any(|&way| known.allows(way)) {
                known.cells ^= 1 << index;
                reason.push(self.cells[index].is(known.shaded >> index & 1 == 1));
            }
        }
        reason
    }
}

impl Propagator for Ways {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let known = self.known(|lit| trail.is_true(lit));
        let mut left = self.ways.iter().filter(|&&way| known.allows(way));
        let Some(&first) = left.next() else {
            return Err(trail.contradiction(&self.blame(known, u64::MAX)));
        };
        if left.clone().nth(MOST_LEFT - 1).is_some() {
            return Ok(());
        }
        let undecided = left.fold(known.cells, |cells, &way| cells | (way ^ first));
        for (index, &lit) in self.cells.iter().enumerate() {
            if undecided >> index & 1 == 0 {
                trail.imply(lit.is(first >> index & 1 == 1), index as u32)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, lit: Lit, index: u32, past: Past, reason: &mut Vec<Lit>) {
        let known = self.known(|other| other == !lit || other != lit && past.is_true(other));
        reason.extend(self.blame(known, !(1 << index)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_pencil::model::audit;

    #[test]
    fn ways_agree_with_brute_force() {
        for (width, height, number) in [(2, 4, 2), (3, 3, 2), (3, 3, 4), (4, 3, 4)] {
            let grid = Grid { width, height };
            let room = Vec::from_iter(0..grid.cells());
            let ways = list(grid, &room, number).unwrap();
            let state = |model: &mut Model, shaded: &[Lit]| {
                require(model, shaded, &room, ways.clone());
            };
            audit(grid, grid.cells(), state, |shaded| {
                let is_pair = |edge| grid.ends(edge).into_iter().all(|cell| shaded[cell]);
                shaded.iter().filter(|&&is_shaded| is_shaded).count() == number
                    && !(0..grid.edges()).any(is_pair)
                    && grid.areas(|cell| !shaded[cell]).len() == 1
            });
        }
    }
}
