//! Star Battle: so many stars in each row, column and region, none touching another. With one
//! star it is the game known as Queens.

mod confinement;
mod crowding;

use crate::shading;
use tokeru_core::{InputError, Message, malformed, message};
use tokeru_pencil::code::{Code, Link, Run};
use tokeru_pencil::model::{Lit, pick};
use tokeru_pencil::{Board, Faults, Field, Figure, Genre, Layer, Model, Object};
use tokeru_pencil::{Effort, Rule, Site, Sizes, Solution, Tier};

/// The genre Star Battle.
pub struct StarBattle;

/// The regions.
pub const REGIONS: Field = Field::plain("regions", Site::Regions);
/// The number of stars in each row, column and region.
pub const STARS: Field = Field::numbers("stars", Site::Whole(1), 1, 100);

const ROW: Rule = Rule::new("row", Tier::Glance, || message!("star-battle-row"));
const COLUMN: Rule = Rule::new("column", Tier::Glance, || message!("star-battle-column"));
const REGION: Rule = Rule::new("region", Tier::Glance, || message!("star-battle-region"));
const APART: Rule = Rule::new("stars-apart", Tier::Glance, || {
    message!("star-battle-apart")
});
const ROOM: Rule = Rule::new("room", Tier::Reckoning, || message!("star-battle-room"));
const TWO_LINES: Rule = Rule::new("two-lines", Tier::Insight, || {
    message!("star-battle-two-lines")
});
const BAND: Rule = Rule::new("band", Tier::Insight, || message!("star-battle-band"));

impl Genre for StarBattle {
    const KIND: &'static str = "star-battle";
    const TITLE: fn() -> Message = || message!("star-battle");
    const HOW_TO_PLAY: fn() -> Message = || message!("star-battle-how-to-play");
    const RULES: &'static [Rule] = &[ROW, COLUMN, REGION, APART];
    const LAYER: Layer = Layer::Objects(Object::Star);
    const FIELDS: &'static [Field] = &[REGIONS, STARS];
    const SIZES: Sizes = Sizes::SquareUpTo(200);
    const LINK: Option<Link> = Some(Link::new(
        &["starbattle"],
        &[(STAR_COUNT, &[STARS]), (Code::BORDERS, &[REGIONS])],
    ));
    const LEVELS: [Effort; 3] = [Effort::Reckoning, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "star-battle 5x5
        a a b c c
        a a b c c
        b b b d d
        b b d d d
        b b b e e
        stars: 1";

    fn validate(board: &Board) -> Result<(), InputError> {
        let regions = board.regions(&REGIONS).all().len();
        let rows = board.grid().height;
        if regions != rows {
            return Err(malformed!("star-battle-regions", regions, rows));
        }
        Ok(())
    }

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        for (rule, cells) in houses(board) {
            if cells.iter().filter(|&&cell| solution.has(cell)).count() != stars(board) as usize {
                faults.add(rule, cells);
            }
        }
        shading::check_untouched(&APART, board.grid(), solution, faults);
    }

