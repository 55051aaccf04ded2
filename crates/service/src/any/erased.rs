//! The one trait object behind `AnyPuzzle`: a puzzle of some type, with that type's verbs.

use super::AnyPuzzle;
use crate::results::{Listing, Take};
use crate::verbs::{Certifier, Steps, Verbs};
use crate::{SolveOptions, Solved};
use std::any::Any;
use std::ops::ControlFlow;
use std::sync::Arc;
use tokeru_core::common::{Grade, Hint, Judgement, Step, Unanswered};
use tokeru_core::json::Record;
use tokeru_core::{Answer, Budget, Entry, Goal, InputError, Label, Message, Parts, Puzzle};
use tokeru_core::{CertifyOptions, LegalMoves, Report, Scene, Tally, Transcript};
use tokeru_core::{malformed, message, unsupported};

pub(super) trait Erased: Send + Sync {
    fn kind(&self) -> &'static str;
    fn label(&self) -> &Label;
    fn with_label(&self, label: Label) -> AnyPuzzle;
    fn puzzle(&self) -> &dyn Any;
    fn size(&self) -> (Message, usize);
    fn to_record(&self) -> Record;
    fn write(&self, format: &str) -> Result<String, InputError>;
    fn left_out(&self, format: &str) -> Vec<Message>;
    fn draw(&self) -> Scene;
    fn identity(&self) -> Option<Vec<u8>>;
    fn obstacle(&self) -> Option<Message>;
    fn split(&self) -> Option<Arc<dyn Parts>>;
    fn solve(&self, options: &SolveOptions, budget: &Budget) -> Result<Solved, InputError>;
    fn solve_many(
        &self,
        puzzles: &[&AnyPuzzle],
        goal: Goal,
        budget: &Budget,
        visit: &mut dyn FnMut(Solved),
    ) -> bool;
    #[cfg_attr(not(feature = "certificates"), expect(dead_code))]
    fn certify_moves(
        &self,
        options: CertifyOptions,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Result<Option<Solved>, InputError>;
    fn count(&self, budget: &Budget) -> Result<Tally, InputError>;
    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Answer) -> ControlFlow<()>,
    ) -> Result<(), Unanswered>;
    fn list(&self, draws: bool, budget: &Budget, take: Take) -> Result<Listing, InputError>;
    fn check(&self, answer: &str, draws: bool, budget: &Budget) -> Result<Judgement, InputError>;
    fn is_plainly_correct(&self, answer: &str) -> Result<Option<bool>, InputError>;
    fn require_check(&self) -> Result<(), InputError>;
    fn moves(&self) -> Result<LegalMoves, InputError>;
    fn play(&self, written: &str) -> Result<AnyPuzzle, InputError>;
    fn assist(&self, budget: &Budget) -> Result<Report, InputError>;
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered>;
    fn hint(&self, is_fair: bool, budget: &Budget) -> Result<Hint, Unanswered>;
    fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Unanswered>;
    #[cfg_attr(not(feature = "routes"), expect(dead_code))]
    fn steps(&self, budget: &Budget) -> Result<Steps, InputError>;
}

pub(super) struct Held<P: 'static> {
    pub entry: Entry<P>,
    pub verbs: &'static Verbs<P>,
}

impl<P: Puzzle> Held<P> {
    /// A verb's functions, if the kind has them and the puzzle asks what the verb answers.
    fn verb<'a, V>(&self, name: &str, functions: &'a Option<V>) -> Result<&'a V, InputError> {
        let counts = matches!(name, "count" | "solve --all");
        if !matches!(name, "hint" | "moves" | "play") {
            self.entry
                .puzzle
                .require_question(counts || name == "grade")?;
        }
        functions.as_ref().ok_or_else(|| match name {
            _ if P::HAS_MOVES && counts => unsupported!("endlessly-many", kind = P::KIND, name),
            "solve --explain" if P::HAS_MOVES => unsupported!("not-deduced", kind = P::KIND, name),
            _ => unsupported!("no-such-verb", kind = P::KIND, name),
        })
    }
}

