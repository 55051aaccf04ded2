//! Hints, explanations and grades, from the teacher's steps.

use super::deduction::{Argument, Deduction};
use super::facts::Fact;
use super::reasoner::Reasoner;
use super::teacher::Teacher;
use super::words::Narrator;
use crate::board::Board;
use crate::draw;
use crate::effort::Effort;
use crate::genre::Declaration;
use crate::layer::{Layer, Place, Solution};
use crate::marks::Marks;
use crate::model::{Lit, Selection};
use crate::solve::{self, Engine};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;
use tokeru_core::common::{Advice, Cell, Fault, Grade, Hint, Step, TechniquesKey, Unanswered};
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, Goal, Limit, Meter, Verdict, message, words};

/// The keys of a step in a pencil puzzle.
#[derive(Serialize, JsonSchema)]
pub(crate) struct StepKeys {
    /// The sort of deduction, from `glance` to `search`.
    technique: &'static str,
    /// The names of the rules that it applies.
    rules: Vec<&'static str>,
    /// What to write.
    marks: Vec<Mark>,
}

/// One thing to write, with the numbers that `progress` has.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Mark {
    Cell { cell: Cell, value: u32 },
    Edge { between: [Cell; 2], value: u32 },
    Notes { cell: Cell, notes: Vec<u32> },
}

/// The keys of a pencil puzzle's grade.
#[derive(Serialize, JsonSchema)]
pub(crate) struct GradeKeys {
    /// The hardest sort of deduction that is needed.
    hardest: &'static str,
    #[serde(flatten)]
    techniques: TechniquesKey,
}

/// A solution, and whether it is the only one.
fn solved(
    genre: &Declaration,
    board: &Board,
    meter: &mut Meter,
) -> Result<(Solution, bool), Unanswered> {
    let outcome = solve::search(
        genre,
        board,
        Engine::Learning,
        Goal::Uniqueness,
        &meter.rest(),
    );
    meter.spend(outcome.nodes)?;
    match (outcome.verdict, outcome.limit) {
        (_, Some(limit)) => Err(limit.into()),
        (Verdict::Unique(solution), _) => Ok((solution, true)),
        (Verdict::Ambiguous(solution, _), _) => Ok((solution, false)),
        _ => Err(Unanswered::Unsolvable),
    }
}

/// The places that a deduction uses, but does not decide.
fn used(narrator: &Narrator, deduction: &Deduction) -> Vec<Place> {
    let instances = deduction.grounds.rules.iter();
    let cells = instances.flat_map(|&instance| &narrator.teacher.instances()[instance].cells);
    let mut used = narrator.places(&deduction.grounds.premises);
    used.extend(cells.map(|&cell| Place::Cell(cell)));
    used.sort_unstable();
    used.dedup();
    used
}

fn marks_of(narrator: &Narrator, conclusions: &[Lit]) -> Vec<Mark> {
    let name = |cell| narrator.grid.name(cell);
    let facts = conclusions
        .iter()
        .flat_map(|&lit| narrator.teacher.facts.of(lit));
    // Of two facts about one place, the later says more.
    let mut facts = Vec::from_iter(facts.copied());
    facts.sort_unstable();
    let by_place = BTreeMap::from_iter(facts.into_iter().map(|fact| (fact.place(), fact)));
    let mark = |fact| match fact {
        Fact::Holds(Place::Cell(cell), value) => Mark::Cell {
            cell: name(cell),
            value,
        },
        Fact::Holds(Place::Edge(edge), value) => Mark::Edge {
            between: narrator.grid.ends(edge).map(name),
            value,
        },
        Fact::Lacks(cell, _) => Mark::Notes {
            cell: name(cell),
            notes: narrator.candidates(cell, conclusions),
        },
    };
    by_place.into_values().map(mark).collect()
}

fn step(narrator: &Narrator, deduction: &Deduction) -> Step {
    let grid = narrator.grid;
    let names = |places: &[Place]| {
        Vec::from_iter(
            grid.cells_of(places)
                .into_iter()
                .map(|cell| grid.name(cell)),
        )
    };
    let grounds = &deduction.grounds;
    let mut rules = Vec::new();
    for &instance in grounds.rules.iter().chain(&grounds.obvious) {
        let name = narrator.teacher.instances()[instance].rule.name;
        if !rules.contains(&name) {
            rules.push(name);
        }
    }
    let mut stages = narrator
        .stages(deduction)
        .using(names(&used(narrator, deduction)));
    if let Argument::Supposition(refutation) = &deduction.argument {
        stages = stages.following(narrator.chain(refutation));
    }
    let keys = StepKeys {
        technique: deduction.effort.name(),
        rules,
        marks: marks_of(narrator, &deduction.conclusions),
    };
    Step::staged(stages)
        .with(keys)
        .at(names(&narrator.places(&deduction.conclusions)))
}

