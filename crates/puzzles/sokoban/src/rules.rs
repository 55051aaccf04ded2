//! The rules, written to be obvious. The engines have their own.

use crate::puzzle::{holds_box, is_goal};
use crate::{Sokoban, Solution, Square, Step};
use std::collections::BTreeSet;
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
    /// The position after some steps, and their record.
    pub(crate) fn play(&self, steps: &[Step]) -> Result<(Sokoban, Solution), Fault> {
        let mut player = self.player();
        let mut last_box = None;
        let mut boxes: BTreeSet<Square> = self
            .squares()
            .filter(|&at| holds_box(self.at(at)))
            .collect();
        let mut record = Solution {
            steps: steps.to_vec(),
            lurd: String::new(),
            box_changes: 0,
        };
        for (index, step) in steps.iter().enumerate() {
            player = step.beyond(player);
            let pushes = boxes.remove(&player);
            let beyond = step.beyond(player);
            if self.at(player) == b'#' {
                return Err(Fault::Wall(index));
            } else if pushes && (self.at(beyond) == b'#' || !boxes.insert(beyond)) {
                return Err(Fault::Blocked(index));
            }
            record.box_changes += usize::from(pushes && last_box.replace(beyond) != Some(player));
            record.lurd.push(if pushes {
                step.letter().to_ascii_uppercase()
            } else {
                step.letter()
            });
        }
        Ok((self.rearranged(player, boxes), record))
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

    pub(crate) fn loose_boxes(&self) -> Vec<Square> {
        self.boxes()
            .into_iter()
            .filter(|&at| !is_goal(self.at(at)))
            .collect()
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
