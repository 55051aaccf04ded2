//! Queens by hand. The editor places the given queens in the same way.

use crate::draw::{self, CHEQUERED};
use crate::{Queens, Solution, Square};
use std::collections::HashSet;
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Gesture, Play, Sitting, Targets, View};
use tokeru_core::scene::{Ink, Scene, Shape};
use tokeru_core::{Budget, Entry, InputError};

const HELP: &str = "Tap a square to place or lift a queen. Every row needs one, and no two may share a row, a column \
                    or a diagonal.";
const EDIT_HELP: &str = "Tap a square to place or lift a given queen.";

const EXAMPLES: [(&str, usize, &[Square]); 4] = [
    ("Four queens", 4, &[]),
    ("Six queens, one given", 6, &[(0, 1)]),
    ("Eight queens", 8, &[]),
    ("Twelve queens, three given", 12, &[(1, 2), (5, 11), (9, 6)]),
];

fn require_small(n: usize) -> Result<(), InputError> {
    let error = || {
        InputError::too_large(format!(
            "a board for the hand has 1 to {CHEQUERED} rows and columns"
        ))
    };
    (n <= CHEQUERED).then_some(()).ok_or_else(error)
}

/// The board with a ring round each queen under attack, and perhaps a cross on each attacked square.
fn scene(puzzle: &Queens, shows_attacks: bool) -> Scene {
    let (n, queens) = (puzzle.n, puzzle.plus(&puzzle.progress).placed);
    let lines =
        |(row, column): Square| [row, n + column, 2 * n + row + column, 5 * n + row - column];
    let mut counts = vec![0; 6 * n];
    queens
        .iter()
        .flat_map(|&queen| lines(queen))
        .for_each(|line| counts[line] += 1);
    let exceeds =
        |square: Square, most: usize| lines(square).iter().any(|&line| counts[line] > most);
    let clashing = Vec::from_iter(queens.iter().copied().filter(|&queen| exceeds(queen, 1)));
    let mut scene = draw::board(
        puzzle,
        puzzle.progress.iter().copied(),
        &clashing,
        Ink::Alert,
    );
    scene
        .shapes
        .retain(|shape| matches!(shape, Shape::Tint { .. } | Shape::Text { .. }));
    let size = (n as f32 + 0.1, n as f32 + 0.14);
    scene.shapes.insert(
        0,
        Shape::Panel {
            corner: (-0.05, -0.07),
            size,
            ink: Ink::Main,
            shaded: false,
        },
    );
    let centre = |(row, column): Square| (column as f32 + 0.5, row as f32 + 0.5);
    scene
        .shapes
        .extend(clashing.iter().map(|&queen| Shape::Ring {
            at: centre(queen),
            ink: Ink::Alert,
        }));
    if shows_attacks {
        let squares = (0..n * n).map(|index| (index / n, index % n));
        let attacked =
            squares.filter(|&square| exceeds(square, 0) && queens.binary_search(&square).is_err());
        scene.shapes.extend(attacked.map(|square| Shape::Cross {
            at: centre(square),
            ink: Ink::Faint,
        }));
    }
    scene
}

fn toggle(puzzle: &mut Queens, square: Square, is_editing: bool) -> Result<(), &'static str> {
    if !is_editing && puzzle.placed.contains(&square) {
        return Err("A given queen stays where it is.");
    }
    let is_full = puzzle.placed.len() + puzzle.progress.len() >= puzzle.n;
    let queens = if is_editing {
        &mut puzzle.placed
    } else {
        &mut puzzle.progress
    };
    match queens.iter().position(|&queen| queen == square) {
        Some(index) => _ = queens.remove(index),
        None if is_full => return Err("Every queen is on the board. Lift one first."),
        None => queens.push(square),
    }
    puzzle.placed.sort_unstable();
    Ok(())
}

impl Play for Queens {
    fn examples() -> Vec<Entry<Self>> {
        let example = |&(title, n, given): &(&str, usize, &[Square])| {
            let mut entry = Entry::new(Self::new(n).ok()?.plus(given));
            entry.label.set("title", title);
            Some(entry)
        };
        EXAMPLES.iter().filter_map(example).collect()
    }

    fn blank(size: Option<(usize, usize)>) -> Option<Result<Record, InputError>> {
        Some(match size.unwrap_or((8, 8)) {
            (n, height) if n != height => Err(InputError::malformed("a board of queens is square")),
            (n, _) => require_small(n)
                .and(Self::new(n))
                .map(|board| Entry::new(board).to_record()),
        })
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, _: &Budget) -> Result<View, InputError> {
        let mut puzzle: Self = sitting.puzzle()?;
        let (n, is_editing) = (puzzle.n, sitting.is_editing);
        require_small(n)?;
        // An answer may list the given queens too.
        let mut seen: HashSet<Square> = puzzle.placed.iter().copied().collect();
        puzzle
            .progress
            .retain(|&queen| !is_editing && seen.insert(queen));
        let (mut shows_attacks, mut refusal) = (
            sitting
                .desk
                .get("attacks")
                .is_some_and(|is_on| is_on == true),
            None,
        );
        match gesture {
            &Gesture::Tap { target, .. } if target < n * n => {
                refusal = toggle(&mut puzzle, (target / n, target % n), is_editing)
                    .map(|()| sitting.store(&puzzle))
                    .err();
            }
            Gesture::Button { id, .. } if id == "attacks" => {
                shows_attacks = !shows_attacks;
                sitting
                    .desk
                    .insert("attacks".to_owned(), shows_attacks.into());
            }
            _ => {}
        }
        let board = puzzle.plus(&puzzle.progress);
        let standing = || match board.clash() {
            Some(fault) => format!("Wrong: {fault}."),
            None => format!("Queens placed: {} of {n}", board.placed.len()),
        };
        Ok(View {
            targets: vec![Targets::cells((0.0, 0.0), n, n)],
            buttons: vec![vec![
                Button::new("attacks", "Mark attacked squares", "a").on(shows_attacks),
            ]],
            message: refusal.map_or_else(standing, str::to_owned),
            is_finished: !is_editing && puzzle.check(&board.placed).is_empty(),
            ..View::new(
                scene(&puzzle, shows_attacks),
                if is_editing { EDIT_HELP } else { HELP },
            )
        })
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let own = solution
            .squares()
            .filter(|queen| self.n <= CHEQUERED && self.placed.binary_search(queen).is_err());
        own.map(|(row, column)| vec![Gesture::tap(row * self.n + column)])
            .collect()
    }
}
