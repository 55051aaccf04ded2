//! The report of `nonogram repair`.

use crate::draw::Board;
use crate::format::marks;
use crate::loss::Loss;
use crate::{Engine, Nonogram, Picture, Repair};
use tokeru_core::prelude::*;

/// The cells of a picture that its clues may leave open.
#[derive(Serialize, JsonSchema)]
pub(super) struct OpenCells {
    /// Each one's row and column, from 0.
    ambiguous: Vec<crate::Cell>,
    /// The same cells.
    at: Vec<Cell>,
}

impl OpenCells {
    pub(super) fn new(ambiguous: Vec<crate::Cell>) -> Self {
        let at = ambiguous.iter().copied().map(Cell::from_zero).collect();
        Self { ambiguous, at }
    }
}

/// A repair.
#[derive(Serialize, JsonSchema)]
pub(super) struct RepairKeys {
    /// Where the original is ambiguous.
    #[serde(flatten)]
    open: OpenCells,
    /// Each changed cell's row and column, from 0, and its new sign.
    changes: Vec<(usize, usize, char)>,
    /// The record of the repaired puzzle, with its solution.
    repaired: Record,
}

impl RepairKeys {
    fn new(repair: Repair, label: &Label) -> Self {
        let solution = repair.puzzle.signs(&repair.solution);
        let mut entry = Entry::new(repair.puzzle);
        entry.label.set("solution", solution);
        for key in ["id", "title", "author"] {
            if let Some(value) = label.get(key) {
                entry.label.set(key, value.clone());
            }
        }
        let flat = |((row, column), sign)| (row, column, sign);
        Self {
            open: OpenCells::new(repair.ambiguous),
            changes: repair.changes.into_iter().map(flat).collect(),
            repaired: entry.to_record(),
        }
    }
}

#[doc(hidden)]
impl Nonogram {
    /// Repairs the `solution` that came with the puzzle, or else the first that is found.
    pub fn repair_report(&self, label: &Label, line_solvable: bool, budget: &Budget) -> Report {
        let original = match marks::stated_solution(self, label.get("solution")) {
            Some(stated) => stated,
            None => {
                let outcome = self.solve_with(Engine::Default, Goal::First, budget);
                match (outcome.verdict.solution(), outcome.limit) {
                    (Some(first), _) => first.clone(),
                    (None, Some(limit)) => return Report::unknown(limit),
                    (None, None) => return Report::unsolvable(self.why_miscounted()),
                }
            }
        };
        let repair = match Picture::of(self, &original).repaired(line_solvable, budget) {
            Ok(repair) => repair,
            Err(NotGenerated::Stopped(limit)) => return Report::unknown(limit),
            Err(why) => return Report::undecided(message!("repair-unknown", why)),
        };
        let before = Board::solved(self, &original).ringing(repair.ambiguous.clone(), Ink::Alert);
        if repair.changes.is_empty() {
            return Report::done("sound", message!("sound", line_solvable))
                .showing(before.finish())
                .with(RepairKeys::new(repair, label));
        }
        let changed = repair.changes.iter().map(|change| change.0);
        let after = Board::solved(&repair.puzzle, &repair.solution).ringing(changed, Ink::Accent);
        let cells = words::cells(repair.ambiguous.len());
        let changes = words::changes(repair.changes.len());
        let told = |&(cell, sign)| message!("cell-becomes", cell = Cell::from_zero(cell), sign);
        let text = message!("repaired", line_solvable, cells, changes);
        let mut report = Report::done("repaired", text);
        report = report.adding(words::indented(repair.changes.iter().map(told)));
        if repair.puzzle.losses.contains(&Loss::Shape) {
            report = report.adding(message!("repair-spoils"));
        }
        report
            .showing(before.finish())
            .showing(after.finish())
            .with(RepairKeys::new(repair, label))
    }
}
