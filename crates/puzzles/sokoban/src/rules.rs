//! The rules, written to be obvious. The engines have their own.

use crate::puzzle::{holds_box, is_goal, with_goal};
use crate::{Sokoban, Solution, Square, Step};
use std::fmt;
use tokeru_core::{Message, message};

/// Why steps do not solve a level. Steps are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// This step walks into a wall.
    Wall(usize),
    /// This step pushes a box against a wall or another box.
    Blocked(usize),
    /// So many boxes are not on goals after the last step.
    Unfinished(usize),
}

impl Fault {
    /// The step that breaks a rule.
    pub(crate) fn step(self) -> Option<usize> {
        match self {
            Fault::Wall(index) | Fault::Blocked(index) => Some(index),
            Fault::Unfinished(_) => None,
        }
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Wall(index) => message!("fault-wall", number = index + 1),
            Fault::Blocked(index) => message!("fault-blocked", number = index + 1),
            Fault::Unfinished(boxes) => message!("fault-unfinished", boxes),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Message::from(*self))
    }
}

impl Sokoban {
    /// Whether a square is a wall, or off the board.
    fn is_wall(&self, (row, column): Square) -> bool {
        let symbol = self.grid.get(row).and_then(|row| row.get(column));
        symbol.is_none_or(|&symbol| symbol == b'#')
    }

    /// Puts floor, a box or the player on a square, which keeps its goal.
    fn put(&mut self, (row, column): Square, plain: u8) {
        let symbol = &mut self.grid[row][column];
        *symbol = with_goal(plain, is_goal(*symbol));
    }

    /// The squares that no wall keeps the player from, in order. The rest is decoration.
    pub(crate) fn inside(&self) -> Vec<Square> {
        let mut is_inside = Vec::from_iter(self.grid.iter().map(|row| vec![false; row.len()]));
        let mut waiting = vec![self.player()];
        while let Some(at) = waiting.pop() {
            if !self.is_wall(at) && !is_inside[at.0][at.1] {
                is_inside[at.0][at.1] = true;
                waiting.extend(Step::ALL.map(|step| step.beyond(at)));
            }
        }
        self.squares().filter(|at| is_inside[at.0][at.1]).collect()
    }

    /// The position after some steps, and their record.
    pub(crate) fn play(&self, steps: &[Step]) -> Result<(Sokoban, Solution), Fault> {
        let mut position = self.clone().with_progress(Vec::new());
        let mut player = self.player();
        let mut last_box = None;
        let mut record = Solution {
            steps: steps.to_vec(),
            lurd: String::new(),
            box_changes: 0,
        };
        for (index, step) in steps.iter().enumerate() {
            position.put(player, b' ');
            player = step.beyond(player);
            if position.is_wall(player) {
                return Err(Fault::Wall(index));
            }
            if holds_box(position.at(player)) {
                let beyond = step.beyond(player);
                if position.is_wall(beyond) || holds_box(position.at(beyond)) {
                    return Err(Fault::Blocked(index));
                }
                position.put(beyond, b'$');
                record.box_changes += usize::from(last_box != Some(player));
                last_box = Some(beyond);
                record.lurd.push(step.letter().to_ascii_uppercase());
            } else {
                record.lurd.push(step.letter());
            }
            position.put(player, b'@');
        }
        Ok((position, record))
    }

    /// Plays the steps up to the first illegal one.
    pub(crate) fn replay(&self, mut steps: &[Step]) -> (Sokoban, Solution) {
        loop {
            match self.play(steps) {
                Ok(played) => return played,
                Err(fault) => steps = &steps[..fault.step().unwrap_or(0)],
            }
        }
    }

    /// The position after these steps.
    pub fn after(&self, steps: &[Step]) -> Result<Sokoban, Fault> {
        self.play(steps).map(|played| played.0)
    }

    /// The boxes within the walls that are not on goals, whatever the engines take for floor.
    pub(crate) fn loose_boxes(&self) -> Vec<Square> {
        let inside = self.inside().into_iter();
        inside.filter(|&at| self.at(at) == b'$').collect()
    }

    /// The steps as a solution, or what is wrong with them. A level that starts solved needs no
    /// step.
    pub fn check(&self, steps: &[Step]) -> Result<Solution, Fault> {
        let (end, record) = self.play(steps)?;
        match end.loose_boxes().len() {
            0 => Ok(record),
            boxes => Err(Fault::Unfinished(boxes)),
        }
    }
}

/// The gate that every engine's solution passes.
pub(crate) fn verified(level: &Sokoban, steps: &[Step]) -> Solution {
    level.check(steps).unwrap_or_else(|fault| {
        panic!(
            "a bug in Tokeru: {fault} in its solution of {:#?}",
            level.rows()
        )
    })
}
