//! Numberlink against brute force.

use super::*;
use crate::testing::{all_edges, assert_agrees};
use tokeru_core::{Budget, Formats, Puzzle, Rng, Solve, Verdict};
use tokeru_pencil::{Grid, Pencil};

/// Numbers at the ends of random walks that do not touch themselves. Some boards have a swap.
fn random_board(grid: Grid, rng: &mut Rng) -> Board {
    let mut board = Board::new(Numberlink::FIELDS, grid);
    let mut is_taken = vec![false; grid.cells()];
    let mut starts = Vec::from_iter(0..grid.cells());
    rng.shuffle(&mut starts);
    starts.truncate(grid.cells() - rng.below(grid.cells() / 3 + 1));
    for (number, start) in (1..).zip(starts) {
        let mut walk = vec![start];
        let mut cell = start;
        while !is_taken[start] && !rng.chance(0.02) {
            let touches = |next| grid.neighbours(next).filter(|at| walk.contains(at)).count();
            let is_free =
                |&next: &usize| !is_taken[next] && !walk.contains(&next) && touches(next) == 1;
            let free = Vec::from_iter(grid.neighbours(cell).filter(is_free));
            if free.is_empty() {
                break;
            }
            cell = free[rng.below(free.len())];
            walk.push(cell);
        }
        if cell != start {
            board.clues_mut(&NUMBERS)[start] = Some(number);
            board.clues_mut(&NUMBERS)[cell] = Some(number);
            for cell in walk {
                is_taken[cell] = true;
            }
        }
    }
    if rng.chance(0.4) {
        let numbers = board.clues_mut(&NUMBERS);
        numbers.swap(rng.below(grid.cells()), rng.below(grid.cells()));
    }
    board.clues_mut(&FILL)[0] = rng.chance(0.2).then_some(1);
    board
}

/// Every way to lead each pair's line over cells that no other has taken.
fn routings(board: &Board) -> Vec<Solution> {
    struct Router {
        grid: Grid,
        is_taken: Vec<bool>,
        lines: Solution,
        found: Vec<Solution>,
    }
    impl Router {
        fn start(&mut self, pairs: &[Vec<usize>]) {
            match pairs.first() {
                Some(pair) => self.lead(pair[0], pairs),
                None => self.found.push(self.lines.clone()),
            }
        }

        fn lead(&mut self, cell: usize, pairs: &[Vec<usize>]) {
            for (edge, next) in self.grid.sides(cell) {
                let old = std::mem::replace(&mut self.lines.edges[edge], 1);
                if next == pairs[0][1] {
                    self.start(&pairs[1..]);
                } else if !self.is_taken[next] {
                    self.is_taken[next] = true;
                    self.lead(next, pairs);
                    self.is_taken[next] = false;
                }
                self.lines.edges[edge] = old;
            }
        }
    }
    let mut router = Router {
        grid: board.grid(),
        is_taken: board.clues(&NUMBERS).iter().map(Option::is_some).collect(),
        lines: Solution::empty(board.grid()),
        found: Vec::new(),
    };
    router.start(&cells_by_number(board));
    router.found
}

#[test]
fn solutions_are_those_of_brute_force() {
    let tiny = |rng: &mut Rng| {
        let width = 1 + rng.below(3);
        let height = 1 + rng.below(3);
        random_board(Grid { width, height }, rng)
    };
    assert_agrees::<Numberlink, _>(40, tiny, |board| all_edges(board.grid(), 1));
}

#[test]
fn solutions_are_those_of_every_routing() {
    let small = |rng: &mut Rng| {
        let width = 3 + rng.below(4);
        let height = 4 + rng.below(2);
        random_board(Grid { width, height }, rng)
    };
    assert_agrees::<Numberlink, _>(200, small, routings);
}

#[test]
fn more_pairs_than_have_sides_are_joined() {
    // Copies of the example side by side, with walls of short lines between them.
    let example: Pencil<Numberlink> = Numberlink::EXAMPLE.parse().unwrap();
    let copies = 14;
    let grid = Grid {
        width: 7 * copies,
        height: 5,
    };
    let mut board = Board::new(Numberlink::FIELDS, grid);
    for (cell, number) in board.clues_mut(&NUMBERS).iter_mut().enumerate() {
        let (row, column) = grid.at(cell);
        let own = match column % 7 {
            column @ ..5 => example.board().clues(&NUMBERS)[row * 5 + column],
            _ => Some(10 + row as u32),
        };
        *number = own.map(|own| own + 20 * (column / 7) as u32);
    }
    let outcome = Pencil::<Numberlink>::new(board)
        .unwrap()
        .solve(&Budget::unlimited());
    assert!(matches!(outcome.unwrap().verdict, Verdict::Unique(_)));
}

#[test]
fn a_roomy_board_is_found_ambiguous_without_a_long_search() {
    let grid = Grid {
        width: 40,
        height: 40,
    };
    let mut board = Board::new(Numberlink::FIELDS, grid);
    for (number, cells) in [(1, [85, 1470]), (2, [150, 1410]), (3, [330, 900])] {
        for cell in cells {
            board.clues_mut(&NUMBERS)[cell] = Some(number);
        }
    }
    let puzzle = Pencil::<Numberlink>::new(board).unwrap();
    let outcome = puzzle.solve(&Budget::unlimited()).unwrap();
    assert!(matches!(outcome.verdict, Verdict::Ambiguous(..)));
    assert!(outcome.nodes < 3 * grid.cells() as u64);
}

#[test]
fn a_link_holds_the_numbers_and_owns_up_to_losing_the_rule_of_filling() {
    let link = "https://puzz.link/p?numlin/3/2/1g1-10g-10";
    let puzzle: Pencil<Numberlink> = "numberlink 3x2\n1 . 1\n16 . 16".parse().unwrap();
    assert_eq!(link.parse(), Ok(puzzle.clone()));
    assert_eq!(puzzle.write("puzzlink").unwrap().trim_end(), link);
    assert!(puzzle.left_out("puzzlink").is_empty());
    let mut board = puzzle.board().clone();
    board.clues_mut(&FILL)[0] = Some(1);
    let filled = Pencil::<Numberlink>::new(board).unwrap();
    assert_eq!(filled.left_out("puzzlink").len(), 1);
}

#[test]
fn a_number_must_be_there_twice() {
    for (row, problem) in [("1 1 2", "no partner"), ("1 1 1", "a third time")] {
        let error = format!("numberlink 3x1\n{row}").parse::<Pencil<Numberlink>>();
        assert!(format!("{error:?}").contains(problem), "{error:?}");
    }
}
