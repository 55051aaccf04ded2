//! What a picture or a book shows of a puzzle.

use crate::{Loaded, Request, SolveOptions, Verb};
use tokeru_core::{Budget, Goal, InputError, Status};
use tokeru_render::book::Figure;

/// A figure, with what its maker should know.
pub struct Prepared {
    /// The figure.
    pub figure: Figure,
    /// Whether the puzzle is unsolvable or undecided.
    pub status: Status,
    /// Why it is not fit to print, if it is not.
    pub warning: Option<String>,
}

/// Draws a puzzle. For print it is also solved, and graded unless its record has a level.
pub fn prepare(
    puzzle: &dyn Loaded,
    for_print: bool,
    budget: &Budget,
) -> Result<Prepared, InputError> {
    let label = puzzle.label();
    let mut figure = Figure {
        title: label.title().map(str::to_owned),
        author: label.author().map(str::to_owned),
        level: label
            .get("level")
            .and_then(|level| level.as_str())
            .map(str::to_owned),
        puzzle: puzzle.draw(),
        solution: None,
    };
    if !for_print || crate::catalog::named(puzzle.kind())?.engines().is_empty() {
        return Ok(Prepared {
            figure,
            status: Status::Done,
            warning: None,
        });
    }
    let run = |verb| {
        puzzle.run(&Request {
            verb,
            budget: budget.clone(),
            pictures: true,
        })
    };
    let mut solved = match run(Verb::Solve(SolveOptions {
        goal: Goal::Uniqueness,
        engine: None,
        for_print: true,
    })) {
        Ok(solved) => solved,
        Err(error) => {
            return Ok(Prepared {
                figure,
                status: Status::Done,
                warning: Some(error.to_string()),
            });
        }
    };
    figure.solution = solved.scenes.pop();
    if solved.status != Status::Done
        || solved
            .fields
            .get("unique")
            .is_some_and(|unique| unique == false)
    {
        return Ok(Prepared {
            figure,
            status: solved.status,
            warning: solved.text.lines().next().map(str::to_owned),
        });
    }
    let graded = if figure.level.is_none() {
        run(Verb::Grade).unwrap_or_default()
    } else {
        Default::default()
    };
    figure.level = figure
        .level
        .or_else(|| Some(graded.fields.get("level")?.as_str()?.to_owned()));
    let warning = (graded.status == Status::Undecided)
        .then(|| format!("No level is printed. {}", graded.text));
    Ok(Prepared {
        figure,
        status: graded.status,
        warning,
    })
}
