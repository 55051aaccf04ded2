//! Small changes that leave a draft only its intended solution.

use crate::puzzle::NUISANCE;
use crate::rules::Table;
use crate::solve::Task;
use crate::{Board, Placement, Puyo};
use std::collections::BTreeSet;
use tokeru_core::{Budget, InputError, Limit, Message, Meter, malformed, message};

const MOST_CHANGES: usize = 3;
/// The drafts that are changed further.
const BEAM: usize = 3;
/// The repairs that are enough.
const ENOUGH: usize = 5;

/// A draft with only the intended solution left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The changes in words, to be made in this order.
    pub changes: Vec<String>,
    /// The changed puzzle.
    pub puzzle: Puyo,
    made: Vec<Change>,
}

impl Repair {
    fn new(puzzle: Puyo, made: Vec<Change>) -> Self {
        let changes = made
            .iter()
            .map(|change| change.message().to_string())
            .collect();
        Self {
            changes,
            puzzle,
            made,
        }
    }

    /// The changes, in any language.
    pub(crate) fn messages(&self) -> Vec<Message> {
        self.made.iter().map(|change| change.message()).collect()
    }
}

/// One change to a draft. Columns, rows and pairs count from 0, and rows upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Change {
    /// The goal no longer accepts more than its number.
    AskExactly,
    Insert {
        x: usize,
        y: usize,
        colour: char,
    },
    Recolour {
        x: usize,
        y: usize,
        colour: char,
    },
    Remove {
        x: usize,
        y: usize,
    },
    RecolourPair {
        index: usize,
        half: usize,
        colour: char,
    },
}

impl Change {
    fn applied_to(self, draft: &Puyo) -> Puyo {
        let mut puzzle = draft.clone();
        match self {
            Change::AskExactly => {
                if let Some(goal) = &mut puzzle.goal {
                    goal.at_least = false;
                }
            }
            Change::Insert { x, y, colour } => puzzle.columns[x].insert(y, colour),
            Change::Recolour { x, y, colour } => puzzle.columns[x][y] = colour,
            Change::Remove { x, y } => _ = puzzle.columns[x].remove(y),
            Change::RecolourPair {
                index,
                half,
                colour,
            } => puzzle.pairs[index][half] = colour,
        }
        puzzle
    }

    fn message(self) -> Message {
        match self {
            Change::AskExactly => message!("ask-exactly"),
            Change::Insert { x, y, colour } => {
                message!("insert-puyo", colour, column = x + 1, row = y + 1)
            }
            Change::Recolour { x, y, colour } => {
                message!("change-puyo", colour, column = x + 1, row = y + 1)
            }
            Change::Remove { x, y } => message!("remove-puyo", column = x + 1, row = y + 1),
            Change::RecolourPair {
                index,
                half,
                colour,
            } => {
                message!("change-pair", colour, pair = index + 1, half = half + 1)
            }
        }
    }
}

/// Every change of one puyo of the field or of a pair, and the one to a stricter goal.
fn changes(draft: &Puyo) -> Vec<Change> {
    let mut colours = BTreeSet::from([NUISANCE]);
    colours.extend(draft.columns.iter().flatten());
    colours.extend(draft.pairs.as_flattened());
    let mut found = Vec::new();
    if draft.goal.as_ref().is_some_and(|goal| goal.at_least) {
        found.push(Change::AskExactly);
    }
    for (x, column) in draft.columns.iter().enumerate() {
        let has_room = column.len() < 13 || draft.board != Board::Tsu;
        for y in (0..=column.len()).rev() {
            for &colour in colours
                .iter()
                .filter(|&colour| column.get(y) != Some(colour))
            {
                if has_room {
                    found.push(Change::Insert { x, y, colour });
                }
                if y < column.len() {
                    found.push(Change::Recolour { x, y, colour });
                }
            }
            if y < column.len() && column.get(y + 1) != column.get(y) {
                found.push(Change::Remove { x, y });
            }
        }
    }
    colours.remove(&NUISANCE);
    for (index, pair) in draft.pairs.iter().enumerate() {
        for (half, old) in pair.iter().enumerate() {
            for &colour in colours.iter().filter(|&colour| colour != old) {
                found.push(Change::RecolourPair {
                    index,
                    half,
                    colour,
                });
            }
        }
    }
    found
}

/// Whether the goal is first met by the last of these placements.
fn is_intended(puzzle: &Puyo, intended: &[Placement]) -> bool {
    let mut table = Table::new(puzzle);
    for &placement in intended {
        if table.is_solved() || table.play(placement).is_err() {
            return false;
        }
    }
    table.is_solved()
}

fn count_solutions(puzzle: &Puyo, meter: &mut Meter) -> Result<u128, Limit> {
    match &puzzle.goal {
        Some(goal) => Task::new(puzzle, goal).count(meter),
        None => Ok(0),
    }
}

/// A changed draft that still has several solutions.
struct Candidate {
    puzzle: Puyo,
    made: Vec<Change>,
    solutions: u128,
}

impl Puyo {
    /// A few repairs of up to three changes after which `intended` is the only solution; none if
    /// none was found. If a limit runs out, it comes with those found so far. It is an error if
    /// `intended` is not a solution.
    pub fn repairs(
        &self,
        intended: &[Placement],
        budget: &Budget,
    ) -> Result<(Vec<Repair>, Option<Limit>), InputError> {
        self.countable_goal()?;
        if !is_intended(self, intended) {
            return Err(malformed!("intended-is-wrong"));
        }
        let mut found = Vec::new();
        let ended = self.search_repairs(intended, &mut found, &mut Meter::start(budget));
        Ok((found, ended.err()))
    }

    fn search_repairs(
        &self,
        intended: &[Placement],
        found: &mut Vec<Repair>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let solutions = count_solutions(self, meter)?;
        if solutions == 1 {
            found.push(Repair::new(self.clone(), Vec::new()));
        }
        let mut beam = vec![Candidate {
            puzzle: self.clone(),
            made: Vec::new(),
            solutions,
        }];
        let was_at_rest = self.fire().links.is_empty();
        let is_fit = |puzzle: &Puyo| {
            is_intended(puzzle, intended) && (!was_at_rest || puzzle.fire().links.is_empty())
        };
        for _ in 0..MOST_CHANGES {
            if !found.is_empty() {
                break;
            }
            let mut next = Vec::new();
            for draft in &beam {
                for change in changes(&draft.puzzle) {
                    meter.poll()?;
                    let puzzle = change.applied_to(&draft.puzzle);
                    if found.len() >= ENOUGH || !is_fit(&puzzle) {
                        continue;
                    }
                    let solutions = count_solutions(&puzzle, meter)?;
                    let made = [&draft.made[..], &[change]].concat();
                    if solutions == 1 && found.iter().all(|known| known.puzzle != puzzle) {
                        found.push(Repair::new(puzzle, made));
                    } else if solutions < draft.solutions {
                        next.push(Candidate {
                            puzzle,
                            made,
                            solutions,
                        });
                    }
                }
            }
            next.sort_by_key(|candidate| candidate.solutions);
            next.truncate(BEAM);
            beam = next;
        }
        Ok(())
    }
}
