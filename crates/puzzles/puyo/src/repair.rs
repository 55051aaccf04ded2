//! Small changes that leave a draft only its intended solution.

use crate::puzzle::NUISANCE;
use crate::rules::Table;
use crate::solve::Task;
use crate::{Board, Goal, Placement, Puyo};
use std::collections::BTreeSet;
use tokeru_core::{Budget, InputError, Limit, Meter};

/// The most changes in a repair, the drafts that are changed further, and the repairs that are enough.
const MOST_CHANGES: usize = 3;
const BEAM: usize = 3;
const ENOUGH: usize = 5;

/// A draft with only the intended solution left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The changes in words, to be made in this order.
    pub changes: Vec<String>,
    /// The changed puzzle.
    pub puzzle: Puyo,
}

/// Every draft that differs by one puyo of the field or of a pair, or by a stricter goal.
fn neighbours(draft: &Puyo) -> Vec<(String, Puyo)> {
    let colours: BTreeSet<char> = draft
        .columns
        .iter()
        .flatten()
        .chain(draft.pairs.iter().flatten())
        .copied()
        .chain([NUISANCE])
        .collect();
    let mut found = Vec::new();
    let mut add = |words: String, change: &dyn Fn(&mut Puyo)| {
        let mut puzzle = draft.clone();
        change(&mut puzzle);
        found.push((words, puzzle));
    };
    if let Some(goal) = draft.goal.clone().filter(|goal| goal.at_least) {
        add("ask for exactly that number".to_owned(), &|puzzle| {
            puzzle.goal = Some(Goal {
                at_least: false,
                ..goal.clone()
            })
        });
    }
    for (x, column) in draft.columns.iter().enumerate() {
        for y in (0..=column.len()).rev() {
            let place = format!("column {}, row {}", x + 1, y + 1);
            for &colour in &colours {
                if column.get(y) != Some(&colour)
                    && (column.len() < 13 || draft.board != Board::Tsu)
                {
                    add(format!("insert {colour} at {place}"), &|puzzle| {
                        puzzle.columns[x].insert(y, colour)
                    });
                }
                if column.get(y).is_some_and(|&old| old != colour) {
                    add(format!("change {place} to {colour}"), &|puzzle| {
                        puzzle.columns[x][y] = colour
                    });
                }
            }
            if y < column.len() && column.get(y + 1) != column.get(y) {
                add(format!("remove {place}"), &|puzzle| {
                    _ = puzzle.columns[x].remove(y)
                });
            }
        }
    }
    for (index, half) in (0..draft.pairs.len()).flat_map(|index| [(index, 0), (index, 1)]) {
        for &colour in colours
            .iter()
            .filter(|&&colour| colour != NUISANCE && colour != draft.pairs[index][half])
        {
            add(
                format!("change puyo {} of pair {} to {colour}", half + 1, index + 1),
                &|puzzle| puzzle.pairs[index][half] = colour,
            );
        }
    }
    found
}

/// Whether the field is at rest and the goal is first met by the last of these placements.
fn is_intended(puzzle: &Puyo, intended: &[Placement]) -> bool {
    let mut table = Table::new(puzzle);
    let meets = |&placement: &Placement| {
        table
            .play(placement)
            .ok()
            .map(|()| puzzle.goal.as_ref().is_some_and(|goal| table.meets(goal)))
    };
    let course: Option<Vec<bool>> = intended.iter().map(meets).collect();
    course.is_some_and(|course| {
        course
            .iter()
            .position(|&is_met| is_met)
            .map(|first| first + 1)
            == Some(intended.len())
    })
}

impl Puyo {
    /// A few repairs of up to three changes after which `intended` is the only solution; none if none was found. If a
    /// limit runs out, it comes with those found so far. It is an error if `intended` is not a solution.
    pub fn repairs(
        &self,
        intended: &[Placement],
        budget: &Budget,
    ) -> Result<(Vec<Repair>, Option<Limit>), InputError> {
        self.countable_goal()?;
        if !is_intended(self, intended) {
            return Err(InputError::malformed(
                "the intended placements do not solve the draft, or solve it before their end",
            ));
        }
        let mut found = Vec::new();
        let limit = self
            .search_repairs(intended, &mut found, &mut Meter::start(budget))
            .err();
        Ok((found, limit))
    }

    fn search_repairs(
        &self,
        intended: &[Placement],
        found: &mut Vec<Repair>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let count = |puzzle: &Puyo, meter: &mut Meter| {
            puzzle
                .goal
                .as_ref()
                .map_or(Ok(0), |goal| Task::new(puzzle, goal).count(meter))
        };
        let mut beam = vec![(
            count(self, meter)?,
            Repair {
                changes: Vec::new(),
                puzzle: self.clone(),
            },
        )];
        found.extend((beam[0].0 == 1).then(|| beam[0].1.clone()));
        let was_at_rest = self.fire().links.is_empty();
        for _ in 0..MOST_CHANGES {
            let mut next = Vec::new();
            for (before, draft) in beam.iter().filter(|_| found.is_empty()).collect::<Vec<_>>() {
                for (words, puzzle) in neighbours(&draft.puzzle) {
                    meter.poll()?;
                    if found.len() < ENOUGH
                        && is_intended(&puzzle, intended)
                        && (!was_at_rest || puzzle.fire().links.is_empty())
                    {
                        let (solutions, repair) = (
                            count(&puzzle, meter)?,
                            Repair {
                                changes: [&draft.changes[..], &[words]].concat(),
                                puzzle,
                            },
                        );
                        found.extend(
                            (solutions == 1
                                && found.iter().all(|known| known.puzzle != repair.puzzle))
                            .then(|| repair.clone()),
                        );
                        next.extend((solutions < *before).then_some((solutions, repair)));
                    }
                }
            }
            next.sort_by_key(|(solutions, _)| *solutions);
            next.truncate(BEAM);
            beam = next;
        }
        Ok(())
    }
}
