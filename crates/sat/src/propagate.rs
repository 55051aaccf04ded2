//! Drawing every consequence of the trail, and saying why a literal is on it.

use crate::lit::Lit;
use crate::solver::{Solver, Source};
use crate::trail::{Conflict, Reason, Trail};
use crate::watches::{Watch, Watcher};

impl Solver {
    /// Draws what follows without a decision. Returns false if that proves that there is no
    /// solution.
    pub fn settle(&mut self) -> bool {
        self.back_to(0);
        if !self.is_refuted && self.propagate().is_err() {
            self.refute();
        }
        !self.is_refuted
    }

    /// Supposes an open literal on a new level, and draws what follows. Returns false if that is a
    /// conflict. Nothing is learned, and [`Self::take_back`] ends the supposition either way.
    ///
    /// All before it must have been propagated, starting with [`Self::settle`].
    pub fn suppose(&mut self, lit: Lit) -> bool {
        self.decide(lit);
        self.propagate().is_ok()
    }

    /// Ends the last supposition, which leaves no trace in later decisions.
    pub fn take_back(&mut self) {
        self.undo(self.trail.level() - 1, false);
    }

    /// The true literals that could not hold together in the last conflict, and what found that.
    pub fn conflict(&self) -> (&[Lit], Source) {
        (&self.trail.conflict, self.conflict_source)
    }

    /// Makes an open literal true on a new level. All before it must have been propagated.
    pub fn decide(&mut self, lit: Lit) {
        self.trail.starts.push(self.trail.literals.len());
        self.trail.assign(lit, Reason::Decision);
    }

    pub(crate) fn propagate(&mut self) -> Result<(), Conflict> {
        let propagated = self.reach_fixed_point();
        if self.hooks.tracer.is_some() && self.trail.level() == 0 {
            self.trace_root();
        }
        propagated
    }

    fn reach_fixed_point(&mut self) -> Result<(), Conflict> {
        loop {
            self.conflict_source = Source::Clause;
            while let Some(&lit) = self.trail.literals.get(self.visited) {
                if self.shorts.is_behind(&self.trail) {
                    self.shorts.follow(&mut self.trail, &mut self.ticks)?;
                }
                self.visited += 1;
                self.visit_watches(lit)?;
            }
            match self.propagators.next() {
                Some(index) => self.run(index)?,
                None => return Ok(()),
            }
        }
    }

    #[inline]
    fn visit_watches(&mut self, lit: Lit) -> Result<(), Conflict> {
        let list = self.watches.lists[lit.index()];
        let start = list.start as usize;
        let mut end = start + list.length as usize;
        let mut index = start;
        let mut result = Ok(());
        while index < end && result.is_ok() {
            let watch = self.watches.all[index];
            index += 1;
            if self.trail.is_true(watch.blocker) {
                continue;
            }
            match watch.watcher() {
                Watcher::Binary => result = force(&mut self.trail, watch.blocker, lit),
                Watcher::Clause(offset) => match self.visit_clause(offset, !lit) {
                    Ok(Some(blocker)) => self.watches.all[index - 1].blocker = blocker,
                    Ok(None) => {
                        // The clause has gone to another list, and the last watch fills its place.
                        index -= 1;
                        end -= 1;
                        self.watches.all[index] = self.watches.all[end];
                    }
                    Err(conflict) => result = Err(conflict),
                },
                Watcher::Group(offset) => result = self.visit_group(offset as usize, lit),
                Watcher::Propagator(propagator) => self.propagators.wake(propagator),
            }
        }
        self.watches.lists[lit.index()].length = (end - start) as u32;
        result
    }

    /// Looks at a clause whose watched literal has `fallen`. Returns a new blocker if the watch
    /// stays.
    #[inline]
    fn visit_clause(&mut self, offset: u32, fallen: Lit) -> Result<Option<Lit>, Conflict> {
        self.ticks += 1;
        let trail = &mut self.trail;
        let (clause, cursor) = self.clauses.open(offset);
        let other = Lit(clause[0].0 ^ clause[1].0 ^ fallen.0);
        if trail.is_true(other) {
            return Ok(Some(other));
        }
        clause[0] = other;
        clause[1] = fallen;
        // Going on from the last find keeps a long clause from being read again and again.
        let from = *cursor as usize;
        let may_hold = |&lit: &Lit| !trail.is_false(lit);
        let found = match clause[from..].iter().position(may_hold) {
            Some(further) => Some(from + further),
            None => clause[2..from].iter().position(may_hold).map(|at| at + 2),
        };
        if let Some(found) = found {
            *cursor = found as u32;
            if trail.is_true(clause[found]) {
                return Ok(Some(clause[found]));
            }
            clause.swap(1, found);
            let watch = Watch::new(Watcher::Clause(offset), other);
            self.watches.add(!clause[1], watch);
            return Ok(None);
        }
        if trail.is_false(other) {
            trail.conflict.clear();
            trail.conflict.extend(clause.iter().map(|&lit| !lit));
            self.clauses.touch(offset, self.conflicts as u32);
            return Err(Conflict(()));
        }
        trail.assign(other, Reason::Clause(offset));
        Ok(Some(other))
    }

