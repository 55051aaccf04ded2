//! Sliding tiles by hand, and an editor that swaps them.

use crate::{Direction, Fault, Layout, Sliding, Solution, draw};
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Drag, Gesture, Play, Sitting, Targets, View};
use tokeru_core::scene::{Ink, Shape};
use tokeru_core::{Budget, Entry, InputError, Rng, counted};

const HELP: &str = "Put the tiles in order. Tap a tile in line with the blank, or slide one with the arrow keys. \
                    Shaded tiles are at home.";
const EDIT_HELP: &str = "Tap two tiles, or drag one to the other, to swap them.";
/// The most rows or columns on a screen.
const MOST_SIDE: usize = 30;

/// The id, the label and the key of each of `Direction::ALL`. They name the tile's way, which is opposite to the blank's.
const ARROWS: [(&str, &str, &str); 4] = [
    ("down", "↓ Down", "ArrowDown"),
    ("up", "↑ Up", "ArrowUp"),
    ("right", "→ Right", "ArrowRight"),
    ("left", "← Left", "ArrowLeft"),
];

const EXAMPLES: [(&str, &str); 4] = [
    ("Six moves", "4 1 3/7 2 5/0 8 6"),
    ("The hardest 8-puzzle", "8 6 7/2 5 4/3 0 1"),
    (
        "A stirred 15-puzzle",
        "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12",
    ),
    (
        "A shuffled 15-puzzle",
        "6 5 2 7/1 10 4 3/14 0 8 15/9 13 11 12",
    ),
];

fn require_small((width, height): (usize, usize)) -> Result<(), InputError> {
    let error = || {
        InputError::too_large(format!(
            "a board for the hand has 1 to {MOST_SIDE} rows and columns"
        ))
    };
    (width.min(height) > 0 && width.max(height) <= MOST_SIDE)
        .then_some(())
        .ok_or_else(error)
}

/// The tiles as plates, in a scene of the printed board's size.
fn view(position: &Sliding, held: Option<usize>, help: &str) -> View {
    let ((width, height), mut scene) =
        (position.size, draw::board(position, &[], Ink::Accent, &[]));
    let mut shapes = Vec::new();
    for (cell, &tile) in position
        .tiles
        .iter()
        .enumerate()
        .filter(|&(cell, &tile)| tile != 0 || held == Some(cell))
    {
        let corner = ((cell % width) as f32 + 0.04, (cell / width) as f32 + 0.02);
        let ink = if held == Some(cell) {
            Ink::Accent
        } else {
            Ink::Main
        };
        shapes.push(Shape::Panel {
            corner,
            size: (0.92, 0.96),
            ink,
            shaded: tile != 0 && position.home(tile) == cell,
        });
    }
    shapes.extend(
        scene
            .shapes
            .drain(..)
            .filter(|shape| matches!(shape, Shape::Text { .. } | Shape::Note { .. })),
    );
    scene.shapes = shapes;
    View {
        targets: vec![Targets::cells((0.0, 0.0), width, height)],
        ..View::new(scene, help)
    }
}

/// The blank's moves to a cell of its row or column.
fn line(position: &Sliding, cell: usize) -> Option<Vec<Direction>> {
    Direction::ALL.into_iter().find_map(|way| {
        let mut cells =
            std::iter::successors(Some(position.blank()), |&at| way.beside(at, position.size));
        cells
            .position(|at| at == cell)
            .map(|moves| vec![way; moves])
    })
}

/// Plays the progress, after cutting it at its first illegal move.
fn resume(puzzle: &mut Sliding) -> Sliding {
    if let Err(Fault::OffTheBoard(index)) = puzzle.after(&puzzle.progress) {
        puzzle.progress.truncate(index);
    }
    puzzle
        .after(&puzzle.progress)
        .unwrap_or_else(|_| puzzle.clone())
}

