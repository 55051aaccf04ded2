//! Learning a clause from a conflict: the cut at the first unique implication point, less the
//! literals that the others imply.

use crate::lit::Lit;
use crate::propagator::Cost;
use crate::solver::Solver;
use crate::trail::Reason;
use std::mem;

const UNMARKED: u8 = 0;
/// In the clause, or implied by literals that are.
const COVERED: u8 = 1;
/// Known not to be implied by the clause's literals.
const UNCOVERED: u8 = 2;

impl Solver {
    /// Learns from the trail's conflict, and goes back to where the new clause implies a literal.
    pub(crate) fn learn(&mut self) {
        self.conflicts += 1;
        // A propagator may notice a conflict later than it arose.
        let levels = self.trail.conflict.iter();
        let level = levels.map(|&lit| self.trail.level_of(lit)).max();
        let Some(level) = level.filter(|&level| level > 0) else {
            self.refute();
            return;
        };
        self.back_to(level);
        self.order.grow(self.variables());
        self.scratch.marks.resize(self.variables(), UNMARKED);

        let mut clause = mem::take(&mut self.scratch.clause);
        let mut reasons = mem::take(&mut self.scratch.reasons);
        self.cut(&mut clause, &mut reasons);
        let glue = self.shorten(&mut clause, &mut reasons);
        self.clear_marks();
        self.schedule.record(glue);
        self.order.decay(self.tuning.decay);
        if let Some(tracer) = &mut self.hooks.tracer {
            tracer.learned(&clause);
        }
        self.assert(&mut clause, glue);
        self.scratch.clause = clause;
        self.scratch.reasons = reasons;
    }

    #[inline(always)]
    fn mark(&mut self, lit: Lit, mark: u8) {
        self.scratch.marks[lit.variable()] = mark;
        self.scratch.marked.push(lit.variable());
    }

    fn is_marked(&self, lit: Lit) -> bool {
        self.scratch.marks[lit.variable()] != UNMARKED
    }

    fn clear_marks(&mut self) {
        for variable in self.scratch.marked.drain(..) {
            self.scratch.marks[variable] = UNMARKED;
        }
    }

    /// Replaces the conflict's literals of this level by their reasons until one is left, which
    /// then stands first in the clause.
    fn cut(&mut self, clause: &mut Vec<Lit>, reasons: &mut Vec<Lit>) {
        clause.clear();
        clause.push(Lit::FALSE);
        reasons.clone_from(&self.trail.conflict);
        let mut on_this_level = 0;
        let mut position = self.trail.literals.len();
        loop {
            for lit in reasons.drain(..) {
                let level = self.trail.level_of(lit);
                if level == 0 || self.is_marked(lit) {
                    continue;
                }
                self.mark(lit, COVERED);
                self.order.bump(lit.variable(), 1.0);
                if level == self.trail.level() {
                    on_this_level += 1;
                } else {
                    clause.push(!lit);
                }
            }
            position -= 1;
            while !self.is_marked(self.trail.literals[position]) {
                position -= 1;
            }
            let latest = self.trail.literals[position];
            on_this_level -= 1;
            if on_this_level == 0 {
                clause[0] = !latest;
                return;
            }
            if let Reason::Clause(offset) = self.trail.reason(latest) {
                self.clauses.touch(offset, self.conflicts as u32);
            }
            self.reason(latest, reasons);
        }
    }

    /// Drops the literals that the others imply. Returns the number of levels in the clause.
    fn shorten(&mut self, clause: &mut Vec<Lit>, stack: &mut Vec<Lit>) -> u32 {
        let stamps = &mut self.scratch.level_stamps;
        stamps.resize(stamps.len().max(self.trail.level() + 1), 0);
        let mut glue = 0;
        for &lit in clause.iter() {
            let stamp = &mut stamps[self.trail.level_of(lit)];
            glue += u32::from(*stamp != self.conflicts);
            *stamp = self.conflicts;
        }
        let asserted = clause[0];
        clause.retain(|&lit| lit == asserted || !self.has_covered_reason(!lit, 0, stack));
        glue
    }

    fn has_covered_reason(&mut self, lit: Lit, depth: usize, stack: &mut Vec<Lit>) -> bool {
        match self.trail.reason(lit) {
            Reason::Decision => return false,
            Reason::Literal(cause) => return self.is_covered(cause, depth, stack),
            Reason::Pair(one, other) => {
                return self.is_covered(one, depth, stack) && self.is_covered(other, depth, stack);
            }
            Reason::Clause(offset) => {
                return (1..self.clauses.literals(offset).len())
                    .all(|at| self.is_covered(!self.clauses.literals(offset)[at], depth, stack));
            }
            // A shorter clause is seldom worth a walk over the whole puzzle.
            Reason::Lazy { propagator, .. }
                if self.propagators.costs[propagator as usize] == Cost::High =>
            {
                return false;
            }
            _ => {}
        }
        let start = stack.len();
        self.reason(lit, stack);
        let is_covered = (start..stack.len()).all(|at| self.is_covered(stack[at], depth, stack));
        stack.truncate(start);
        is_covered
    }

    #[inline(always)]
    fn is_covered(&mut self, lit: Lit, depth: usize, stack: &mut Vec<Lit>) -> bool {
        let level = self.trail.level_of(lit);
        if level == 0 || self.is_marked(lit) {
            return self.scratch.marks[lit.variable()] != UNCOVERED;
        }
        // A literal rests on the decision of its level, which a clause without that level lacks.
        if depth == self.tuning.shortening_depth
            || self.scratch.level_stamps[level] != self.conflicts
        {
            return false;
        }
        let is_covered = self.has_covered_reason(lit, depth + 1, stack);
        self.mark(lit, if is_covered { COVERED } else { UNCOVERED });
        is_covered
    }

    /// Adds a false clause whose first literal is alone on the last level, and makes that true.
    pub(crate) fn assert(&mut self, clause: &mut [Lit], glue: u32) {
        let latest = (1..clause.len()).max_by_key(|&at| self.trail.level_of(clause[at]));
        let Some(latest) = latest else {
            self.back_to(0);
            self.trail.assign(clause[0], Reason::Unit);
            return;
        };
        clause.swap(1, latest);
        self.back_to(self.trail.level_of(clause[1]));
        let reason = self.attach(clause, glue);
        self.trail.assign(clause[0], reason);
    }

    /// Finds the assumptions that make another one false.
    pub(crate) fn find_core(&mut self, failed: Lit) {
        self.scratch.marks.resize(self.variables(), UNMARKED);
        self.core.push(failed);
        let mut pending = vec![!failed];
        while let Some(lit) = pending.pop() {
            if self.trail.level_of(lit) == 0 || self.is_marked(lit) {
                continue;
            }
            self.mark(lit, COVERED);
            if self.trail.reason(lit) == Reason::Decision {
                self.core.push(lit);
            }
            self.reason(lit, &mut pending);
        }
        self.clear_marks();
    }
}