    fn model(board: &Board, model: &mut Model) {
        let grid = board.grid();
        let count = stars(board);
        let stars = model.cells(|_| true);
        shading::untouched(&APART, model, &stars);
        for (rule, cells) in houses(board) {
            model.rule(rule, cells.iter().copied());
            model.exactly(&pick(&stars, cells), count as usize);
        }
        if model.is_plain() {
            let regions = board.regions(&REGIONS);
            crowding::state(model, &stars, regions, count as usize);
            confinement::state(model, &stars, regions);
        }
        for lines in [Vec::from_iter(grid.rows()), Vec::from_iter(grid.columns())] {
            for pair in 1..lines.len() {
                let band = lines[..pair].concat();
                balance(board, model, &stars, &band, pair);
            }
            if count > 1 {
                let lines = Vec::from_iter(lines.into_iter().map(|line| (line, Some(count))));
                shading::need_room([&ROOM, &TWO_LINES], model, &stars, &lines);
            }
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        vec![
            Figure::Borders(board.regions(&REGIONS).clone()),
            Figure::Remark(message!("star-battle-stars", stars = stars(board))),
        ]
    }
}

fn stars(board: &Board) -> u32 {
    board.clues(&STARS)[0].unwrap_or(1)
}

fn houses(board: &Board) -> impl Iterator<Item = (&'static Rule, Vec<usize>)> {
    let rows = board.grid().rows().map(|row| (&ROW, row));
    let columns = board.grid().columns().map(|column| (&COLUMN, column));
    let regions = board.regions(&REGIONS).all().iter();
    rows.chain(columns)
        .chain(regions.map(|region| (&REGION, region.clone())))
}

/// Some whole lines and the regions that lie mostly in them have known numbers of stars. That fixes
/// the difference between the stars that only the lines have and those that only the regions have.
fn balance(board: &Board, model: &mut Model, stars: &[Lit], band: &[usize], lines: usize) {
    let mut is_in_band = vec![false; stars.len()];
    for &cell in band {
        is_in_band[cell] = true;
    }
    let count = self::stars(board) as usize;
    let mut literals = Vec::new();
    let mut cells = Vec::new();
    let mut regions = 0;
    let mut sticking_out = 0;
    for region in board.regions(&REGIONS).all() {
        let inside = region.iter().filter(|&&cell| is_in_band[cell]).count();
        let is_taken = 2 * inside > region.len();
        regions += usize::from(is_taken);
        for &cell in region.iter().filter(|&&cell| is_in_band[cell] != is_taken) {
            literals.push(stars[cell].is(!is_taken));
            cells.push(cell);
            sticking_out += usize::from(is_taken);
        }
    }
    model.rule(&BAND, cells);
    match (lines * count + sticking_out).checked_sub(regions * count) {
        Some(total) => model.exactly(&literals, total),
        None => model.clause(&[]),
    }
}

/// A decimal number and a slash.
const STAR_COUNT: Code = Code {
    read: |reader, board, fields| {
        reader.fill(board, fields, |reader| reader.number().map(Run::clue))?;
        reader.expect('/')
    },
    write: |link, board, _| *link += &format!("{}/", stars(board)),
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_agrees, assert_reads, of_cells};
    use tokeru_core::Rng;
    use tokeru_pencil::{Grid, Regions};

    /// Every way to put so many stars in each row, with none touching one of the row above.
    fn rows_of_stars(board: &Board) -> Vec<Solution> {
        let grid = board.grid();
        let rows = (0_u32..1 << grid.width)
            .filter(|row| row.count_ones() == stars(board) && row & row << 1 == 0);
        let mut answers = vec![Vec::<u32>::new()];
        for _ in 0..grid.height {
            let longer = answers
                .iter()
                .flat_map(|above| rows.clone().map(move |row| [above, &[row][..]].concat()));
            let fits = |rows: &Vec<u32>| {
                let is_apart = rows
                    .windows(2)
                    .all(|pair| pair[0] & (pair[1] | pair[1] << 1 | pair[1] >> 1) == 0);
                is_apart
                    && (0..grid.width)
                        .all(|at| rows.iter().map(|row| row >> at & 1).sum::<u32>() <= stars(board))
            };
            answers = longer.filter(fits).collect();
        }
        let cells = |rows: &Vec<u32>| {
            (0..grid.cells())
                .map(|cell| rows[cell / grid.width] >> (cell % grid.width) & 1)
                .collect()
        };
        answers
            .iter()
            .map(|rows| of_cells(grid, cells(rows)))
            .collect()
    }

    fn blank(side: usize, count: u32) -> Board {
        let mut board = Board::new(
            StarBattle::FIELDS,
            Grid {
                width: side,
                height: side,
            },
        );
        board.clues_mut(&STARS)[0] = Some(count);
        board
    }

    /// Regions drawn at random seldom have room for two stars each, so these start as rows.
    fn random_board(rng: &mut Rng) -> Board {
        let mut board = if rng.chance(0.7) {
            blank(5, 1)
        } else {
            blank(9, 2)
        };
        let grid = board.grid();
        let mut labels = Vec::from_iter((0..grid.cells()).map(|cell| cell / grid.width));
        for _ in 0..rng.below(12 * grid.cells()) {
            let mut pair = grid.ends(rng.below(grid.edges()));
            rng.shuffle(&mut pair);
            let old = labels[pair[0]];
            labels[pair[0]] = labels[pair[1]];
            if old != labels[pair[0]] && grid.areas(|cell| labels[cell] == old).len() != 1 {
                labels[pair[0]] = old;
            }
        }
        board.set_regions(&REGIONS, Regions::of_labels(labels.into_iter().map(Some)));
        board
    }

    #[test]
    fn solutions_are_those_of_brute_force() {
        let candidates = [blank(5, 1), blank(9, 2)].map(|board| rows_of_stars(&board));
        assert_agrees::<StarBattle, _>(80, random_board, |board| {
            candidates[stars(board) as usize - 1].clone()
        });
    }

    #[test]
    fn a_link_is_read() {
        assert_reads::<StarBattle>(
            "https://puzz.link/p?starbattle/2/2/3/o0",
            "star-battle\nab\nab\nstars: 3",
        );
    }
}