impl<P: Puzzle> Erased for Held<P> {
    fn kind(&self) -> &'static str {
        P::KIND
    }

    fn label(&self) -> &Label {
        &self.entry.label
    }

    fn with_label(&self, label: Label) -> AnyPuzzle {
        let mut entry = Entry::new(self.entry.puzzle.clone());
        entry.label = label;
        AnyPuzzle::new(entry, self.verbs)
    }

    fn puzzle(&self) -> &dyn Any {
        &self.entry.puzzle
    }

    fn size(&self) -> (Message, usize) {
        self.entry.puzzle.size()
    }

    fn to_record(&self) -> Record {
        self.entry.to_record()
    }

    fn write(&self, format: &str) -> Result<String, InputError> {
        self.entry.write(format)
    }

    fn left_out(&self, format: &str) -> Vec<Message> {
        let mut warnings = Vec::from_iter(P::notes_left_out(&self.entry.label, format));
        if format != "jsonl" {
            for part in self.entry.puzzle.left_out(format) {
                warnings.push(message!("left-out", format, part));
            }
        }
        warnings
    }

    fn draw(&self) -> Scene {
        self.entry.puzzle.draw(None)
    }

    fn identity(&self) -> Option<Vec<u8>> {
        Some((self.verbs.generator.as_ref()?.identity)(
            &self.entry.puzzle,
        ))
    }

    fn obstacle(&self) -> Option<Message> {
        (self.verbs.solver.as_ref()?.obstacle)(&self.entry.puzzle)
    }

    fn split(&self) -> Option<Arc<dyn Parts>> {
        (self.verbs.counter.as_ref()?.split)(&self.entry.puzzle)
    }

    fn solve(&self, options: &SolveOptions, budget: &Budget) -> Result<Solved, InputError> {
        let solver = self.verb("solve", &self.verbs.solver)?;
        let given = self
            .entry
            .label
            .get("solution")
            .and_then(|given| given.as_str());
        (solver.solve)(&self.entry.puzzle, given, options, budget)
    }

    fn solve_many(
        &self,
        puzzles: &[&AnyPuzzle],
        goal: Goal,
        budget: &Budget,
        visit: &mut dyn FnMut(Solved),
    ) -> bool {
        let own: Option<Vec<&P>> = puzzles.iter().map(|each| each.downcast_ref()).collect();
        match (&self.verbs.solver, own) {
            (Some(solver), Some(own)) => (solver.solve_many)(&own, goal, budget, visit),
            _ => false,
        }
    }

    fn certify_moves(
        &self,
        options: CertifyOptions,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Result<Option<Solved>, InputError> {
        self.verb("certify", &self.verbs.solver)?;
        let run = |certify: Certifier<P>| certify(&self.entry.puzzle, options, budget, transcript);
        self.verbs.certify.map(run).transpose()
    }

    fn count(&self, budget: &Budget) -> Result<Tally, InputError> {
        let counter = self.verb("count", &self.verbs.counter)?;
        (counter.count)(&self.entry.puzzle, budget)
    }

    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Answer) -> ControlFlow<()>,
    ) -> Result<(), Unanswered> {
        let counter = self.verb("solve --all", &self.verbs.counter)?;
        (counter.enumerate)(&self.entry.puzzle, budget, visit)
    }

    fn list(&self, draws: bool, budget: &Budget, take: Take) -> Result<Listing, InputError> {
        let counter = self.verb("solve --all", &self.verbs.counter)?;
        (counter.list)(&self.entry.puzzle, draws, budget, take)
    }

    fn check(&self, answer: &str, draws: bool, budget: &Budget) -> Result<Judgement, InputError> {
        let checker = self.verb("check", &self.verbs.check)?;
        let check = if draws {
            checker.drawn
        } else {
            checker.undrawn
        };
        check(&self.entry.puzzle, answer, budget)
    }

    fn is_plainly_correct(&self, answer: &str) -> Result<Option<bool>, InputError> {
        let checker = self.verb("check", &self.verbs.check)?;
        Ok((checker.is_plainly_correct)(&self.entry.puzzle, answer))
    }

    fn require_check(&self) -> Result<(), InputError> {
        self.verb("check", &self.verbs.check).map(drop)
    }

    fn moves(&self) -> Result<LegalMoves, InputError> {
        (self.verb("moves", &self.verbs.mover)?.legal_moves)(&self.entry.puzzle)
    }

    fn play(&self, written: &str) -> Result<AnyPuzzle, InputError> {
        let mover = self.verb("play", &self.verbs.mover)?;
        if (mover.legal_moves)(&self.entry.puzzle)?.finished {
            return Err(malformed!("already-finished"));
        }
        let mut entry = Entry::new((mover.after_move)(&self.entry.puzzle, written)?);
        entry.label = self.entry.label.clone();
        Ok(AnyPuzzle::new(entry, self.verbs))
    }

    fn assist(&self, budget: &Budget) -> Result<Report, InputError> {
        self.verb("assist", &self.verbs.assist)?(&self.entry.puzzle, budget)
    }

    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        self.verb("grade", &self.verbs.grade)?(&self.entry.puzzle, budget)
    }

    fn hint(&self, is_fair: bool, budget: &Budget) -> Result<Hint, Unanswered> {
        let hinter = self.verb("hint", &self.verbs.hinter)?;
        let hint = if is_fair {
            hinter.fair_hint
        } else {
            hinter.hint
        };
        hint(&self.entry.puzzle, budget)
    }

    fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Unanswered> {
        let explain = self.verb("solve --explain", &self.verbs.explain)?;
        Ok(explain(&self.entry.puzzle, budget)?)
    }

    fn steps(&self, budget: &Budget) -> Result<Steps, InputError> {
        let steps = self.verb("solve", &self.verbs.steps)?;
        Ok(steps(&self.entry.puzzle, budget))
    }
}
