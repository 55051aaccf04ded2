//! KenKen: a Latin square in which the digits of each cage give its result.

mod fillings;

use crate::ids;
use crate::latin::{self, COLUMN, FILLED, ROW};
use tokeru_core::{InputError, Message, malformed, message};
use tokeru_pencil::code::{Flaw, Reader, Run, Tatham};
use tokeru_pencil::model::Digits;
use tokeru_pencil::{Board, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Rule, Site, Sizes, Solution, Tier, Tokens};

/// The genre KenKen.
pub struct KenKen;

/// The cages.
pub const CAGES: Field = Field::plain("cages", Site::Regions);
/// Each cage's result and operation, such as `12*`. A single cell has only its digit.
pub const CLUES: Field = Field::new(
    "clues",
    Site::Rooms("cages"),
    Tokens::Words {
        read: read_clue,
        write: |clue| format!("{}{}", result(clue), SIGNS[operation(clue) as usize][0]),
        examples: "4 7+ 2- 12* 3/",
    },
);

const CAGE: Rule = Rule::new("cage", Tier::Reckoning, || message!("kenken-cage"));
const SINGLE: Rule = Rule::new("cage", Tier::Glance, || message!("kenken-single"));
const SMALL_CAGE: Rule = Rule::new("cage", Tier::Glance, CAGE.text);
const ONE_WAY: Rule = Rule::new("one-combination", Tier::Glance, || {
    message!("kenken-one-way")
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operation {
    None,
    Add,
    Subtract,
    Multiply,
    Divide,
}

const OPERATIONS: [Operation; 5] = [
    Operation::None,
    Operation::Add,
    Operation::Subtract,
    Operation::Multiply,
    Operation::Divide,
];

/// The signs of each operation: first as it is written, and last as it is printed.
const SIGNS: [&[&str]; 5] = [
    &[""],
    &["+"],
    &["-", "−"],
    &["*", "x", "X", "×"],
    &["/", ":", "÷"],
];

pub(crate) fn clue(result: u32, operation: Operation) -> Option<u32> {
    result.checked_mul(8).map(|clue| clue + operation as u32)
}

fn result(clue: u32) -> u32 {
    clue / 8
}

fn operation(clue: u32) -> Operation {
    OPERATIONS[(clue as usize % 8).min(4)]
}

fn read_clue(word: &str) -> Option<u32> {
    let sign = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let operation = OPERATIONS[SIGNS.iter().position(|signs| signs.contains(&sign))?];
    clue(word.strip_suffix(sign)?.parse().ok()?, operation)
}

impl Genre for KenKen {
    const KIND: &'static str = "kenken";
    const TITLE: fn() -> Message = || message!("kenken");
    const HOW_TO_PLAY: fn() -> Message = || message!("kenken-how-to-play");
    const RULES: &'static [Rule] = &[FILLED, ROW, COLUMN, CAGE];
    const LAYER: Layer = Layer::Digits;
    const FIELDS: &'static [Field] = &[CAGES, CLUES];
    const SIZES: Sizes = Sizes::SquareUpTo(100);
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["keen"], read_keen));
    const LEVELS: [Effort; 3] = [Effort::Glance, Effort::Reckoning, Effort::Insight];
    const EXAMPLE: &'static str = "kenken 4x4
        a b b b
        c d d e
        c c f e
        g g f f
        clues:
        4 6+ . .
        8* 3/ . 2-
        . . 8+ .
        1- . . .";

    fn validate(board: &Board) -> Result<(), InputError> {
        for (cage, clue) in cages(board) {
            let cell = board.grid().name(cage[0]);
            match operation(clue) {
                Operation::None if cage.len() > 1 => {
                    return Err(malformed!("kenken-no-operation", cell));
                }
                Operation::Subtract | Operation::Divide if cage.len() != 2 => {
                    return Err(malformed!("kenken-not-two-cells", cell));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        latin::check(board.grid(), &[], solution, faults);
        for (cage, clue) in cages(board) {
            let mut digits =
                Vec::from_iter(cage.iter().map(|&cell| u64::from(solution.cells[cell])));
            digits.sort_unstable();
            let result = u64::from(result(clue));
            let holds = match operation(clue) {
                Operation::None | Operation::Add => digits.iter().sum::<u64>() == result,
                Operation::Multiply => {
                    digits.iter().copied().fold(1, u64::saturating_mul) == result
                }
                Operation::Subtract => digits[0] + result == digits[1],
                Operation::Divide => digits[0] * result == digits[1],
            };
            if !holds && digits[0] != 0 {
                faults.add(&CAGE, cage.iter().copied());
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let digits = latin::square(model, &[]);
        for (cage, clue) in cages(board) {
            if let [cell] = *cage {
                model.rule(&SINGLE, [cell]);
                model.clause(&[digits.is(cell, result(clue))]);
            } else if model.is_plain()
                && let Some(ways) = fillings::of(board.grid(), cage, |own| gives(own, clue))
            {
                let rule = match cage.len() {
                    _ if fillings::are_one_combination(&ways) => &ONE_WAY,
                    2 => &SMALL_CAGE,
                    _ => &CAGE,
                };
                model.rule(rule, cage.iter().copied());
                model.table(&digits, cage, &ways);
                fillings::state_needed_digits(model, &digits, cage, &ways);
            } else {
                model.rule(&CAGE, cage.iter().copied());
                state_cage(model, &digits, cage, clue);
            }
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let corner = |(cage, clue): (&[usize], u32)| {
            let sign = SIGNS[operation(clue) as usize].last().unwrap_or(&"");
            Figure::Corner(cage[0], format!("{}{sign}", result(clue)))
        };
        let borders = Figure::Borders(board.regions(&CAGES).clone());
        cages(board).map(corner).chain([borders]).collect()
    }
}

fn cages(board: &Board) -> impl Iterator<Item = (&[usize], u32)> {
    let cages = board.regions(&CAGES).all();
    board
        .given(&CLUES)
        .map(|(cage, clue)| (&cages[cage][..], clue))
}

/// Whether the digits of a cage give its clue.
fn gives(digits: &[u32], clue: u32) -> bool {
    let result = result(clue);
    let is_quotient = |high: u32, low: u32| low.checked_mul(result) == Some(high);
    match operation(clue) {
        Operation::None | Operation::Add => digits.iter().sum::<u32>() == result,
        Operation::Multiply => digits.iter().product::<u32>() == result,
        Operation::Subtract => digits[0].abs_diff(digits[1]) == result,
        Operation::Divide => is_quotient(digits[0], digits[1]) || is_quotient(digits[1], digits[0]),
    }
}

/// The automaton's state is what the other cells must still give, and the digit just read if the
/// next cell may not repeat it.
fn state_cage(model: &mut Model, digits: &Digits, cage: &[usize], clue: u32) {
    let grid = model.grid();
    let result = result(clue);
    let shares_a_line = |position: usize| {
        let (row, column) = grid.at(cage[position]);
        let next = cage.get(position + 1).map(|&cell| grid.at(cell));
        next.is_some_and(|next| next.0 == row || next.1 == column)
    };
    let step = |(left, last): (u32, u32), position: usize, digit: u32| {
        let left = match operation(clue) {
            Operation::None | Operation::Add => left.checked_sub(digit)?,
            Operation::Multiply => left.is_multiple_of(digit).then(|| left / digit)?,
            _ if position == 0 => left,
            Operation::Subtract => (digit.abs_diff(last) == result).then_some(0)?,
            Operation::Divide => {
                (digit.min(last).checked_mul(result)? == digit.max(last)).then_some(0)?
            }
        };
        (digit != last).then(|| (left, if shares_a_line(position) { digit } else { 0 }))
    };
    let end = u32::from(operation(clue) == Operation::Multiply);
    model.automaton(digits, cage, (result, 0), step, |(left, _)| left == end);
}

/// Keen's ids have the cages, a comma, and for each cage its operation's initial and its result.
fn read_keen(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    board.set_regions(&CAGES, ids::read_blocks(description, &board)?);
    description.expect(',')?;
    description.fill(&mut board, &[CLUES], |reader| {
        let initial = "asmd".find(reader.sign()?).ok_or_else(|| reader.stray())?;
        let clue = clue(reader.number()?, OPERATIONS[initial + 1]);
        clue.map(Run::clue)
            .ok_or_else(|| reader.error(malformed!("kenken-too-large")))
    })?;
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_agrees, assert_reads, latin_squares, random_regions};
    use tokeru_core::Rng;
    use tokeru_pencil::Grid;

    #[test]
    fn solutions_are_those_of_brute_force() {
        let grid = Grid {
            width: 4,
            height: 4,
        };
        let squares = latin_squares(grid);
        let random_board = |rng: &mut Rng| {
            let mut board = Board::new(KenKen::FIELDS, grid);
            let cages = random_regions(grid, 4 + rng.below(6), rng);
            board.set_regions(&CAGES, cages.clone());
            let square = &squares[rng.below(squares.len())];
            for (cage, own) in cages.all().iter().zip(board.clues_mut(&CLUES)) {
                let mut digits = Vec::from_iter(cage.iter().map(|&cell| square.cells[cell]));
                digits.sort_unstable();
                let slip = u32::from(rng.chance(0.05));
                *own = match (rng.below(5), &digits[..]) {
                    (0, _) => None,
                    (1 | 2, [low, high]) => clue(high - low + slip, Operation::Subtract),
                    (3, [low, high]) => clue(high / low, Operation::Divide),
                    (1, _) => clue(digits.iter().product(), Operation::Multiply),
                    _ => clue(digits.iter().sum::<u32>() + slip, Operation::Add),
                };
            }
            board
        };
        assert_agrees::<KenKen, _>(100, random_board, |_| squares.clone());
    }

    #[test]
    fn an_id_is_read() {
        let text =
            "kenken\naabc\nddbc\neffg\nehhg\nclues:\n3+ . 1- 2/\n12x . . .\n1− 5+ . 3*\n. 2÷ . .";
        assert_reads::<KenKen>("keen:4:a_a__a_a_2a_2a_aa,a3s1d2m12s1a5m3d2", text);
    }
}
