//! Hitori: shade cells so that no number is left twice in a row or a column.

use crate::shading::{self, APART, UNDIVIDED};
use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
use tokeru_pencil::model::Lit;
use tokeru_pencil::{BLANK, Board, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Rule, Site, Solution, Tier};

/// The genre Hitori.
pub struct Hitori;

/// The numbers. A cell without one, or with `?`, is like no other.
pub const NUMBERS: Field = Field::numbers("numbers", Site::Cells, 0, 1295)
    .or_blank("?")
    .under_shading();

const ONCE: Rule = Rule::new("number-once", Tier::Glance, || message!("hitori-once"));
const SANDWICH: Rule = Rule::new("sandwich", Tier::Glance, || message!("hitori-sandwich"));
const PAIR: Rule = Rule::new("pair", Tier::Glance, || message!("hitori-pair"));

impl Genre for Hitori {
    const KIND: &'static str = "hitori";
    const TITLE: fn() -> Message = || message!("hitori");
    const HOW_TO_PLAY: fn() -> Message = || message!("hitori-how-to-play");
    const RULES: &'static [Rule] = &[ONCE, APART, UNDIVIDED];
    const LAYER: Layer = Layer::Shading;
    const FIELDS: &'static [Field] = &[NUMBERS];
    const LINK: Option<Link> = Some(Link::new(&["hitori"], &[(BASE_36, &[NUMBERS])]));
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["singles"], read_singles));
    const LEVELS: [Effort; 3] = [Effort::Glance, Effort::Reckoning, Effort::Together];
    const EXAMPLE: &'static str = "hitori 5x5
        2 4 5 1 3
        1 5 3 4 2
        2 4 1 1 1
        3 1 2 5 4
        1 2 4 1 5";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        for mut twins in twins(board) {
            twins.retain(|&cell| !solution.has(cell));
            if twins.len() > 1 {
                faults.add(&ONCE, twins);
            }
        }
        shading::check_undivided(grid, solution, faults);
    }

    fn model(board: &Board, model: &mut Model) {
        let shaded = shading::undivided(model);
        let mut unshaded = Vec::new();
        for twins in twins(board) {
            unshaded.clear();
            unshaded.extend(twins.iter().map(|&cell| !shaded[cell]));
            model.rule(&ONCE, twins.iter().copied());
            model.at_most(&unshaded, 1);
            patterns(model, &shaded, &twins);
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let text = |(cell, number)| Figure::Text(cell, NUMBERS.word(number));
        board.given(&NUMBERS).map(text).collect()
    }
}

/// Each set of two cells or more that have one number and lie in one row or column, in order.
fn twins(board: &Board) -> Vec<Vec<usize>> {
    let numbers = board.clues(&NUMBERS);
    let mut twins = Vec::new();
    for mut line in board.grid().rows().chain(board.grid().columns()) {
        line.retain(|&cell| numbers[cell].is_some_and(|number| number != BLANK));
        line.sort_by_key(|&cell| numbers[cell]);
        let sets = line.chunk_by(|&one, &next| numbers[one] == numbers[next]);
        twins.extend(sets.filter(|set| set.len() > 1).map(<[usize]>::to_vec));
    }
    twins
}

/// Of two twins one is shaded. So a cell between them is not, and if they are neighbours, one of
/// them is the number's only unshaded cell.
fn patterns(model: &mut Model, shaded: &[Lit], twins: &[usize]) {
    let grid = model.grid();
    let is_row = grid.at(twins[0]).0 == grid.at(twins[1]).0;
    let step = if is_row { 1 } else { grid.width };
    for pair in twins.windows(2) {
        if pair[1] == pair[0] + 2 * step {
            model.rule(&SANDWICH, pair.iter().copied());
            model.clause(&[!shaded[pair[0] + step]]);
        } else if pair[1] == pair[0] + step {
            model.rule(&PAIR, pair.iter().copied());
            for &other in twins.iter().filter(|other| !pair.contains(other)) {
                model.clause(&[shaded[other]]);
            }
        }
    }
}

/// A digit in base 36 for each cell, or `-` and two. `.` is an empty cell and `@` is `?`.
const BASE_36: Code = Code {
    read: |reader, board, fields| {
        reader.fill(board, fields, |reader| {
            if reader.take('.') {
                return Ok(Run::gap(1));
            }
            if reader.take('@') || reader.take('%') {
                return Ok(Run::clue(BLANK));
            }
            let digits = if reader.take('-') { 2 } else { 1 };
            reader.digits(digits, 36).map(Run::clue)
        })
    },
    write: |link, board, _| {
        let digit = |value: u32| char::from_digit(value % 36, 36).unwrap_or('?');
        for &number in board.clues(&NUMBERS) {
            match number {
                None => link.push('.'),
                Some(BLANK) => link.push('@'),
                Some(number @ ..36) => link.push(digit(number)),
                Some(number) => link.extend(['-', digit(number / 36), digit(number)]),
            }
        }
    },
};

/// In Singles' ids each cell is a digit, a small letter from 10, or a capital from 36.
fn read_singles(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    description.fill(&mut board, &[NUMBERS], |reader| {
        let is_capital = reader.peek().is_some_and(|sign| sign.is_ascii_uppercase());
        Ok(Run::clue(
            reader.digits(1, 36)? + if is_capital { 26 } else { 0 },
        ))
    })?;
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_cells, assert_agrees, assert_reads, random_grid};
    use tokeru_core::Rng;

    #[test]
    fn solutions_are_those_of_brute_force() {
        let random_board = |rng: &mut Rng| {
            let mut board = Board::new(Hitori::FIELDS, random_grid(4, 3, rng));
            for number in board.clues_mut(&NUMBERS) {
                *number = rng.chance(0.95).then(|| [1, 2, 3, 4, BLANK][rng.below(5)]);
            }
            board
        };
        assert_agrees::<Hitori, _>(100, random_board, |board| all_cells(board.grid(), 1));
    }

    #[test]
    fn links_and_ids_are_read() {
        assert_reads::<Hitori>(
            "https://puzz.link/p?hitori/2/2/a-10.@/",
            "hitori\n10 36\n. ?",
        );
        assert_reads::<Hitori>("singles:2x2:1aA2", "hitori\n1 10\n36 2");
    }
}
