//! Fillomino, or Filling: divide the board into regions, each cell of which holds the size of its
//! region, so that no two regions of one size share a side.

use tokeru_core::{Message, message, unsupported};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
use tokeru_pencil::model::{GrowthRules, Lit};
use tokeru_pencil::{BLANK, Board, Direction, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Effort, Rule, Site, Sizes, Solution, Tier};

/// The genre Fillomino.
pub struct Fillomino;

/// The given sizes. A `?` says no more than an empty cell.
pub const GIVENS: Field = Field::numbers("givens", Site::Cells, 1, 10_000).or_blank("?");

const GIVEN: Rule = Rule::new("given", Tier::Glance, || message!("fillomino-given"));
const SIZE: Rule = Rule::new("size", Tier::Glance, || message!("fillomino-size"));
const APART: Rule = Rule::new("sizes-apart", Tier::Glance, || message!("fillomino-apart"));
const ALIKE: Rule = Rule::new("one-number", Tier::Glance, || message!("fillomino-alike"));
const CORNER: Rule = Rule::new("loose-end", Tier::Insight, || message!("fillomino-corner"));
const ROOM: Rule = Rule::new("room", Tier::Reckoning, || message!("fillomino-room"));
const SHAPES: Rule = Rule::new("shapes", Tier::Insight, || message!("fillomino-shapes"));
const POCKET: Rule = Rule::new("pocket", Tier::Insight, || message!("fillomino-pocket"));
/// Players reason with numbers first, and so the rules about borders have a high tier.
const GROWTH: GrowthRules = GrowthRules {
    single: Rule::new("single", Tier::Insight, || message!("fillomino-single")),
    limit: Rule::new("full", Tier::Glance, || message!("fillomino-full")),
    extend: Rule::new("way-out", Tier::Glance, || message!("fillomino-way-out")),
    neighbour: Rule::new("neighbour", Tier::Glance, || {
        message!("fillomino-neighbour")
    }),
};

/// A link may end with borders that the puzzle gives.
const NO_BORDERS: Code = Code {
    read: |reader, _, _| {
        while !reader.is_done() {
            if reader.digits(1, 32)? != 0 {
                return Err(reader.error(unsupported!("fillomino-given-borders")));
            }
        }
        Ok(())
    },
    write: |_, _, _| {},
};

