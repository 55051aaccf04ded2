//! Search that learns a clause from each conflict.

mod belief;
mod encoding;
mod guide;
mod sums;

use super::board::Board;
use super::{Progress, picture};
use belief::Beliefs;
use encoding::Encoding;
use guide::Guide;
use tokeru_core::{Limit, Meter};
use tokeru_sat::{Lit, Restarts, Solver};

/// The largest encoding, whatever the budget allows. It keeps addresses within 32 bits.
const MOST_BYTES: usize = 1 << 30;

pub(super) struct Learning<'a> {
    encoding: Encoding<'a>,
    solver: Solver,
    guide: Guide<'a>,
    has_begun: bool,
    /// The bytes held beside the solver's.
    held: usize,
}

impl<'a> Learning<'a> {
    /// A search of a board that is at a fixed point of line solving, beside `held` bytes.
    pub fn new<const N: usize>(
        board: &mut Board<'a, N>,
        held: usize,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let encoding = Encoding::new(board);
        let bytes = encoding
            .variables
            .saturating_mul(120)
            .saturating_add(encoding.most_clauses.saturating_mul(20));
        if bytes > MOST_BYTES {
            return Err(Limit::Memory);
        }
        let held = held + Beliefs::bytes(board.puzzle);
        let listed = encoding.most_clauses * size_of::<[Lit; 3]>();
        meter.hold(held + bytes + listed)?;
        let mut solver = Solver::with_short_clauses(encoding.variables, &encoding.clauses(meter)?);
        solver.tuning.restarts = Restarts::Luby(100);
        // The bounds of a run imply each other in long chains.
        solver.tuning.shortening_depth = 200;
        Ok(Self {
            encoding,
            solver,
            guide: Guide::new(board.puzzle),
            has_begun: false,
            held,
        })
    }

    /// The work done so far, in about the time of a solved line.
    pub fn ticks(&self) -> u64 {
        self.solver.ticks() + self.guide.beliefs.ticks
    }

    /// Searches on until the ticks reach `until`.
    pub fn advance(&mut self, until: u64, meter: &mut Meter) -> Result<Progress, Limit> {
        while self.solver.deduce(meter)? {
            let trail = self.solver.trail();
            self.guide.backtrack(trail.level());
            if trail.is_complete() {
                let cells = picture(self.encoding.grid(|lit| trail.is_true(lit)));
                meter.hold(self.bytes())?;
                self.guide.note_solution(&self.solver);
                self.solver.reject();
                return Ok(Progress::Found(cells));
            } else if self.ticks() >= until {
                return Ok(Progress::Paused);
            } else if !self.has_begun || self.solver.take_restart() {
                self.has_begun = true;
                self.restart(meter)?;
            } else {
                meter.node()?;
                self.guess();
            }
        }
        Ok(Progress::Exhausted)
    }

    fn bytes(&self) -> usize {
        self.held + self.solver.bytes()
    }

    fn guess(&mut self) {
        let trusted = self.guide.take(self.solver.trail());
        let lit = trusted.or_else(|| self.solver.choice());
        self.solver.decide(lit.expect("a variable is open"));
    }

    fn restart(&mut self, meter: &Meter) -> Result<(), Limit> {
        let lasting = self.guide.lasting_guesses(&self.solver);
        self.solver.back_to(lasting);
        if self.solver.is_reduction_due() || meter.hold(self.bytes()).is_err() {
            self.solver.reduce();
        }
        self.guide.backtrack(self.solver.trail().level());
        self.guide
            .restart(&self.encoding, &mut self.solver, meter)?;
        meter.hold(self.bytes())
    }
}