    #[inline]
    fn visit_group(&mut self, offset: usize, chosen: Lit) -> Result<(), Conflict> {
        let length = self.groups[offset].index();
        for &member in &self.groups[offset + 1..][..length] {
            if !self.trail.is_false(member) && member != chosen {
                force(&mut self.trail, !member, chosen)?;
            }
        }
        Ok(())
    }

    fn run(&mut self, index: u32) -> Result<(), Conflict> {
        self.trail.running = index;
        let propagator = &mut self.hooks.propagators[index as usize];
        let Err(conflict) = propagator.propagate(&mut self.trail) else {
            return Ok(());
        };
        if let Some((lit, tag)) = self.trail.refused.take() {
            let reason = &mut self.scratch.explanation;
            reason.clear();
            propagator.explain(lit, tag, self.trail.before(usize::MAX), reason);
            reason.push(!lit);
            self.trail.contradiction(reason);
        }
        self.conflict_source = Source::Propagator(index as usize);
        if let Some(tracer) = &mut self.hooks.tracer {
            let lemma = Vec::from_iter(self.trail.conflict.iter().map(|&lit| !lit));
            tracer.lemma(index as usize, &lemma);
        }
        Err(conflict)
    }

    /// Adds to `reason` the earlier literals that made a true literal so.
    #[inline]
    pub fn reason(&mut self, lit: Lit, reason: &mut Vec<Lit>) -> Source {
        match self.trail.reason(lit) {
            Reason::Decision => return Source::Supposed,
            Reason::Unit => {}
            Reason::Literal(cause) => reason.push(cause),
            Reason::Pair(one, other) => reason.extend([one, other]),
            Reason::Clause(offset) => {
                let others = &self.clauses.literals(offset)[1..];
                reason.extend(others.iter().map(|&other| !other));
            }
            Reason::Lazy { propagator, tag } => {
                self.ask(lit, propagator, tag);
                return self.stored_reason(lit, propagator as usize, reason);
            }
            Reason::Stored { propagator } => {
                return self.stored_reason(lit, propagator as usize, reason);
            }
        }
        Source::Clause
    }

    /// Has a propagator explain a literal, and keeps the explanation while the literal stands.
    fn ask(&mut self, lit: Lit, propagator: u32, tag: u32) {
        let position = self.trail.position(lit);
        let explanation = &mut self.scratch.explanation;
        explanation.clear();
        let past = self.trail.before(position);
        self.hooks.propagators[propagator as usize].explain(lit, tag, past, explanation);
        self.trail.store(position, explanation);
        self.trail.assignments[lit.variable()].reason = Reason::Stored { propagator };
    }

    fn stored_reason(&mut self, lit: Lit, propagator: usize, reason: &mut Vec<Lit>) -> Source {
        let stored = &self.trail.stored[self.trail.position(lit)];
        reason.extend_from_slice(stored);
        if let Some(tracer) = &mut self.hooks.tracer {
            let lemma = Vec::from_iter(stored.iter().map(|&cause| !cause).chain([lit]));
            tracer.lemma(propagator, &lemma);
        }
        Source::Propagator(propagator)
    }

    /// Analysis never asks why a literal of the root holds, but a proof must say.
    fn trace_root(&mut self) {
        let mut reason = Vec::new();
        while let Some(&lit) = self.trail.literals.get(self.traced) {
            self.traced += 1;
            reason.clear();
            self.reason(lit, &mut reason);
            if let Some(tracer) = &mut self.hooks.tracer {
                tracer.learned(&[lit]);
            }
        }
    }
}

/// Makes a literal that is not yet true so, because of one other.
#[inline]
fn force(trail: &mut Trail, lit: Lit, cause: Lit) -> Result<(), Conflict> {
    if trail.is_false(lit) {
        return Err(trail.contradiction(&[!lit, cause]));
    }
    trail.assign(lit, Reason::Literal(cause));
    Ok(())
}
