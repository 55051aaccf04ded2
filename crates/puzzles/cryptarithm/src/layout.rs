//! The puzzle as a stack where it has that shape, and otherwise as lines of equations.

use crate::Cryptarithm;
use crate::expression::{Expression, Piece, Sign, chain_pieces};
use tokeru_core::scene::Point;

/// The cells after which a line of equations wraps.
pub(crate) const LINE: usize = 38;

/// A word of a stack.
pub(crate) struct Row<'a> {
    operator: Option<char>,
    pub word: &'a [Sign],
    /// The empty places to its right.
    shift: usize,
}

/// The factors and the result of `a × b = c`.
fn product(chain: &[Expression]) -> Option<[&[Sign]; 3]> {
    let [Expression::Product(factors), result] = chain else {
        return None;
    };
    let [(false, one), (false, other)] = factors.as_slice() else {
        return None;
    };
    Some([one.as_word()?, other.as_word()?, result.as_word()?])
}

/// The rows of a sum or a multiplication, with `None` for a rule.
pub(crate) fn stacked(puzzle: &Cryptarithm) -> Option<Vec<Option<Row<'_>>>> {
    let row = |operator, word, shift| {
        Some(Row {
            operator,
            word,
            shift,
        })
    };
    let (first, partials) = puzzle.chains.split_first()?;
    if let ([Expression::Sum(terms), result], []) = (first.as_slice(), partials) {
        let mut rows = Vec::new();
        for (is_minus, term) in terms {
            let operator = if *is_minus {
                Some('-')
            } else {
                (!rows.is_empty()).then_some('+')
            };
            rows.push(row(operator, term.as_word()?, 0));
        }
        rows.extend([None, row(None, result.as_word()?, 0)]);
        return Some(rows);
    }
    let [multiplicand, multiplier, result] = product(first)?;
    let mut rows = vec![
        row(None, multiplicand, 0),
        row(Some('*'), multiplier, 0),
        None,
    ];
    let mut places = Vec::from_iter(multiplier.iter().rev().enumerate());
    places.retain(|place| partials.len() == multiplier.len() || *place.1 != Sign::Digit(0));
    if !partials.is_empty() {
        if places.len() != partials.len() {
            return None;
        }
        for (chain, (shift, &digit)) in partials.iter().zip(places) {
            let [_, _, partial] =
                product(chain).filter(|found| found[0] == multiplicand && found[1] == [digit])?;
            rows.push(row(None, partial, shift));
        }
        rows.push(None);
    }
    rows.push(row(None, result, 0));
    Some(rows)
}

/// The pieces of a line, one to a cell.
pub(crate) struct Line {
    indent: usize,
    pieces: Vec<Piece>,
}

impl Line {
    /// Each piece, after the column of its cell.
    pub fn cells(&self) -> impl Iterator<Item = (usize, Piece)> {
        (self.indent..).zip(self.pieces.iter().copied())
    }
}

/// `None` if the stack is too wide.
fn stack_lines(rows: &[Option<Row>]) -> Option<Vec<Option<Line>>> {
    let lengths = rows.iter().flatten().map(|row| row.word.len() + row.shift);
    let width = 1 + lengths.max()?;
    let line = |row: &Row| {
        let mut pieces = vec![Piece::Operator(row.operator.unwrap_or(' '))];
        pieces.resize(width - row.word.len() - row.shift, Piece::Operator(' '));
        pieces.extend(row.word.iter().copied().map(Piece::Sign));
        Line { indent: 0, pieces }
    };
    (width <= LINE).then(|| rows.iter().map(|row| row.as_ref().map(line)).collect())
}

/// Lines break before an operator where they can, and go on indented.
fn equation_lines(puzzle: &Cryptarithm) -> Vec<Option<Line>> {
    let mut lines = Vec::new();
    for chain in &puzzle.chains {
        let pieces = chain_pieces(chain);
        let mut rest = pieces.as_slice();
        let mut indent = 0;
        while !rest.is_empty() {
            let is_break = |&end: &usize| {
                matches!(rest.get(end), None | Some(Piece::Operator('+' | '-' | '=')))
            };
            let end = (1..=LINE).rfind(is_break).unwrap_or(LINE).min(rest.len());
            let pieces = rest[..end].to_vec();
            lines.push(Some(Line { indent, pieces }));
            rest = &rest[end..];
            indent = 1;
        }
    }
    lines
}

/// A cell that holds an unknown.
pub(crate) struct Slot {
    pub corner: Point,
    pub unknown: usize,
}

pub(crate) struct Layout {
    /// `None` is a rule.
    pub lines: Vec<Option<Line>>,
    pub is_stack: bool,
}

impl Layout {
    pub fn of(puzzle: &Cryptarithm) -> Self {
        let stack = stacked(puzzle).and_then(|rows| stack_lines(&rows));
        Self {
            is_stack: stack.is_some(),
            lines: stack.unwrap_or_else(|| equation_lines(puzzle)),
        }
    }

    /// The cells of its longest line.
    pub fn width(&self) -> usize {
        let width = |line: &Line| line.indent + line.pieces.len();
        self.lines.iter().flatten().map(width).max().unwrap_or(0)
    }

    /// The cells with unknowns, in the order of reading.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for (row, line) in self.lines.iter().enumerate() {
            let Some(line) = line else { continue };
            for (column, piece) in line.cells() {
                if let Piece::Sign(Sign::Unknown(unknown)) = piece {
                    let corner = (column as f32, row as f32);
                    slots.push(Slot { corner, unknown });
                }
            }
        }
        slots
    }
}
