//! Two plain models with a variable for each edge, one for a SAT library and one for integer
//! programming. Dots and clues are stated at the start, and a cut is added against each loop that a
//! model's solution turns out to have. They use neither the lattice nor the local rules, so they
//! can check the engines that do.

use super::Visit;
use crate::geometry::{cells, edges_at};
use crate::rules::{self, Fault};
use crate::{Cell, Dot, Drawing, Edge, Mark, Slitherlink};
use rustc_hash::{FxHashMap, FxHashSet};
use tokeru_constraint::Relation;
use tokeru_constraint::program::Program;
use tokeru_constraint::sat::{Lit, Sat};
use tokeru_core::{Limit, Meter};

/// Edges are numbered from 0.
pub(super) trait EdgeModel {
    fn new(edges: usize) -> Self;
    /// The number of lines among these edges is one of the two.
    fn require(&mut self, edges: &[usize], lines: [u32; 2]);
    /// At least one of these edges is a line or, if not `is_line`, is none.
    fn require_any(&mut self, edges: &[usize], is_line: bool);
    /// Which edges are lines in a solution of the model.
    fn solve(&mut self, meter: &mut Meter) -> Result<Option<Vec<bool>>, Limit>;
}

pub(super) struct Clauses(Sat, Vec<Lit>);

impl EdgeModel for Clauses {
    fn new(edges: usize) -> Self {
        let mut sat = Sat::default();
        let lines = (0..edges).map(|_| sat.variable()).collect();
        Self(sat, lines)
    }

    /// One clause against each way of drawing the edges that has the wrong number of lines.
    fn require(&mut self, edges: &[usize], lines: [u32; 2]) {
        for way in (0..1u32 << edges.len()).filter(|way| !lines.contains(&way.count_ones())) {
            self.0.clause(
                edges
                    .iter()
                    .enumerate()
                    .map(|(bit, &edge)| self.1[edge] ^ (way >> bit & 1 == 1)),
            );
        }
    }

    fn require_any(&mut self, edges: &[usize], is_line: bool) {
        self.0
            .clause(edges.iter().map(|&edge| self.1[edge] ^ !is_line));
    }

    fn solve(&mut self, meter: &mut Meter) -> Result<Option<Vec<bool>>, Limit> {
        Ok(self
            .0
            .solve(meter)?
            .then(|| self.1.iter().map(|&line| self.0.value(line)).collect()))
    }
}

impl EdgeModel for Program {
    fn new(edges: usize) -> Self {
        let mut program = Program::default();
        (0..edges).for_each(|_| _ = program.column());
        program
    }

    fn require(&mut self, edges: &[usize], [few, many]: [u32; 2]) {
        let terms = || edges.iter().map(|&edge| (edge, 1.0));
        if few == many {
            return self.row(terms(), Relation::Equal, few.into());
        }
        // A dot has at most two lines, and none without another. This is tighter than a sum that is
        // twice a variable.
        self.row(terms(), Relation::AtMost, many.into());
        for &edge in edges {
            self.row(terms().chain([(edge, -2.0)]), Relation::AtLeast, 0.0);
        }
    }

    fn require_any(&mut self, edges: &[usize], is_line: bool) {
        let (relation, bound) = if is_line {
            (Relation::AtLeast, 1.0)
        } else {
            (Relation::AtMost, edges.len() as f64 - 1.0)
        };
        self.row(edges.iter().map(|&edge| (edge, 1.0)), relation, bound);
    }

    fn solve(&mut self, meter: &mut Meter) -> Result<Option<Vec<bool>>, Limit> {
        Program::solve(self, meter)
    }
}

pub(super) fn list<M: EdgeModel>(
    puzzle: &Slitherlink,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Limit> {
    meter.hold(2048 * puzzle.clues.len())?;
    let mut drawing = Drawing::new(puzzle);
    let all = Vec::from_iter(drawing.edges());
    let number: FxHashMap<Edge, usize> = all.iter().copied().zip(0..).collect();
    let numbers =
        |edges: &[Edge]| Vec::from_iter(edges.iter().filter_map(|edge| number.get(edge).copied()));
    let mut model = M::new(all.len());
    for Cell { row, column } in cells(puzzle.width + 1, puzzle.height + 1) {
        model.require(&numbers(&edges_at(Dot { row, column })), [0, 2]);
    }
    for (cell, clue) in puzzle.clue_cells() {
        model.require(&numbers(&Edge::around(cell)), [clue.into(); 2]);
    }
    model.require_any(&numbers(&all), true);

    while let Some(lines) = model.solve(meter)? {
        for (&edge, is_line) in all.iter().zip(lines) {
            drawing.set(edge, Some(Mark::of(is_line)));
        }
        let mut loops: Vec<Vec<Edge>> = rules::faults(puzzle, &drawing)
            .into_iter()
            .filter_map(|fault| {
                if let Fault::ExtraLoop(edges) = fault {
                    Some(edges)
                } else {
                    None
                }
            })
            .collect();
        let extra: FxHashSet<Edge> = loops.iter().flatten().copied().collect();
        loops.push(
            all.iter()
                .copied()
                .filter(|&edge| drawing.is_line(edge) && !extra.contains(&edge))
                .collect(),
        );
        // A loop is either a solution by itself, or part of none. Either way it is never wanted
        // again.
        for edges in loops {
            model.require_any(&numbers(&edges), false);
            let mut alone = Drawing::new(puzzle);
            for &edge in &edges {
                alone.set(edge, Some(Mark::Line));
            }
            if rules::faults(puzzle, &alone).is_empty()
                && visit(rules::verified(puzzle, alone.enclosed())).is_break()
            {
                return Ok(());
            }
        }
    }
    Ok(())
}
