//! Futoshiki: a Latin square that keeps the signs between its cells.

use crate::ids;
pub use crate::latin::GIVENS;
use crate::latin::{self, COLUMN, FILLED, KEPT, ROW};
use tokeru_core::{InputError, Message, malformed, message, unsupported};
use tokeru_pencil::code::{Flaw, Reader, Run, Tatham};
use tokeru_pencil::{Board, Direction, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Rule, Site, Sizes, Solution, Tier};

/// The genre Futoshiki.
pub struct Futoshiki;

/// The neighbours of which the first is less than the second.
pub const LESS: Field = Field::plain("less", Site::Pairs).optional();

const SIGN: Rule = Rule::new("less", Tier::Glance, || message!("futoshiki-sign"));

impl Genre for Futoshiki {
    const KIND: &'static str = "futoshiki";
    const TITLE: fn() -> Message = || message!("futoshiki");
    const HOW_TO_PLAY: fn() -> Message = || message!("futoshiki-how-to-play");
    const RULES: &'static [Rule] = &[FILLED, KEPT, ROW, COLUMN, SIGN];
    const LAYER: Layer = Layer::Digits;
    const FIELDS: &'static [Field] = &[GIVENS, LESS];
    const SIZES: Sizes = Sizes::SquareUpTo(100);
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["unequal"], read_unequal));
    const LEVELS: [Effort; 3] = [Effort::Glance, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "futoshiki 4x4
        4 . . .
        . . 1 4
        . . . 2
        . . . .
        less:
        r2c1 < r2c2
        r2c3 < r2c4
        r3c1 < r3c2
        r4c2 < r4c3
        r4c4 < r4c3
        r1c2 < r2c2
        r2c3 < r1c3
        r2c3 < r3c3";

    fn validate(board: &Board) -> Result<(), InputError> {
        // One edge has room for one sign, in print as in the editor.
        let mut pairs = Vec::from_iter(
            board
                .paths(&LESS)
                .iter()
                .map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]),
        );
        pairs.sort_unstable();
        if let Some(twice) = pairs.windows(2).find(|pair| pair[0] == pair[1]) {
            let [one, other] = twice[0].map(|cell| board.grid().name(cell));
            return Err(malformed!("futoshiki-two-signs", one, other));
        }
        Ok(())
    }

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        latin::check(board.grid(), board.clues(&GIVENS), solution, faults);
        for pair in board.paths(&LESS) {
            if solution.has(pair[1]) && solution.cells[pair[0]] >= solution.cells[pair[1]] {
                faults.add(&SIGN, pair.iter().copied());
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let digits = latin::square(model, board.clues(&GIVENS));
        for pair in board.paths(&LESS) {
            model.rule(&SIGN, pair.iter().copied());
            model.less(&digits, pair[0], pair[1]);
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let signs = board
            .paths(&LESS)
            .iter()
            .map(|pair| Figure::Less([pair[0], pair[1]]));
        latin::figures(board).chain(signs).collect()
    }
}

/// In Unequal's ids each cell has its digit or 0, a letter for each smaller neighbour, and a comma.
fn read_unequal(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    if params.take('a') {
        return Err(params.error(unsupported!("futoshiki-adjacent")));
    }
    let grid = board.grid();
    let mut less = Vec::new();
    let mut cell = 0;
    description.fill(&mut board, &[GIVENS], |reader| {
        if reader.peek().is_some_and(|sign| sign.is_ascii_lowercase()) {
            let gap = ids::letter(reader)?;
            cell += gap;
            return Ok(Run::gap(gap));
        }
        let digit = reader.number()?;
        while let Some(side) = reader.peek().and_then(|sign| "URDL".find(sign)) {
            reader.sign()?;
            let smaller = grid.step(cell, Direction::ALL[side]);
            less.push(vec![smaller.ok_or_else(|| reader.stray())?, cell]);
        }
        cell += 1;
        if cell < grid.cells() {
            reader.expect(',')?;
        }
        Ok(if digit == 0 {
            Run::gap(1)
        } else {
            Run::clue(digit)
        })
    })?;
    *board.paths_mut(&LESS) = less;
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_agrees, assert_reads, latin_squares};
    use tokeru_core::Rng;
    use tokeru_pencil::{Grid, Pencil};

    #[test]
    fn solutions_are_those_of_brute_force() {
        let grid = Grid {
            width: 4,
            height: 4,
        };
        let random_board = |rng: &mut Rng| {
            let mut board = Board::new(Futoshiki::FIELDS, grid);
            for given in board.clues_mut(&GIVENS) {
                *given = rng.chance(0.1).then(|| 1 + rng.below(4) as u32);
            }
            for edge in 0..grid.edges() {
                let mut pair = grid.ends(edge);
                rng.shuffle(&mut pair);
                if rng.chance(0.25) {
                    board.paths_mut(&LESS).push(pair.into());
                }
            }
            board
        };
        let squares = latin_squares(grid);
        assert_agrees::<Futoshiki, _>(100, random_board, |_| squares.clone());
    }

    #[test]
    fn ids_are_read_unless_they_have_another_rule() {
        let text = "futoshiki\n..3\n...\n...\nless:\nr1c2 < r1c1\nr3c2 < r2c2";
        assert_reads::<Futoshiki>("unequal:3:0R,0,3,0,0D,0,0,0,0,", text);
        let adjacent = "unequal:3a:0R,0L,3,0,0,0,0,0,0,".parse::<Pencil<Futoshiki>>();
        assert!(adjacent.unwrap_err().message().contains("Adjacent"));
    }
}
