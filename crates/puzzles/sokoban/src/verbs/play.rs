//! Sokoban by hand.

use super::{edit, lengths};
use crate::puzzle::holds_box;
use crate::{Fault, Sokoban, Solution, Square, Step, draw};
use std::collections::{HashMap, VecDeque};
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Gesture, Play, Sitting, Targets, View};
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, Entry, InputError};

const HELP: &str = "Push every box on to a goal. Use the arrow keys, or tap a square to walk there and a box beside \
                    the player to push it.";

/// The id, the label and the key of each of `Step::ALL`.
const ARROWS: [(&str, &str, &str); 4] = [
    ("left", "← Left", "ArrowLeft"),
    ("right", "→ Right", "ArrowRight"),
    ("up", "↑ Up", "ArrowUp"),
    ("down", "↓ Down", "ArrowDown"),
];

const EXAMPLES: [(&str, &str); 3] = [
    ("Round the corner", "######\n#    #\n#@$  #\n#  . #\n######"),
    (
        "Two boxes",
        "#######\n# $. ##\n# $   #\n# @#. #\n####  #\n#######",
    ),
    (
        "The storeroom",
        "########\n#  #####\n# $#####\n#   # @#\n#. $ . #\n#$# #  #\n#  .   #\n########",
    ),
];

/// The squares as targets, row by row. `draw` centres each on 0.45.
pub(super) fn squares(level: &Sokoban) -> Vec<Targets> {
    vec![Targets::cells(
        (-0.05, -0.05),
        level.grid[0].len(),
        level.grid.len(),
    )]
}

pub(super) fn square(level: &Sokoban, target: usize) -> Option<Square> {
    let width = level.grid[0].len();
    (target < width * level.grid.len()).then(|| (target / width, target % width))
}

/// One step to a neighbour, or else a shortest walk that pushes nothing.
fn way(position: &Sokoban, to: Square) -> Result<Vec<Step>, &'static str> {
    let player = position.player();
    if let Some(step) = Step::ALL.into_iter().find(|step| step.beyond(player) == to) {
        return Ok(vec![step]);
    } else if holds_box(position.at(to)) {
        return Err("Stand beside a box to push it.");
    }
    let is_free =
        |at: Square| position.floor.binary_search(&at).is_ok() && !holds_box(position.at(at));
    let (mut arrivals, mut queue) = (HashMap::new(), VecDeque::from([player]));
    while let Some(at) = queue.pop_front() {
        for step in Step::ALL {
            let next = step.beyond(at);
            if next != player && is_free(next) && !arrivals.contains_key(&next) {
                arrivals.insert(next, (at, step));
                queue.push_back(next);
            }
        }
    }
    let back = std::iter::successors(arrivals.get(&to), |(at, _)| arrivals.get(at));
    let mut steps: Vec<Step> = back.map(|&(_, step)| step).collect();
    steps.reverse();
    if steps.is_empty() && to != player {
        Err("The player cannot walk there.")
    } else {
        Ok(steps)
    }
}

/// Plays the progress, after cutting it at its first illegal step.
fn resume(level: &mut Sokoban) -> (Sokoban, Solution) {
    loop {
        match level.play(&level.progress) {
            Ok(played) => return played,
            Err(Fault::Wall(index) | Fault::Blocked(index)) => level.progress.truncate(index),
            Err(Fault::Unfinished(_)) => level.progress.clear(),
        }
    }
}

impl Play for Sokoban {
    fn examples() -> Vec<Entry<Self>> {
        let example = |&(title, text): &(&str, &str)| {
            let mut entry = Entry::new(text.parse().ok()?);
            entry.label.set("title", title);
            Some(entry)
        };
        EXAMPLES.iter().filter_map(example).collect()
    }

    fn blank(size: Option<(usize, usize)>) -> Option<Result<Record, InputError>> {
        Some(edit::blank(size.unwrap_or((9, 8))))
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, _: &Budget) -> Result<View, InputError> {
        if sitting.is_editing {
            return edit::act(sitting, gesture);
        }
        let mut level: Self = sitting.puzzle()?;
        let (position, _) = resume(&mut level);
        let steps = match gesture {
            &Gesture::Tap { target, .. } => {
                square(&level, target).map_or(Ok(Vec::new()), |to| way(&position, to))
            }
            Gesture::Button { id, .. } => Ok(Step::ALL
                .into_iter()
                .filter(|&step| ARROWS[step as usize].0 == id)
                .collect()),
            _ => Ok(Vec::new()),
        };
        let steps = steps.and_then(|steps| match position.after(&steps) {
            Ok(_) => Ok(steps),
            Err(Fault::Wall(_)) => Err("A wall is in the way."),
            Err(_) => Err("That box cannot move that way."),
        });
        if let Some(steps) = steps.as_ref().ok().filter(|steps| !steps.is_empty()) {
            level.progress.extend(steps);
            sitting.store(&level);
        }
        let (position, played) = resume(&mut level);
        let arrow = |index: usize| Button::new(ARROWS[index].0, ARROWS[index].1, ARROWS[index].2);
        Ok(View {
            targets: squares(&level),
            buttons: vec![[0, 2, 3, 1].map(arrow).into()],
            message: steps.map_or_else(str::to_owned, |_| lengths(&played)),
            is_finished: position.loose_boxes().is_empty(),
            ..View::new(draw::level(&position, &[], Ink::Accent, ""), HELP)
        })
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        solution
            .steps
            .iter()
            .map(|&step| vec![Gesture::button(ARROWS[step as usize].0)])
            .collect()
    }
}
