//! Proves a puzzle fit to print, and draws it.

use super::Unmade;
use crate::{AnyPuzzle, Kind, SolveOptions, pictures};
use tokeru_core::common::{Advice, Unanswered};
use tokeru_core::{Budget, Language, Level, Limit, Message, Meter, Status, Verdict, message};
use tokeru_render::book::Figure;

/// A puzzle that may be printed.
pub(super) struct Proved {
    /// The puzzle, labelled with the solution that is printed.
    pub(super) puzzle: AnyPuzzle,
    pub(super) figure: Figure,
    /// Whether the solution is the only one, which in most puzzles of moves has no meaning.
    pub(super) is_unique: bool,
    pub(super) level: Option<Level>,
    pub(super) score: f64,
}

/// What is asked of each puzzle.
#[derive(Clone, Copy)]
pub(super) struct Prover {
    pub(super) language: Language,
    pub(super) hint_stages: usize,
    /// Whether a puzzle that states its level must still be graded, for its score.
    pub(super) needs_score: bool,
}

/// An answer that a puzzle may lack. Only a limit is a failure, since with it the book would depend
/// on the machine.
pub(super) fn if_any<T>(answer: Result<T, Unanswered>) -> Result<Option<T>, Limit> {
    match answer {
        Err(Unanswered::Stopped(limit)) => Err(limit),
        answer => Ok(answer.ok()),
    }
}

/// Sentences without the line breaks and indents that they have on a terminal.
pub(super) fn paragraph(text: &Message, language: Language) -> String {
    let space = match language {
        Language::Japanese => "",
        _ => " ",
    };
    Vec::from_iter(text.text(language).lines().map(str::trim)).join(space)
}

impl Prover {
    pub(super) fn prove(self, puzzle: &AnyPuzzle, budget: &Budget) -> Result<Proved, Unmade> {
        // On several threads, a search may end with any of the solutions.
        let meter = Meter::start(&budget.clone().with_threads(1));
        let options = SolveOptions {
            draws: true,
            is_for_print: true,
            ..SolveOptions::default()
        };
        let solved = puzzle.solve(&options, &meter.rest())?;
        let has_moves = Kind::named(puzzle.kind())?.has_moves();
        let mut label = puzzle.label().clone();
        match (&solved.outcome.verdict, solved.status()) {
            (Verdict::Unique(solution), _) => label.set_solution(solution),
            // Where moves can be undone, one solution makes endlessly many.
            (Verdict::Solved(moves), Status::Done) if has_moves => label.set_solution(moves),
            (Verdict::Ambiguous(..), _) => {
                return Err(Unmade::new(Status::Refuted, message!("book-ambiguous")));
            }
            // An empty board of queens is solved with no look for a second solution.
            (Verdict::Solved(_), Status::Done) => {
                return Err(Unmade::new(Status::Undecided, message!("book-unproved")));
            }
            (Verdict::Unsolvable, _) => return Err(Unmade::new(Status::Refuted, solved.text())),
            _ => return Err(Unmade::new(Status::Undecided, solved.text())),
        }

        let mut level = label.level();
        let mut score = label.get("score").and_then(|score| score.as_f64());
        let is_ranked = level.is_some() && score.is_some();
        if (label.get("level").is_none() || self.needs_score && !is_ranked)
            && let Some(grade) = if_any(puzzle.grade(&meter.rest()))?
        {
            if label.get("level").is_none() {
                label.set("level", grade.level.name());
            }
            label.set("score", grade.score);
            level = level.or(Some(grade.level));
            score = Some(grade.score);
        }

        let is_unique = matches!(solved.outcome.verdict, Verdict::Unique(_));
        let puzzle = puzzle.with_label(label);
        let mut figure = pictures::figure(&puzzle, solved, self.language);
        figure.level = match puzzle.label().level() {
            Some(level) => Some(Message::from(level).text(self.language)),
            None => puzzle.label().get("level").map(crate::keys::plain_text),
        };
        figure.hint = self.hint(&puzzle, &meter.rest())?;
        Ok(Proved {
            puzzle,
            figure,
            is_unique,
            level,
            score: score.unwrap_or(f64::INFINITY),
        })
    }

    /// The first hint, as one paragraph.
    pub(super) fn hint(self, puzzle: &AnyPuzzle, budget: &Budget) -> Result<Option<String>, Limit> {
        if self.hint_stages == 0 {
            return Ok(None);
        }
        let hint = if_any(puzzle.hint(budget))?.filter(|hint| hint.advice == Advice::Step);
        Ok(hint.map(|hint| {
            let hint = hint.up_to(self.hint_stages);
            paragraph(&hint.text, self.language)
        }))
    }
}
