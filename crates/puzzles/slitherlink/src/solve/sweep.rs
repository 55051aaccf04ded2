//! Counts solutions without listing them, by sweeping the dots row by row and merging partial loops
//! that look alike along the frontier. This is the frontier method that Yoshinaka and others apply
//! to link puzzles.

use crate::{Cell, Dot, Drawing, Edge, Mark, Slitherlink};
use rustc_hash::FxHashMap;
use tokeru_core::{BigUint, Limit, Meter};

// A frontier has a byte for each column of dots, and a last one for the edge that enters the next
// dot from the left. The low two bits say what crosses the frontier there. Paths cannot cross, so
// their ends pair up like brackets.
const EMPTY: u8 = 0;
const OPENS: u8 = 1;
const CLOSES: u8 = 2;
const PLUG: u8 = 3;
/// The bits above the plug count the lines drawn around the unfinished clue to the right of the
/// column.
const ONE_LINE: u8 = 4;
/// In the last byte: the loop is closed.
const FINISHED: u8 = 4;

type Frontiers = FxHashMap<Box<[u8]>, BigUint>;

/// The number of solutions that agree with the marks of `forced`.
pub(super) fn count(
    puzzle: &Slitherlink,
    forced: &Drawing,
    meter: &mut Meter,
) -> Result<BigUint, Limit> {
    // The number of frontiers grows with their length, so the sweep runs along the longer side.
    let board = Board {
        puzzle,
        forced,
        turned: puzzle.width > puzzle.height,
    };
    let width = puzzle.width.min(puzzle.height);
    let height = puzzle.width.max(puzzle.height);
    let mut frontiers = Frontiers::from_iter([(vec![EMPTY; width + 2].into(), BigUint::from(1u8))]);
    for row in 0..=height {
        for column in 0..=width {
            let step = Step::at(&board, row, column, column < width, row < height);
            let mut next = Frontiers::default();
            let before = frontiers.len();
            for (frontier, ways) in frontiers {
                meter.node()?;
                // Each entry has its two allocations, and a slot in a table that may be half empty
                // and growing.
                meter.hold((before + next.len()) * (width + ways.bits() as usize / 8 + 192))?;
                for &(right, down) in &step.choices {
                    if let Some(after) = step.apply(&frontier, right, down) {
                        *next.entry(after).or_default() += &ways;
                    }
                }
            }
            frontiers = next;
        }
    }
    Ok(frontiers
        .into_iter()
        .filter(|(frontier, _)| frontier[width + 1] == FINISHED)
        .map(|(_, ways)| ways)
        .sum())
}

struct Board<'a> {
    puzzle: &'a Slitherlink,
    forced: &'a Drawing,
    turned: bool,
}

impl Board<'_> {
    fn clue(&self, row: usize, column: usize) -> Option<u8> {
        self.puzzle.clue(if self.turned {
            Cell {
                row: column,
                column: row,
            }
        } else {
            Cell { row, column }
        })
    }

    fn allows(&self, row: usize, column: usize, rightwards: bool, line: bool) -> bool {
        let dot = if self.turned {
            Dot {
                row: column,
                column: row,
            }
        } else {
            Dot { row, column }
        };
        let edge = if rightwards == self.turned {
            Edge::Vertical(dot)
        } else {
            Edge::Horizontal(dot)
        };
        self.forced.get(edge) != Some(Mark::of(!line))
    }
}

/// The choice of the edges to the right of and below one dot.
struct Step {
    column: usize,
    choices: Vec<(bool, bool)>,
    /// The clues of the cells above right, below left and below right.
    above: Option<u8>,
    left: Option<u8>,
    below: Option<u8>,
}

impl Step {
    fn at(board: &Board, row: usize, column: usize, has_right: bool, has_down: bool) -> Self {
        let allowed = |&(right, down): &(bool, bool)| {
            let on_board = (has_right || !right) && (has_down || !down);
            on_board
                && board.allows(row, column, true, right)
                && board.allows(row, column, false, down)
        };
        Self {
            column,
            choices: [(false, false), (false, true), (true, false), (true, true)]
                .into_iter()
                .filter(allowed)
                .collect(),
            above: board.clue(row.wrapping_sub(1), column),
            left: board.clue(row, column.wrapping_sub(1)),
            below: board.clue(row, column),
        }
    }

    fn apply(&self, frontier: &[u8], right: bool, down: bool) -> Option<Box<[u8]>> {
        let column = self.column;
        let last = frontier.len() - 1;
        let from_left = frontier[last] & PLUG;
        let from_above = frontier[column] & PLUG;
        let right_lines = u8::from(right);
        let down_lines = u8::from(down);
        let degree =
            u8::from(from_left != EMPTY) + u8::from(from_above != EMPTY) + right_lines + down_lines;
        let mut finished = frontier[last] & FINISHED;
        let above_is_met = self
            .above
            .is_none_or(|clue| frontier[column] / ONE_LINE + right_lines == clue);
        // The cell on the left now lacks only its bottom side.
        let left_can_be_met = self.left.is_none_or(|clue| {
            matches!(
                clue.checked_sub(frontier[column - 1] / ONE_LINE + down_lines),
                Some(0 | 1)
            )
        });
        if !(degree == 0 || degree == 2 && finished == 0) || !above_is_met || !left_can_be_met {
            return None;
        }

        let mut after: Box<[u8]> = frontier.into();
        after[column] = EMPTY;
        after[last] = EMPTY;
        let mut down_plug = EMPTY;
        let mut right_plug = EMPTY;
        match (from_left, from_above) {
            (EMPTY, EMPTY) if right => {
                down_plug = OPENS;
                right_plug = CLOSES;
            }
            (plug, EMPTY) | (EMPTY, plug) if right => right_plug = plug,
            (plug, EMPTY) | (EMPTY, plug) => down_plug = plug,
            (OPENS, OPENS) => turn_partner(after[column..].iter_mut(), OPENS),
            (CLOSES, CLOSES) => turn_partner(after[..column].iter_mut().rev(), CLOSES),
            (OPENS, _) if after.iter().all(|byte| byte & PLUG == EMPTY) => finished = FINISHED,
            (OPENS, _) => return None,
            _ => {}
        }
        if self.left.is_some() {
            after[column - 1] += ONE_LINE * down_lines;
        }
        after[column] = down_plug
            + self
                .below
                .map_or(0, |_| ONE_LINE * (right_lines + down_lines));
        after[last] = right_plug + finished;
        Some(after)
    }
}

/// Two ends that are both `plug` have met. The partner of the inner one takes over their part.
fn turn_partner<'a>(bytes: impl Iterator<Item = &'a mut u8>, plug: u8) {
    let mut depth = 0;
    for byte in bytes.filter(|byte| **byte & PLUG != EMPTY) {
        depth += if *byte & PLUG == plug { 1 } else { -1 };
        if depth < 0 {
            *byte ^= PLUG;
            return;
        }
    }
}