/// A solvable order, with the present one as the seed. A single row or column may stay as it is.
fn shuffled(puzzle: &Sliding) -> Option<Sliding> {
    let seed = puzzle.tiles.iter().fold(0, |seed: u64, &tile| {
        seed.wrapping_mul(1009).wrapping_add(tile.into())
    });
    let (mut rng, mut next) = (Rng::new(seed, 0), puzzle.clone());
    let is_found = (0..64).any(|_| {
        rng.shuffle(&mut next.tiles);
        next.is_solvable()
    });
    is_found.then_some(next)
}

fn edit(sitting: &mut Sitting, before: &Sliding, gesture: &Gesture) -> View {
    let (mut puzzle, on_board) = (before.clone(), |cell: usize| {
        (cell < before.tiles.len()).then_some(cell)
    });
    let mut held = sitting
        .desk
        .remove("held")
        .and_then(|cell| on_board(cell.as_u64()?.try_into().ok()?));
    match gesture {
        &Gesture::Tap { target, .. } => match (held.take(), on_board(target)) {
            (Some(one), Some(other)) => puzzle.tiles.swap(one, other),
            (_, cell) => held = cell,
        },
        Gesture::Button { id, .. } if id == "shuffle" => {
            (puzzle, held) = (shuffled(before).unwrap_or(puzzle), None)
        }
        _ => {}
    }
    if puzzle != *before {
        puzzle.progress.clear();
        sitting.store(&puzzle);
    }
    sitting
        .desk
        .extend(held.map(|cell| ("held".to_owned(), cell.into())));
    View {
        drag: Drag::Drop,
        buttons: vec![vec![Button::new("shuffle", "Shuffle", "s")]],
        ..view(&puzzle, held, EDIT_HELP)
    }
}

impl Play for Sliding {
    fn examples() -> Vec<Entry<Self>> {
        let example = |&(title, text): &(&str, &str)| {
            let mut entry = Entry::new(text.parse().ok()?);
            entry.label.set("title", title);
            Some(entry)
        };
        EXAMPLES.iter().filter_map(example).collect()
    }

    fn blank(size: Option<(usize, usize)>) -> Option<Result<Record, InputError>> {
        let size = size.unwrap_or((4, 4));
        Some(
            require_small(size)
                .map(|()| Entry::new(Self::solved(size, Layout::default())).to_record()),
        )
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, _: &Budget) -> Result<View, InputError> {
        let mut puzzle: Self = sitting.puzzle()?;
        require_small(puzzle.size)?;
        if sitting.is_editing {
            return Ok(edit(sitting, &puzzle, gesture));
        }
        let position = resume(&mut puzzle);
        let moves = match gesture {
            &Gesture::Tap { target, .. } if target < puzzle.tiles.len() => {
                line(&position, target).ok_or("That tile is not in line with the blank.")
            }
            Gesture::Button { id, .. } => {
                let moves = Vec::from_iter(
                    Direction::ALL
                        .into_iter()
                        .filter(|&way| ARROWS[way as usize].0 == id),
                );
                position
                    .after(&moves)
                    .map(|_| moves)
                    .map_err(|_| "No tile can slide that way.")
            }
            _ => Ok(Vec::new()),
        };
        if let Some(moves) = moves.as_ref().ok().filter(|moves| !moves.is_empty()) {
            puzzle.progress.extend(moves);
            sitting.store(&puzzle);
        }
        let position = resume(&mut puzzle);
        let arrow = |index: usize| Button::new(ARROWS[index].0, ARROWS[index].1, ARROWS[index].2);
        Ok(View {
            buttons: vec![[3, 1, 0, 2].map(arrow).into()],
            message: moves.map_or_else(str::to_owned, |_| counted(puzzle.progress.len(), "move")),
            is_finished: position.check(&[]).is_none(),
            ..view(&position, None, HELP)
        })
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let tap = |blank: &mut usize, way: &Direction| {
            *blank = way.beside(*blank, self.size)?;
            Some(vec![Gesture::tap(*blank)])
        };
        solution.iter().scan(self.blank(), tap).collect()
    }
}
