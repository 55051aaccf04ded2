//! Kakuro: fill each run of white cells with different digits that add up to its clue.
//!
//! The grid leaves out the top row and the left column, which hold only clues.

use crate::latin;
use tokeru_core::{InputError, Message, malformed, message};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run};
use tokeru_pencil::model::combinations;
use tokeru_pencil::{Board, Clue, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Rule, Site, Solution, Tier, Tokens};

/// The genre Kakuro.
pub struct Kakuro;

/// The black cells. Each has its sums as `DOWN\ACROSS`, or is `#` if it has neither.
pub const BLOCKS: Field = Field::new(
    "blocks",
    Site::Cells,
    Tokens::Words {
        read: read_block,
        write: write_block,
        examples: r"# 16\ \7 23\12",
    },
);
/// The sums of the runs that start at the top.
pub const TOP: Field = Field::numbers("top", Site::Columns, 1, GREATEST_SUM).optional();
/// The sums of the runs that start at the left.
pub const LEFT: Field = Field::numbers("left", Site::Rows, 1, GREATEST_SUM).optional();

const GREATEST_SUM: u32 = 45;

const FILLED: Rule = Rule::new("filled", Tier::Glance, || message!("kakuro-filled"));
const DIFFERENT: Rule = Rule::new("different", Tier::Glance, || message!("kakuro-different"));
const SUM: Rule = Rule::new("sum", Tier::Reckoning, || message!("kakuro-sum"));
const SHORT: Rule = Rule::new("sum", Tier::Glance, SUM.text);
const ONE_WAY: Rule = Rule::new("one-combination", Tier::Glance, || {
    message!("kakuro-one-way")
});

/// Whether a run's sum is used at a glance: if the run is short, or has one combination.
pub(crate) fn is_plain_to_see(length: usize, combinations: usize) -> bool {
    length <= 3 || combinations == 1
}

pub(crate) fn block(down: Clue, across: Clue) -> u32 {
    down.unwrap_or(0) << 6 | across.unwrap_or(0)
}

/// A block's sums, down and across.
fn sums(block: u32) -> [Clue; 2] {
    [block >> 6, block & 63].map(|sum| (sum != 0).then_some(sum))
}

fn read_block(word: &str) -> Option<u32> {
    let sum = |text: &str| match text {
        "" => Some(None),
        _ => text
            .parse()
            .ok()
            .filter(|&sum| sum <= GREATEST_SUM)
            .map(Some),
    };
    let (down, across) = if word == "#" {
        ("", "")
    } else {
        word.split_once(['\\', '¥'])?
    };
    Some(block(sum(down)?, sum(across)?))
}

fn write_block(block: u32) -> String {
    match sums(block).map(|sum| sum.map_or_else(String::new, |sum| sum.to_string())) {
        _ if block == 0 => "#".to_owned(),
        [down, across] => format!("{down}\\{across}"),
    }
}

