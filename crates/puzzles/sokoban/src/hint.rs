//! The next push, or why there is none.

use crate::grade::grade;
use crate::solve::board::{Board, Cell};
use crate::solve::deadlock::{Deadlock, Judge};
use crate::{Sokoban, Solution, Square};
use tokeru_core::{Budget, Limit, Meter};

/// The positions for showing that some of the boxes are dead by themselves.
const BLAME_EFFORT: usize = 20_000;

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Follow this solution, which has the fewest pushes if the flag says so.
    Follow(Solution, bool),
    /// The position cannot be solved, because of these boxes.
    Dead(Deadlock, Vec<Square>),
}

/// Takes boxes away for as long as the rest are still proved dead.
fn culprits(board: &Board, judge: &mut Judge, mut boxes: Vec<Cell>, meter: &Meter) -> Vec<Cell> {
    let everywhere = board.marked(&board.cells().collect::<Vec<_>>());
    for spared in boxes
        .clone()
        .into_iter()
        .take_while(|_| meter.poll().is_ok())
    {
        let rest = board.start[..1]
            .iter()
            .chain(&boxes)
            .copied()
            .filter(|&cell| cell != spared)
            .collect();
        if judge
            .prover
            .is_dead(board, rest, &everywhere, false, BLAME_EFFORT)
            == Some(true)
        {
            boxes.retain(|&cell| cell != spared);
        }
    }
    boxes
}

impl Sokoban {
    /// A hint for this position.
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Limit> {
        let (board, meter) = (Board::new(self), &mut Meter::start(budget));
        let (mut judge, mut position) = (Judge::new(&board), board.start.clone());
        judge.set(&board, &mut position);
        let (why, boxes) = match judge.deadlock(&board, &position, None) {
            Some((Deadlock::Corral, boxes)) => {
                (Deadlock::Corral, culprits(&board, &mut judge, boxes, meter))
            }
            Some(found) => found,
            None => match grade(self, meter)? {
                Some(grade) => return Ok(Hint::Follow(grade.solution, grade.optimal)),
                None => (
                    Deadlock::Searched,
                    culprits(&board, &mut judge, position[1..].to_vec(), meter),
                ),
            },
        };
        Ok(Hint::Dead(
            why,
            boxes.into_iter().map(|cell| board.squares[cell]).collect(),
        ))
    }
}
