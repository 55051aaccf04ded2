//! The reports of `check`, `hint` and `grade`.

use crate::puzzle::letters;
use crate::{Direction, Fault, Hint, Sliding, draw, format};
use serde_json::json;
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, Check, InputError, Report, Solve, Status, counted, json as records};

fn faulty(puzzle: &Sliding, moves: &[Direction], word: &str, fault: Fault) -> Report {
    let (rule, played) = if let Fault::OffTheBoard(index) = fault {
        ("off-the-board", index)
    } else {
        ("misplaced", moves.len())
    };
    let is_mirrored = puzzle
        .check(&moves.iter().map(|way| way.opposite()).collect::<Vec<_>>())
        .is_none();
    let message = format!(
        "{fault}{}",
        if is_mirrored {
            "; these are the tiles' directions, but the blank's are wanted"
        } else {
            ""
        }
    );
    let record = json!({"rule": rule, "move": (played < moves.len()).then_some(played + 1), "message": message});
    let end = puzzle
        .after(&moves[..played])
        .unwrap_or_else(|_| puzzle.clone());
    let marked: Vec<usize> = if played < moves.len() {
        vec![end.blank()]
    } else {
        end.misplaced().collect()
    };
    Report::new(Status::Refuted, word, format!("Wrong: {message}."))
        .with("faults", vec![record])
        .showing(draw::board(&end, &marked, Ink::Alert, &[]))
}

fn unsolvable(puzzle: &Sliding) -> Report {
    Report::unsolvable().because(puzzle.obstacle())
}

impl Check for Sliding {
    fn judge(&self, answer: &str, _: &Budget) -> Result<Report, InputError> {
        let moves = format::read_moves(self, &records::answer_text(answer)?)?;
        let correct = || {
            Report::new(
                Status::Done,
                "correct",
                format!("Correct, in {}.", counted(moves.len(), "move")),
            )
            .with("faults", json!([]))
        };
        Ok(self
            .check(&moves)
            .map_or_else(correct, |fault| faulty(self, &moves, "wrong", fault))
            .with("length", moves.len()))
    }
}

impl tokeru_core::Hint for Sliding {
    fn hint_report(&self, _: bool, budget: &Budget) -> Report {
        let position = match self.after(&self.progress) {
            Ok(position) => position,
            Err(fault) => return faulty(self, &self.progress, "mistake", fault),
        };
        let (moves, reason) = match position.hint(budget) {
            Ok(Hint::Best(way, moves)) => (
                vec![way],
                format!(
                    "it starts a shortest solution, of {}",
                    counted(moves, "move")
                ),
            ),
            Ok(Hint::Stage(moves)) => {
                let end = position.after(&moves).unwrap_or_else(|_| position.clone());
                let homed: Vec<String> = position
                    .misplaced()
                    .map(|cell| position.tiles[cell])
                    .filter(|&tile| end.tiles[end.home(tile)] == tile)
                    .take(4)
                    .map(|tile| tile.to_string())
                    .collect();
                let reason = format!(
                    "going row by row, {} brings home {}",
                    letters(&moves),
                    homed.join(" and ")
                );
                (moves, reason)
            }
            Ok(Hint::Solved) => {
                return Report::new(Status::Done, "solved", "Solved: every tile is at home.");
            }
            Ok(Hint::Unsolvable) => return unsolvable(self),
            Err(limit) => return Report::unknown(limit),
        };
        let cell = moves[0].beside(position.blank(), self.size).unwrap_or(0);
        let (tile, way) = (
            position.tiles[cell],
            ["down", "up", "right", "left"][moves[0] as usize],
        );
        let report = Report::new(
            Status::Done,
            "hint",
            format!(
                "Next: slide {tile} {way} ({}); {reason}.",
                moves[0].letter()
            ),
        );
        report
            .with("move", letters(&moves[..1]))
            .with("moves", letters(&moves))
            .with("tile", tile)
            .with("reason", reason)
            .showing(draw::board(&position, &[cell], Ink::Accent, &[]))
    }
}

impl tokeru_core::Grade for Sliding {
    fn grade_report(&self, budget: &Budget) -> Report {
        match self.grade(budget) {
            Ok(Some(grade)) => {
                let moves = format!(
                    "{}{}",
                    if grade.optimal { "" } else { "an estimated " },
                    counted(grade.moves, "move")
                );
                let grounds = format!(
                    "{moves} at best, for a Manhattan distance of {}",
                    self.manhattan()
                );
                Report::graded(grade.level, grade.score, &grounds)
                    .with("moves", grade.moves)
                    .with("optimal", grade.optimal.then_some(true))
                    .with("manhattan", self.manhattan())
            }
            Ok(None) => unsolvable(self),
            Err(limit) => Report::unknown(limit),
        }
    }
}
