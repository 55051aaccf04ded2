//! A plain SAT model: a variable for each edge, clauses for dots and clues, and a clause against each extra loop that a
//! model turns out to have. It uses neither the lattice nor the local rules, so it can check the engines that do.

use super::Visit;
use crate::rules::{self, Fault, edges_at};
use crate::{Cell, Dot, Drawing, Edge, Mark, Slitherlink};
use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};
use rustc_hash::FxHashMap;
use std::cell::{Cell as Shared, RefCell};
use tokeru_core::{Limit, Meter};

/// The library asks before each decision whether to stop, which is where the budget is paid.
struct Watchdog<'a> {
    meter: &'a RefCell<&'a mut Meter>,
    limit: &'a Shared<Option<Limit>>,
    bytes: usize,
}

impl Callbacks for Watchdog<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], _: batsat::ClauseKind) {
        self.bytes += 64 + 8 * clause.len();
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(64 + 8 * clause.len());
    }

    fn stop(&self) -> bool {
        let mut meter = self.meter.borrow_mut();
        self.limit.set(self.limit.get().or_else(|| meter.node().and_then(|()| meter.hold(self.bytes)).err()));
        self.limit.get().is_some()
    }
}

pub(super) fn list(puzzle: &Slitherlink, meter: &mut Meter, visit: Visit) -> Result<(), Limit> {
    let bytes = 2048 * puzzle.clues.len();
    meter.hold(bytes)?;
    let (meter, limit) = (RefCell::new(meter), Shared::new(None));
    let mut solver = Solver::new(SolverOpts::default(), Watchdog { meter: &meter, limit: &limit, bytes });
    let mut drawing = Drawing::new(puzzle);
    let line: FxHashMap<Edge, Lit> =
        drawing.edges().map(|edge| (edge, Lit::new(solver.new_var_default(), true))).collect();

    // One clause against each way of drawing the edges at a site that has the wrong number of lines.
    let mut constrain = |edges: [Edge; 4], allowed: [u32; 2]| {
        let lits: Vec<Lit> = edges.iter().filter_map(|edge| line.get(edge).copied()).collect();
        for way in (0..1u32 << lits.len()).filter(|way| !allowed.contains(&way.count_ones())) {
            let differs = lits.iter().enumerate().map(|(bit, &lit)| if way >> bit & 1 == 1 { !lit } else { lit });
            solver.add_clause_reuse(&mut differs.collect());
        }
    };
    for Cell { row, column } in crate::puzzle::cells(puzzle.width + 1, puzzle.height + 1) {
        constrain(edges_at(Dot { row, column }), [0, 2]);
    }
    puzzle.clue_cells().for_each(|(cell, clue)| constrain(Edge::around(cell), [clue.into(); 2]));
    solver.add_clause_reuse(&mut drawing.edges().map(|edge| line[&edge]).collect());

    while solver.solve_limited(&[]) == lbool::TRUE {
        drawing
            .edges()
            .for_each(|edge| drawing.set(edge, Some(Mark::of(solver.value_lit(line[&edge]) == lbool::TRUE))));
        let lines: Vec<Edge> = drawing.edges().filter(|&edge| drawing.is_line(edge)).collect();
        let mut loops: Vec<Vec<Edge>> = rules::faults(puzzle, &drawing)
            .into_iter()
            .filter_map(|fault| if let Fault::ExtraLoop(edges) = fault { Some(edges) } else { None })
            .collect();
        let extra: rustc_hash::FxHashSet<Edge> = loops.iter().flatten().copied().collect();
        loops.push(lines.into_iter().filter(|edge| !extra.contains(edge)).collect());
        // A loop is either a solution by itself, or part of none. Either way it is never wanted again.
        for edges in loops {
            solver.add_clause_reuse(&mut edges.iter().map(|edge| !line[edge]).collect());
            let mut alone = Drawing::new(puzzle);
            edges.iter().for_each(|&edge| alone.set(edge, Some(Mark::Line)));
            if rules::faults(puzzle, &alone).is_empty() && visit(rules::verified(puzzle, alone.enclosed())).is_break() {
                return Ok(());
            }
        }
    }
    limit.get().map_or(Ok(()), Err)
}
