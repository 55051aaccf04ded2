//! A few edits that give a draft just one solution.
//!
//! It is a greedy search near the trouble, so it may miss a repair or find a longer one than need
//! be. Each round first tries the edits that keep one solution and break another, which the naive
//! checker tells at once. Failing that, it tries others blindly, also two numbers at a time, since
//! a Kakuro's sums or a Hashi's islands can only change in pairs.

use super::edits::{self, Edit};
use crate::board::Board;
use crate::genre::Declaration;
use crate::layer::Solution;
use crate::solve::{self, Engine};
use crate::validate::validate;
use std::ops::ControlFlow;
use tokeru_core::{Goal, Limit, Meter, Rng, Verdict};

const MOST_ROUNDS: usize = 60;
/// So many edits that keep a solution are compared in a round, and so many are tried blindly.
const MOST_COMPARED: usize = 12;
const MOST_TRIED: usize = 1_500;
/// Solutions are counted up to this number, and within this many nodes.
const MANY: usize = 40;
const NODES_A_TRY: u64 = 4_000;

/// A repair: each edit with the board before it, and the board after them all.
pub(super) struct Repair {
    pub edits: Vec<(Edit, Board)>,
    pub board: Board,
}

struct Mender<'a> {
    genre: &'a Declaration,
    meter: &'a mut Meter,
    rng: Rng,
}

impl Mender<'_> {
    fn verdict(&mut self, board: &Board) -> Result<Verdict<Solution>, Limit> {
        let budget = self.meter.rest().with_nodes(10 * NODES_A_TRY);
        let outcome = solve::search(
            self.genre,
            board,
            Engine::Learning,
            Goal::Uniqueness,
            &budget,
        );
        self.meter.spend(outcome.nodes + 1)?;
        Ok(outcome.verdict)
    }

    /// The number of solutions up to `most`, which also stands for a count that is left open.
    fn count(&mut self, board: &Board, most: usize) -> Result<usize, Limit> {
        let mut count = 0;
        let budget = self.meter.rest().with_nodes(NODES_A_TRY);
        let (nodes, limit) = solve::enumerate(self.genre, board, &budget, &mut |_| {
            count += 1;
            if count < most {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        self.meter.spend(nodes + 1)?;
        Ok(if limit.is_some() && count > 0 {
            most
        } else {
            count
        })
    }

    /// Of some ways to edit a board, the one that leaves the fewest solutions: some, but fewer than
    /// `most`.
    fn best(
        &mut self,
        board: &Board,
        ways: Vec<Vec<Edit>>,
        mut most: usize,
    ) -> Result<Option<Vec<Edit>>, Limit> {
        let mut best = None;
        for way in ways {
            let after = way
                .iter()
                .fold(board.clone(), |board, edit| edit.applied(&board));
            if most > 1 && validate(self.genre, &after).is_ok() {
                let count = self.count(&after, most.min(MANY))?;
                if (1..most).contains(&count) {
                    most = count;
                    best = Some(way);
                }
            }
        }
        Ok(best)
    }

    fn near(&mut self, board: &Board, is_near: &[bool], mut edits: Vec<Edit>) -> Vec<Edit> {
        edits.retain(|edit| edit.cells(board).into_iter().any(|cell| is_near[cell]));
        self.rng.shuffle(&mut edits);
        edits
    }

    /// Edits that tell two solutions apart. New clues come before changes to the setter's own.
    fn telling(
        &mut self,
        board: &Board,
        is_near: &[bool],
        solutions: [&Solution; 2],
    ) -> Result<Vec<Vec<Edit>>, Limit> {
        let all = [
            edits::writings(board, |cell| is_near[cell]),
            edits::rearrangements(board),
        ]
        .concat();
        let mut all = self.near(board, is_near, all);
        all.sort_by_key(|edit| match edit {
            Edit::Write(field, place, _) => board.clues(field)[*place].is_some(),
            edit => !matches!(edit, Edit::AddPair(..)),
        });
        let mut ways = Vec::new();
        for edit in all {
            self.meter.node()?;
            let after = edit.applied(board);
            let solves = |solution| self.genre.faults(&after, solution).is_empty();
            if validate(self.genre, &after).is_ok() && solves(solutions[0]) != solves(solutions[1])
            {
                ways.push(vec![edit]);
                if ways.len() == MOST_COMPARED {
                    break;
                }
            }
        }
        Ok(ways)
    }

    fn blind(&mut self, board: &Board, is_near: &[bool]) -> Vec<Vec<Edit>> {
        let mut singles = Vec::new();
        let mut doubles = Vec::new();
        for by in [1, -1, 2, -2, 3, -3] {
            let nudges = edits::nudges(board, by);
            for one in self.near(board, is_near, nudges.clone()) {
                doubles.extend(
                    nudges
                        .iter()
                        .filter(|other| is_in_line(board, &one, other))
                        .map(|other| vec![one.clone(), other.clone()]),
                );
                singles.push(one);
            }
        }
        singles.extend(self.near(board, is_near, edits::erasures(board)));
        singles.extend(self.near(board, is_near, edits::rearrangements(board)));
        let singles = singles
            .into_iter()
            .take(MOST_TRIED / 2)
            .map(|edit| vec![edit]);
        singles.chain(doubles).take(MOST_TRIED).collect()
    }
}

/// Whether two edits are at different places whose rows and columns cross near both.
fn is_in_line(board: &Board, one: &Edit, other: &Edit) -> bool {
    const LONGEST_RUN: usize = 6;
    let [one, other] = [one, other].map(|edit| edit.cells(board));
    let [first, second] = [one[0], other[0]].map(|cell| board.grid().at(cell));
    one != other && first.0.abs_diff(second.0) + first.1.abs_diff(second.1) <= LONGEST_RUN
}

/// For each cell, whether it is one of some cells or touches one. Without any, all are.
fn surroundings(board: &Board, cells: &[usize]) -> Vec<bool> {
    let grid = board.grid();
    let mut is_near = vec![cells.is_empty(); grid.cells()];
    for &cell in cells {
        for near in grid.around(cell).chain([cell]) {
            is_near[near] = true;
        }
    }
    is_near
}

/// A repair, if one is found. `trouble` are the cells of the conflict, if there is no solution.
pub(super) fn repair(
    genre: &Declaration,
    draft: &Board,
    trouble: &[usize],
    meter: &mut Meter,
) -> Result<Option<Repair>, Limit> {
    let mut mender = Mender {
        genre,
        meter,
        rng: Rng::new(0, 0),
    };
    let mut board = draft.clone();
    let mut edits = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let way = match mender.verdict(&board)? {
            Verdict::Unique(_) => return Ok(Some(Repair { edits, board })),
            Verdict::Ambiguous(one, other) => {
                let is_near =
                    surroundings(&board, &board.grid().cells_of(&one.differences(&other)));
                let ways = mender.telling(&board, &is_near, [&one, &other])?;
                let count = mender.count(&board, MANY)?;
                let fewer = if count == MANY { MANY + 1 } else { count };
                match mender.best(&board, ways, fewer)? {
                    None => {
                        let ways = mender.blind(&board, &is_near);
                        mender.best(&board, ways, count)?
                    }
                    found => found,
                }
            }
            Verdict::Unsolvable => {
                let ways = mender.blind(&board, &surroundings(&board, trouble));
                mender.best(&board, ways, MANY + 1)?
            }
            _ => None,
        };
        let Some(way) = way else {
            break;
        };
        for edit in way {
            let after = edit.applied(&board);
            edits.push((edit, std::mem::replace(&mut board, after)));
        }
    }
    Ok(None)
}