impl Genre for Fillomino {
    const KIND: &'static str = "fillomino";
    const TITLE: fn() -> Message = || message!("fillomino");
    const HOW_TO_PLAY: fn() -> Message = || message!("fillomino-how-to-play");
    const RULES: &'static [Rule] = &[GIVEN, SIZE, APART];
    const LAYER: Layer = Layer::Sizes;
    const FIELDS: &'static [Field] = &[GIVENS];
    const SIZES: Sizes = Sizes::UpTo(100);
    const LINK: Option<Link> = Some(Link::new(
        &["fillomino", "fillomino01"],
        &[(Code::NUMBERS, &[GIVENS]), (NO_BORDERS, &[])],
    ));
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["filling"], read_filling));
    const LEVELS: [Effort; 3] = [
        Effort::Reckoning,
        Effort::Together,
        Effort::ShortSupposition,
    ];
    const EXAMPLE: &'static str = "fillomino 5x5
        . . 1 . .
        . . 4 . 2
        5 1 . 2 3
        4 . 1 . .
        . . 4 . .";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        let numbers = &solution.cells;
        for (cell, size) in board.given(&GIVENS) {
            if size != BLANK && numbers[cell] != size {
                faults.add(&GIVEN, [cell]);
            }
        }
        for region in grid.groups(|edge| !solution.has_edge(edge)) {
            if region
                .iter()
                .any(|&cell| numbers[cell] as usize != region.len())
            {
                faults.add(&SIZE, region);
            }
        }
        for edge in (0..grid.edges()).filter(|&edge| solution.has_edge(edge)) {
            let [one, other] = grid.ends(edge);
            if numbers[one] == numbers[other] {
                faults.add(&APART, [one, other]);
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let grid = board.grid();
        let givens = board.clues(&GIVENS).iter();
        let givens = Vec::from_iter(givens.map(|given| given.filter(|&size| size != BLANK)));
        let borders = model.edges(|_| true);
        model.rule(&ROOM, []);
        let Some(sizes) = model.region_sizes(&borders, &givens) else {
            return;
        };
        model.leave_room(&sizes);
        model.fill_regions(&sizes, &GROWTH);
        model.rule(&SHAPES, []);
        model.try_shapes(&sizes);
        model.rule(&POCKET, []);
        model.try_pockets(&sizes);
        for (cell, size) in board.given(&GIVENS).filter(|given| given.1 != BLANK) {
            model.rule(&GIVEN, [cell]);
            model.clause(&[sizes.is_as_given(cell, size)]);
        }
        // The numbers alone settle much of a board, which then needs no clauses for its borders.
        if !model.is_plain() && !model.is_out_of_budget(0) {
            model.search().settle();
        }
        if model.is_out_of_budget(0) {
            return;
        }
        for edge in 0..grid.edges() {
            model.rule(&ALIKE, grid.ends(edge));
            model.share_size(&sizes, edge);
            model.rule(&APART, grid.ends(edge));
            model.differ_in_size(&sizes, edge);
        }
        for square in grid.squares() {
            let [first, .., last] = square;
            let sides = [
                (first, Direction::Right),
                (first, Direction::Down),
                (last, Direction::Left),
                (last, Direction::Up),
            ];
            let border = |(cell, way)| grid.edge(cell, way).map_or(Lit::FALSE, |at| borders[at]);
            let meeting = sides.map(border);
            model.rule(&CORNER, square);
            for arriving in meeting {
                model.clause(&meeting.map(|border| border.is(border != arriving)));
            }
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let sizes = board.given(&GIVENS).filter(|given| given.1 != BLANK);
        let text = |(cell, size): (usize, u32)| Figure::Text(cell, size.to_string());
        sizes.map(text).collect()
    }
}

/// In Filling's ids, `a` to `z` are 1 to 26 empty cells, and older ones have a `0` for each.
fn read_filling(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    description.fill(&mut board, &[GIVENS], |reader| match reader.sign()? {
        '0' => Ok(Run::gap(1)),
        digit @ '1'..='9' => Ok(Run::clue(digit as u32 - '0' as u32)),
        letter @ 'a'..='z' => Ok(Run::gap(letter as usize - 'a' as usize + 1)),
        _ => Err(reader.stray()),
    })?;
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_edges, assert_agrees};
    use tokeru_core::Rng;
    use tokeru_pencil::{Grid, Pencil};

    /// Every division that the checker accepts on a board without clues.
    fn all_fillings(grid: Grid) -> Vec<Solution> {
        let empty = Board::new(Fillomino::FIELDS, grid);
        let fill = |mut solution: Solution| {
            for region in grid.groups(|edge| !solution.has_edge(edge)) {
                for &cell in &region {
                    solution.cells[cell] = region.len() as u32;
                }
            }
            let mut faults = Faults::default();
            Fillomino::check(&empty, &solution, &mut faults);
            faults.is_empty().then_some(solution)
        };
        all_edges(grid, 1).filter_map(fill).collect()
    }

    #[test]
    fn solutions_are_those_of_brute_force() {
        for (width, height) in [(4, 3), (2, 5), (12, 1)] {
            let grid = Grid { width, height };
            let fillings = all_fillings(grid);
            let random_board = |rng: &mut Rng| {
                let mut board = Board::new(Fillomino::FIELDS, grid);
                let filling = &fillings[rng.below(fillings.len())];
                for (given, &size) in board.clues_mut(&GIVENS).iter_mut().zip(&filling.cells) {
                    let stray = [BLANK, 1, 2, 3, 4, 5][rng.below(6)];
                    let size = if rng.chance(0.15) { stray } else { size };
                    *given = rng.chance(0.35).then_some(size);
                }
                board
            };
            assert_agrees::<Fillomino, _>(40, random_board, |_| fillings.clone());
        }
    }

    #[test]
    fn links_and_ids_are_read() {
        let read = |text: &str| text.parse::<Pencil<Fillomino>>();
        let puzzle = read("fillomino 3x2\n. 2 3\n. . 1").unwrap();
        let link = "https://puzz.link/p?fillomino/3/2/g23h1";
        for text in [
            link,
            &format!("{link}00"),
            "filling:3x2:a23b1",
            "3x2:023001",
        ] {
            assert_eq!(read(text), Ok(puzzle.clone()), "{text}");
        }
        let error = read(&format!("{link}g0")).unwrap_err();
        assert!(error.to_string().contains("borders"), "{error}");
    }
}
