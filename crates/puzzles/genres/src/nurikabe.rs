//! Nurikabe: shade one sea without pools, which leaves an island of the given size at each number.

use tokeru_core::{Message, message};
use tokeru_pencil::code::{Code, Link};
use tokeru_pencil::model::{Graph, Island, IslandRules};
use tokeru_pencil::{BLANK, Board, Effort, Faults, Field, Figure, Genre, Layer, Model};
use tokeru_pencil::{Rule, Site, Solution, Tier};

/// The genre Nurikabe.
pub struct Nurikabe;

/// The sizes of the islands. `?` stands for any size.
pub const NUMBERS: Field = Field::numbers("numbers", Site::Cells, 1, 40_000).or_blank("?");

const UNSHADED: Rule = Rule::new("number-shaded", Tier::Glance, || {
    message!("nurikabe-unshaded")
});
const NUMBERED: Rule = Rule::new("numbered", Tier::Reckoning, || {
    message!("nurikabe-numbered")
});
const APART: Rule = Rule::new("islands-apart", Tier::Glance, || message!("nurikabe-apart"));
const SIZE: Rule = Rule::new("size", Tier::Glance, || message!("nurikabe-size"));
const SEA: Rule = Rule::new("connected", Tier::Reckoning, || message!("nurikabe-sea"));
const POOL: Rule = Rule::new("no-pool", Tier::Glance, || message!("nurikabe-pool"));
const REACH: Rule = Rule::new("reach", Tier::Reckoning, || message!("nurikabe-reach"));
const EXITS: Rule = Rule::new("exits", Tier::Insight, || message!("nurikabe-exits"));

const ISLAND_RULES: IslandRules = IslandRules {
    has_clue: NUMBERED,
    apart: APART,
    size: SIZE,
    reach: REACH,
    exits: EXITS,
};

impl Genre for Nurikabe {
    const KIND: &'static str = "nurikabe";
    const TITLE: fn() -> Message = || message!("nurikabe");
    const HOW_TO_PLAY: fn() -> Message = || message!("nurikabe-how-to-play");
    const RULES: &'static [Rule] = &[UNSHADED, NUMBERED, APART, SIZE, SEA, POOL];
    const LAYER: Layer = Layer::Shading;
    const FIELDS: &'static [Field] = &[NUMBERS];
    const LINK: Option<Link> = Some(Link::new(&["nurikabe"], &[(Code::NUMBERS, &[NUMBERS])]));
    const LEVELS: [Effort; 3] = [
        Effort::Reckoning,
        Effort::Together,
        Effort::ShortSupposition,
    ];
    const EXAMPLE: &'static str = "nurikabe 6x6
        . . . . . .
        . . 3 . 4 .
        . . . . . .
        . . . . . .
        . . . . 1 .
        . 2 . 1 . .";

    fn check(board: &Board, solution: &Solution, faults: &mut Faults) {
        let grid = board.grid();
        let numbers = board.clues(&NUMBERS);
        for (cell, _) in board.given(&NUMBERS) {
            if solution.has(cell) {
                faults.add(&UNSHADED, [cell]);
            }
        }
        for island in grid.areas(|cell| !solution.has(cell)) {
            let own = Vec::from_iter(island.iter().filter_map(|&cell| numbers[cell]));
            match own[..] {
                [] => faults.add(&NUMBERED, island),
                [size] if size == BLANK || size as usize == island.len() => {}
                [_] => faults.add(&SIZE, island),
                _ => faults.add(&APART, island),
            }
        }
        faults.unless_one(&SEA, grid.areas(|cell| solution.has(cell)));
        for square in grid.squares() {
            if square.iter().all(|&cell| solution.has(cell)) {
                faults.add(&POOL, square);
            }
        }
    }

