//! Draws every consequence of the literals set so far.
//! Dots and clues cost one table lookup each.

use super::{Conflict, Reason, State, Strength};
use crate::lattice::{DOT, FORCED, Forced, Lit, OFF, ON, OPEN};

impl State {
    /// Sets what the clues and the border force by themselves.
    pub(crate) fn start(&mut self) -> Result<(), Conflict> {
        for cell in self.lattice.cells() {
            self.settle(cell, self.lattice.site[cell])?;
        }
        if self.windows > 0 {
            self.anchors
                .extend(self.lattice.cells().map(|cell| cell as u32));
        }
        Ok(())
    }

    /// Goes on with more deductions from a fixed point of fewer, at level 0.
    pub(crate) fn strengthen(&mut self, strength: Strength) -> Result<(), Conflict> {
        self.strength = strength;
        if strength == Strength::Full {
            for index in 0..self.propagated {
                let lit = self.trail[index];
                self.follow_sides(lit, self.lattice.steps(lit.at()).1)?;
            }
        }
        self.anchors.clear();
        self.anchors
            .extend(self.lattice.cells().map(|cell| cell as u32));
        self.matched = self.trail.len();
        self.propagate()
    }

    /// Writes a clue into an empty cell on a new level, and propagates. Erasing it is up to the
    /// caller.
    pub(crate) fn add_clue(&mut self, cell: usize, clue: u8) -> Result<(), Conflict> {
        self.open_level();
        self.lattice.site[cell] = clue;
        let row = 2 * self.lattice.stride;
        for anchor in [cell - row - 2, cell - row, cell - 2, cell] {
            self.queue_frame(anchor);
        }
        self.settle(cell, clue)?;
        self.propagate()
    }

    pub(crate) fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&lit) = self.trail.get(self.propagated) {
                self.propagated += 1;
                self.ticks += 1;
                if self.lattice.is_edge(lit.at()) {
                    self.follow_edge(lit)?
                } else if self.strength == Strength::Full {
                    self.follow_cell(lit)?
                }
                self.follow_clauses(lit)?;
            }
            if self.windows == 0 || self.strength == Strength::Basic || !self.apply_rules()? {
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
        if self.strength == Strength::Full {
            self.follow_sides(lit, across)?;
        }
        if lit.is_on() {
            self.join(edge, along)
        } else {
            Ok(())
        }
    }

    /// Carries inside and outside over an edge.
    #[inline(always)]
    pub(crate) fn follow_sides(&mut self, lit: Lit, across: usize) -> Result<(), Conflict> {
        let edge = lit.at();
        let one = self.lattice.value[edge - across];
        let other = self.lattice.value[edge + across];
        if (one == OPEN) != (other == OPEN) {
            let open = if one == OPEN {
                edge - across
            } else {
                edge + across
            };
            self.set(
                Lit::new(open, (one | other == ON) != lit.is_on()),
                Reason::Sides(edge as u32),
            );
        } else if (one != OPEN) & ((one != other) != lit.is_on()) {
            return Err(self.fail(
                Reason::Sides(edge as u32),
                [
                    lit,
                    self.lattice.lit(edge - across),
                    self.lattice.lit(edge + across),
                ],
            ));
        }
        Ok(())
    }

    #[inline]
    fn follow_cell(&mut self, lit: Lit) -> Result<(), Conflict> {
        let cell = lit.at();
        for edge in self.lattice.around(cell) {
            let beyond = 2 * edge - cell;
            let line = self.lattice.value[edge];
            let side = self.lattice.value[beyond];
            // Two of the three decide the third, by parity.
            if (line == OPEN) != (side == OPEN) {
                let open = if line == OPEN { edge } else { beyond };
                self.set(
                    Lit::new(open, (line | side == ON) != lit.is_on()),
                    Reason::Sides(edge as u32),
                );
            } else if (line != OPEN) & ((line != side) != lit.is_on()) {
                return Err(self.fail(
                    Reason::Sides(edge as u32),
                    [lit, self.lattice.lit(edge), self.lattice.lit(beyond)],
                ));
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
                let reason = if site == DOT {
                    Reason::Dot(at as u32)
                } else {
                    Reason::Clue(at as u32)
                };
                let around = self.lattice.around(at);
                let mut open = !(edges | edges >> 1) & 0x55;
                while open != 0 {
                    self.set(
                        Lit::new(
                            around[open.trailing_zeros() as usize / 2],
                            forced == Forced::Lines,
                        ),
                        reason,
                    );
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
        let edges = self.lattice.around(at).map(|edge| {
            (
                self.lattice.value[edge] & blamed != 0,
                self.lattice.lit(edge),
            )
        });
        let broken = if site == DOT {
            Reason::Dot(at as u32)
        } else {
            Reason::Clue(at as u32)
        };
        self.fail(
            broken,
            edges
                .into_iter()
                .filter(|&(blamed, _)| blamed)
                .map(|(_, lit)| lit),
        )
    }
}
