//! Sokoban for the general searches. A move is one push, with the walk before it.

use super::board::{Board, Cell, Map, Position, Push, relocate};
use super::deadlock::Detector;
use super::fence::fence;
use super::flood::{Areas, Flood};
use super::freeze::Freezer;
use super::matching::Assignment;
use crate::Square;
use std::cell::RefCell;
use tokeru_core::Metric;
use tokeru_search::{DEAD_END, Ranked, Reversible, Space};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PushMove {
    from: Cell,
    direction: u8,
    /// Where the player was, and the steps that it takes.
    player: Cell,
    steps: u16,
}

impl PushMove {
    pub(crate) fn push(self) -> Push {
        (self.from, self.direction.into())
    }
}

struct Scratch {
    blocked: Map<bool>,
    flood: Flood,
    areas: Areas,
    freezer: Freezer,
    assignment: Assignment,
    detector: Detector,
}

impl Scratch {
    fn set(&mut self, position: &[Cell]) {
        self.blocked.0[1..].fill(false);
        self.blocked.set(&position[1..], true);
    }
}

/// Steps that no solution can do without, beyond its pushes.
///
/// If the boxes must go right by so many squares in all, there are that many more pushes right than
/// left. The player ends beside a goal, so it must come back for all but the distance to there; and
/// likewise in each direction.
pub(super) fn returns(board: &Board, position: &[Cell]) -> u32 {
    let along = |axis: fn(Square) -> usize| {
        let place = |&cell: &Cell| axis(board.squares[cell]) as i32;
        let goals = board.goals.iter().map(place);
        let player = place(&position[0]);
        let shift = goals.clone().sum::<i32>() - position[1..].iter().map(place).sum::<i32>();
        let gained = goals
            .map(|goal| (goal - player) * shift.signum())
            .max()
            .unwrap_or(0)
            + 1;
        (shift.abs() - gained).max(0) as u32
    };
    along(|square| square.0) + along(|square| square.1)
}

/// When pushes count, the player stands for its whole area; when moves do, it is where it is.
pub(crate) struct Warehouse<'a> {
    board: &'a Board,
    counts_moves: bool,
    scratch: RefCell<Scratch>,
}

impl<'a> Warehouse<'a> {
    pub(crate) fn new(board: &'a Board, metric: Metric) -> Self {
        let blocked = board.blocked(&[]);
        let flood = Flood::new(board);
        let areas = Areas::new(board);
        let scratch = RefCell::new(Scratch {
            blocked,
            flood,
            areas,
            freezer: Freezer::new(board),
            assignment: Assignment::new(board),
            detector: Detector::new(board),
        });
        Self {
            board,
            counts_moves: metric == Metric::Moves,
            scratch,
        }
    }

    fn normalise(&self, position: &mut [Cell]) {
        if !self.counts_moves {
            let scratch = &mut *self.scratch.borrow_mut();
            scratch.set(position);
            position[0] = scratch
                .areas
                .first(self.board, &scratch.blocked, position[0]);
        }
    }

    pub(crate) fn state(&self, mut position: Position) -> Position {
        self.normalise(&mut position);
        position
    }
}

