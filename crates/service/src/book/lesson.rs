//! A kind's rules, with a small example that is worked out.

use super::Unmade;
use super::gather::Seen;
use super::proof::{Prover, if_any, paragraph};
use crate::{AnyPuzzle, Kind};
use tokeru_core::{Budget, Language, Level, Limit, NotGenerated, Spec};
use tokeru_render::book::{Figure, Lesson};

/// The sides that are tried for an example, in this order.
const SIDES: [usize; 6] = [5, 6, 4, 7, 8, 9];
/// The search for an example of one size is given up after so many nodes.
const MOST_NODES: u64 = 2_000_000;

/// The orders for an example, the best first. The book's own options may change the rules, so they
/// are dropped only if nothing can be made with them.
fn specs(ordered: Option<&Spec>) -> Vec<Spec> {
    let plain = Spec::default().with_level(Level::Easy);
    let mut alike = plain.clone();
    alike.options = ordered.map(|spec| spec.options.clone()).unwrap_or_default();
    let mut specs = Vec::new();
    for spec in [alike, plain] {
        specs.extend(SIDES.map(|side| spec.clone().with_size(side, side)));
        specs.push(spec);
    }
    specs
}

/// The first small puzzle that can be made and is not in the book.
fn example(
    kind: Kind,
    ordered: Option<&Spec>,
    seen: &Seen,
    budget: &Budget,
) -> Result<Option<AnyPuzzle>, Limit> {
    let capped = budget.clone().with_nodes(MOST_NODES).with_threads(1);
    for spec in &specs(ordered) {
        let Ok(mut batch) = kind.generate(spec, 1, 1) else {
            continue;
        };
        seen.exclude_from(&mut batch, kind.name());
        match batch.collect(&capped).map_err(|shortfall| shortfall.cause) {
            Ok(mut made) => return Ok(made.pop()),
            Err(NotGenerated::Stopped(limit)) if limit != Limit::Nodes => return Err(limit),
            Err(_) => {}
        }
    }
    Ok(None)
}

/// The steps of a solution. A puzzle of moves has only its first hint.
fn steps(puzzle: &AnyPuzzle, prover: Prover, budget: &Budget) -> Result<Vec<String>, Limit> {
    let Some(steps) = if_any(puzzle.explain(budget))? else {
        let whole = Prover {
            hint_stages: 3,
            ..prover
        };
        return Ok(Vec::from_iter(whole.hint(puzzle, budget)?));
    };
    let texts = steps
        .iter()
        .map(|step| paragraph(&step.text, prover.language));
    Ok(texts.collect())
}

/// `ordered` is the order by which the book's puzzles of this kind were made, if they were.
pub(super) fn lesson(
    kind: Kind,
    ordered: Option<&Spec>,
    language: Language,
    seen: &Seen,
    budget: &Budget,
) -> Result<Lesson, Unmade> {
    let mut lesson = Lesson {
        name: kind.title().text(language),
        rules: kind.rules().text(language),
        example: None,
        steps: Vec::new(),
    };
    let prover = Prover {
        language,
        hint_stages: 0,
        needs_score: false,
    };
    if let Some(puzzle) = example(kind, ordered, seen, budget)? {
        let proved = prover.prove(&puzzle, budget)?;
        lesson.steps = steps(&puzzle, prover, budget)?;
        lesson.example = Some(Figure {
            title: None,
            author: None,
            level: None,
            ..proved.figure
        });
    }
    Ok(lesson)
}