/// The marks after a deduction.
pub(super) fn written(narrator: &Narrator, deduction: &Deduction, marks: &Marks) -> Marks {
    let mut marks = marks.clone();
    for &fact in deduction
        .conclusions
        .iter()
        .flat_map(|&lit| narrator.teacher.facts.of(lit))
    {
        match fact {
            Fact::Holds(place, value) => *marks.at_mut(place) = marks.at(place).max(Some(value)),
            Fact::Lacks(cell, _) => {
                let digits = narrator.candidates(cell, &deduction.conclusions);
                marks.candidates[cell] = digits.into_iter().map(|digit| 1 << digit).sum();
            }
        }
    }
    marks
}

/// A solution that some marks lead to, or else marks that no solution has together.
pub(crate) fn follow(
    genre: &Declaration,
    board: &Board,
    marks: &Marks,
    meter: &mut Meter,
) -> Result<Result<(Solution, bool), Vec<Place>>, Unanswered> {
    let (solution, is_unique) = solved(genre, board, meter)?;
    let may_grow =
        |mark: u32, value: u32| genre.layer == Layer::Bridges && (1..value).contains(&mark);
    let differing = |solution: &Solution| {
        let is_wrong = |&(place, mark): &(Place, u32)| {
            mark != solution.at(place) && !may_grow(mark, solution.at(place))
        };
        Vec::from_iter(marks.decided().filter(is_wrong).map(|(place, _)| place))
    };
    let wrong = differing(&solution);
    if wrong.is_empty() {
        return Ok(Ok((solution, is_unique)));
    }
    if is_unique {
        return Ok(Err(wrong));
    }
    let mut prover = Reasoner::new(genre, board, Selection::ALL, meter)?;
    let facts = prover.facts(genre);
    let assumed = Vec::from_iter(
        marks
            .decided()
            .flat_map(|(place, mark)| facts.of_mark(place, mark)),
    );
    if !prover.model.solver.solve(&assumed, meter)? {
        let core = prover.model.solver.core();
        let is_blamed = |&(place, mark): &(Place, u32)| {
            facts
                .of_mark(place, mark)
                .iter()
                .any(|lit| core.contains(lit))
        };
        return Ok(Err(marks
            .decided()
            .filter(is_blamed)
            .map(|(place, _)| place)
            .collect()));
    }
    let solution = solve::read_off(genre, board, &prover.model.choices, prover.trail());
    // What still differs is a mark that the model has no literal for, such as a lamp in a wall.
    let wrong = differing(&solution);
    Ok(if wrong.is_empty() {
        Ok((solution, false))
    } else {
        Err(wrong)
    })
}

fn inked(places: &[Place], ink: Ink) -> Vec<(Place, Ink)> {
    places.iter().map(|&place| (place, ink)).collect()
}

fn mistake(genre: &Declaration, board: &Board, marks: &Marks, wrong: &[Place]) -> Hint {
    let grid = board.grid();
    let fault = |&place: &Place| {
        let cells = Vec::from_iter(
            grid.cells_of(&[place])
                .into_iter()
                .map(|cell| grid.name(cell)),
        );
        let text = match cells[..] {
            [one, other] => message!("mistake-between", one, other),
            _ => message!("mistake-at", cell = cells[0]),
        };
        Fault::new("mistake", text).at(cells)
    };
    Hint::mistake(wrong.iter().map(fault)).showing(draw::work(
        genre,
        board,
        marks,
        &inked(wrong, Ink::Alert),
    ))
}

/// A hint with the places that it is about.
pub(crate) struct Taught {
    pub hint: Hint,
    pub used: Vec<Place>,
    /// The places that its step decides, or the mistakes.
    pub decided: Vec<Place>,
    /// The marks after its step, or without the mistakes.
    pub written: Option<Marks>,
}

pub(crate) fn hint(
    genre: &Declaration,
    board: &Board,
    marks: &Marks,
    budget: &Budget,
) -> Result<Hint, Unanswered> {
    Ok(taught(genre, board, marks, budget)?.hint)
}

