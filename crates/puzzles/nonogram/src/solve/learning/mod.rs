//! Search that learns a clause from each conflict.

mod analyse;
mod belief;
mod clauses;
mod encoding;
mod guide;
mod literal;
mod state;
mod sums;
mod vsids;

use super::board::Board;
use super::{Progress, picture};
use analyse::Analysis;
use belief::Beliefs;
use encoding::Encoding;
use guide::Guide;
use literal::Lit;
use state::{Reason, State};
use tokeru_core::{Limit, Meter};
use vsids::Vsids;

/// The conflicts between restarts are this number times a term of Luby's sequence.
const RESTART_UNIT: u64 = 100;

/// The largest encoding, whatever the budget allows. It keeps addresses within 32 bits.
const MOST_BYTES: usize = 1 << 30;

pub(super) struct Learning<'a> {
    encoding: Encoding<'a>,
    state: State,
    analysis: Analysis,
    vsids: Vsids,
    guide: Guide<'a>,
    is_exhausted: bool,
    conflicts_to_restart: u64,
    /// Knuth's pair for Luby's sequence; the second is the current term.
    luby: (u64, u64),
    most_clauses: usize,
    /// The bytes held, without the learnt clauses.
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
        let variables = encoding.variables;
        let bytes = variables
            .saturating_mul(120)
            .saturating_add(encoding.most_clauses.saturating_mul(20));
        if bytes > MOST_BYTES {
            return Err(Limit::Memory);
        }
        let held = held + bytes + Beliefs::bytes(board.puzzle);
        meter.hold(held)?;
        Ok(Self {
            state: State::new(&encoding, meter)?,
            encoding,
            analysis: Analysis::new(variables),
            vsids: Vsids::new(variables),
            guide: Guide::new(board.puzzle, variables),
            is_exhausted: false,
            conflicts_to_restart: 0,
            luby: (1, 1),
            most_clauses: 2000,
            held,
        })
    }

    /// The work done so far, in about the time of a solved line.
    pub fn ticks(&self) -> u64 {
        self.state.ticks + self.guide.beliefs.ticks
    }

    /// Searches on until the ticks reach `until`.
    pub fn advance(&mut self, until: u64, meter: &mut Meter) -> Result<Progress, Limit> {
        while !self.is_exhausted {
            if let Err(conflict) = self.state.propagate() {
                self.is_exhausted = self.state.guesses.is_empty();
                if !self.is_exhausted {
                    meter.poll()?;
                    let glue = self.analysis.run(&mut self.state, conflict);
                    self.vsids.bump(&self.analysis.involved);
                    self.conflicts_to_restart = self.conflicts_to_restart.saturating_sub(1);
                    self.assert(glue);
                }
            } else if self.state.trail.len() == self.encoding.variables {
                let cells = picture(self.encoding.grid(|lit| self.state.value(lit) > 0));
                meter.hold(self.bytes())?;
                self.guide.note_solution(&self.state);
                self.exclude();
                return Ok(Progress::Found(cells));
            } else if self.ticks() >= until {
                return Ok(Progress::Paused);
            } else if self.conflicts_to_restart == 0 {
                self.restart(meter)?;
            } else {
                meter.node()?;
                self.guess();
            }
        }
        Ok(Progress::Exhausted)
    }

    fn bytes(&self) -> usize {
        self.held + self.state.clauses.bytes()
    }

    fn guess(&mut self) {
        let Self {
            guide,
            vsids,
            state,
            ..
        } = self;
        let lit = guide.take(state).or_else(|| {
            std::iter::from_fn(|| vsids.pop())
                .map(|variable| guide.phases[variable])
                .find(|&lit| state.value(lit) == 0)
        });
        state.guess(lit.expect("a variable is open"));
    }

    fn backtrack(&mut self, level: usize) {
        self.guide.backtrack(level);
        self.state.backtrack(level, |lit: Lit| {
            self.guide.phases[lit.variable()] = lit;
            self.vsids.insert(lit.variable());
        });
    }

    /// Goes back to where the analysis's clause forces its first literal, and sets it.
    fn assert(&mut self, glue: u32) {
        self.backtrack(
            self.analysis
                .clause
                .get(1)
                .map_or(0, |&lit| self.state.level(lit) as usize),
        );
        let clause = &self.analysis.clause;
        let reason = if clause.len() > 1 {
            Reason::Learnt(self.state.clauses.add(clause, glue))
        } else {
            Reason::None
        };
        self.state.set(clause[0], reason);
    }

    /// Rules out the solution on the trail. The guesses imply all of it, so they alone are
    /// forbidden.
    fn exclude(&mut self) {
        self.analysis.clause.clear();
        self.analysis.clause.extend(
            self.state
                .guesses
                .iter()
                .rev()
                .map(|&at| !self.state.trail[at]),
        );
        if self.analysis.clause.is_empty() {
            self.is_exhausted = true
        } else {
            self.assert(0)
        }
    }

    fn restart(&mut self, meter: &Meter) -> Result<(), Limit> {
        let (u, v) = self.luby;
        self.luby = if u & u.wrapping_neg() == v {
            (u + 1, 1)
        } else {
            (u, 2 * v)
        };
        self.conflicts_to_restart = RESTART_UNIT * v;
        self.backtrack(self.guide.lasting_guesses(&self.state));
        if self.state.clauses.count > self.most_clauses || meter.hold(self.bytes()).is_err() {
            self.backtrack(0);
            self.state.clauses.reduce(&self.state.values);
            self.most_clauses += 100;
        }
        self.guide.restart(&self.encoding, &self.state, meter)?;
        meter.hold(self.bytes())
    }
}
