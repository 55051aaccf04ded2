//! Tents: pitch a tent beside each tree, so many in each row and column, with none touching.

use crate::{ids, shading};
use tokeru_core::{Message, malformed, message};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
use tokeru_pencil::model::{Lit, pick};
use tokeru_pencil::{BLANK, Board, Clue, Direction, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Effort, Object, Rule, Site, Solution, Tier, Tokens};

/// The genre Tents.
pub struct Tents;

/// The trees.
pub const TREES: Field = Field::new("trees", Site::Cells, Tokens::Signs(&["T"]));
/// The number of tents in each column.
pub const COLUMNS: Field = Field::numbers("columns", Site::Columns, 0, 200)
    .or_blank("?")
    .optional();
/// The number of tents in each row.
pub const ROWS: Field = Field::numbers("rows", Site::Rows, 0, 200)
    .or_blank("?")
    .optional();

const EMPTY: Rule = Rule::new("tent-on-tree", Tier::Glance, || message!("tents-empty"));
const TREE: Rule = Rule::new("tree", Tier::Glance, || message!("tents-tree"));
const TENT: Rule = Rule::new("tent", Tier::Glance, || message!("tents-tent"));
const NUMBER: Rule = Rule::new("number", Tier::Glance, || message!("tents-number"));
const APART: Rule = Rule::new("tents-apart", Tier::Glance, || message!("tents-apart"));
const ROOM: Rule = Rule::new("room", Tier::Reckoning, || message!("tents-room"));
const CROWD: Rule = Rule::new("crowding", Tier::Insight, || message!("tents-crowd"));
const BAND: Rule = Rule::new("two-lines", Tier::Insight, || message!("tents-band"));

impl Genre for Tents {
    const KIND: &'static str = "tents";
    const TITLE: fn() -> Message = || message!("tents");
    const HOW_TO_PLAY: fn() -> Message = || message!("tents-how-to-play");
    const RULES: &'static [Rule] = &[EMPTY, TREE, TENT, NUMBER, APART];
    const LAYER: Layer = Layer::Objects(Object::Tent);
    const FIELDS: &'static [Field] = &[TREES, COLUMNS, ROWS];
    const LINK: Option<Link> = Some(Link::new(
        &["tents"],
        &[(Code::NUMBERS, &[COLUMNS, ROWS]), (TREE_RUNS, &[TREES])],
    ));
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["tents"], read_id));
    const LEVELS: [Effort; 3] = [Effort::Reckoning, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "tents 5x5
        . T . . .
        T . . . .
        . . . T .
        . T . T .
        . . . . .
        columns: 2 1 0 1 1
        rows: 1 1 1 1 1";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let cells = 0..board.grid().cells();
        let is_tree = |cell: usize| board.clues(&TREES)[cell].is_some();
        let is_tent = |cell: usize| solution.has(cell) && !is_tree(cell);
        for cell in cells
            .clone()
            .filter(|&cell| solution.has(cell) && is_tree(cell))
        {
            faults.add(&EMPTY, [cell]);
        }
        let partners = pair_off(board, is_tree, is_tent);
        for cell in cells.filter(|&cell| partners[cell].is_none()) {
            if is_tree(cell) {
                faults.add(&TREE, [cell]);
            } else if is_tent(cell) {
                faults.add(&TENT, [cell]);
            }
        }
        for (line, number) in lines(board).into_iter().flatten() {
            let tents = line.iter().filter(|&&cell| solution.has(cell)).count();
            if number.is_some_and(|number| number as usize != tents) {
                faults.add(&NUMBER, line);
            }
        }
        shading::check_untouched(&APART, board.grid(), solution, faults);
    }

    fn model(board: &Board, model: &mut Model) {
        let grid = board.grid();
        let trees = board.clues(&TREES);
        let tents = model.cells(|cell| trees[cell].is_none());
        // For each cell, whether it holds the tent of the tree in each direction.
        let mut ropes = vec![[Lit::FALSE; 4]; grid.cells()];
        for (tree, _) in board.given(&TREES) {
            let mut own = Vec::new();
            for direction in Direction::ALL {
                if let Some(cell) = grid
                    .step(tree, direction)
                    .filter(|&cell| trees[cell].is_none())
                {
                    ropes[cell][direction as usize] = model.variable();
                    own.push(ropes[cell][direction as usize]);
                }
            }
            model.rule(&TREE, [tree]);
            model.exactly(&own, 1);
        }
        for (cell, &[up, right, down, left]) in ropes.iter().enumerate() {
            model.defining(|model| {
                for rope in [up, right, down, left] {
                    model.implies(&[rope], tents[cell]);
                }
            });
            model.rule(&TENT, [cell]);
            model.clause(&[!tents[cell], up, right, down, left]);
            model.at_most(&[up, right, down, left], 1);
        }
        model.simplify();
        shading::untouched(&APART, model, &tents);
        for lines in lines(board) {
            for (line, number) in &lines {
                if let Some(number) = number {
                    model.rule(&NUMBER, line.iter().copied());
                    model.exactly(&pick(&tents, line.iter().copied()), *number as usize);
                }
            }
            shading::need_room([&ROOM, &BAND], model, &tents, &lines);
        }
        if model.is_plain() {
            spare_trees(board, model, &tents, &ropes);
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let mut figures = Vec::from_iter(board.given(&TREES).map(|(cell, _)| Figure::Tree(cell)));
        for (field, side) in [(COLUMNS, Direction::Up), (ROWS, Direction::Left)] {
            let numbers = board.given(&field);
            figures.extend(
                numbers.map(|(line, number)| Figure::Outside(side, line, field.word(number))),
            );
        }
        figures
    }
}

