//! Failed literals: what leads to a conflict by itself is false.

use crate::lit::Lit;
use crate::solver::Solver;
use tokeru_core::{Limit, Meter};

impl Solver {
    /// Supposes each literal in turn and learns from those that fail, until none does. Puzzles
    /// made for people often need no more. Each supposition is a node.
    pub fn probe(&mut self, literals: &[Lit], meter: &mut Meter) -> Result<(), Limit> {
        // A literal that a harmless one implies is harmless too, as long as nothing new is known.
        let mut harmless_in_round = vec![0; 2 * self.variables()];
        let mut round = 0;
        let mut has_learned = true;
        while has_learned && self.settle() {
            round += 1;
            has_learned = false;
            for &lit in literals {
                if !self.trail.is_open(lit) || harmless_in_round[lit.index()] == round {
                    continue;
                }
                meter.node()?;
                if self.suppose(lit) {
                    for implied in &self.trail.literals[self.trail.starts[0]..] {
                        harmless_in_round[implied.index()] = round;
                    }
                    self.take_back();
                    continue;
                }
                has_learned = true;
                self.recover(meter)?;
                if !self.settle() {
                    break;
                }
            }
        }
        Ok(())
    }
}
