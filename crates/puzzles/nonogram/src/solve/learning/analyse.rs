//! Learns a clause from a conflict: the first unique implication point, as in Marques-Silva and
//! Sakallah's GRASP, shortened as in Sörensson and Biere's "Minimizing learned clauses".

use super::literal::Lit;
use super::state::{Conflict, Reason, State};

/// How far back shortening follows reasons.
const MOST_DEPTH: u32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the conflict, or implied by the clause's literals.
    Implied,
    NotImplied,
}

pub(super) struct Analysis {
    /// Its first literal is the one that it forces, and its second has the highest level of the
    /// rest.
    pub clause: Vec<Lit>,
    /// The variables that took part in the conflict.
    pub involved: Vec<usize>,
    visited: Vec<usize>,
    marks: Vec<Mark>,
    /// Whether the clause has a literal of each level.
    levels: Vec<bool>,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        Self {
            clause: Vec::new(),
            involved: Vec::new(),
            visited: Vec::new(),
            marks: vec![Mark::Unseen; variables],
            levels: vec![false; variables + 1],
        }
    }

    /// Returns the clause's glue: the number of its levels.
    pub fn run(&mut self, state: &mut State, (failed, mut reason): Conflict) -> u32 {
        self.clause.clear();
        self.clause.push(failed);
        self.involved.clear();
        self.involved.push(failed.variable());
        self.marks[failed.variable()] = Mark::Implied;
        let level = state.guesses.len() as u32;
        let mut pending = 1;
        let mut index = state.trail.len();
        while pending > 0 {
            if let Reason::Learnt(clause) = reason {
                state.clauses.mark_used(clause);
            }
            for &lit in state.literals(&reason) {
                if self.marks[lit.variable()] == Mark::Unseen && state.level(lit) > 0 {
                    self.marks[lit.variable()] = Mark::Implied;
                    self.involved.push(lit.variable());
                    if state.level(lit) == level {
                        pending += 1
                    } else {
                        self.clause.push(lit)
                    }
                }
            }
            let is_marked = |lit: &Lit| self.marks[lit.variable()] == Mark::Implied;
            index = state.trail[..index]
                .iter()
                .rposition(is_marked)
                .expect("a literal is pending");
            let latest = state.trail[index];
            self.clause[0] = !latest;
            reason = state.origins[latest.variable()].reason;
            pending -= 1;
        }
        let mut clause = std::mem::take(&mut self.clause);
        let is_new =
            |lit: &&Lit| !std::mem::replace(&mut self.levels[state.level(**lit) as usize], true);
        let glue = clause.iter().filter(is_new).count();
        clause.retain(|&lit| state.level(lit) == level || !self.follows(state, lit, 0));
        for &variable in &self.involved {
            self.levels[state.origins[variable].level as usize] = false;
            self.marks[variable] = Mark::Unseen;
        }
        for &variable in &self.visited {
            self.marks[variable] = Mark::Unseen;
        }
        self.visited.clear();
        if let Some(highest) = (1..clause.len()).max_by_key(|&index| state.level(clause[index])) {
            clause.swap(1, highest);
        }
        self.clause = clause;
        glue as u32
    }

    /// Whether the clause's literals make the reason of this one fire.
    fn follows(&mut self, state: &State, lit: Lit, depth: u32) -> bool {
        let origin = &state.origins[lit.variable()];
        if matches!(origin.reason, Reason::None)
            || !self.levels[origin.level as usize]
            || depth > MOST_DEPTH
        {
            return false;
        }
        state.literals(&origin.reason).iter().all(|&other| {
            let variable = other.variable();
            if variable == lit.variable() || state.level(other) == 0 {
                return true;
            } else if self.marks[variable] == Mark::Unseen {
                self.marks[variable] = if self.follows(state, other, depth + 1) {
                    Mark::Implied
                } else {
                    Mark::NotImplied
                };
                self.visited.push(variable);
            }
            self.marks[variable] == Mark::Implied
        })
    }
}
