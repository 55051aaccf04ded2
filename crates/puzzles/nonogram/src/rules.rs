//! The rules, slow and obvious.

use crate::{Line, Nonogram, Run, Solution};
use tokeru_core::{InputError, counted};

/// The runs that a line of cells has.
pub(crate) fn runs_of(cells: &[u8]) -> Vec<Run> {
    let filled = cells.chunk_by(|a, b| a == b).filter(|run| run[0] != 0);
    filled
        .map(|run| Run {
            length: run.len() as u16,
            colour: run[0],
        })
        .collect()
}

/// The clues of a picture's rows and columns.
pub(crate) fn clues_of(picture: &Solution) -> (Vec<Vec<Run>>, Vec<Vec<Run>>) {
    let column = |x: usize| runs_of(&Vec::from_iter(picture.rows().map(|row| row[x])));
    (
        picture.rows().map(runs_of).collect(),
        (0..picture.width).map(column).collect(),
    )
}

/// The fewest cells that hold these runs.
pub(crate) fn span(runs: &[Run]) -> usize {
    let gaps = runs
        .windows(2)
        .filter(|pair| pair[0].colour == pair[1].colour)
        .count();
    gaps + runs
        .iter()
        .map(|run| usize::from(run.length))
        .sum::<usize>()
}

/// Makes a solution of an engine's cells.
///
/// # Panics
///
/// If they break a rule, which is a fault in the engine.
pub(crate) fn verified(puzzle: &Nonogram, cells: Vec<u8>) -> Solution {
    assert_eq!(
        cells.len(),
        puzzle.width() * puzzle.height(),
        "a solution has the puzzle's size"
    );
    assert_eq!(
        puzzle.faults(&cells),
        [],
        "a solution has the puzzle's clues"
    );
    Solution {
        width: puzzle.width(),
        cells,
    }
}

/// A line of an answer whose runs are not those of its clue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The line.
    pub line: Line,
    /// The runs that it has.
    pub found: Vec<Run>,
}

impl Nonogram {
    /// The faults of an answer, given as rows of signs. Undecided cells (`?`) count as empty.
    pub fn check(&self, answer: &str) -> Result<Vec<Fault>, InputError> {
        Ok(self.faults(&filled(&crate::format::marks::read_answer(self, answer)?)))
    }

    pub(crate) fn faults(&self, cells: &[u8]) -> Vec<Fault> {
        let fault = |line| {
            let found = runs_of(&Vec::from_iter(
                self.indices(line).map(|index| cells[index]),
            ));
            (found != self.clue(line)).then_some(Fault { line, found })
        };
        self.lines().filter_map(fault).collect()
    }

    /// Why the clues cannot be met, if counting shows it: a clue is too long for its line, or the totals disagree.
    pub fn miscount(&self) -> Option<String> {
        let too_long = |line| {
            let (clue, room) = (self.clue(line), self.indices(line).len());
            (span(clue) > room).then(|| {
                format!(
                    "the clue of {line} ({}) needs {} cells, but there are {room}",
                    self.clue_text(clue),
                    span(clue)
                )
            })
        };
        let disagreement = |colour: u8| {
            let total = |clues: &[Vec<Run>]| -> usize {
                clues
                    .iter()
                    .flatten()
                    .filter(|run| run.colour == colour)
                    .map(|run| usize::from(run.length))
                    .sum()
            };
            let (across, down) = (total(&self.rows), total(&self.columns));
            let which = if self.colours == 1 {
                String::new()
            } else {
                format!(" of colour {}", self.sign(colour))
            };
            (across != down).then(|| {
                format!(
                    "the rows fill {}{which}, but the columns fill {down}",
                    counted(across, "cell")
                )
            })
        };
        let reasons = self.lines().filter_map(too_long).take(3);
        let reasons =
            Vec::from_iter(reasons.chain((1..=self.colours as u8).filter_map(disagreement)));
        (!reasons.is_empty()).then(|| reasons.join("; "))
    }
}

/// A person's marks, with the undecided cells left empty.
pub(crate) fn filled(marks: &[Option<u8>]) -> Vec<u8> {
    marks.iter().map(|mark| mark.unwrap_or(0)).collect()
}
