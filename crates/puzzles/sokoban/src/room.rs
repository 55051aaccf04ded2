//! Random rooms that fill their frame: open floor, broken up by short walls and pillars, with no
//! dead ends.

use crate::{Sokoban, Square, Step};
use tokeru_core::Rng;

/// The rows and columns of the pieces of wall.
const PIECES: [(usize, usize); 7] = [(1, 1), (1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)];

#[derive(Clone)]
struct Floor {
    width: usize,
    height: usize,
    /// Row by row, with the frame.
    is_floor: Vec<bool>,
}

/// The squares of a rectangle, from its top left corner.
fn rectangle((top, left): Square, (rows, columns): (usize, usize)) -> impl Iterator<Item = Square> {
    (top..top + rows).flat_map(move |y| (left..left + columns).map(move |x| (y, x)))
}

impl Floor {
    fn open(width: usize, height: usize) -> Self {
        let is_inside = |(y, x)| (1..height - 1).contains(&y) && (1..width - 1).contains(&x);
        Self {
            width,
            height,
            is_floor: rectangle((0, 0), (height, width)).map(is_inside).collect(),
        }
    }

    fn has(&self, (y, x): Square) -> bool {
        y < self.height && x < self.width && self.is_floor[y * self.width + x]
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        rectangle((0, 0), (self.height, self.width)).filter(|&at| self.has(at))
    }

    fn exits(&self, at: Square) -> impl Iterator<Item = Square> {
        let around = Step::ALL.map(|step| step.beyond(at));
        around.into_iter().filter(|&next| self.has(next))
    }

    /// Makes a square a wall, and also the dead ends that this leaves.
    fn wall_up(&mut self, at: Square) {
        if !self.has(at) {
            return;
        }
        self.is_floor[at.0 * self.width + at.1] = false;
        for next in Step::ALL.map(|step| step.beyond(at)) {
            if self.has(next) && self.exits(next).count() < 2 {
                self.wall_up(next);
            }
        }
    }

    fn is_connected(&self) -> bool {
        let mut unseen = self.clone();
        let mut open = Vec::from_iter(self.squares().next());
        while let Some(at) = open.pop() {
            if std::mem::take(&mut unseen.is_floor[at.0 * self.width + at.1]) {
                open.extend(unseen.exits(at));
            }
        }
        !unseen.is_floor.contains(&true)
    }

    /// Whether half of each side of the frame has floor along it, and no wall inside is a solid
    /// block of 3 × 3.
    fn fills_frame(&self) -> bool {
        let rows = self.height - 2;
        let columns = self.width - 2;
        let floor_in = |corner, size| rectangle(corner, size).filter(|&at| self.has(at)).count();
        let sides = [
            ((1, 1), (1, columns)),
            ((rows, 1), (1, columns)),
            ((1, 1), (rows, 1)),
            ((1, columns), (rows, 1)),
        ];
        let is_lined = |(corner, size): (Square, (usize, usize))| {
            2 * floor_in(corner, size) >= size.0 * size.1
        };
        let has_floor = |corner| rectangle(corner, (3, 3)).any(|at| self.has(at));
        sides.into_iter().all(is_lined) && rectangle((1, 1), (rows - 2, columns - 2)).all(has_floor)
    }

    /// Puts up walls until about `wanted` squares are left.
    fn furnish(&mut self, wanted: usize, rng: &mut Rng) {
        let mut left = self.squares().count();
        let mut corners = Vec::from_iter(self.squares());
        rng.shuffle(&mut corners);
        // Open floor adds walking, not thinking, so the first pass breaks up only that.
        for is_first_pass in [true, false] {
            for &(y, x) in &corners {
                let is_open = rectangle((y - 1, x - 1), (3, 3)).all(|at| self.has(at));
                let is_taken = if is_first_pass {
                    is_open && rng.chance(0.5)
                } else {
                    self.has((y, x))
                };
                if left <= wanted || !is_taken {
                    continue;
                }
                let (rows, columns) = PIECES[rng.below(PIECES.len())];
                let corner = (y - rng.below(rows).min(y), x - rng.below(columns).min(x));
                let mut next = self.clone();
                for at in rectangle(corner, (rows, columns)) {
                    next.wall_up(at);
                }
                let squares = next.squares().count();
                if squares + 2 >= wanted && next.fills_frame() && next.is_connected() {
                    *self = next;
                    left = squares;
                }
            }
        }
    }
}

/// A room with its boxes on goals from which they can be pulled; `None` if this one came out too
/// cramped.
pub(crate) fn solved(size: (usize, usize), boxes: usize, rng: &mut Rng) -> Option<Sokoban> {
    let inside = (size.0 - 2) * (size.1 - 2);
    let wanted = inside * (60 + rng.below(15)) / 100;
    let mut floor = Floor::open(size.0, size.1);
    floor.furnish(wanted.max(5 * boxes + 3 + rng.below(4)), rng);
    let mut squares = Vec::from_iter(floor.squares());
    rng.shuffle(&mut squares);
    let has = |at: Square| floor.has(at);
    let (&player, rest) = squares.split_first()?;
    let goals: Vec<Square> = rest
        .iter()
        .copied()
        .filter(|&at| {
            Step::ALL
                .iter()
                .any(|step| has(step.beyond(at)) && has(step.beyond(step.beyond(at))))
        })
        .take(boxes)
        .collect();
    let symbol = |at: Square| {
        if at == player {
            '@'
        } else if goals.contains(&at) {
            '*'
        } else if has(at) {
            ' '
        } else {
            '#'
        }
    };
    let rows: Vec<String> = (0..size.1)
        .map(|y| (0..size.0).map(|x| symbol((y, x))).collect())
        .collect();
    Sokoban::new(&rows)
        .ok()
        .filter(|level| level.boxes().len() == boxes)
}
