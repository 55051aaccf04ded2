//! Retrograde analysis: the distance of every state, found backwards from the goals.

use crate::run::cost_of;
use crate::{Ranked, Reversible};
use tokeru_core::{Budget, Limit, Meter, Outcome, Verdict};

/// The fewest moves from every state of a puzzle.
///
/// If moves can be taken back, neighbours differ by at most 1, so the distance modulo 3 is enough
/// to find the way: two bits a state. Otherwise a state has sixteen.
#[derive(Clone, Debug)]
pub struct Retrograde {
    bits: u64,
    /// For each rank, 0 if it cannot be solved, or else 1 more than its distance modulo `2^bits -
    /// 1`.
    words: Vec<u64>,
    by_depth: Vec<u64>,
    nodes: u64,
}

impl Retrograde {
    /// Builds the table. A node is a state that can be solved.
    pub fn build<S: Reversible + Ranked>(space: &S, budget: &Budget) -> Result<Self, Limit> {
        Self::within(space, &mut Meter::start(budget))
    }

    fn within<S: Reversible + Ranked>(space: &S, meter: &mut Meter) -> Result<Self, Limit> {
        meter.poll()?;
        let bits = if S::IS_SYMMETRIC { 2 } else { 16 };
        let words = space
            .states()
            .filter(|&states| states < 1 << 36)
            .ok_or(Limit::Memory)?
            .div_ceil(64) as usize;
        meter.hold(8 * words * (bits + 2))?;
        let mut table = Self {
            bits: bits as u64,
            words: vec![0; words * bits],
            by_depth: Vec::new(),
            nodes: 0,
        };
        let mut layer = vec![0u64; words];
        let mut next = vec![0u64; words];
        let mut count = space
            .goals()
            .iter()
            .map(|goal| table.mark(space.rank(goal), &mut next))
            .sum();
        while count > 0 {
            table.by_depth.push(std::mem::take(&mut count));
            if !S::IS_SYMMETRIC && table.by_depth.len() as u64 == table.modulus() {
                return Err(Limit::Memory);
            }
            std::mem::swap(&mut layer, &mut next);
            for (word, first) in layer.iter_mut().zip((0..).step_by(64)) {
                while *word != 0 {
                    meter.node()?;
                    let state = space.unrank(first + u64::from(word.trailing_zeros()));
                    space.predecessors(&state, |before| {
                        count += table.mark(space.rank(before), &mut next)
                    });
                    *word &= *word - 1;
                }
            }
        }
        Ok(Self {
            nodes: meter.nodes(),
            ..table
        })
    }

    fn modulus(&self) -> u64 {
        (1 << self.bits) - 1
    }

    fn get(&self, rank: u64) -> u64 {
        let bit = rank * self.bits;
        (self.words[(bit / 64) as usize] >> (bit % 64)) & self.modulus()
    }

    /// Puts a rank into the layer being made. Returns 1 if it is new.
    fn mark(&mut self, rank: u64, layer: &mut [u64]) -> u64 {
        if self.get(rank) != 0 {
            return 0;
        }
        let entry = 1 + self.by_depth.len() as u64 % self.modulus();
        let bit = rank * self.bits;
        self.words[(bit / 64) as usize] |= entry << (bit % 64);
        layer[(rank / 64) as usize] |= 1 << (rank % 64);
        1
    }

    /// How many states need 0, 1, 2 … moves.
    pub fn states_by_depth(&self) -> &[u64] {
        &self.by_depth
    }

    /// A solution of the fewest moves, in the space that the table was built for; `None` if there
    /// is none.
    pub fn path<S: Ranked>(&self, space: &S, start: &S::State) -> Option<Vec<S::Move>> {
        let rank = space.rank(start);
        let mut here = self.get(rank).checked_sub(1)?;
        // A state that cannot be solved may share its rank with one that can.
        if space.unrank(rank) != *start {
            return None;
        }
        let mut state = start.clone();
        let mut path = Vec::new();
        while !space.is_goal(&state) {
            here = (here + self.modulus() - 1) % self.modulus();
            let step = space.moves(&state).into_iter().find(|&step| {
                space.apply(&mut state, step);
                let rank = space.rank(&state);
                let is_nearer =
                    self.get(rank) == here + 1 && (self.bits == 2 || space.unrank(rank) == state);
                if !is_nearer {
                    space.undo(&mut state, step);
                }
                is_nearer
            })?;
            path.push(step);
        }
        Some(path)
    }

    /// Builds the table and solves one state with it.
    pub fn solve<S: Reversible + Ranked>(
        space: &S,
        start: &S::State,
        budget: &Budget,
    ) -> Outcome<Vec<S::Move>> {
        let meter = &mut Meter::start(budget);
        let table = match Self::within(space, meter) {
            Ok(table) => table,
            Err(limit) => return Outcome::new(Verdict::Unknown, meter.nodes(), Some(limit)),
        };
        let path = table.path(space, start);
        let moves = path.as_ref().map_or(0, Vec::len);
        let cost = path.as_ref().map(|path| cost_of(space, path));
        let verdict = path.map_or(Verdict::Unsolvable, Verdict::Solved);
        let outcome = Outcome::new(verdict, table.nodes, None);
        outcome.bounded(moves as u64, cost).holding(meter.peak())
    }
}