/// A tent near a tree leaves it a place for its own that the two do not touch.
fn spare_trees(board: &Board, model: &mut Model, tents: &[Lit], ropes: &[[Lit; 4]]) {
    let grid = board.grid();
    for (tree, _) in board.given(&TREES) {
        model.rule(&CROWD, [tree]);
        for cell in grid.around(tree).filter(|&cell| tents[cell] != Lit::FALSE) {
            let mut clause = vec![!tents[cell]];
            for direction in Direction::ALL {
                if let Some(place) = grid.step(tree, direction)
                    && grid.around(cell).all(|touched| touched != place)
                {
                    clause.push(ropes[place][direction as usize]);
                }
            }
            model.clause(&clause);
        }
    }
}

/// The rows with their numbers, and the columns with theirs.
fn lines(board: &Board) -> [Vec<(Vec<usize>, Clue)>; 2] {
    let known = |clue: &Clue| clue.filter(|&number| number != BLANK);
    let rows = board
        .grid()
        .rows()
        .zip(board.clues(&ROWS).iter().map(known));
    let columns = board
        .grid()
        .columns()
        .zip(board.clues(&COLUMNS).iter().map(known));
    [rows.collect(), columns.collect()]
}

/// The partner of each tree and tent, in as many pairs as there can be. Each tree in turn seeks a
/// free tent, if need be along a chain of trees that all move over to another.
pub(crate) fn pair_off(
    board: &Board,
    is_tree: impl Fn(usize) -> bool,
    is_tent: impl Fn(usize) -> bool,
) -> Vec<Option<usize>> {
    let grid = board.grid();
    let mut partners = vec![None; grid.cells()];
    // For each tent, the last tree whose search came to it, and the tree from which it came.
    let mut reached = vec![None; grid.cells()];
    for first in (0..grid.cells()).filter(|&cell| is_tree(cell)) {
        let mut trees = vec![first];
        let mut free = None;
        while let Some(tree) = trees.pop().filter(|_| free.is_none()) {
            for tent in grid.neighbours(tree).filter(|&cell| is_tent(cell)) {
                if reached[tent].is_none_or(|(search, _)| search != first) {
                    reached[tent] = Some((first, tree));
                    match partners[tent] {
                        Some(other) => trees.push(other),
                        None => free = Some(tent),
                    }
                }
            }
        }
        while let Some((tent, (_, tree))) = free.and_then(|tent| Some((tent, reached[tent]?))) {
            partners[tent] = Some(tree);
            free = partners[tree].replace(tent);
        }
    }
    partners
}

/// Each sign is a run of up to 18 cells. `0` to `h` starts with a tree, and `i` to `z` does not.
const TREE_RUNS: Code = Code {
    read: |reader, board, fields| {
        reader.fill(board, fields, |reader| {
            match reader.digits(1, 36)? as usize {
                gap @ ..18 => Ok(Run::clue_and_gap(0, gap)),
                code => Ok(Run::gap(code - 17)),
            }
        })
    },
    write: |link, board, _| {
        let stretches = board.clues(&TREES).chunk_by(|_, next| next.is_none());
        for run in stretches.flat_map(|stretch| stretch.chunks(18)) {
            let start = if run[0].is_some() { 0 } else { 18 };
            link.extend(char::from_digit(start + run.len() as u32 - 1, 36));
        }
    },
};

/// In Tatham's ids, `_` and `a` to `y` are 0 to 25 empty cells and then a tree, and `z` is 25 with
/// no tree. The last tree stands just past the board. The numbers follow.
fn read_id(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    let trees = board.clues_mut(&TREES);
    let mut cell = 0;
    while cell <= trees.len() {
        let gap = if description.take('_') {
            0
        } else {
            ids::letter(description)?
        };
        cell += gap.min(25);
        if cell > trees.len() {
            return Err(description.error(malformed!("tents-past-the-end")));
        }
        if gap < 26 {
            if let Some(tree) = trees.get_mut(cell) {
                *tree = Some(0);
            }
            cell += 1;
        }
    }
    description.fill(&mut board, &[COLUMNS, ROWS], |reader| {
        reader.expect(',')?;
        reader.number().map(Run::clue)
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
            let mut board = Board::new(Tents::FIELDS, random_grid(4, 3, rng));
            for tree in board.clues_mut(&TREES) {
                *tree = rng.chance(0.25).then_some(0);
            }
            for field in [ROWS, COLUMNS] {
                for number in board.clues_mut(&field) {
                    *number = rng.chance(0.3).then(|| [0, 1, 1, 2, BLANK][rng.below(5)]);
                }
            }
            board
        };
        assert_agrees::<Tents, _>(150, random_board, |board| all_cells(board.grid(), 1));
    }

    #[test]
    fn links_and_ids_are_read() {
        let text = "tents\n.T..\n....\n...T\n....\ncolumns: 1 0 1 0\nrows: 1 0 1 0";
        assert_reads::<Tents>("https://puzz.link/p?tents/4/4/10101010i94", text);
        assert_reads::<Tents>("tents:4x4:aid,1,0,1,0,1,0,1,0", text);
    }
}
