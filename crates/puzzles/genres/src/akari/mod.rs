//! Akari, or Light Up: place lamps so that every white cell is lit and no lamp shines on another.

mod glare;

use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
use tokeru_pencil::model::{Lit, pick};
use tokeru_pencil::{BLANK, Board, Direction, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Effort, Object, Rule, Site, Solution, Tier};

/// The genre Akari.
pub struct Akari;

/// The walls, with or without a number.
pub const WALLS: Field = Field::numbers("walls", Site::Cells, 0, 4).or_blank("#");

const EMPTY: Rule = Rule::new("lamp-in-wall", Tier::Glance, || message!("akari-empty"));
const NUMBER: Rule = Rule::new("number", Tier::Glance, || message!("akari-number"));
const APART: Rule = Rule::new("lamps-apart", Tier::Glance, || message!("akari-apart"));
const LIT: Rule = Rule::new("lit", Tier::Glance, || message!("akari-lit"));
const CORNER: Rule = Rule::new("corner", Tier::Reckoning, || message!("akari-corner"));
const DIAGONAL: Rule = Rule::new("diagonal", Tier::Insight, || message!("akari-diagonal"));

impl Genre for Akari {
    const KIND: &'static str = "akari";
    const TITLE: fn() -> Message = || message!("akari");
    const HOW_TO_PLAY: fn() -> Message = || message!("akari-how-to-play");
    const RULES: &'static [Rule] = &[EMPTY, NUMBER, APART, LIT];
    const LAYER: Layer = Layer::Objects(Object::Lamp);
    const FIELDS: &'static [Field] = &[WALLS];
    const LINK: Option<Link> = Some(Link::new(
        &["akari", "lightup"],
        &[(Code::UP_TO_FOUR, &[WALLS])],
    ));
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["lightup"], read_light_up));
    const LEVELS: [Effort; 3] = [Effort::Glance, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "akari 5x5
        2 . 2 . .
        . . . . #
        . . . . .
        # . . . .
        . . # . 1";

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
        if model.is_plain() {
            light_by_lamps(board, model, &lamps);
            patterns(board, model, &lamps);
            glare::state(board, model, &lamps);
        } else {
            light_by_stretches(board, model, &lamps);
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

/// Visits each run of white cells between walls, with 0 if it lies in a row and 1 in a column.
fn for_each_stretch(board: &Board, mut visit: impl FnMut(usize, &[usize])) {
    let grid = board.grid();
    let walls = board.clues(&WALLS);
    let rows = grid.rows().map(|row| (0, row));
    for (axis, line) in rows.chain(grid.columns().map(|column| (1, column))) {
        for stretch in line.split(|&cell| walls[cell].is_some()) {
            if !stretch.is_empty() {
                visit(axis, stretch);
            }
        }
    }
}

/// Each white cell sees a lamp, and no stretch has two.
fn light_by_lamps(board: &Board, model: &mut Model, lamps: &[Lit]) {
    for_each_stretch(board, |_, stretch| {
        model.rule(&APART, stretch.iter().copied());
        model.at_most(&pick(lamps, stretch.iter().copied()), 1);
    });
    for cell in (0..lamps.len()).filter(|&cell| lamps[cell] != Lit::FALSE) {
        model.rule(&LIT, [cell]);
        model.clause(&pick(lamps, in_sight(board, cell).chain([cell])));
    }
}

/// The same in few clauses, with a literal for each stretch that says that it has a lamp. Most
/// stretches are settled by the numbers and by those before them, and then need none.
fn light_by_stretches(board: &Board, model: &mut Model, lamps: &[Lit]) {
    let mut lit_in_row = vec![Lit::FALSE; lamps.len()];
    let mut own = Vec::new();
    for_each_stretch(board, |axis, stretch| {
        model.simplify();
        let trail = model.search().trail();
        own.clear();
        own.extend(stretch.iter().map(|&cell| lamps[cell]));
        own.retain(|&lamp| !trail.is_false(lamp));
        let is_lit = own.iter().any(|&lamp| trail.is_true(lamp));
        if own.len() > 1 {
            model.at_most(&own, 1);
        }
        let has_lamp = if is_lit { Lit::TRUE } else { model.any(&own) };
        for &cell in stretch {
            if axis == 0 {
                lit_in_row[cell] = has_lamp;
            } else if !is_lit && lit_in_row[cell] != Lit::TRUE {
                model.clause(&[lit_in_row[cell], has_lamp]);
            }
        }
    });
}

/// What a number says of the cells and the numbers at its corners.
fn patterns(board: &Board, model: &mut Model, lamps: &[Lit]) {
    let grid = board.grid();
    let walls = board.clues(&WALLS);
    // The white sides of a wall that a cell at its corner does not share.
    let far_sides = |wall: usize, corner: usize| {
        let is_far = |&side: &usize| grid.neighbours(corner).all(|near| near != side);
        let sides = grid.neighbours(wall).filter(|&side| walls[side].is_none());
        pick(lamps, sides.filter(is_far))
    };
    for (wall, number) in board.given(&WALLS).filter(|clue| clue.1 != BLANK) {
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
        let corners = corners.map(|(down, right)| grid.offset(wall, down, right));
        model.rule(&CORNER, [wall]);
        for corner in corners.into_iter().flatten() {
            let far = far_sides(wall, corner);
            let no_lamp = !lamps[corner];
            match (number, &far[..]) {
                (0, _) => {}
                (1, _) => model.clause(&[&far[..], &[no_lamp]].concat()),
                (2, &[one, other]) => {
                    model.clause(&[no_lamp, one]);
                    model.clause(&[no_lamp, other]);
                }
                _ => model.clause(&[no_lamp]),
            }
        }
        for other in corners[2..].iter().flatten().copied() {
            let Some(other_number) = walls[other].filter(|&number| number != BLANK) else {
                continue;
            };
            // The lamps that the two share cancel out.
            let mut literals = far_sides(wall, other);
            let theirs = far_sides(other, wall);
            literals.extend(theirs.iter().map(|&lamp| !lamp));
            model.rule(&DIAGONAL, [wall, other]);
            match (number as usize + theirs.len()).checked_sub(other_number as usize) {
                Some(total) => model.exactly(&literals, total),
                None => model.clause(&[]),
            }
        }
    }
}

/// The other cells on which a lamp in a cell would shine.
pub(crate) fn in_sight(board: &Board, cell: usize) -> impl Iterator<Item = usize> {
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