impl Space for Warehouse<'_> {
    type State = Position;
    type Move = PushMove;
    type Moves = Vec<PushMove>;

    /// Every box needs the pushes to a goal of its own, and `returns` counts only other steps.
    const IS_ADMISSIBLE: bool = true;

    fn moves(&self, position: &Position) -> Vec<PushMove> {
        let board = self.board;
        let player = position[0];
        let scratch = &mut *self.scratch.borrow_mut();
        scratch.set(position);
        let Scratch {
            blocked,
            flood,
            areas,
            freezer,
            detector,
            ..
        } = scratch;
        // Pushing the fence first keeps the fewest pushes, but not the fewest moves. Those take
        // proofs of deadlock instead.
        let fence = if self.counts_moves {
            flood.measure(board, blocked, player);
            if flood.cells().len() + position.len() < board.next.0.len() {
                let mut plain = position.clone();
                detector.set(board, &mut plain);
                if detector.deadlock(board, &plain, None).is_some() {
                    return Vec::new();
                }
            }
            None
        } else {
            areas.label(board, blocked);
            fence(board, position, blocked, areas)
        };
        let mut moves = Vec::new();
        for &from in fence.as_deref().unwrap_or(&position[1..]) {
            blocked[from] = false;
            for (side, behind) in board.next[from].into_iter().enumerate() {
                let to = board.next[from][side ^ 1];
                let is_reached = if self.counts_moves {
                    flood.has(behind)
                } else {
                    areas.of[behind] == areas.of[player]
                };
                if is_reached
                    && !blocked[to]
                    && board.live[to] >> side & 1 == 1
                    && !freezer.arrival(board, blocked, to)
                {
                    moves.push(PushMove {
                        from,
                        direction: side as u8 ^ 1,
                        player,
                        steps: if self.counts_moves {
                            flood.distance[behind] + 1
                        } else {
                            1
                        },
                    });
                }
            }
            blocked[from] = true;
        }
        moves
    }

    fn apply(&self, position: &mut Position, step: PushMove) {
        relocate(
            position,
            step.from,
            self.board.next[step.from][usize::from(step.direction)],
        );
        position[0] = step.from;
        self.normalise(position);
    }

    fn undo(&self, position: &mut Position, step: PushMove) {
        relocate(
            position,
            self.board.next[step.from][usize::from(step.direction)],
            step.from,
        );
        position[0] = step.player;
    }

    fn is_goal(&self, position: &Position) -> bool {
        self.board.is_solved(position)
    }

    fn estimate(&self, position: &Position) -> u32 {
        let pushes = self.scratch.borrow_mut().assignment.pushes(&position[1..]);
        match pushes {
            None => DEAD_END,
            Some(pushes) if self.counts_moves && pushes > 0 => {
                pushes + returns(self.board, position)
            }
            Some(pushes) => pushes,
        }
    }

    fn cost(&self, step: PushMove) -> u32 {
        step.steps.into()
    }

    fn table_bytes(&self) -> usize {
        let scratch = self.scratch.borrow();
        scratch.assignment.bytes() + scratch.detector.bytes(self.board)
    }

    fn heap_bytes(&self, position: &Position) -> usize {
        if position.spilled() {
            2 * position.capacity() + 24
        } else {
            0
        }
    }
}

/// For the space that counts pushes.
impl Reversible for Warehouse<'_> {
    fn goals(&self) -> Vec<Position> {
        let mut areas = Areas::new(self.board);
        areas.label(self.board, &self.board.blocked(&self.board.goals));
        areas
            .firsts
            .iter()
            .map(|player| {
                [player]
                    .into_iter()
                    .chain(&self.board.goals)
                    .copied()
                    .collect()
            })
            .collect()
    }

    fn predecessors(&self, position: &Position, mut visit: impl FnMut(&Position)) {
        let board = self.board;
        let mut pulls = Vec::new();
        {
            let scratch = &mut *self.scratch.borrow_mut();
            scratch.set(position);
            scratch.flood.measure(board, &scratch.blocked, position[0]);
            for (from, side) in position[1..]
                .iter()
                .flat_map(|&from| (0..4).map(move |side| (from, side)))
            {
                let to = board.next[from][side];
                let player = board.next[board.next[from][side]][side];
                if scratch.flood.has(to) && scratch.flood.has(player) {
                    pulls.push((from, to, player));
                }
            }
        }
        for (from, to, player) in pulls {
            let mut before = position.clone();
            relocate(&mut before, from, to);
            before[0] = player;
            visit(&self.state(before));
        }
    }
}

/// The ways to choose so many of so many, if that fits.
fn choose(count: u64, chosen: u64) -> Option<u64> {
    (0..chosen).try_fold(1u64, |ways, taken| {
        Some(ways.checked_mul(count.saturating_sub(taken))? / (taken + 1))
    })
}

/// A rank is the number of the set of boxes, and then the player's cell.
impl Ranked for Warehouse<'_> {
    fn states(&self) -> Option<u64> {
        let cells = self.board.cells().len() as u64;
        choose(cells, self.board.goals.len() as u64)?.checked_mul(cells)
    }

    fn rank(&self, position: &Position) -> u64 {
        let set: u64 = position[1..]
            .iter()
            .zip(1..)
            .filter_map(|(&cell, place)| choose(u64::from(cell) - 1, place))
            .sum();
        set * self.board.cells().len() as u64 + u64::from(position[0]) - 1
    }

    fn unrank(&self, rank: u64) -> Position {
        let cells = self.board.cells().len() as u64;
        let mut position = self.board.start.clone();
        let mut set = rank / cells;
        let mut cell = cells;
        for place in (1..position.len()).rev() {
            cell = (0..cell)
                .rfind(|&cell| choose(cell, place as u64).is_some_and(|ways| ways <= set))
                .unwrap_or(0);
            position[place] = cell as Cell + 1;
            set -= choose(cell, place as u64).unwrap_or(0);
        }
        position[0] = (rank % cells) as Cell + 1;
        position
    }
}
