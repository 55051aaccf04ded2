//! Tables: the digits of some cells form one of many allowed rows.
//!
//! The rows are given by an automaton that reads the digits, and are kept as the paths of a layered
//! diagram. A digit that lies on no open path is ruled out. Reasons are least cuts of the diagram,
//! as in Gange, Stuckey and Szymanek's "MDD propagators with explanation".

use super::layers::Digits;
use super::state::Model;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};

impl Model {
    /// The digits of the cells, read in order, lead from the state `start` to one that `accepts`.
    /// `step` takes a state, a position among the cells and a digit, and gives the next state.
    pub fn automaton<S: Copy + Ord>(
        &mut self,
        digits: &Digits,
        cells: &[usize],
        start: S,
        step: impl Fn(S, usize, u32) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) {
        let mut diagram = Diagram::default();
        let mut states = vec![start];
        for (position, &cell) in cells.iter().enumerate() {
            let bytes =
                size_of::<Arc>() * (diagram.arcs.len() + states.len() * digits.of(cell).len());
            if bytes > 1 << 20 && self.is_out_of_budget(bytes) {
                return;
            }
            states = diagram.add_layer(&states, digits.of(cell), |state, digit| {
                step(state, position, digit)
            });
        }
        diagram.is_end = vec![false; diagram.nodes];
        diagram.is_end.extend(states.into_iter().map(accepts));
        diagram.drop_dead_ends();
        if !diagram.ends_well[0] {
            return self.clause(&[]);
        }
        let watched = Vec::from_iter(diagram.literals.iter().map(|&lit| !lit));
        self.propagator(diagram, watched);
    }

    /// The digits of the cells are those of one of the rows.
    pub fn table(&mut self, digits: &Digits, cells: &[usize], rows: &[Vec<u32>]) {
        let mut rows = Vec::from_iter(rows.iter().filter(|row| row.len() == cells.len()));
        rows.sort_unstable();
        // A state is the range of the rows that start with the digits read so far.
        let step = |(start, end): (usize, usize), position: usize, digit: u32| {
            let below = rows[start..end].partition_point(|row| row[position] < digit);
            let up_to = rows[start..end].partition_point(|row| row[position] <= digit);
            (below < up_to).then_some((start + below, start + up_to))
        };
        self.automaton(digits, cells, (0, rows.len()), step, |(start, end)| {
            start < end
        });
    }

    /// The digits of the cells add up to `total`. They may repeat.
    pub fn sum(&mut self, digits: &Digits, cells: &[usize], total: u32) {
        let add = |sum: u32, _, digit| Some(sum + digit).filter(|&sum| sum <= total);
        self.automaton(digits, cells, 0, add, |sum| sum == total);
    }
}

#[derive(Clone, Copy)]
struct Arc {
    from: u32,
    to: u32,
    /// The index of its literal.
    label: u32,
}

/// Nodes, arcs and literals are in the order of their layers, and the node 0 is the start.
#[derive(Default)]
struct Diagram {
    literals: Vec<Lit>,
    /// The layer of each literal.
    layers: Vec<u32>,
    arcs: Vec<Arc>,
    /// The number of nodes before the last layer.
    nodes: usize,
    is_end: Vec<bool>,
    ends_well: Vec<bool>,
    is_reached: Vec<bool>,
    /// For each literal, whether its arcs may be taken, and whether one that matters was met.
    is_open: Vec<bool>,
    is_met: Vec<bool>,
}

impl Diagram {
    /// Adds the arcs that leave some states, and returns the states that they lead to.
    fn add_layer<S: Copy + Ord>(
        &mut self,
        states: &[S],
        literals: &[Lit],
        step: impl Fn(S, u32) -> Option<S>,
    ) -> Vec<S> {
        let mut steps = Vec::new();
        for (from, &state) in states.iter().enumerate() {
            for index in (0..literals.len()).filter(|&index| literals[index] != Lit::FALSE) {
                if let Some(next) = step(state, index as u32 + 1) {
                    steps.push((next, self.nodes + from, self.literals.len() + index));
                }
            }
        }
        steps.sort_unstable_by_key(|step| step.0);
        self.nodes += states.len();
        let mut next_states = Vec::new();
        for (next, from, label) in steps {
            if next_states.last() != Some(&next) {
                next_states.push(next);
            }
            self.arcs.push(Arc {
                from: from as u32,
                to: (self.nodes + next_states.len() - 1) as u32,
                label: label as u32,
            });
        }
        let layer = self.layers.last().map_or(0, |last| last + 1);
        self.literals.extend(literals);
        self.layers.resize(self.literals.len(), layer);
        next_states
    }

