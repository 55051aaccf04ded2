//! Skyscrapers: a Latin square of heights, with the number of buildings seen from the sides.

use crate::ids;
pub use crate::latin::GIVENS;
use crate::latin::{self, COLUMN, FILLED, KEPT, ROW};
use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
use tokeru_pencil::model::{Digits, Lit};
use tokeru_pencil::{Board, Direction, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Rule, Site, Sizes, Solution, Tier, Tokens};

/// The genre Skyscrapers.
pub struct Skyscrapers;

/// The buildings seen from above each column.
pub const TOP: Field = Field::new("top", Site::Columns, Tokens::Digits).optional();
/// The buildings seen from below each column.
pub const BOTTOM: Field = Field::new("bottom", Site::Columns, Tokens::Digits).optional();
/// The buildings seen from the left of each row.
pub const LEFT: Field = Field::new("left", Site::Rows, Tokens::Digits).optional();
/// The buildings seen from the right of each row.
pub const RIGHT: Field = Field::new("right", Site::Rows, Tokens::Digits).optional();

const SIDES: [(Field, Direction); 4] = [
    (TOP, Direction::Up),
    (BOTTOM, Direction::Down),
    (LEFT, Direction::Left),
    (RIGHT, Direction::Right),
];

const SEEN: Rule = Rule::new("seen", Tier::Reckoning, || message!("skyscrapers-seen"));
const TALL: Rule = Rule::new("tall-ones-stand-back", Tier::Glance, || {
    message!("skyscrapers-tall")
});
const ONE: Rule = Rule::new("one-seen", Tier::Glance, || message!("skyscrapers-one"));
const ORDERS: Rule = Rule::new("orders", Tier::Insight, || message!("skyscrapers-orders"));

/// Beyond this side, a line has too many orders to go through.
const MOST_SIDE_WITH_ORDERS: usize = 7;
/// Beyond this side, counting along a line takes too much memory.
const MOST_SIDE_WITH_COUNTING: usize = 16;

