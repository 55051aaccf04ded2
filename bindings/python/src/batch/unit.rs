//! The puzzles that one thread takes at a time, and their results.

use crate::report::Report;
use tokeru_core::{Goal, Language, SharedMemory};
use tokeru_service::AnyPuzzle;
use tokeru_service::present::{self, Names, Verb};

/// The most puzzles that are solved together.
const MOST_SOLVED: usize = 512;
/// The most answers that are judged together. Each is judged by itself, so few are enough.
const MOST_JUDGED: usize = 64;
/// The most cells of a puzzle that is sure to be quick, so that others may wait behind it.
const QUICK: usize = 81;

pub enum Task {
    /// A puzzle, with its answer if that is given beside it.
    Good(AnyPuzzle, Option<String>),
    /// What could not be read, with its result.
    Bad(Box<Report>),
}

/// What is done with each puzzle of a batch.
#[derive(Clone)]
pub struct Job {
    pub verb: Verb,
    pub language: Language,
}

impl Job {
    /// The goal, if the verb can be applied to many puzzles together.
    fn shared_goal(&self) -> Option<Goal> {
        match &self.verb {
            Verb::Solve(options) if options.engine.is_none() => Some(options.goal),
            _ => None,
        }
    }

    /// The most tasks of a unit that has this one.
    pub fn most_with(&self, task: &Task) -> usize {
        let is_quick =
            |puzzle: &AnyPuzzle, goal| puzzle.is_faster_together(goal) && puzzle.size().1 <= QUICK;
        match (task, self.shared_goal()) {
            (Task::Good(puzzle, _), Some(goal)) if is_quick(puzzle, goal) => MOST_SOLVED,
            _ if matches!(self.verb, Verb::Score) => MOST_JUDGED,
            _ => 1,
        }
    }

    /// The results of puzzles that gain by being solved together. They share the time evenly.
    fn solve_together(&self, unit: &[Task], memory: &SharedMemory) -> Option<Vec<Report>> {
        let goal = self.shared_goal().filter(|_| unit.len() > 1)?;
        let puzzles = unit.iter().map(|task| match task {
            Task::Good(puzzle, _) => Some(puzzle),
            Task::Bad(_) => None,
        });
        let puzzles: Vec<_> = puzzles.collect::<Option<_>>()?;
        let (all, time) = memory.run(|budget| {
            let start = budget.now();
            let mut all = Vec::with_capacity(puzzles.len());
            AnyPuzzle::solve_many(&puzzles, goal, budget, |solved| all.push(solved))
                .then(|| (all, budget.now().saturating_sub(start)))
        })?;
        let mut reports = Vec::with_capacity(all.len());
        for (mut solved, puzzle) in all.into_iter().zip(&puzzles) {
            solved.time = time / puzzles.len() as u32;
            reports.push(Report::new(Names::of(puzzle), solved.into(), self.language));
        }
        Some(reports)
    }

    fn run_alone(&self, task: Task, memory: &SharedMemory) -> Report {
        let (puzzle, own_verb) = match task {
            Task::Good(puzzle, answer) => (puzzle, answer.map(Verb::ScoreAnswer)),
            Task::Bad(report) => return *report,
        };
        let verb = own_verb.as_ref().unwrap_or(&self.verb);
        let report = memory.run(|budget| present::apply(&puzzle, verb, false, budget));
        let report = report.unwrap_or_else(|error| tokeru_core::Report::error(&error));
        Report::new(Names::of(&puzzle), report, self.language)
    }

    pub fn run(&self, unit: Vec<Task>, memory: &SharedMemory) -> Vec<Report> {
        self.solve_together(&unit, memory).unwrap_or_else(|| {
            let run = |task| self.run_alone(task, memory);
            unit.into_iter().map(run).collect()
        })
    }
}
