//! Checks, hints and grades, in the shapes that all puzzles share.

use crate::format::moves;
use crate::lesson::lesson;
use crate::puzzle::letters;
use crate::{Direction, Sliding, draw};
use tokeru_core::prelude::*;

/// A board with more rows or columns is not drawn beside a fault or a hint.
const MOST_SIDE_DRAWN: usize = 50;
/// The most cells that a fault names.
const MOST_CELLS_NAMED: usize = 400;

/// An answer.
#[derive(Serialize, JsonSchema)]
pub(super) struct CheckKeys {
    /// Its number of moves.
    length: usize,
}

/// What to play next.
#[derive(Serialize, JsonSchema)]
pub(super) struct HintKeys {
    /// The blank's next direction.
    r#move: char,
    /// The same, with the rest of its stage if no optimum is in reach.
    moves: String,
    /// The tile that slides.
    tile: u16,
}

/// What a grade rests on.
#[derive(Serialize, JsonSchema)]
pub(super) struct GradeKeys {
    /// The fewest moves, or an estimate of them.
    moves: usize,
    /// True if they are proved to be the fewest, and otherwise null.
    optimal: Option<bool>,
    /// The sum of the tiles' distances from home.
    manhattan: usize,
}

fn marked_board(position: &Sliding, marked: &[usize], ink: Ink) -> Option<Scene> {
    let is_legible = position.width().max(position.height()) <= MOST_SIDE_DRAWN;
    is_legible.then(|| draw::board(position, marked, ink, &[]))
}

/// The fault of some moves, and the position where it shows.
fn shown(puzzle: &Sliding, moves: &[Direction], fault: crate::Fault) -> Judgement {
    let (rule, illegal) = match fault {
        crate::Fault::OffTheBoard(index) => ("off-the-board", Some(index)),
        crate::Fault::Misplaced(_) => ("misplaced", None),
    };
    let opposite = Vec::from_iter(moves.iter().map(|way| way.opposite()));
    let message = match puzzle.check(&opposite) {
        None => message!("opposite-directions", fault),
        Some(_) => fault.into(),
    };
    let legal = &moves[..illegal.unwrap_or(moves.len())];
    let end = puzzle.after(legal).unwrap_or_else(|_| puzzle.clone());
    let marked = match illegal {
        Some(_) => vec![end.blank()],
        None => end.misplaced().collect(),
    };
    let named = marked.iter().take(MOST_CELLS_NAMED);
    let cells = named.map(|&cell| Cell::of_index(cell, end.width()));
    let fault = Fault::new(rule, message).in_move(illegal).at(cells);
    Judgement::of([fault]).showing(marked_board(&end, &marked, Ink::Alert))
}

impl Check for Sliding {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        let moves = moves::read(self, &json::answer_text(answer)?)?;
        let length = moves.len();
        let judgement = match Sliding::check(self, &moves) {
            Some(fault) => shown(self, &moves, fault),
            None => Judgement::of([]).or_correct(words::correct_in(words::moves(length))),
        };
        Ok(judgement.with(CheckKeys { length }))
    }
}

impl Hinting for Sliding {
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        let position = match self.after(&self.progress) {
            Ok(position) => position,
            Err(fault) => return Ok(Hint::wrong(shown(self, &self.progress, fault))),
        };
        Ok(next_moves(&position, budget)?.0)
    }
}

/// The hint for a position, and the moves that it names.
pub(super) fn next_moves(
    position: &Sliding,
    budget: &Budget,
) -> Result<(Hint, Vec<Direction>), Unanswered> {
    let (mut plan, is_shortest) = position.plan(budget)?.ok_or(Unanswered::Unsolvable)?;
    let Some(&first) = plan.first() else {
        return Ok((Hint::solved(message!("all-at-home")), plan));
    };
    let cell = first.beside(position.blank(), position.size).unwrap_or(0);
    let (stages, used) = lesson(position, &plan, is_shortest);
    if is_shortest {
        plan.truncate(1);
    }
    let keys = HintKeys {
        r#move: first.letter(),
        moves: letters(&plan),
        tile: position.tiles[cell],
    };
    let step = Step::staged(stages).at([Cell::of_index(cell, position.width())]);
    let mut hint = Hint::next(step.with(keys));
    hint.glimpse = marked_board(position, &used, Ink::Accent);
    let scene = marked_board(position, &[cell], Ink::Accent);
    Ok((hint.showing(scene), plan))
}

impl Grading for Sliding {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let grade = Sliding::grade(self, budget)?.ok_or(Unanswered::Unsolvable)?;
        let manhattan = self.manhattan();
        let moves = words::moves(grade.moves);
        let grounds = message!("grounds", is_proved = grade.optimal, moves, manhattan);
        let keys = GradeKeys {
            moves: grade.moves,
            optimal: grade.optimal.then_some(true),
            manhattan,
        };
        Ok(Grade::new(grade.level, grade.score, grounds).with(keys))
    }
}
