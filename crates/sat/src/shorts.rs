//! A fixed table of clauses of at most three literals, for encodings that are all of that sort.
//!
//! Each clause is listed under every one of its literals, with the other two. The table is quicker
//! to build than watches are, and propagation reads it in order and never writes to it.

use crate::lit::Lit;
use crate::trail::{Conflict, Reason, Trail};

#[derive(Default)]
pub(crate) struct Shorts {
    /// The clauses of a literal are `rests[bounds[lit]..bounds[lit + 1]]`.
    rests: Vec<[Lit; 2]>,
    bounds: Vec<u32>,
    /// The number of literals on the trail whose clauses have been read.
    pub followed: usize,
}

impl Shorts {
    pub fn new(variables: usize, clauses: &[[Lit; 3]]) -> Self {
        assert!(u32::try_from(3 * clauses.len()).is_ok());
        let mut bounds = vec![0; 2 * variables + 1];
        for &lit in clauses.as_flattened() {
            bounds[lit.index()] += u32::from(lit != Lit::FALSE);
        }
        for index in 1..bounds.len() {
            bounds[index] += bounds[index - 1];
        }
        let mut rests = vec![[Lit::FALSE; 2]; bounds[2 * variables] as usize];
        for &[a, b, c] in clauses {
            for (lit, rest) in [(a, [b, c]), (b, [a, c]), (c, [a, b])] {
                if lit != Lit::FALSE {
                    bounds[lit.index()] -= 1;
                    rests[bounds[lit.index()] as usize] = rest;
                }
            }
        }
        Self {
            rests,
            bounds,
            followed: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.rests[..]) + size_of_val(&self.bounds[..])
    }

    #[inline]
    pub fn is_behind(&self, trail: &Trail) -> bool {
        !self.rests.is_empty() && self.followed < trail.literals.len()
    }

    /// Draws all that follows by these clauses. They are cheaper than the others and give shorter
    /// reasons, so they run ahead.
    pub fn follow(&mut self, trail: &mut Trail, ticks: &mut u64) -> Result<(), Conflict> {
        while let Some(&lit) = trail.literals.get(self.followed) {
            self.followed += 1;
            *ticks += 2;
            // A variable that was made after the table has no clauses in it.
            let fallen = (!lit).index();
            let Some(&[start, end]) = self.bounds.get(fallen..fallen + 2) else {
                continue;
            };
            for &[a, b] in &self.rests[start as usize..end as usize] {
                match trail.values[a.index()] + trail.values[b.index()] {
                    0.. => {}
                    -1 => {
                        let [open, other] = if trail.is_open(a) { [a, b] } else { [b, a] };
                        trail.assign(open, Reason::Pair(lit, !other));
                    }
                    _ => return Err(trail.contradiction(&[lit, !a, !b])),
                }
            }
        }
        Ok(())
    }
}
