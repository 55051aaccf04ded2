//! Akari, or Light Up: place lamps so that every white cell is lit and no lamp shines on another.

use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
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

    fn model(_board: &Board, _model: &mut Model) {}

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