impl Genre for Kakuro {
    const KIND: &'static str = "kakuro";
    const TITLE: fn() -> Message = || message!("kakuro");
    const HOW_TO_PLAY: fn() -> Message = || message!("kakuro-how-to-play");
    const RULES: &'static [Rule] = &[FILLED, DIFFERENT, SUM];
    const LAYER: Layer = Layer::Digits;
    const FIELDS: &'static [Field] = &[BLOCKS, TOP, LEFT];
    const GREATEST_DIGIT: Option<u32> = Some(9);
    const LINK: Option<Link> = Some(Link::new(
        &["kakuro", "kakkuro"],
        &[(
            Code {
                read: read_link,
                write: write_link,
            },
            Self::FIELDS,
        )],
    ));
    const LEVELS: [Effort; 3] = [Effort::Glance, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = r"kakuro 4x4
        . . . #
        . . . 3\
        \8 . . .
        \14 . . .
        top: 12 24 10 .
        left: 20 7 . .";

    fn validate(board: &Board) -> Result<(), InputError> {
        match runs(board).iter().find(|run| run.cells.is_empty()) {
            Some(run) => Err(malformed!(
                "kakuro-no-run",
                sum = run.sum.unwrap_or(0),
                cell = board.grid().name(run.beside)
            )),
            None => Ok(()),
        }
    }

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let is_amiss = |&cell: &usize| match board.clues(&BLOCKS)[cell] {
            Some(_) => solution.has(cell),
            None => !(1..=9).contains(&solution.cells[cell]),
        };
        let amiss = Vec::from_iter((0..board.grid().cells()).filter(is_amiss));
        if !amiss.is_empty() {
            faults.add(&FILLED, amiss);
        }
        for Word { cells, sum, .. } in runs(board) {
            latin::check_different(&DIFFERENT, &cells, solution, faults);
            let total: u64 = cells
                .iter()
                .map(|&cell| u64::from(solution.cells[cell]))
                .sum();
            let is_full = cells.iter().all(|&cell| solution.has(cell));
            if is_full && sum.is_some_and(|sum| u64::from(sum) != total) {
                faults.add(&SUM, cells);
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let blocks = board.clues(&BLOCKS);
        let digits = model.digits(9, |cell| blocks[cell].map(|_| 0));
        for Word { cells, sum, .. } in runs(board) {
            if sum.is_none() || model.is_plain() {
                model.rule(&DIFFERENT, cells.iter().copied());
                model.all_different(&digits, &cells);
                model.subsets(&digits, &cells);
            }
            if let Some(sum) = sum {
                let rule = match combinations(9, cells.len(), sum).len() {
                    1 => &ONE_WAY,
                    ways if is_plain_to_see(cells.len(), ways) => &SHORT,
                    _ => &SUM,
                };
                model.rule(rule, cells.iter().copied());
                model.distinct_sum(&digits, &cells, sum);
            }
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let sums = |row: isize, column: isize, [down, across]: [Clue; 2]| Figure::Sums {
            row,
            column,
            across,
            down,
        };
        let inner = board.given(&BLOCKS).map(|(cell, block)| {
            let (row, column) = board.grid().at(cell);
            sums(row as isize, column as isize, self::sums(block))
        });
        let top = (0..)
            .zip(board.clues(&TOP))
            .map(|(column, &sum)| sums(-1, column, [sum, None]));
        let left = (0..)
            .zip(board.clues(&LEFT))
            .map(|(row, &sum)| sums(row, -1, [None, sum]));
        inner.chain(top).chain(left).collect()
    }
}

/// A run of white cells, across or down. It has no cell only if a sum stands before none.
struct Word {
    cells: Vec<usize>,
    sum: Clue,
    /// The block of its sum, or the first cell of its line.
    beside: usize,
}

fn runs(board: &Board) -> Vec<Word> {
    let blocks = board.clues(&BLOCKS);
    let columns = board
        .grid()
        .columns()
        .zip(board.clues(&TOP))
        .map(|line| (0, line));
    let rows = board
        .grid()
        .rows()
        .zip(board.clues(&LEFT))
        .map(|line| (1, line));
    let mut runs = Vec::new();
    for (axis, (line, &sum)) in columns.chain(rows) {
        let mut run = Word {
            cells: Vec::new(),
            sum,
            beside: line[0],
        };
        for cell in line {
            match blocks[cell] {
                None => run.cells.push(cell),
                Some(block) => {
                    let next = Word {
                        cells: Vec::new(),
                        sum: sums(block)[axis],
                        beside: cell,
                    };
                    runs.push(std::mem::replace(&mut run, next));
                }
            }
        }
        runs.push(run);
    }
    runs.retain(|run| run.sum.is_some() || !run.cells.is_empty());
    runs
}

/// The signs of the sums from 0 in a link, where `-` is none.
const SUM_SIGNS: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn read_sum(reader: &mut Reader) -> Result<Clue, Flaw> {
    match reader.sign()? {
        '-' | '0' => Ok(None),
        sign => SUM_SIGNS
            .find(sign)
            .map(|sum| Some(sum as u32))
            .ok_or_else(|| reader.stray()),
    }
}

fn write_sum(link: &mut String, sum: Clue) {
    link.push(
        sum.and_then(|sum| SUM_SIGNS.chars().nth(sum as usize))
            .unwrap_or('-'),
    );
}

/// The places of the outer sums that a link lists, which are those beside a white cell.
fn outer_places(board: &Board) -> Vec<(Field, usize)> {
    let grid = board.grid();
    let is_white = |cell: usize| board.clues(&BLOCKS)[cell].is_none();
    let top = (0..grid.width).filter(|&column| is_white(column));
    let left = (0..grid.height).filter(|&row| is_white(grid.cell(row, 0)));
    top.map(|column| (TOP, column))
        .chain(left.map(|row| (LEFT, row)))
        .collect()
}

/// A block is `.` or its two sums, and `k` to `z` are 1 to 16 white cells.
fn read_link(reader: &mut Reader, board: &mut Board, _: &[Field]) -> Result<(), Flaw> {
    reader.fill(board, &[BLOCKS], |reader| match reader.peek() {
        Some('k'..='z') => Ok(Run::gap(reader.digits(1, 36)? as usize - 19)),
        _ if reader.take('.') => Ok(Run::clue(0)),
        _ => Ok(Run::clue(block(read_sum(reader)?, read_sum(reader)?))),
    })?;
    for (field, place) in outer_places(board) {
        board.clues_mut(&field)[place] = read_sum(reader)?;
    }
    Ok(())
}

fn write_link(link: &mut String, board: &Board, _: &[Field]) {
    tokeru_pencil::code::write_runs(link, board.clues(&BLOCKS), 'k', |link, block| match block {
        0 => link.push('.'),
        _ => sums(block).into_iter().for_each(|sum| write_sum(link, sum)),
    });
    for (field, place) in outer_places(board) {
        write_sum(link, board.clues(&field)[place]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_cells, assert_agrees, assert_reads, of_cells};
    use tokeru_core::Rng;
    use tokeru_pencil::Grid;

    #[test]
    fn solutions_are_those_of_brute_force() {
        let grid = Grid {
            width: 3,
            height: 2,
        };
        let random_board = |rng: &mut Rng| {
            let mut board = Board::new(Kakuro::FIELDS, grid);
            for corner in [[0, 3], [2, 5], [0, 5]][rng.below(3)] {
                let down = (corner < 3 && rng.chance(0.2)).then(|| 1 + rng.below(4) as u32);
                let across = (corner % 3 == 0).then(|| 3 + rng.below(4) as u32);
                board.clues_mut(&BLOCKS)[corner] = Some(block(down, across));
            }
            for (field, place) in outer_places(&board) {
                board.clues_mut(&field)[place] = rng.chance(0.95).then(|| 3 + rng.below(4) as u32);
            }
            board
        };
        let candidates = |board: &Board| {
            let white = Vec::from_iter((0..6).filter(|&cell| board.clues(&BLOCKS)[cell].is_none()));
            all_cells(
                Grid {
                    width: white.len(),
                    height: 1,
                },
                8,
            )
            .map(move |digits| {
                let digit = |cell| {
                    white
                        .iter()
                        .position(|&own| own == cell)
                        .map_or(0, |at| digits.cells[at] + 1)
                };
                of_cells(grid, (0..6).map(digit).collect())
            })
        };
        assert_agrees::<Kakuro, _>(60, random_board, candidates);
    }

    #[test]
    fn a_link_is_read() {
        assert_reads::<Kakuro>(
            "https://puzz.link/p?kakuro/4/4/m.m3--8m-emcEaA7",
            Kakuro::EXAMPLE,
        );
    }
}
