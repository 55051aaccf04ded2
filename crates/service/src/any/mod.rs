//! A puzzle whose type is erased, once a job and never once a node.

mod erased;

use crate::results::{Listing, Take};
use crate::verbs::Verbs;
use crate::{Counted, SolveOptions, Solved};
use erased::{Erased, Held};
use serde::{Serialize, Serializer};
use serde_json::Value;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use tokeru_core::common::{Fault, Grade, Hint, Judgement, Step, Unanswered};
use tokeru_core::json::Record;
use tokeru_core::{Answer, Budget, Entry, Goal, InputError, Label, Message, Parts, Puzzle};
#[cfg(feature = "certificates")]
use tokeru_core::{CertifyOptions, Transcript};
use tokeru_core::{LegalMoves, Report, Scene, message};

const NODES_FOR_A_REASON: u64 = 10_000;

/// Whether an answer is the JSON of a record's `solution`.
fn is_bare_solution(answer: &str) -> bool {
    if !answer.trim_start().starts_with(['{', '[', '"']) {
        return false;
    }
    match serde_json::from_str(answer) {
        Ok(Value::Object(keys)) => !keys.contains_key("solution") && !keys.contains_key("progress"),
        parsed => parsed.is_ok(),
    }
}

/// A puzzle of any kind, with its title and author. Serde writes its record, and cloning is cheap.
///
/// A verb that the kind lacks, such as counting for Sokoban, is an [`InputError`].
#[derive(Clone)]
pub struct AnyPuzzle(Arc<dyn Erased>);

impl AnyPuzzle {
    pub(crate) fn new<P: Puzzle>(mut entry: Entry<P>, verbs: &'static Verbs<P>) -> Self {
        for warning in (verbs.warnings)(&entry.puzzle) {
            if !entry.label.warning_messages().contains(&warning) {
                entry.label.warn(warning);
            }
        }
        Self(Arc::new(Held { entry, verbs }))
    }

