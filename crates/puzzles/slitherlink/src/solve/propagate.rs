//! Draws every consequence of the literals set so far.
//!
//! The cheap constraints run first, one table lookup a site. The discovered rules run only when those are exhausted,
//! by which time most frames near a change are complete and need no matching.

use super::state::{Conflict, Reason, State};
use crate::lattice::{DOT, FORCED, Forced, Lit, OFF, ON, OPEN};
use crate::local::Frame;

impl State {
    /// Sets what the clues and the border force by themselves.
    pub(super) fn start(&mut self) -> Result<(), Conflict> {
        for cell in self.lattice.cells() {
            self.settle(cell, self.lattice.site[cell])?;
        }
        if self.windows > 0 {
            self.anchors.extend(self.lattice.cells().map(|cell| cell as u32));
        }
        Ok(())
    }

    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&lit) = self.trail.get(self.propagated) {
                self.propagated += 1;
                self.ticks += 1;
                if self.lattice.is_edge(lit.at()) {
                    self.follow_edge(lit)?
                } else {
                    self.follow_cell(lit)?
                }
                self.follow_clauses(lit)?;
            }
            if self.windows == 0 || !self.apply_rules()? {
                return Ok(());
            }
        }
    }

    #[inline]
    fn follow_edge(&mut self, lit: Lit) -> Result<(), Conflict> {
        let edge = lit.at();
        let (along, across) = self.lattice.steps(edge);
        self.settle(edge - along, DOT)?;
        self.settle(edge + along, DOT)?;
        self.settle(edge - across, self.lattice.site[edge - across])?;
        self.settle(edge + across, self.lattice.site[edge + across])?;
        let (one, other) = (self.lattice.value[edge - across], self.lattice.value[edge + across]);
        if (one == OPEN) != (other == OPEN) {
            let open = if one == OPEN { edge - across } else { edge + across };
            self.set(Lit::new(open, (one | other == ON) != lit.is_on()), Reason::Sides(edge as u32));
        } else if (one != OPEN) & ((one != other) != lit.is_on()) {
            return Err(self.fail([lit, self.lattice.lit(edge - across), self.lattice.lit(edge + across)]));
        }
        if lit.is_on() { self.join(edge, along) } else { Ok(()) }
    }

    #[inline]
    fn follow_cell(&mut self, lit: Lit) -> Result<(), Conflict> {
        let cell = lit.at();
        for edge in self.lattice.around(cell) {
            let beyond = 2 * edge - cell;
            let (line, side) = (self.lattice.value[edge], self.lattice.value[beyond]);
            // Two of the three decide the third, by parity.
            if (line == OPEN) != (side == OPEN) {
                let open = if line == OPEN { edge } else { beyond };
                self.set(Lit::new(open, (line | side == ON) != lit.is_on()), Reason::Sides(edge as u32));
            } else if (line != OPEN) & ((line != side) != lit.is_on()) {
                return Err(self.fail([lit, self.lattice.lit(edge), self.lattice.lit(beyond)]));
            }
        }
        Ok(())
    }

    /// Applies the constraint of a dot or a clue.
    #[inline(always)]
    fn settle(&mut self, at: usize, site: u8) -> Result<(), Conflict> {
        let edges = self.lattice.surround(at);
        match FORCED[usize::from(site & 7)][usize::from(edges)] {
            Forced::Nothing => Ok(()),
            Forced::Conflict => Err(self.overfull(at, site)),
            forced => {
                let reason = if site == DOT { Reason::Dot(at as u32) } else { Reason::Clue(at as u32) };
                let around = self.lattice.around(at);
                let mut open = !(edges | edges >> 1) & 0x55;
                while open != 0 {
                    self.set(Lit::new(around[open.trailing_zeros() as usize / 2], forced == Forced::Lines), reason);
                    open &= open - 1;
                }
                Ok(())
            }
        }
    }

    /// The conflict at a site with too many lines, too many crosses, or a dead end.
    #[cold]
    fn overfull(&mut self, at: usize, site: u8) -> Conflict {
        let lines = (self.lattice.surround(at) & 0xaa).count_ones();
        let blamed = match site {
            DOT if lines == 1 => ON | OFF,
            DOT => ON,
            clue if lines > u32::from(clue) => ON,
            _ => OFF,
        };
        let edges =
            self.lattice.around(at).map(|edge| (self.lattice.value[edge] & blamed != 0, self.lattice.lit(edge)));
        self.fail(edges.into_iter().filter(|&(blamed, _)| blamed).map(|(_, lit)| lit))
    }

    /// Matches the discovered rules near what changed, until one applies. Returns whether one did.
    fn apply_rules(&mut self) -> Result<bool, Conflict> {
        let stride = self.lattice.stride;
        loop {
            while let Some(anchor) = self.anchors.pop() {
                let anchor = anchor as usize;
                let Some(frame) = Frame::open(&self.lattice, anchor) else {
                    // At level 0 a complete frame stays so, and is never queued again.
                    self.queued[anchor] = self.levels.is_empty();
                    continue;
                };
                self.queued[anchor] = false;
                for window in 0..self.windows {
                    for found in frame.matches(window) {
                        for lit in found.conclusions(anchor, stride) {
                            if self.lattice.value[lit.at()] == OPEN {
                                self.set(lit, Reason::Rule(anchor as u32, found));
                            } else if !self.lattice.holds(lit) {
                                return Err(self.fail(found.premises(anchor, stride).chain([!lit])));
                            }
                        }
                    }
                }
                if self.propagated < self.trail.len() {
                    return Ok(true);
                }
            }
            if self.matched == self.trail.len() {
                return Ok(false);
            }
            for index in std::mem::replace(&mut self.matched, self.trail.len())..self.trail.len() {
                self.queue_frames(self.trail[index].at());
            }
        }
    }

    /// Queues the twelve frames that hold an edge.
    #[inline]
    fn queue_frames(&mut self, edge: usize) {
        if !self.lattice.is_edge(edge) {
            return;
        }
        let (along, across) = self.lattice.steps(edge);
        for middle in [edge - 3 * across, edge - across, edge + across] {
            for anchor in [middle - 4 * along, middle - 2 * along, middle, middle + 2 * along] {
                if !self.queued[anchor] {
                    self.queued[anchor] = true;
                    self.anchors.push(anchor as u32);
                }
            }
        }
    }
}
