//! Shikaku, or Rectangles: divide the board into rectangles, each with one number, its area.

mod candidates;
pub(crate) mod rectangle;
mod territory;

use rectangle::Census;
use territory::Territory;
use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Flaw, Link, Reader, Run, Tatham};
use tokeru_pencil::model::Lit;
use tokeru_pencil::{BLANK, Board, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Effort, Rule, Site, Solution, Tier};

/// The genre Shikaku.
pub struct Shikaku;

/// The areas. A `?` stands for any.
pub const AREAS: Field = Field::numbers("areas", Site::Cells, 1, 40_000).or_blank("?");

const SHAPE: Rule = Rule::new("rectangle", Tier::Glance, || message!("shikaku-shape"));
const ONE_CLUE: Rule = Rule::new("one-clue", Tier::Glance, || message!("shikaku-one-clue"));
const AREA: Rule = Rule::new("area", Tier::Glance, || message!("shikaku-area"));
const BORDER: Rule = Rule::new("border", Tier::Glance, || message!("shikaku-border"));
const TOTAL: Rule = Rule::new("total", Tier::Reckoning, || message!("shikaku-total"));

impl Genre for Shikaku {
    const KIND: &'static str = "shikaku";
    const TITLE: fn() -> Message = || message!("shikaku");
    const HOW_TO_PLAY: fn() -> Message = || message!("shikaku-how-to-play");
    const RULES: &'static [Rule] = &[SHAPE, ONE_CLUE, AREA, BORDER];
    const LAYER: Layer = Layer::Regions;
    const FIELDS: &'static [Field] = &[AREAS];
    const LINK: Option<Link> = Some(Link::new(&["shikaku"], &[(Code::NUMBERS, &[AREAS])]));
    const TATHAM: Option<Tatham> = Some(Tatham::new(&["rect", "rectangles"], read_rectangles));
    const LEVELS: [Effort; 3] = [Effort::Reckoning, Effort::Insight, Effort::Together];
    const EXAMPLE: &'static str = "shikaku 5x5
        . . . 3 .
        6 . . 6 .
        . . . . .
        . 3 . . 4
        . 3 . . .";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        let areas = board.clues(&AREAS);
        let mut region_of = vec![0; grid.cells()];
        for region in grid.groups(|edge| !solution.has_edge(edge)) {
            let cells = || region.iter().copied();
            let rows = extent(cells().map(|cell| grid.at(cell).0));
            let columns = extent(cells().map(|cell| grid.at(cell).1));
            if rows * columns != region.len() {
                faults.add(&SHAPE, cells());
            }
            match Vec::from_iter(cells().filter_map(|cell| areas[cell]))[..] {
                [area] if area == BLANK || area as usize == region.len() => {}
                [_] => faults.add(&AREA, cells()),
                _ => faults.add(&ONE_CLUE, cells()),
            }
            for cell in cells() {
                region_of[cell] = region[0];
            }
        }
        for edge in (0..grid.edges()).filter(|&edge| solution.has_edge(edge)) {
            let [one, other] = grid.ends(edge);
            if region_of[one] == region_of[other] {
                faults.add(&BORDER, [one, other]);
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let grid = board.grid();
        let borders = model.edges(|_| true);
        if !adds_up(board) {
            model.rule(&TOTAL, []);
            return model.clause(&[]);
        }
        let census = Census::new(grid, board.clues(&AREAS));
        if model.is_plain()
            && let Some(candidates) = candidates::list(board.given(&AREAS), &census)
        {
            return candidates::state(model, &borders, &candidates);
        }
        let mut owners: Vec<Vec<Lit>> = vec![Vec::new(); grid.cells()];
        let mut territory = Territory::new(grid);
        for (clue, area) in board.given(&AREAS) {
            if model.is_out_of_budget(0) {
                return;
            }
            if area == BLANK {
                territory.claim_any(model, clue, &census);
            } else {
                model.rule(&AREA, [clue]);
                territory.claim_one_of(model, clue, &census.rectangles(clue, area as usize));
            }
            model.rule(&SHAPE, [clue]);
            territory.keep_rectangular(model);
            model.rule(&BORDER, [clue]);
            territory.enclose(model, &borders);
            for (cell, owns) in territory.cells() {
                owners[cell].push(owns);
            }
        }
        for (cell, owners) in owners.iter().enumerate() {
            model.rule(&ONE_CLUE, [cell]);
            model.exactly(owners, 1);
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let text = |(cell, area)| Figure::Text(cell, AREAS.word(area));
        board.given(&AREAS).map(text).collect()
    }
}

/// The number of rows or columns from the first of these to the last.
fn extent(lines: impl Iterator<Item = usize> + Clone) -> usize {
    let ends = lines.clone().min().zip(lines.max());
    ends.map_or(0, |(first, last)| last - first + 1)
}

/// Whether the areas can sum to that of the board. A search would take long to find that out.
fn adds_up(board: &Board) -> bool {
    let areas = board.given(&AREAS).map(|(_, area)| area);
    let least = |area| if area == BLANK { 1 } else { area as usize };
    let total: usize = areas.clone().map(least).sum();
    let cells = board.grid().cells();
    total == cells || total < cells && areas.clone().any(|area| area == BLANK)
}

/// In the ids of Rectangles, `a` to `z` are 1 to 26 empty cells, and `_` parts two numbers.
fn read_rectangles(params: &mut Reader, description: &mut Reader) -> Result<Board, Flaw> {
    let mut board = params.sized_board()?;
    description.fill(&mut board, &[AREAS], |reader| match reader.peek() {
        Some('a'..='z') => Ok(Run::gap(reader.digits(1, 36)? as usize - 9)),
        Some('_') => reader.sign().map(|_| Run::gap(0)),
        _ => reader.number().map(Run::clue),
    })?;
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_edges, assert_agrees};
    use tokeru_core::Rng;
    use tokeru_pencil::{Grid, Pencil};

    /// Clues on random cells, whose areas sum to that of the board until some are hidden.
    fn random_board(grid: Grid, rng: &mut Rng) -> Board {
        let mut board = Board::new(Shikaku::FIELDS, grid);
        let mut cells = Vec::from_iter(0..grid.cells());
        rng.shuffle(&mut cells);
        let mut left = grid.cells();
        while left > 0 {
            let area = [1, 2, 2, 3, 4, 4, 6][rng.below(7)].min(left);
            left -= area;
            let clue = if rng.chance(0.3) { BLANK } else { area as u32 };
            board.clues_mut(&AREAS)[cells[left]] = Some(clue);
        }
        board
    }

    #[test]
    fn solutions_are_those_of_brute_force() {
        for (width, height) in [(3, 3), (2, 4), (6, 1)] {
            let grid = Grid { width, height };
            let random_board = |rng: &mut Rng| random_board(grid, rng);
            assert_agrees::<Shikaku, _>(50, random_board, |_| all_edges(grid, 1));
        }
    }

    #[test]
    fn links_and_ids_are_read() {
        let read = |text: &str| text.parse::<Pencil<Shikaku>>().unwrap();
        let puzzle = read("shikaku 6x3\n. 2 16 . . .\n. . . . . .\n. . . . . 3");
        assert_eq!(read("https://puzz.link/p?shikaku/6/3/g2-10t3"), puzzle);
        assert_eq!(read("rect:6x3:a2_16n3"), puzzle);
    }
}
