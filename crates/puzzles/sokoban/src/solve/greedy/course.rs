//! The game in one direction: pushes from the start to the goals, or pulls from the goals back.

use super::bits::{Bit, Bits};
use super::floor::{Floor, Grid};
use crate::solve::board::{Board, Cell, FAR, Map};
use crate::solve::pairing::Costs;

pub(super) struct Course<const W: usize> {
    pub floor: Floor<W>,
    pub pulls: bool,
    /// Where the boxes start.
    pub sources: Bits<W>,
    /// Where the boxes must end.
    pub targets: Bits<W>,
    /// For each way, the squares from which a lone box can move that way and still reach a target.
    pub onward: [Bits<W>; 4],
    pub costs: Costs,
}

impl<const W: usize> Course<W> {
    pub(super) fn new(board: &Board, grid: &Grid, pulls: bool) -> Self {
        let floor = Floor {
            stride: grid.stride,
            squares: grid.set(board.cells()),
        };
        let (starts, goals) = (&board.start[1..], &board.goals[..]);
        let (sources, targets) = if pulls {
            (goals, starts)
        } else {
            (starts, goals)
        };
        let sides = board.sides(&board.blocked(&[]));
        let mut costs = Costs::new(grid.cell_of.len(), targets.len());
        let mut nearest = board.map([FAR; 4]);
        for (index, &target) in targets.iter().enumerate() {
            let distances = if pulls {
                board.pushes_from(target, &sides)
            } else {
                board.pushes_to(&[target], &sides)
            };
            for cell in board.cells() {
                costs.set(grid.bit_of[cell], index, distances[cell]);
                for (nearest, distance) in nearest[cell].iter_mut().zip(distances[cell]) {
                    *nearest = distance.min(*nearest);
                }
            }
        }
        let onward = [0, 1, 2, 3].map(|way| {
            let goes = |&cell: &Cell| goes_on(board, &nearest, pulls, cell, way);
            grid.set(board.cells().filter(goes))
        });
        Self {
            floor,
            pulls,
            sources: grid.set(sources.iter().copied()),
            targets: grid.set(targets.iter().copied()),
            onward,
            costs,
        }
    }

    /// The squares from which the player could move a box in a way, and not to a dead square.
    #[inline(always)]
    pub(super) fn movable(&self, boxes: Bits<W>, reach: Bits<W>, way: usize) -> Bits<W> {
        let floor = &self.floor;
        let possible = if self.pulls {
            floor.facing(reach & floor.facing(reach, way), way)
        } else {
            floor.moved(reach, way) - floor.facing(boxes, way)
        };
        self.onward[way] & possible
    }

    /// Where the box and the player are after a move.
    #[inline(always)]
    pub(super) fn after(&self, from: Bit, way: usize) -> (Bit, Bit) {
        let to = self.floor.step(from, way);
        (
            to,
            if self.pulls {
                self.floor.step(to, way)
            } else {
                from
            },
        )
    }

    /// The boxes that can never move again, since each is held by walls, dead squares and others
    /// of them.
    #[inline(always)]
    pub(super) fn frozen(&self, boxes: Bits<W>) -> Bits<W> {
        let floor = &self.floor;
        let mut held = boxes;
        loop {
            let mut loose = Bits::NONE;
            if self.pulls {
                for way in 0..4 {
                    let in_the_way = floor.facing(held | floor.facing(held, way), way);
                    loose = loose | (self.onward[way] - in_the_way);
                }
            } else {
                for way in [0, 2] {
                    let beside = floor.moved(held, way) | floor.facing(held, way);
                    loose = loose | ((self.onward[way] | self.onward[way + 1]) - beside);
                }
            }
            if !(held & loose).any() {
                return held;
            }
            held = held - loose;
        }
    }

    /// Whether frozen boxes, which are all on targets, cut another box off from every target or a
    /// target from every box.
    pub(super) fn is_cut_off(&self, boxes: Bits<W>, frozen: Bits<W>, reach: Bits<W>) -> bool {
        let floor = &self.floor;
        let open = floor.flood(floor.squares - frozen, reach);
        let goes = [0, 1, 2, 3].map(|way| self.movable(frozen, open, way) & open);
        let loose = boxes - frozen;
        let empty = self.targets - frozen;
        let mut served = loose;
        let mut serving = empty;
        while ((loose - serving) | (empty - served)).any() {
            let before = (served, serving);
            for (way, &goes) in goes.iter().enumerate() {
                served = served | floor.moved(served & goes, way);
                serving = serving | floor.facing(serving, way) & goes;
            }
            if (served, serving) == before {
                return true;
            }
        }
        false
    }

    /// The boxes of which one must be pushed next, because they fence a PI-corral. This is
    /// [`fence`](crate::solve::fence::fence) on sets of squares.
    #[inline(always)]
    pub(super) fn fence(&self, boxes: Bits<W>, reach: Bits<W>, areas: &[Bits<W>]) -> Bits<W> {
        let floor = &self.floor;
        let shut = floor.squares - boxes - reach;
        let mut best = (u32::MAX, boxes);
        'areas: for &area in areas {
            let mut inside = area;
            loop {
                let members = boxes & floor.around(inside);
                let mut pushes = 0;
                let mut wanted = Bits::NONE;
                for way in 0..4 {
                    let stands_inside = floor.moved(inside | members, way);
                    let first =
                        (members & self.onward[way]) - stands_inside - floor.facing(members, way);
                    let inward = first & floor.moved(reach, way) & floor.facing(inside, way);
                    let behind = floor.facing(first - inward, way) & shut;
                    let rest = first - inward - floor.moved(behind, way);
                    let ahead = floor.moved(rest, way);
                    if (ahead - (shut - inside)).any() {
                        continue 'areas;
                    }
                    pushes += inward.count();
                    wanted = wanted | behind | ahead;
                }
                if wanted.any() {
                    inside = inside | floor.flood(shut, wanted);
                    continue;
                }
                let is_unsolved = ((members - self.targets) | inside & self.targets).any();
                if is_unsolved && pushes < best.0 {
                    best = (pushes, members);
                }
                break;
            }
        }
        best.1
    }
}

/// Whether a lone box can move in a way, and then reach a target.
fn goes_on(board: &Board, nearest: &Map<[u16; 4]>, pulls: bool, from: Cell, way: usize) -> bool {
    let to = board.next[from][way];
    let (needed, side) = if pulls {
        (board.next[to][way], way)
    } else {
        (board.next[from][way ^ 1], way ^ 1)
    };
    to != 0 && needed != 0 && nearest[to][side] != FAR
}
