//! Help at the board: a hint whose marks lie over it, and the way from a person's position to the
//! end.

use super::{Gesture, Play, Sitting};
use crate::common::{Hint, Unanswered};
use crate::scene::Shape;
use crate::{Budget, Goal, Limit, Scene, Solve, Verdict};

/// Steps towards a solution, each as the gestures that play it.
pub type Steps = Vec<Vec<Gesture>>;

/// A puzzle that can help a person who plays it by hand. It has been [resumed](Play::resume).
pub trait Guide: Play + Solve {
    /// The hint for its progress.
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered>;

    /// The steps from its progress to a solution, for an empty desk.
    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered>;
}

/// A hint with its marks, which have the coordinates of the view's scene.
pub struct Guidance<P> {
    /// The hint's words.
    pub hint: Hint,
    /// Marks that show where to look, and do not give the move away.
    pub glimpse: Vec<Shape>,
    /// Marks that show the move, or the mistakes.
    pub marks: Vec<Shape>,
    /// The position with the move made, or with the mistakes taken back.
    pub after: Option<P>,
    /// Gestures that are still to be played on `after`, for a move that has frames to show.
    pub gestures: Vec<Gesture>,
}

impl<P> Guidance<P> {
    /// A hint that marks nothing.
    pub fn of(hint: Hint) -> Self {
        Self {
            hint,
            glimpse: Vec::new(),
            marks: Vec::new(),
            after: None,
            gestures: Vec::new(),
        }
    }

    /// A hint whose marks are what its own pictures add to a plain one of the same board.
    pub fn over(plain: &Scene, hint: Hint) -> Self {
        let added = |scene: &Option<Scene>| match scene {
            Some(scene) => super::overlay::added(scene, plain),
            None => Vec::new(),
        };
        Self {
            glimpse: added(&hint.glimpse),
            marks: added(&hint.scene),
            ..Self::of(hint)
        }
    }

    /// Adds marks to the first stages.
    #[must_use]
    pub fn looking(mut self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        self.glimpse.extend(shapes);
        self
    }

    /// Adds marks to the last stage.
    #[must_use]
    pub fn marking(mut self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        self.marks.extend(shapes);
        self
    }

    /// Gives it the position that following it leads to.
    #[must_use]
    pub fn leading_to(mut self, after: P) -> Self {
        self.after = Some(after);
        self
    }

    /// The same, with that position in another type.
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Guidance<Q> {
        Guidance {
            hint: self.hint,
            glimpse: self.glimpse,
            marks: self.marks,
            after: self.after.map(convert),
            gestures: self.gestures,
        }
    }
}

/// The steps that solve a position, taken as a puzzle of its own.
pub fn steps_from<P: Play + Solve>(position: &P, budget: &Budget) -> Result<Steps, Unanswered> {
    let outcome = position.search(P::ENGINES[0].1, Goal::First, budget);
    match outcome.verdict.solution() {
        Some(solution) => Ok(position.steps(solution)),
        None if matches!(outcome.verdict, Verdict::Unsolvable) => Err(Unanswered::Unsolvable),
        None => Err(outcome.limit.unwrap_or(Limit::Nodes).into()),
    }
}

#[doc(hidden)]
impl Sitting {
    fn resumed<P: Play>(&self) -> Result<P, Unanswered> {
        crate::part::require_extras();
        let mut puzzle: P = self.puzzle()?;
        puzzle.resume()?;
        Ok(puzzle)
    }

    /// The hint of a `guide`, with the sitting that it leads to.
    pub fn guided_by<P: Play>(
        &self,
        guide: impl Fn(&P, &Budget) -> Result<Guidance<P>, Unanswered>,
        budget: &Budget,
    ) -> Result<Guidance<Self>, Unanswered> {
        let guidance = guide(&self.resumed()?, budget)?;
        let stored = |after: P| {
            let mut sitting = self.clone();
            sitting.store(&after);
            // What was in the hand belongs to the old position.
            if P::HAS_MOVES {
                sitting.desk.clear();
            }
            sitting
        };
        Ok(guidance.map(stored))
    }

    pub fn onward<P: Guide>(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        self.resumed::<P>()?.onward(budget)
    }

    /// Pictures of two solutions, or of none if the puzzle has fewer.
    pub fn two_solutions<P: Play + Solve>(
        &self,
        budget: &Budget,
    ) -> Result<Vec<Scene>, Unanswered> {
        crate::part::require_extras();
        let puzzle: P = self.puzzle()?;
        let outcome = puzzle.search(P::ENGINES[0].1, Goal::Uniqueness, budget);
        match (outcome.verdict, outcome.limit) {
            (Verdict::Ambiguous(one, other), _) => {
                Ok(vec![puzzle.draw(Some(&one)), puzzle.draw(Some(&other))])
            }
            (_, Some(limit)) => Err(limit.into()),
            _ => Ok(Vec::new()),
        }
    }
}
