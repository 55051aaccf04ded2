//! Learnt clauses, with two watched literals each.
//!
//! Most puzzles learn a few dozen clauses at most, so watch lists are threaded through the clauses
//! themselves, as in Biere's PicoSAT, and need no allocation of their own.

use super::{Conflict, Reason, State};
use crate::lattice::{Lattice, Lit, OPEN};

// A clause is these words of the arena, then its literals. The first two literals are watched.
const LENGTH: usize = 0;
/// The number of levels among its literals when it was learnt; 0 for a clause that must be kept.
const GLUE: usize = 1;
/// Two words: the next clause that watches the first literal, and the second.
const NEXT: usize = 2;
const LITS: usize = 4;

/// The end of a watch list. The arena's first word is unused, so that no clause has this address.
const NONE: u32 = 0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Clauses {
    arena: Vec<u32>,
    /// For each literal, the first clause that watches it. Empty until there is a clause.
    heads: Vec<u32>,
    /// The number of clauses that may be forgotten.
    pub learnt: usize,
}

impl Clauses {
    pub(crate) fn bytes(&self) -> usize {
        4 * self.arena.capacity()
    }

    pub(crate) fn lits(&self, clause: u32) -> impl Iterator<Item = Lit> {
        let words = &self.arena[clause as usize..];
        words[LITS..LITS + words[LENGTH] as usize]
            .iter()
            .map(|&word| Lit(word))
    }

    /// Adds a clause of at least two literals.
    pub(crate) fn add(&mut self, lits: &[Lit], glue: u32, places: usize) -> u32 {
        if self.heads.is_empty() {
            self.heads = vec![NONE; 2 * places];
            self.arena.reserve(256);
            self.arena.push(0);
        }
        let clause = self.arena.len() as u32;
        let [first, second] =
            [0, 1].map(|side| std::mem::replace(&mut self.heads[lits[side].0 as usize], clause));
        self.arena.extend([lits.len() as u32, glue, first, second]);
        self.arena.extend(lits.iter().map(|lit| lit.0));
        self.learnt += usize::from(glue > 0);
        clause
    }

    /// Forgets the satisfied clauses and the less useful half of the rest. Only valid at level 0,
    /// fully propagated, where the watched literals of every unsatisfied clause are open.
    pub(crate) fn reduce(&mut self, lattice: &Lattice) {
        let old = std::mem::take(self);
        let next = |&clause: &usize| Some(clause + LITS + *old.arena.get(clause)? as usize);
        let addresses =
            std::iter::successors(Some(1), next).take_while(|&clause| clause < old.arena.len());
        let mut open: Vec<usize> = addresses
            .filter(|&clause| !old.lits(clause as u32).any(|lit| lattice.holds(lit)))
            .collect();
        open.sort_by_key(|&clause| (old.arena[clause + GLUE], std::cmp::Reverse(clause)));
        for clause in open.into_iter() {
            let glue = old.arena[clause + GLUE];
            if self.learnt < old.learnt / 2 || glue == 0 {
                let lits: Vec<Lit> = old
                    .lits(clause as u32)
                    .filter(|lit| lattice.value[lit.at()] == OPEN)
                    .collect();
                self.add(&lits, glue, lattice.value.len());
            }
        }
    }
}

impl State {
    #[inline]
    pub(crate) fn follow_clauses(&mut self, lit: Lit) -> Result<(), Conflict> {
        match self.clauses.heads.get((!lit).0 as usize) {
            None | Some(&NONE) => Ok(()),
            Some(&head) => self.visit_watches(!lit, head),
        }
    }

    fn visit_watches(&mut self, falsified: Lit, mut clause: u32) -> Result<(), Conflict> {
        // The word of the arena that points at `clause`, or `None` for the head of the list.
        let mut link: Option<usize> = None;
        while clause != NONE {
            let Clauses { arena, heads, .. } = &mut self.clauses;
            let lattice = &self.lattice;
            let at = clause as usize;
            let side = usize::from(arena[at + LITS + 1] == falsified.0);
            let next = arena[at + NEXT + side];
            let other = Lit(arena[at + LITS + 1 - side]);
            if !lattice.holds(other) {
                let rest = at + LITS + 2..at + LITS + arena[at + LENGTH] as usize;
                if let Some(offset) = arena[rest.clone()]
                    .iter()
                    .position(|&word| !lattice.holds(!Lit(word)))
                {
                    arena.swap(at + LITS + side, rest.start + offset);
                    arena[at + NEXT + side] =
                        std::mem::replace(&mut heads[arena[at + LITS + side] as usize], clause);
                    *link.map_or(&mut heads[falsified.0 as usize], |link| &mut arena[link]) = next;
                    clause = next;
                    continue;
                } else if lattice.value[other.at()] == OPEN {
                    self.set(other, Reason::Clause(clause));
                } else {
                    self.conflict.clear();
                    self.conflict
                        .extend(self.clauses.lits(clause).map(|lit| !lit));
                    return Err(Conflict);
                }
            }
            link = Some(at + NEXT + side);
            clause = next;
        }
        Ok(())
    }
}