pub(crate) fn taught(
    genre: &Declaration,
    board: &Board,
    marks: &Marks,
    budget: &Budget,
) -> Result<Taught, Unanswered> {
    let meter = &mut Meter::start(budget);
    let (solution, is_unique) = match follow(genre, board, marks, meter)? {
        Ok(found) => found,
        Err(wrong) => {
            let mut rest = marks.clone();
            for &place in &wrong {
                *rest.at_mut(place) = None;
            }
            return Ok(Taught {
                hint: mistake(genre, board, marks, &wrong),
                used: Vec::new(),
                decided: wrong,
                written: Some(rest),
            });
        }
    };
    let scene = |marks: &Marks, marked: &[(Place, Ink)]| draw::work(genre, board, marks, marked);
    let mut teacher = Teacher::new(genre, board, marks, &solution, is_unique, meter)?;
    let Some(deduction) = teacher.next(meter)? else {
        let hint = match teacher.is_finished() {
            true => Hint::solved(message!("all-rules-hold")),
            false => Hint::new(Advice::Ambiguous, message!("nothing-forced")),
        };
        return Ok(Taught {
            hint: hint.showing(scene(marks, &[])),
            used: Vec::new(),
            decided: Vec::new(),
            written: None,
        });
    };
    let narrator = Narrator {
        teacher: &teacher,
        grid: board.grid(),
        layer: genre.layer,
    };
    let decided = narrator.places(&deduction.conclusions);
    let used = used(&narrator, &deduction);
    let glimpse = scene(marks, &inked(&used, Ink::Faint));
    let mut marked = inked(&used, Ink::Faint);
    marked.retain(|(place, _)| !decided.contains(place));
    marked.extend(inked(&decided, Ink::Accent));
    let written = written(&narrator, &deduction, marks);
    let hint = Hint::next(step(&narrator, &deduction))
        .glimpsed(glimpse)
        .showing(scene(&written, &marked));
    Ok(Taught {
        hint,
        used,
        decided,
        written: Some(written),
    })
}

pub(crate) fn explain(
    genre: &Declaration,
    board: &Board,
    budget: &Budget,
) -> Result<Vec<Step>, Limit> {
    let meter = &mut Meter::start(budget);
    let (solution, is_unique) = match solved(genre, board, meter) {
        Ok(found) => found,
        Err(Unanswered::Stopped(limit)) => return Err(limit),
        Err(_) => return Ok(Vec::new()),
    };
    let mut teacher = Teacher::new(
        genre,
        board,
        &Marks::empty(board.grid()),
        &solution,
        is_unique,
        meter,
    )?;
    let mut steps = Vec::new();
    while let Some(deduction) = teacher.next(meter)? {
        let narrator = Narrator {
            teacher: &teacher,
            grid: board.grid(),
            layer: genre.layer,
        };
        steps.push(step(&narrator, &deduction));
        teacher.take(&deduction);
    }
    Ok(steps)
}

/// The steps that a puzzle with one solution takes.
pub(crate) struct Assessment {
    /// Their number, by effort.
    steps: BTreeMap<Effort, usize>,
    /// The rules applied, with a harder step's counting for more.
    work: usize,
}

impl Assessment {
    pub fn hardest(&self) -> Effort {
        self.steps
            .last_key_value()
            .map_or(Effort::Glance, |(&effort, _)| effort)
    }
}

/// Takes all the steps to a puzzle's only solution.
pub(crate) fn assess(
    genre: &Declaration,
    board: &Board,
    solution: &Solution,
    meter: &mut Meter,
) -> Result<Assessment, Limit> {
    /// A search is reckoned as a supposition of so many rules.
    const RULES_IN_A_SEARCH: usize = 50;
    let mut teacher = Teacher::new(
        genre,
        board,
        &Marks::empty(board.grid()),
        solution,
        true,
        meter,
    )?;
    let mut assessment = Assessment {
        steps: BTreeMap::new(),
        work: 0,
    };
    while let Some(deduction) = teacher.next(meter)? {
        let rules = match deduction.argument {
            Argument::Search => RULES_IN_A_SEARCH,
            _ => deduction.grounds.rules.len().max(1),
        };
        *assessment.steps.entry(deduction.effort).or_default() += 1;
        assessment.work += rules * (1 + deduction.effort as usize);
        teacher.take(&deduction);
    }
    Ok(assessment)
}

/// The score's whole part is the rank of the hardest effort, and its fraction grows with the work.
pub(crate) fn grade(
    genre: &Declaration,
    board: &Board,
    budget: &Budget,
) -> Result<Grade, Unanswered> {
    let meter = &mut Meter::start(budget);
    let (solution, is_unique) = solved(genre, board, meter)?;
    if !is_unique {
        return Err(Unanswered::Ambiguous);
    }
    let assessment = assess(genre, board, &solution, meter)?;
    let hardest = assessment.hardest();
    let share = assessment.work as f64 / (assessment.work + 2 * board.grid().cells()) as f64;
    // Dividing last gives a number that JSON writes with three decimals and reads back unchanged.
    let thousandths = (1000 * (1 + hardest as usize)) as f64 + (share * 1000.0).floor();
    let score = thousandths / 1000.0;
    let steps = || {
        assessment
            .steps
            .iter()
            .map(|(&effort, &count)| (effort, count))
    };
    let techniques = steps()
        .map(|(effort, count)| (effort.name(), count))
        .collect();
    let keys = GradeKeys {
        hardest: hardest.name(),
        techniques: TechniquesKey { techniques },
    };
    let grounds = match assessment.steps.is_empty() {
        true => message!("nothing-to-deduce"),
        false => words::uses(steps()),
    };
    Ok(Grade::new(hardest.level(genre.levels), score, grounds).with(keys))
}