    /// The name of its kind.
    pub fn kind(&self) -> &'static str {
        self.0.kind()
    }

    /// Its id, title and author.
    pub fn label(&self) -> &Label {
        self.0.label()
    }

    /// The puzzle as its own type, if that is `P`.
    pub fn downcast_ref<P: Puzzle>(&self) -> Option<&P> {
        self.0.puzzle().downcast_ref()
    }

    /// Writes it in a format: `jsonl`, or one of its kind's own.
    pub fn write(&self, format: &str) -> Result<String, InputError> {
        self.0.write(format)
    }

    /// A warning for each rule, goal, list of pairs or stored game that a format cannot hold.
    pub fn left_out(&self, format: &str) -> Vec<Message> {
        self.0.left_out(format)
    }

    /// The same puzzle with a solution, for the formats that hold one.
    #[must_use]
    pub(crate) fn with_solution(&self, solution: &Answer) -> Self {
        let mut label = self.label().clone();
        label.set_solution(solution);
        self.with_label(label)
    }

    /// Draws it, with its progress.
    pub fn draw(&self) -> Scene {
        self.0.draw()
    }

    /// Solves it.
    pub fn solve(&self, options: &SolveOptions, budget: &Budget) -> Result<Solved, InputError> {
        self.0.solve(options, budget)
    }

    /// Counts its solutions.
    pub fn count(&self, budget: &Budget) -> Result<Counted, InputError> {
        let start = budget.now();
        let tally = self.0.count(budget)?;
        let time = budget.now().saturating_sub(start);
        Ok(Counted { tally, time })
    }

    /// Calls `visit` with each solution until it breaks.
    pub fn for_each_solution(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Answer) -> ControlFlow<()>,
    ) -> Result<(), Unanswered> {
        self.0.enumerate(budget, &mut visit)
    }

    /// Judges an answer: a text in any form that the kind reads, a record, or the JSON of a
    /// record's `solution`. An answer that cannot be read is an error.
    pub fn check(&self, answer: &str, budget: &Budget) -> Result<Judgement, InputError> {
        self.judge(answer, true, budget)
    }

    fn judge(&self, answer: &str, draws: bool, budget: &Budget) -> Result<Judgement, InputError> {
        if is_bare_solution(answer)
            && let Ok(judgement) =
                self.0
                    .check(&format!("{{\"solution\":{answer}}}"), draws, budget)
        {
            return Ok(judgement);
        }
        self.0.check(answer, draws, budget)
    }

    /// Judges any text as correct or wrong, as a score needs. An answer that cannot be read has the
    /// fault `malformed`, and an unfinished game is wrong. Only the puzzle can cause an error. The
    /// judgement may lack its picture.
    pub fn score(&self, answer: &str, budget: &Budget) -> Result<Judgement, InputError> {
        self.score_drawn_if(false, answer, budget)
    }

    /// Whether [`score`](Self::score) finds any text correct. It is quicker, since it need not say
    /// what is wrong.
    pub fn is_correct(&self, answer: &str, budget: &Budget) -> Result<bool, InputError> {
        if let Some(is_correct) = self.0.is_plainly_correct(answer)? {
            return Ok(is_correct);
        }
        Ok(self.score(answer, budget)?.is_correct())
    }

    pub(crate) fn score_drawn_if(
        &self,
        draws: bool,
        answer: &str,
        budget: &Budget,
    ) -> Result<Judgement, InputError> {
        self.0.require_check()?;
        // A search only adds to the reason why an unfinished game is wrong.
        let budget = budget.clone().with_nodes(NODES_FOR_A_REASON);
        Ok(match self.judge(answer, draws, &budget) {
            Ok(judgement) if judgement.limit.is_some() => Judgement::of(judgement.faults),
            Ok(judgement) => judgement,
            Err(error) => {
                Judgement::of([Fault::new("malformed", message!("malformed-answer", error))])
            }
        })
    }

    /// Helps with a draft: what it forces, where it is open, the clues that it does not need, and a
    /// repair. Slitherlink and the pencil genres have this.
    pub fn assist(&self, budget: &Budget) -> Result<Report, InputError> {
        self.0.assist(budget)
    }

    /// Measures its difficulty.
    pub fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        self.0.grade(budget)
    }

    /// The next step from its progress, or the mistake in that.
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        self.0.hint(false, budget)
    }

    /// A hint that uses only what a player can see.
    pub fn fair_hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        self.0.hint(true, budget)
    }

    /// The steps of its solution, as a person would take them.
    pub fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Unanswered> {
        self.0.explain(budget)
    }

    /// The moves that can follow its progress, in a puzzle whose solution is made of moves.
    pub fn moves(&self) -> Result<LegalMoves, InputError> {
        self.0.moves()
    }

    /// The puzzle with one more move in its progress. An illegal move is an error.
    pub fn play(&self, written: &str) -> Result<Self, InputError> {
        self.0.play(written)
    }

    pub(crate) fn list(
        &self,
        draws: bool,
        budget: &Budget,
        take: Take,
    ) -> Result<Listing, InputError> {
        self.0.list(draws, budget, take)
    }

    #[cfg(feature = "routes")]
    pub(crate) fn steps(&self, budget: &Budget) -> Result<crate::verbs::Steps, InputError> {
        self.0.steps(budget)
    }

    /// Solves a puzzle of moves and writes its proof. Gives `None` for any other puzzle.
    #[cfg(feature = "certificates")]
    pub(crate) fn certify_moves(
        &self,
        options: CertifyOptions,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Result<Option<Solved>, InputError> {
        self.0.certify_moves(options, budget, transcript)
    }

    pub(crate) fn obstacle(&self) -> Option<Message> {
        self.0.obstacle()
    }

    /// Bytes that are equal for two puzzles of a kind if one would be a repeat of the other.
    pub(crate) fn identity(&self) -> Option<Vec<u8>> {
        self.0.identity()
    }

    pub(crate) fn to_record(&self) -> Record {
        self.0.to_record()
    }
}

/// For Tokeru's own shells.
#[doc(hidden)]
impl AnyPuzzle {
    /// A short name for its size, and a number by which sizes are ordered.
    pub fn size(&self) -> (Message, usize) {
        self.0.size()
    }

    #[must_use]
    pub fn with_label(&self, label: Label) -> Self {
        self.0.with_label(label)
    }

    /// Its count as independent parts, if it has any.
    pub fn split(&self) -> Option<Arc<dyn Parts>> {
        self.0.split()
    }

    /// Whether its kind gains by solving many together.
    pub fn is_faster_together(&self, goal: Goal) -> bool {
        self.0
            .solve_many(&[], goal, &Budget::unlimited(), &mut drop)
    }

    /// Solves puzzles together, without their times. Returns false, having done nothing, unless
    /// they are of one kind that gains by it.
    pub fn solve_many(
        puzzles: &[&AnyPuzzle],
        goal: Goal,
        budget: &Budget,
        mut visit: impl FnMut(Solved),
    ) -> bool {
        puzzles
            .first()
            .is_some_and(|first| first.0.solve_many(puzzles, goal, budget, &mut visit))
    }
}

impl Serialize for AnyPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_record().serialize(serializer)
    }
}

impl fmt::Debug for AnyPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AnyPuzzle").field(&self.to_record()).finish()
    }
}

/// The board as a terminal shows it, without colours.
impl fmt::Display for AnyPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawn = tokeru_render::terminal::draw(&self.draw());
        anstream::adapter::strip_str(&drawn).fmt(f)
    }
}