impl Genre for Skyscrapers {
    const KIND: &'static str = "skyscrapers";
    const TITLE: fn() -> Message = || message!("skyscrapers");
    const HOW_TO_PLAY: fn() -> Message = || message!("skyscrapers-how-to-play");
    const RULES: &'static [Rule] = &[FILLED, KEPT, ROW, COLUMN, SEEN];
    const LAYER: Layer = Layer::Digits;
    const FIELDS: &'static [Field] = &[GIVENS, TOP, BOTTOM, LEFT, RIGHT];
    const SIZES: Sizes = Sizes::SquareUpTo(100);
    const LINK: Option<Link> = Some(Link::new(
        &["skyscrapers", "building", "skyscraper"],
        &[
            (Code::NUMBERS, &[TOP, BOTTOM, LEFT, RIGHT]),
            (Code::NUMBERS_IF_ANY, &[GIVENS]),
        ],
    ));
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["towers"], read_towers));
    const LEVELS: [Effort; 3] = [Effort::Reckoning, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "skyscrapers 4x4
        . . . .
        . . . .
        . . . .
        . . . .
        top: 1 3 . 2
        bottom: 2 2 . 3
        left: . 3 2 2
        right: 2 . 3 2";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        latin::check(board.grid(), board.clues(&GIVENS), solution, faults);
        for (line, number) in views(board) {
            let heights = Vec::from_iter(line.iter().map(|&cell| solution.cells[cell]));
            let is_seen = |&at: &usize| heights[..at].iter().all(|&nearer| nearer < heights[at]);
            if !heights.contains(&0) && (0..line.len()).filter(is_seen).count() != number as usize {
                faults.add(&SEEN, line);
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let digits = latin::square(model, board.clues(&GIVENS));
        let tallest = digits.most();
        for (line, number) in views(board) {
            if number == 1 {
                model.rule(&ONE, [line[0]]);
                model.clause(&[digits.is(line[0], tallest)]);
                continue;
            }
            // Behind a building, only the taller ones can be seen.
            model.rule(&TALL, line.iter().copied());
            for (nearer, &cell) in (0..).zip(&line) {
                for height in tallest + nearer + 2 - number..=tallest {
                    model.clause(&[!digits.is(cell, height)]);
                }
            }
            model.rule(&SEEN, line.iter().copied());
            if model.is_plain() && line.len() <= MOST_SIDE_WITH_COUNTING {
                count_along(model, &digits, &line, number);
            } else {
                let seen = seen(model, &digits, &line);
                model.exactly(&seen, number as usize);
            }
            if model.is_plain() && line.len() <= MOST_SIDE_WITH_ORDERS {
                model.rule(&ORDERS, line.iter().copied());
                try_orders(model, &digits, &line, number);
            }
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let mut figures = Vec::from_iter(latin::figures(board));
        for (field, side) in SIDES {
            let numbers = board.given(&field);
            figures.extend(
                numbers.map(|(line, number)| Figure::Outside(side, line, number.to_string())),
            );
        }
        figures
    }
}

/// Each clue's line, from the nearest cell, with its number.
fn views(board: &Board) -> Vec<(Vec<usize>, u32)> {
    let grid = board.grid();
    let mut views = Vec::new();
    for (field, side) in SIDES {
        for (index, number) in board.given(&field) {
            let mut line = if field.site == Site::Rows {
                grid.row(index)
            } else {
                grid.column(index)
            };
            if matches!(side, Direction::Down | Direction::Right) {
                line.reverse();
            }
            views.push((line, number));
        }
    }
    views
}

/// Counts the buildings seen, keeping in mind only the tallest so far.
fn count_along(model: &mut Model, digits: &Digits, line: &[usize], number: u32) {
    let step = |(tallest, seen): (u32, u32), nearer: usize, height: u32| {
        if height > tallest {
            return (seen < number).then_some((height, seen + 1));
        }
        // Only so many buildings are shorter than the tallest.
        (height < tallest && tallest as usize > nearer).then_some((tallest, seen))
    };
    model.automaton(digits, line, (0, 0), step, |(_, seen)| seen == number);
}

/// Counts the buildings seen, keeping in mind all heights so far, as bits.
fn try_orders(model: &mut Model, digits: &Digits, line: &[usize], number: u32) {
    let step = |(used, seen): (u32, u32), _, height: u32| {
        let seen = seen + u32::from(1 << height > used);
        (used >> height & 1 == 0 && seen <= number).then_some((used | 1 << height, seen))
    };
    model.automaton(digits, line, (0, 0), step, |(_, seen)| seen == number);
}

/// For each cell of a line, whether its building is seen from the line's start.
fn seen(model: &mut Model, digits: &Digits, line: &[usize]) -> Vec<Lit> {
    let mut seen = Vec::new();
    // For each height, whether a taller building stands nearer.
    let mut is_hidden = vec![Lit::FALSE; line.len()];
    for (nearer, &cell) in line.iter().enumerate() {
        let is_seen = if nearer == 0 {
            Lit::TRUE
        } else {
            model.variable()
        };
        seen.push(is_seen);
        let mut is_taller = Lit::FALSE;
        for (shorter, &has_height) in digits.of(cell).iter().enumerate().rev() {
            let hidden = is_hidden[shorter];
            model.implies(&[has_height, hidden], !is_seen);
            model.implies(&[has_height, !hidden], is_seen);
            // With more buildings in front than there are of this height or less, one is taller.
            if nearer > shorter {
                is_hidden[shorter] = Lit::TRUE;
            } else {
                is_hidden[shorter] = model.any(&[hidden, is_taller]);
                is_taller = model.any(&[is_taller, has_height]);
            }
        }
    }
    seen
}

/// Towers' ids have the clues with slashes between them, and then perhaps a comma and the givens.
fn read_towers(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    let mut is_first = true;
    description.fill(&mut board, &[TOP, BOTTOM, LEFT, RIGHT], |reader| {
        if !std::mem::take(&mut is_first) {
            reader.expect('/')?;
        }
        match reader.peek() {
            Some('0'..='9') => reader.number().map(Run::clue),
            _ => Ok(Run::gap(1)),
        }
    })?;
    if description.take(',') && !description.is_done() {
        ids::read_numbers(description, &mut board, GIVENS)?;
    }
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_agrees, assert_reads, latin_squares};
    use tokeru_core::Rng;
    use tokeru_pencil::Grid;

    #[test]
    fn solutions_are_those_of_brute_force() {
        let grid = Grid {
            width: 4,
            height: 4,
        };
        let random_board = |rng: &mut Rng| {
            let mut board = Board::new(Skyscrapers::FIELDS, grid);
            for field in Skyscrapers::FIELDS {
                let share = if field.key == GIVENS.key { 0.05 } else { 0.2 };
                for clue in board.clues_mut(field) {
                    *clue = rng.chance(share).then(|| 1 + rng.below(4) as u32);
                }
            }
            board
        };
        let squares = latin_squares(grid);
        assert_agrees::<Skyscrapers, _>(150, random_board, |_| squares.clone());
    }

    #[test]
    fn links_and_ids_are_read() {
        let text = "skyscrapers\n...\n.2.\n...\ntop: 3 . .\nbottom: . 2 .\nright: . . 1";
        assert_reads::<Skyscrapers>("https://puzz.link/p?skyscrapers/3/3/3i2l1j2j", text);
        assert_reads::<Skyscrapers>("towers:3:3////2///////1,d2d", text);
    }
}
