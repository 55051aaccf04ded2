//! Grades, hints and explanations.

use crate::draw::{self, Picture};
use crate::grade::words::{cells_of_edges, mark};
use crate::{Cell, Edge, Hint, Mark, Slitherlink, Step};
use tokeru_core::prelude::*;

#[derive(Serialize, JsonSchema)]
pub(super) struct EdgeMark {
    /// The edge's two dots, as `[row, column]` from 1.
    edge: Edge,
    /// `line` or `cross`.
    mark: &'static str,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct SlitherlinkStep {
    /// The technique's name.
    technique: &'static str,
    /// The lowest level that has the technique.
    level: Level,
    /// What the step decides.
    marks: Vec<EdgeMark>,
    /// The cells to look at, as `[row, column]` from 1.
    cells: Vec<Cell>,
    /// For a look-ahead, the marks that would follow from the opposite.
    chain: Vec<EdgeMark>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum SlitherlinkHint {
    /// The next step.
    Step {
        #[serde(flatten)]
        step: SlitherlinkStep,
        /// Why it is right.
        reason: Message,
    },
    /// The marks that no solution has.
    Marks(Vec<EdgeMark>),
}

fn edge_marks(marks: &[(Edge, Mark)]) -> Vec<EdgeMark> {
    let keys = |&(edge, mark): &(Edge, Mark)| EdgeMark {
        edge,
        mark: if mark == Mark::Line { "line" } else { "cross" },
    };
    marks.iter().map(keys).collect()
}

fn step_keys(step: &Step) -> SlitherlinkStep {
    SlitherlinkStep {
        technique: step.technique.name(),
        level: step.technique.level(),
        marks: edge_marks(&step.marks),
        cells: step.cells.clone(),
        chain: edge_marks(&step.chain),
    }
}

/// A step without its keys, which hints and explanations hold in different places.
fn told(step: &Step) -> common::Step {
    common::Step::staged(step.stages()).at(step.cells.iter().copied().map(Cell::in_common))
}

impl Grading for Slitherlink {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let grade = Slitherlink::grade(self, budget)?;
        let uses = grade.techniques.iter();
        let grounds = words::uses(uses.clone().map(|&(used, times)| (used.message(), times)));
        let techniques = uses.map(|&(used, times)| (used.name(), times)).collect();
        let keys = TechniquesKey { techniques };
        Ok(Grade::rounded(grade.level, grade.score, 3, grounds).with(keys))
    }
}

impl Hinting for Slitherlink {
    fn hint(&self, budget: &Budget) -> Result<common::Hint, Unanswered> {
        told_hint(self, Slitherlink::hint(self, &self.marks(), budget)?)
    }
}

pub(super) fn told_hint(puzzle: &Slitherlink, hint: Hint) -> Result<common::Hint, Unanswered> {
    let drawing = puzzle.marks();
    let mut picture = Picture::of(puzzle);
    picture.drawing(&drawing);
    let hint = match hint {
        Hint::Step(step) => {
            picture.step(&step);
            let glimpse = draw::glimpse(puzzle, &drawing, &step);
            let hint = common::Hint::next(told(&step)).glimpsed(glimpse);
            hint.with(SlitherlinkHint::Step {
                step: step_keys(&step),
                reason: step.lesson.idea,
            })
        }
        Hint::Mistakes(marks) => {
            picture.highlight(&marks, Ink::Alert);
            let cells = cells_of_edges(marks.iter().map(|&(edge, _)| edge), puzzle);
            let fault = Fault::new("marks", message!("wrong-marks", count = marks.len()));
            let fault = fault.at(cells.into_iter().map(Cell::in_common));
            let listed = words::indented(marks.iter().map(|&wrong| mark(wrong, puzzle)));
            let hint = common::Hint::mistake([fault]).adding(listed);
            hint.with(SlitherlinkHint::Marks(edge_marks(&marks)))
        }
        Hint::Solved => common::Hint::solved(message!("loop-is-complete")),
        Hint::Ambiguous => common::Hint::new(Advice::Ambiguous, message!("nothing-is-forced")),
        Hint::Unsolvable => return Err(Unanswered::Unsolvable),
        Hint::Unknown(limit) => return Err(limit.into()),
    };
    Ok(hint.showing(picture.finish()))
}

impl Explain for Slitherlink {
    fn explain(&self, budget: &Budget) -> Result<Vec<common::Step>, Limit> {
        let steps = Slitherlink::explain(self, budget)?;
        let with_keys = |step| told(step).with(step_keys(step));
        Ok(steps.iter().map(with_keys).collect())
    }
}
