//! Akari, or Light Up: place lamps so that every white cell is lit and no lamp shines on another.

use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
use tokeru_pencil::model::{Lit, pick};
use tokeru_pencil::{BLANK, Board, Direction, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Object, Rule, Site, Solution, Tier};

/// The genre Akari.
pub struct Akari;

/// The walls, with or without a number.
pub const WALLS: Field = Field::numbers("walls", Site::Cells, 0, 4).or_blank("#");

const EMPTY: Rule = Rule::new("lamp-in-wall", Tier::Glance, || message!("akari-empty"));
const NUMBER: Rule = Rule::new("number", Tier::Glance, || message!("akari-number"));
const APART: Rule = Rule::new("lamps-apart", Tier::Glance, || message!("akari-apart"));
const LIT: Rule = Rule::new("lit", Tier::Glance, || message!("akari-lit"));

impl Genre for Akari {
    const KIND: &'static str = "akari";
    const TITLE: fn() -> Message = || message!("akari");
    const RULES: &'static [Rule] = &[EMPTY, NUMBER, APART, LIT];
    const LAYER: Layer = Layer::Objects(Object::Lamp);
    const FIELDS: &'static [Field] = &[WALLS];
    const LINK: Option<Link> = Some(Link::new(
        &["akari", "lightup"],
        &[(Code::UP_TO_FOUR, &[WALLS])],
    ));
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["lightup"], read_light_up));
    const EXAMPLE: &'static str = "akari 5x5
        . . . . .
        . 4 . 2 .
        . . . . .
        . # . 1 .
        . . . . 1";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        let is_lamp = |&cell: &usize| solution.has(cell);
        for (cell, &wall) in board.clues(&WALLS).iter().enumerate() {
            if let Some(number) = wall {
                if solution.has(cell) {
                    faults.add(&EMPTY, [cell]);
                }
                let lamps = grid.neighbours(cell).filter(is_lamp).count();
                if number != BLANK && lamps != number as usize {
                    faults.add(&NUMBER, [cell]);
                }
            } else if solution.has(cell) {
                for other in in_sight(board, cell).filter(is_lamp) {
                    if cell < other {
                        faults.add(&APART, [cell, other]);
                    }
                }
            } else if !in_sight(board, cell).any(|other| solution.has(other)) {
                faults.add(&LIT, [cell]);
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let grid = board.grid();
        let walls = board.clues(&WALLS);
        let lamps = model.cells(|cell| walls[cell].is_none());
        for (wall, number) in board.given(&WALLS).filter(|clue| clue.1 != BLANK) {
            model.rule(&NUMBER, [wall]);
            model.exactly(&pick(&lamps, grid.neighbours(wall)), number as usize);
        }
        model.simplify();
        // For each cell, whether its stretch of the row has a lamp, and the same for the column.
        let mut lit = vec![[Lit::FALSE; 2]; grid.cells()];
        let rows = grid.rows().map(|row| (0, row));
        for (axis, line) in rows.chain(grid.columns().map(|column| (1, column))) {
            for stretch in line.split(|&cell| walls[cell].is_some()) {
                let own = pick(&lamps, stretch.iter().copied());
                model.rule(&APART, stretch.iter().copied());
                model.at_most(&own, 1);
                let has_lamp = model.any(&own);
                for &cell in stretch {
                    lit[cell][axis] = has_lamp;
                }
            }
        }
        for cell in (0..grid.cells()).filter(|&cell| walls[cell].is_none()) {
            model.rule(&LIT, [cell]);
            model.clause(&lit[cell]);
            // Both stretches may come down to the cell itself, which only one clause shows.
            if model.is_plain() {
                model.clause(&pick(&lamps, in_sight(board, cell).chain([cell])));
            }
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let wall = |(cell, number): (usize, u32)| match number {
            BLANK => Figure::Wall(cell, String::new()),
            _ => Figure::Wall(cell, number.to_string()),
        };
        board.given(&WALLS).map(wall).collect()
    }
}

/// The other cells on which a lamp in a cell would shine.
fn in_sight(board: &Board, cell: usize) -> impl Iterator<Item = usize> {
    let walls = board.clues(&WALLS);
    Direction::ALL.into_iter().flat_map(move |direction| {
        let ray = board.grid().ray(cell, direction);
        ray.take_while(|&other| walls[other].is_none())
    })
}

/// In Light Up's ids, `B` is a plain wall, and `a` to `z` are 1 to 26 white cells.
fn read_light_up(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    description.fill(&mut board, &[WALLS], |reader| match reader.sign()? {
        'B' => Ok(Run::clue(BLANK)),
        digit @ '0'..='9' => Ok(Run::clue(digit as u32 - '0' as u32)),
        letter @ 'a'..='z' => Ok(Run::gap(letter as usize - 'a' as usize + 1)),
        _ => Err(reader.stray()),
    })?;
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_cells, assert_agrees};
    use tokeru_core::Rng;
    use tokeru_pencil::Grid;

    #[test]
    fn solutions_are_those_of_brute_force() {
        let random_board = |rng: &mut Rng| {
            let grid = Grid {
                width: 1 + rng.below(4),
                height: 3,
            };
            let mut board = Board::new(Akari::FIELDS, grid);
            for wall in board.clues_mut(&WALLS) {
                *wall = rng
                    .chance(0.2)
                    .then(|| [BLANK, 0, 1, 1, 2, 3][rng.below(6)]);
            }
            board
        };
        assert_agrees::<Akari, _>(80, random_board, |board| all_cells(board.grid(), 1));
    }
}
