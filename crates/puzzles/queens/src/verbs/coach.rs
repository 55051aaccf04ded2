//! The reports of `check`, `hint` and `grade`.

use crate::{Fault, Hint, Queens, Square, draw, format, rules};
use serde_json::json;
use tokeru_core::scene::{Ink, Shape};
use tokeru_core::{Budget, Check, Explain, InputError, Report, Solve, Status, listed};

fn described(fault: &Fault) -> (&'static str, Vec<Square>) {
    match *fault {
        Fault::Attack(a, b) => ("attack", vec![a, b]),
        Fault::Moved(square) => ("given", vec![square]),
        Fault::EmptyRow(_) => ("empty-row", Vec::new()),
        Fault::OffTheBoard(_) => ("off-the-board", Vec::new()),
    }
}

/// Adds the board, if it is small enough to read.
fn showing(
    report: Report,
    puzzle: &Queens,
    queens: &[Square],
    marked: &[Square],
    ink: Ink,
) -> Report {
    if puzzle.n > draw::CHEQUERED {
        return report;
    }
    let on_board = Vec::from_iter(
        queens
            .iter()
            .copied()
            .filter(|queen| queen.0.max(queen.1) < puzzle.n),
    );
    let mut scene = draw::board(puzzle, on_board.into_iter(), marked, ink);
    let ring = |&(row, column): &Square| Shape::Ring {
        at: (column as f32 + 0.5, row as f32 + 0.5),
        ink,
    };
    scene
        .shapes
        .extend(marked.iter().filter(|_| puzzle.n <= draw::RULED).map(ring));
    report.showing(scene)
}

fn faulty(puzzle: &Queens, queens: &[Square], word: &str, faults: &[Fault]) -> Report {
    let record = |fault: &Fault| json!({"rule": described(fault).0, "squares": described(fault).1, "message": fault.to_string()});
    let report = Report::new(Status::Refuted, word, format!("Wrong:{}", listed(faults)));
    let marked = Vec::from_iter(faults.iter().flat_map(|fault| described(fault).1));
    showing(
        report.with("faults", Vec::from_iter(faults.iter().map(record))),
        puzzle,
        queens,
        &marked,
        Ink::Alert,
    )
}

impl Check for Queens {
    fn judge(&self, answer: &str, _: &Budget) -> Result<Report, InputError> {
        let queens = format::read_answer(self, answer)?;
        Ok(match self.check(&queens).as_slice() {
            [] => Report::new(Status::Done, "correct", "Correct.").with("faults", json!([])),
            faults => faulty(self, &queens, "wrong", faults),
        })
    }
}

/// Why a hint's queen may be placed.
fn reason(hint: Hint) -> &'static str {
    match hint {
        Hint::OnlyInRow(_) => "every other square of its row is attacked",
        Hint::OnlyInColumn(_) => "every other square of its column is attacked",
        _ => "no line is down to one safe square, but a solution has a queen there",
    }
}

impl Explain for Queens {
    fn explain_report(&self, budget: &Budget) -> Report {
        let placed = |hint| match hint {
            Hint::OnlyInRow(square) | Hint::OnlyInColumn(square) | Hint::Fits(square) => {
                Some((square, reason(hint)))
            }
            _ => None,
        };
        let steps = self
            .explain(budget)
            .map(|hints| hints.into_iter().filter_map(placed).collect());
        Report::explained(steps, |&(square, reason)| {
            (
                format!("a queen at {}; {reason}", rules::name(square)),
                json!({"square": square, "reason": reason}),
            )
        })
    }
}

impl tokeru_core::Hint for Queens {
    fn hint_report(&self, _: bool, budget: &Budget) -> Report {
        let (square, reason) = match self.hint(&self.progress, budget) {
            Ok(
                hint @ (Hint::OnlyInRow(square) | Hint::OnlyInColumn(square) | Hint::Fits(square)),
            ) => (square, reason(hint)),
            Ok(Hint::Breaks(fault)) => return faulty(self, &self.progress, "mistake", &[fault]),
            Ok(Hint::DeadEnd(square)) => {
                let message = format!(
                    "after the queen at {}, the board cannot be completed",
                    rules::name(square)
                );
                let report = Report::new(Status::Refuted, "mistake", format!("Wrong: {message}."));
                let report = report.with(
                    "faults",
                    json!([{"rule": "dead-end", "squares": [square], "message": message}]),
                );
                return showing(report, self, &self.progress, &[square], Ink::Alert);
            }
            Ok(Hint::Solved) => {
                return Report::new(Status::Done, "solved", "Solved: every row has its queen.");
            }
            Ok(Hint::Unsolvable) => return Report::unsolvable().because(self.obstacle()),
            Err(limit) => return Report::unknown(limit),
        };
        let report = Report::new(
            Status::Done,
            "hint",
            format!("Next: a queen at {}; {reason}.", rules::name(square)),
        );
        showing(
            report.with("square", json!(square)).with("reason", reason),
            self,
            &self.progress,
            &[square],
            Ink::Accent,
        )
    }
}

impl tokeru_core::Grade for Queens {
    fn grade_report(&self, budget: &Budget) -> Report {
        match self.grade(budget) {
            Ok(Some(grade)) => {
                let grounds = format!(
                    "{:.1} queens or more are taken back on average",
                    grade.wasted
                );
                Report::graded(grade.level, grade.score, &grounds).with("wasted", grade.wasted)
            }
            Ok(None) => Report::unsolvable().because(self.obstacle()),
            Err(limit) => Report::unknown(limit),
        }
    }
}