    fn drop_dead_ends(&mut self) {
        self.is_open = vec![true; self.literals.len()];
        self.walk_back();
        self.arcs.retain(|arc| self.ends_well[arc.to as usize]);
    }

    /// Finds the nodes from which open arcs lead to an end.
    fn walk_back(&mut self) {
        self.ends_well.clone_from(&self.is_end);
        for arc in self.arcs.iter().rev() {
            let leads_on = self.is_open[arc.label as usize] & self.ends_well[arc.to as usize];
            self.ends_well[arc.from as usize] |= leads_on;
        }
    }

    fn start_walk(&mut self) {
        self.is_reached.clear();
        self.is_reached.resize(self.is_end.len(), false);
        self.is_reached[0] = true;
        self.is_met.clear();
        self.is_met.resize(self.literals.len(), false);
    }
}

impl Propagator for Diagram {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        for (is_open, &lit) in self.is_open.iter_mut().zip(&self.literals) {
            *is_open = !trail.is_false(lit);
        }
        self.walk_back();
        self.start_walk();
        for arc in &self.arcs {
            let is_taken = self.is_reached[arc.from as usize] & self.is_open[arc.label as usize];
            self.is_reached[arc.to as usize] |= is_taken;
            self.is_met[arc.label as usize] |= is_taken & self.ends_well[arc.to as usize];
        }
        for (label, &lit) in self.literals.iter().enumerate() {
            if !self.is_met[label] {
                trail.imply(!lit, label as u32)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let tag = tag as usize;
        let own_layer = self.layers[tag];
        for (label, is_open) in self.is_open.iter_mut().enumerate() {
            *is_open = match self.layers[label] == own_layer {
                true => label == tag,
                false => !past.is_false(self.literals[label]),
            };
        }
        self.walk_back();
        self.start_walk();
        // A closed arc is cited only if it would lead on to an end. All others count as open.
        let layers = &self.layers;
        let layer_of = |arc: &Arc| layers[arc.label as usize];
        for arcs in self
            .arcs
            .chunk_by(|one, next| layer_of(one) == layer_of(next))
        {
            let is_own = layer_of(&arcs[0]) == own_layer;
            for arc in arcs {
                let is_barred = is_own && arc.label as usize != tag;
                let leads_on =
                    self.is_reached[arc.from as usize] && self.ends_well[arc.to as usize];
                self.is_met[arc.label as usize] |= is_barred || leads_on;
            }
            for arc in arcs {
                let is_taken =
                    self.is_reached[arc.from as usize] && !self.is_met[arc.label as usize];
                self.is_reached[arc.to as usize] |= is_taken;
            }
        }
        let is_cited = |&label: &usize| self.is_met[label] && layers[label] != own_layer;
        let cited = (0..self.literals.len()).filter(is_cited);
        reason.extend(cited.map(|label| !self.literals[label]));
    }

    fn bytes(&self) -> usize {
        size_of::<Arc>() * self.arcs.len()
    }
}

#[cfg(test)]
mod tests {
    use crate::model::audit::audit_digits;
    use tokeru_core::Rng;

    #[test]
    fn tables_and_sums_agree_with_brute_force() {
        for seed in 0..20 {
            let rng = &mut Rng::new(seed, 0);
            let row = |_| Vec::from_iter((0..3).map(|_| 1 + rng.below(4) as u32));
            let rows = Vec::from_iter((0..seed).map(row));
            audit_digits(
                3,
                4,
                |model, digits| model.table(digits, &[0, 1, 2], &rows),
                |row| rows.iter().any(|own| own == row),
            );
            let total = seed as u32;
            audit_digits(
                4,
                3,
                |model, digits| model.sum(digits, &[0, 1, 2, 3], total),
                |row| row.iter().sum::<u32>() == total,
            );
        }
    }
}
