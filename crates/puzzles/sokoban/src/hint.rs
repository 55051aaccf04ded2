//! The next push, or why there is none.

use crate::grade::grade;
use crate::puzzle::holds_box;
use crate::solve::board::{Board, Cell};
use crate::solve::deadlock::{Deadlock, Detector};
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

/// The part of a solution that comes before a second box is pushed.
pub(crate) struct Leg<'a> {
    /// Where the first box is.
    pub from: Square,
    /// Where it is left.
    pub to: Square,
    /// The steps up to its last push.
    pub lurd: &'a str,
}

impl Solution {
    /// The first leg, from the player's square; `None` if nothing is pushed.
    pub(crate) fn first_leg(&self, mut player: Square) -> Option<Leg<'_>> {
        let mut leg: Option<Leg> = None;
        for (index, step) in self.steps.iter().enumerate() {
            player = step.beyond(player);
            if self.lurd.as_bytes()[index].is_ascii_lowercase() {
                continue;
            }
            let from = match &leg {
                None => player,
                Some(so_far) if so_far.to == player => so_far.from,
                Some(_) => break,
            };
            leg = Some(Leg {
                from,
                to: step.beyond(player),
                lurd: &self.lurd[..=index],
            });
        }
        leg
    }
}

/// Takes boxes away for as long as the rest are still proved dead.
fn culprits(
    board: &Board,
    detector: &mut Detector,
    mut boxes: Vec<Cell>,
    meter: &Meter,
) -> Vec<Cell> {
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
        if detector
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
    /// The hint for a level whose frozen boxes shut off a box or a goal.
    fn shut_off_hint(&self) -> Hint {
        let shut_off = self.shut_off.iter().copied();
        let boxes = Vec::from_iter(shut_off.filter(|&at| holds_box(self.at(at))));
        if boxes.is_empty() {
            Hint::Dead(Deadlock::NoGoalLeft, self.loose_boxes())
        } else {
            Hint::Dead(Deadlock::Frozen, boxes)
        }
    }

    /// A hint for this position.
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Limit> {
        if !self.shut_off.is_empty() {
            return Ok(self.shut_off_hint());
        }
        let board = Board::new(self);
        let meter = &mut Meter::start(budget);
        let mut detector = Detector::new(&board);
        let mut position = board.start.clone();
        detector.set(&board, &mut position);
        let (why, boxes) = match detector.deadlock(&board, &position, None) {
            Some((Deadlock::Corral, boxes)) => (
                Deadlock::Corral,
                culprits(&board, &mut detector, boxes, meter),
            ),
            Some(found) => found,
            None => match grade(self, meter)? {
                Some(grade) => return Ok(Hint::Follow(grade.solution, grade.optimal)),
                None => (
                    Deadlock::Searched,
                    culprits(&board, &mut detector, position[1..].to_vec(), meter),
                ),
            },
        };
        Ok(Hint::Dead(
            why,
            boxes.into_iter().map(|cell| board.squares[cell]).collect(),
        ))
    }
}
