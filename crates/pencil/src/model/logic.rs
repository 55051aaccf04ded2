//! Literals that stand for several others.

use super::state::Model;
use tokeru_sat::Lit;

impl Model {
    /// If all the `conditions` hold, so does the `consequence`.
    pub fn implies(&mut self, conditions: &[Lit], consequence: Lit) {
        match *conditions {
            [only] => self.clause(&[!only, consequence]),
            [one, other] => self.clause(&[!one, !other, consequence]),
            _ => {
                let denied = conditions.iter().map(|&condition| !condition);
                self.clause(&Vec::from_iter(denied.chain([consequence])));
            }
        }
    }

    /// A literal that is true exactly if one of these is.
    pub fn any(&mut self, literals: &[Lit]) -> Lit {
        let mut clause = Vec::from_iter(literals.iter().copied().filter(|&lit| lit != Lit::FALSE));
        match clause[..] {
            _ if clause.contains(&Lit::TRUE) => Lit::TRUE,
            [] => Lit::FALSE,
            [only] => only,
            _ => self.defining(|model| {
                let any = model.variable();
                for &lit in &clause {
                    model.implies(&[lit], any);
                }
                clause.push(!any);
                model.clause(&clause);
                any
            }),
        }
    }

    /// A literal that is true exactly if all of these are.
    pub fn all(&mut self, literals: &[Lit]) -> Lit {
        !self.any(&Vec::from_iter(literals.iter().map(|&lit| !lit)))
    }
}
