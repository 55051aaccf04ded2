//! Learnt clauses, with two watched literals each.

use super::state::{Conflict, Lit, Reason, State};

// A clause is these words of the arena, then its literals. The first two literals are watched.
const LENGTH: usize = 0;
/// The number of levels among its literals; 0 for a clause that must be kept.
const GLUE: usize = 1;
/// 1 if it has been in a conflict since the last reduction.
const USED: usize = 2;
const LITERALS: usize = 3;

#[derive(Clone, Copy, Debug)]
struct Watch {
    clause: u32,
    /// A literal of the clause. While it holds, the clause need not be read.
    blocker: Lit,
}

pub(super) struct Clauses {
    arena: Vec<Lit>,
    watches: Vec<Vec<Watch>>,
    pub count: usize,
}

impl Clauses {
    pub fn new(literals: usize) -> Self {
        Self {
            arena: Vec::new(),
            watches: vec![Vec::new(); literals],
            count: 0,
        }
    }

    /// With room for the arena to double or be copied.
    pub fn bytes(&self) -> usize {
        12 * self.arena.len() + 64 * self.count
    }

    pub fn literals(&self, clause: u32) -> &[Lit] {
        let words = &self.arena[clause as usize..];
        &words[LITERALS..LITERALS + words[LENGTH].index()]
    }

    pub fn mark_used(&mut self, clause: u32) {
        self.arena[clause as usize + USED] = Lit(1);
    }

    /// Adds a clause of at least two literals.
    pub fn add(&mut self, literals: &[Lit], glue: u32) -> u32 {
        let clause = self.arena.len() as u32;
        self.arena.extend([literals.len() as u32, glue, 0].map(Lit));
        self.arena.extend(literals);
        self.watches[literals[0].index()].push(Watch {
            clause,
            blocker: literals[1],
        });
        self.watches[literals[1].index()].push(Watch {
            clause,
            blocker: literals[0],
        });
        self.count += 1;
        clause
    }

    /// Forgets the satisfied clauses and the less useful half of the rest. Only valid without guesses and fully
    /// propagated, where the watched literals of every unsatisfied clause are open.
    pub fn reduce(&mut self, values: &[i8]) {
        let old = std::mem::take(&mut self.arena);
        let (mut rest, mut open) = (&old[..], Vec::new());
        while let Some(length) = rest.get(LENGTH) {
            let clause;
            (clause, rest) = rest.split_at(LITERALS + length.index());
            clause[LITERALS..][..2]
                .iter()
                .for_each(|lit| self.watches[lit.index()] = Vec::new());
            open.extend(
                clause[LITERALS..]
                    .iter()
                    .all(|lit| values[lit.index()] <= 0)
                    .then_some(clause),
            );
        }
        open.reverse();
        open.sort_by_key(|clause| {
            if clause[USED].0 == 1 {
                clause[GLUE].0
            } else {
                2 * clause[GLUE].0
            }
        });
        self.count = 0;
        let mut literals = Vec::new();
        for (_, clause) in open
            .iter()
            .enumerate()
            .filter(|(rank, clause)| *rank < open.len() / 2 || clause[GLUE].0 <= 2)
        {
            literals.clear();
            literals.extend(
                clause[LITERALS..]
                    .iter()
                    .filter(|lit| values[lit.index()] == 0),
            );
            self.add(&literals, clause[GLUE].0);
        }
    }
}

impl State {
    #[inline]
    pub fn follow_learnt(&mut self, failed: Lit) -> Result<(), Conflict> {
        if self.clauses.watches[failed.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.clauses.watches[failed.index()]);
        let (mut index, mut result) = (0, Ok(()));
        while let Some(watch) = watches.get_mut(index) {
            index += 1;
            if self.value(watch.blocker) > 0 {
                continue;
            }
            self.ticks += 1;
            let (clause, words) = (
                watch.clause,
                &mut self.clauses.arena[watch.clause as usize..],
            );
            let length = words[LENGTH].index();
            let literals = &mut words[LITERALS..LITERALS + length];
            let other = Lit(literals[0].0 ^ literals[1].0 ^ failed.0);
            watch.blocker = other;
            if self.values[other.index()] > 0 {
                continue;
            }
            if let Some(offset) = literals[2..]
                .iter()
                .position(|lit| self.values[lit.index()] >= 0)
            {
                let found = std::mem::replace(&mut literals[2 + offset], failed);
                (literals[0], literals[1]) = (other, found);
                index -= 1;
                self.clauses.watches[found.index()].push(watches.swap_remove(index));
            } else if self.value(other) == 0 {
                self.set(other, Reason::Learnt(clause));
            } else {
                result = Err((failed, Reason::Learnt(clause)));
                break;
            }
        }
        self.clauses.watches[failed.index()] = watches;
        result
    }
}