    fn model(board: &Board, model: &mut Model) {
        let grid = board.grid();
        let numbers = board.clues(&NUMBERS);
        let shaded = model.cells(|cell| numbers[cell].is_none());
        let land = Vec::from_iter(shaded.iter().map(|&lit| !lit));
        for square in grid.squares() {
            model.rule(&POOL, square);
            model.clause(&square.map(|cell| land[cell]));
        }
        let island = |(cell, number): (usize, u32)| {
            let sizes = match number {
                BLANK => 1..=grid.cells(),
                _ => number as usize..=number as usize,
            };
            Island { cell, sizes }
        };
        let islands = Vec::from_iter(board.given(&NUMBERS).map(island));
        model.islands(&land, &islands, &ISLAND_RULES);

        model.rule(&SEA, []);
        let least_land: usize = islands.iter().map(|island| island.sizes.start()).sum();
        let most_land: usize = islands.iter().map(|island| island.sizes.end()).sum();
        let most_sea = grid.cells().saturating_sub(least_land);
        let least_sea = grid.cells().saturating_sub(most_land);
        if !model.is_plain() && least_sea > 0 && most_sea < grid.cells() / 4 {
            // A small sea is held to its size like an island, since it cannot stretch far.
            let cells = Vec::from_iter(shaded.iter().copied().enumerate());
            model.piece(&cells, least_sea..=most_sea);
        } else {
            model.connected(Graph::of_cells(grid, shaded.iter().copied()));
        }
    }

    fn figures(board: &Board) -> Vec<Figure> {
        let number = |(cell, number)| Figure::Text(cell, NUMBERS.word(number));
        board.given(&NUMBERS).map(number).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{all_cells, assert_agrees};
    use tokeru_core::{Budget, Puzzle, Rng, Solve, Verdict};
    use tokeru_pencil::{Grid, Pencil};

    /// Numbers the islands of a random sea, which is connected and has no pool.
    fn planted(grid: Grid, rng: &mut Rng) -> Board {
        let mut is_sea = vec![false; grid.cells()];
        is_sea[rng.below(grid.cells())] = true;
        for _ in 0..rng.below(8 * grid.cells()) {
            let cell = rng.below(grid.cells());
            if !is_sea[cell] && grid.neighbours(cell).any(|next| is_sea[next]) {
                is_sea[cell] = true;
                is_sea[cell] = !grid
                    .squares()
                    .any(|square| square.iter().all(|&at| is_sea[at]));
            }
        }
        let mut board = Board::new(Nurikabe::FIELDS, grid);
        for island in grid.areas(|cell| !is_sea[cell]) {
            let is_hidden = rng.chance(0.15);
            let number = if is_hidden {
                BLANK
            } else {
                island.len() as u32
            };
            board.clues_mut(&NUMBERS)[island[rng.below(island.len())]] = Some(number);
        }
        board
    }

    #[test]
    fn solutions_are_those_of_brute_force() {
        let random_board = |rng: &mut Rng| {
            let grid = Grid {
                width: 1 + rng.below(4),
                height: 3,
            };
            let mut board = planted(grid, rng);
            if rng.chance(0.3) {
                let clue = [None, Some(1), Some(3), Some(12)][rng.below(4)];
                board.clues_mut(&NUMBERS)[rng.below(grid.cells())] = clue;
            }
            board
        };
        assert_agrees::<Nurikabe, _>(80, random_board, |board| all_cells(board.grid(), 1));
    }

    #[test]
    fn boards_made_from_an_answer_are_solved() {
        let grid = Grid {
            width: 7,
            height: 7,
        };
        for seed in 0..100 {
            let puzzle = Pencil::<Nurikabe>::new(planted(grid, &mut Rng::new(seed, 0))).unwrap();
            let verdict = puzzle.solve(&Budget::unlimited()).unwrap().verdict;
            assert!(
                matches!(verdict, Verdict::Unique(_) | Verdict::Ambiguous(..)),
                "{puzzle:?}"
            );
        }
    }

    #[test]
    fn the_example_has_one_solution() {
        let puzzle: Pencil<Nurikabe> = Nurikabe::EXAMPLE.parse().unwrap();
        let verdict = puzzle.solve(&Budget::unlimited()).unwrap().verdict;
        assert!(matches!(verdict, Verdict::Unique(_)));
    }

    #[test]
    fn links_hold_large_and_hidden_numbers() {
        let puzzle: Pencil<Nurikabe> = "nurikabe 3x2\n999 . ?\n. 20 .".parse().unwrap();
        let link = "https://puzz.link/p?nurikabe/3/2/+3e7g.g-14g";
        assert_eq!(puzzle.write("puzzlink").unwrap().trim_end(), link);
        assert_eq!(link.parse(), Ok(puzzle));
    }
}
