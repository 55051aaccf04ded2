//! The puzzle as a stack where it has that shape, and otherwise as lines of equations.

use crate::Cryptarithm;
use crate::expression::{Expression, Piece, Sign, chain_pieces};
use tokeru_core::Scene;
use tokeru_core::scene::{Ink, Shape, Stroke};

/// The cells after which a line of equations wraps.
const LINE: usize = 38;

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
        (places.len() == partials.len()).then_some(())?;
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

/// Each line's first cell and its pieces, or `None` for a rule.
pub(crate) type Lines = Vec<Option<(usize, Vec<Piece>)>>;

fn stack_lines(rows: &[Option<Row>]) -> Option<Lines> {
    let width = 1 + rows
        .iter()
        .flatten()
        .map(|row| row.word.len() + row.shift)
        .max()?;
    let line = |row: &Row| {
        let gap = vec![Piece::Operator(' '); width - 1 - row.word.len() - row.shift];
        let signs = row.word.iter().copied().map(Piece::Sign);
        (
            0,
            [Piece::Operator(row.operator.unwrap_or(' '))]
                .into_iter()
                .chain(gap)
                .chain(signs)
                .collect(),
        )
    };
    (width <= LINE).then(|| rows.iter().map(|row| row.as_ref().map(line)).collect())
}

/// Lines break before an operator where they can, and go on indented.
fn equation_lines(puzzle: &Cryptarithm) -> Lines {
    let mut lines = Vec::new();
    for chain in &puzzle.chains {
        let (pieces, mut indent) = (chain_pieces(chain), 0);
        let mut rest = pieces.as_slice();
        while !rest.is_empty() {
            let gap = (1..=LINE).rev().find(|&end| {
                matches!(rest.get(end), None | Some(Piece::Operator('+' | '-' | '=')))
            });
            let (line, others) = rest.split_at(gap.unwrap_or(LINE).min(rest.len()));
            lines.push(Some((indent, line.to_vec())));
            (rest, indent) = (others, 1);
        }
    }
    lines
}

/// The lines of the puzzle, and whether they are a stack.
pub(crate) fn lines(puzzle: &Cryptarithm) -> (Lines, bool) {
    let stack = stacked(puzzle).and_then(|rows| stack_lines(&rows));
    stack.map_or_else(|| (equation_lines(puzzle), false), |lines| (lines, true))
}

/// Draws the letters, and beside or below them a copy for each of `fillings`. Digits above 9 are written in decimal,
/// where they cannot be taken for letters. The `marked` unknowns have the `ink`.
pub(crate) fn scene(
    puzzle: &Cryptarithm,
    fillings: &[&[Option<u8>]],
    marked: &[usize],
    ink: Ink,
) -> Scene {
    let (lines, is_stack) = lines(puzzle);
    let cells = lines
        .iter()
        .flatten()
        .map(|(first, pieces)| first + pieces.len())
        .max()
        .unwrap_or(0);
    let (width, height) = (cells as f32, lines.len() as f32);
    let fillings = Vec::from_iter(
        fillings
            .iter()
            .filter(|digits| digits.iter().any(Option::is_some)),
    );
    let is_beside = is_stack && (cells + 2) * (fillings.len() + 1) <= LINE + 2;
    let corner = |copy: usize| match copy as f32 {
        copy if is_beside => (copy * (width + 2.0), 0.0),
        copy => (0.0, copy * (height + 1.0)),
    };
    let mut scene = Scene::new(
        corner(fillings.len()).0 + width,
        corner(fillings.len()).1 + height,
    );
    scene.characters = (if puzzle.base > 10 { 4.0 } else { 2.0 }, 1.0);
    for (copy, digits) in [None]
        .into_iter()
        .chain(fillings.into_iter().map(Some))
        .enumerate()
    {
        for (row, line) in lines.iter().enumerate() {
            let (x, y) = (corner(copy).0, corner(copy).1 + row as f32 + 0.5);
            let Some((first, pieces)) = line else {
                scene.add(Shape::Line {
                    from: (x, y),
                    to: (x + width, y),
                    ink: Ink::Main,
                    stroke: Stroke::Solid,
                });
                continue;
            };
            for (cell, piece) in (*first..).zip(pieces) {
                let (text, ink) = match *piece {
                    Piece::Operator(' ') => continue,
                    Piece::Operator(sign) => (
                        sign.to_string()
                            .replace('*', "×")
                            .replace('/', "÷")
                            .replace('-', "−"),
                        Ink::Main,
                    ),
                    Piece::Sign(Sign::Digit(digit)) => (digit.to_string(), Ink::Main),
                    Piece::Sign(Sign::Unknown(unknown)) => {
                        let name = if puzzle.is_letter(unknown) {
                            &puzzle.names[unknown]
                        } else {
                            "□"
                        };
                        let text = digits
                            .and_then(|digits| digits[unknown])
                            .map_or(name.into(), |d| d.to_string());
                        (
                            text,
                            if marked.contains(&unknown) {
                                ink
                            } else {
                                Ink::Main
                            },
                        )
                    }
                };
                let size = if text.len() == 2 && text.is_ascii() {
                    0.6
                } else {
                    0.8
                };
                scene.add(Shape::Text {
                    at: (x + cell as f32 + 0.5, y),
                    text,
                    size,
                    ink,
                });
            }
        }
    }
    scene
}
