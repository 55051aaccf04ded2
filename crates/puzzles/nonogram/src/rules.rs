//! The rules, slow and obvious.

use crate::{Line, Nonogram, Run, Solution, palette};
use tokeru_core::{Message, message, words};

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
    /// The puzzle whose clues a picture has, in the standard colours.
    pub fn of(picture: &Solution) -> Self {
        let (rows, columns) = clues_of(picture);
        let colours = picture.cells.iter().copied().fold(1, u8::max).into();
        Self {
            rows,
            columns,
            colours,
            palette: palette::standard(colours),
            progress: None,
            losses: Vec::new(),
        }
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

    /// Why the clues cannot be met, if counting shows it: a clue is too long for its line, or the
    /// totals disagree.
    pub fn miscount(&self) -> Option<String> {
        self.why_miscounted().map(|reason| reason.to_string())
    }

    pub(crate) fn why_miscounted(&self) -> Option<Message> {
        let overlong = self.lines().filter_map(|line| self.overlong_clue(line));
        let unequal = (1..=self.colours as u8).filter_map(|colour| self.unequal_totals(colour));
        let reasons = Vec::from_iter(overlong.take(3).chain(unequal));
        (!reasons.is_empty()).then(|| Message::join(reasons, message!("semicolon")))
    }

    fn overlong_clue(&self, line: Line) -> Option<Message> {
        let span = span(self.clue(line));
        let room = self.indices(line).len();
        if span <= room {
            return None;
        }
        let clue = self.clue_text(self.clue(line));
        Some(message!("clue-too-long", line, clue, span, room))
    }

    fn unequal_totals(&self, colour: u8) -> Option<Message> {
        let total = |clues: &[Vec<Run>]| -> usize {
            let runs = clues.iter().flatten().filter(|run| run.colour == colour);
            runs.map(|run| usize::from(run.length)).sum()
        };
        let across = total(&self.rows);
        let down = total(&self.columns);
        if across == down {
            return None;
        }
        let across = words::cells(across);
        if self.colours == 1 {
            return Some(message!("totals-differ", across, down));
        }
        let sign = self.sign(colour);
        Some(message!("totals-of-colour-differ", across, sign, down))
    }
}

/// A person's marks, with the undecided cells left empty.
pub(crate) fn filled(marks: &[Option<u8>]) -> Vec<u8> {
    marks.iter().map(|mark| mark.unwrap_or(0)).collect()
}
