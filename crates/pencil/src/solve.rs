//! Solving and counting: a genre's model, searched by clause learning.

use crate::board::Board;
use crate::genre::Declaration;
use crate::layer::{Layer, Place, Solution};
use crate::model::{Choice, Lit, Model, Selection, Trail};
use crate::nearby::Nearby;
use std::mem;
use tokeru_core::{Budget, Goal, Limit, Meter, Outcome, Visit};

/// A way to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Clause learning, as the genre has tuned it.
    Learning,
    /// The same, once each value of each place has been supposed by itself.
    Probing,
    /// Clause learning on the rules alone, without the genre's short cuts.
    Plain,
}

pub(crate) const ENGINES: &[(&str, Engine)] = &[
    ("default", Engine::Learning),
    ("probing", Engine::Probing),
    ("plain", Engine::Plain),
];

/// A puzzle with its model.
struct Search<'a> {
    genre: &'a Declaration,
    board: &'a Board,
    model: Model,
    /// The literals in which two solutions may differ.
    answer: Vec<Lit>,
}

impl<'a> Search<'a> {
    fn new(
        genre: &'a Declaration,
        board: &'a Board,
        engine: Engine,
        seeks_verdict: bool,
        budget: &Budget,
    ) -> Self {
        let plain = (engine == Engine::Plain).then_some(Selection::ALL);
        let mut model = Model::new(board.grid(), plain, Meter::start(budget));
        model.seeks_verdict = seeks_verdict;
        (genre.model)(board, &mut model);
        let answer = Vec::from_iter(model.choices.iter().map(|choice| choice.lit));
        if engine == Engine::Probing {
            model.probe(answer.iter().flat_map(|&lit| [lit, !lit]));
        }
        Self {
            genre,
            board,
            model,
            answer,
        }
    }

    fn prepare(&mut self) -> Result<(), Limit> {
        let model = &mut self.model;
        model.limit.map_or_else(|| model.meter.poll(), Err)?;
        if model.probes.is_empty() {
            return Ok(());
        }
        model.solver.probe(&model.probes, &mut model.meter)
    }

    /// Whether a solution that is not excluded meets the genre's hunch. If so, it is on the trail.
    fn follow_hunch(&mut self) -> Result<bool, Limit> {
        let model = &mut self.model;
        let Some(hunch) = model.hunch else {
            return Ok(false);
        };
        let is_right = model.solver.solve(&[hunch], &mut model.meter)?;
        if !is_right {
            model.solver.clause(&[!hunch]);
        }
        Ok(is_right)
    }

    /// Finds a solution, and for the goal of uniqueness a second one, as far as there are any.
    fn find(&mut self, goal: Goal, found: &mut Vec<Solution>) -> Result<(), Limit> {
        self.prepare()?;
        if !self.follow_hunch()? && !self.model.solver.solve(&[], &mut self.model.meter)? {
            return Ok(());
        }
        found.push(self.solution(self.model.solver.trail()));
        if goal != Goal::Uniqueness {
            return Ok(());
        }
        if let Some(neighbour) = &self.model.neighbour
            && let Some(other) = neighbour(&found[0])
        {
            found.push(checked(self.genre, self.board, other));
            return Ok(());
        }
        let nearby = self.model.looks_nearby.then(|| Nearby::new(&self.model));
        self.model.solver.exclude(&self.answer);
        let has_second = match nearby {
            _ if self.follow_hunch()? => true,
            Some(nearby) => nearby.solve(&mut self.model)?,
            None => self.model.solver.solve(&[], &mut self.model.meter)?,
        };
        if has_second {
            found.push(self.solution(self.model.solver.trail()));
        }
        Ok(())
    }

    fn enumerate(&mut self, visit: Visit<Solution>) -> Result<(), Limit> {
        self.prepare()?;
        let mut solver = mem::take(&mut self.model.solver);
        let mut meter = self.model.meter.clone();
        let ended = solver.enumerate(&self.answer, &mut meter, &mut |trail| {
            visit(self.solution(trail))
        });
        self.model.meter = meter;
        ended
    }

    fn solution(&self, trail: &Trail) -> Solution {
        read_off(self.genre, self.board, &self.model.choices, trail)
    }
}

/// The answer on a complete trail.
///
/// # Panics
///
/// If the naive checker refuses it, which is a bug in the genre.
pub(crate) fn read_off(
    genre: &Declaration,
    board: &Board,
    choices: &[Choice],
    trail: &Trail,
) -> Solution {
    let mut solution = Solution::empty(board.grid());
    for choice in choices.iter().filter(|choice| trail.is_true(choice.lit)) {
        let value = match choice.place {
            Place::Cell(cell) => &mut solution.cells[cell],
            Place::Edge(edge) => &mut solution.edges[edge],
        };
        *value = choice.value.max(*value);
    }
    if genre.layer == Layer::Sizes {
        for region in board.grid().groups(|edge| !solution.has_edge(edge)) {
            for &cell in &region {
                solution.cells[cell] = region.len() as u32;
            }
        }
    }
    checked(genre, board, solution)
}

fn checked(genre: &Declaration, board: &Board, solution: Solution) -> Solution {
    let faults = genre.faults(board, &solution);
    assert!(
        faults.is_empty(),
        "the model of {} allows {faults:?}",
        genre.kind
    );
    solution
}

pub(crate) fn search(
    genre: &Declaration,
    board: &Board,
    engine: Engine,
    goal: Goal,
    budget: &Budget,
) -> Outcome<Solution> {
    let mut search = Search::new(genre, board, engine, true, budget);
    let mut found = Vec::new();
    let ended = search.find(goal, &mut found);
    let meter = &search.model.meter;
    Outcome::of_listing(found, goal, ended, meter.nodes()).holding(meter.peak())
}

/// Visits each solution until `visit` breaks. Returns the nodes, and the limit that stopped it.
pub(crate) fn enumerate(
    genre: &Declaration,
    board: &Board,
    budget: &Budget,
    visit: Visit<Solution>,
) -> (u64, Option<Limit>) {
    enumerate_by(genre, board, Engine::Learning, budget, visit)
}

pub(crate) fn enumerate_by(
    genre: &Declaration,
    board: &Board,
    engine: Engine,
    budget: &Budget,
    visit: Visit<Solution>,
) -> (u64, Option<Limit>) {
    let mut search = Search::new(genre, board, engine, false, budget);
    let ended = search.enumerate(visit);
    (search.model.meter.nodes(), ended.err())
}
