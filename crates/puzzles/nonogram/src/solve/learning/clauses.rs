//! Learnt clauses, with two watched literals each.

use super::literal::Lit;

// A clause is these words of the arena, then its literals. The first two literals are watched.
const LENGTH: usize = 0;
/// The number of levels among its literals; 0 for a clause that must be kept.
const GLUE: usize = 1;
/// 1 if it has been in a conflict since the last reduction.
const USED: usize = 2;
const LITERALS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Watch {
    pub clause: u32,
    /// A literal of the clause. While it holds, the clause need not be read.
    pub blocker: Lit,
}

pub(super) struct Clauses {
    arena: Vec<Lit>,
    /// For each literal, the clauses that watch it.
    pub watches: Vec<Vec<Watch>>,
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

    #[inline]
    pub fn literals_mut(&mut self, clause: u32) -> &mut [Lit] {
        let words = &mut self.arena[clause as usize..];
        let length = words[LENGTH].index();
        &mut words[LITERALS..LITERALS + length]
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

    /// Forgets the satisfied clauses and the less useful half of the rest. Only valid without
    /// guesses and fully propagated, where the watched literals of every unsatisfied clause are
    /// open.
    pub fn reduce(&mut self, values: &[i8]) {
        let old = std::mem::take(&mut self.arena);
        let mut rest = &old[..];
        let mut open = Vec::new();
        while let Some(length) = rest.get(LENGTH) {
            let clause;
            (clause, rest) = rest.split_at(LITERALS + length.index());
            let literals = &clause[LITERALS..];
            for watched in &literals[..2] {
                self.watches[watched.index()] = Vec::new();
            }
            if literals.iter().all(|lit| values[lit.index()] <= 0) {
                open.push(clause);
            }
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
        for (rank, clause) in open.iter().enumerate() {
            if rank >= open.len() / 2 && clause[GLUE].0 > 2 {
                continue;
            }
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
