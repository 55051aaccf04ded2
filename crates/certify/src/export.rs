//! A clausal proof as DIMACS and DRAT, for another checker.

use std::fmt::Write;
use tokeru_verify::formula::proof::Listener;
use tokeru_verify::formula::{Formula, Lit};

/// Listens to the verifier, and writes down what it has checked.
#[derive(Default)]
pub struct Export {
    variables: usize,
    clauses: usize,
    formula: String,
    proof: String,
}

fn write_clause(text: &mut String, clause: &[Lit]) {
    let mut literals = clause.to_vec();
    literals.sort_unstable();
    literals.dedup();
    for lit in literals {
        _ = write!(text, "{lit} ");
    }
    text.push_str("0\n");
}

impl Export {
    /// The formula in DIMACS and its refutation in DRAT, if the certificate had a formula.
    pub fn into_texts(self) -> Option<[String; 2]> {
        // It has no comment lines, which some checkers misread.
        let formula = format!(
            "p cnf {} {}\n{}",
            self.variables, self.clauses, self.formula
        );
        (self.variables > 0).then_some([formula, self.proof + "0\n"])
    }
}

impl Listener for Export {
    fn formula(&mut self, formula: &Formula) {
        self.variables = formula.variables();
        self.given(&[Lit::TRUE]);
        for clause in formula.clauses.iter() {
            self.given(clause);
        }
        for group in formula.groups.iter() {
            for (place, &one) in group.iter().enumerate() {
                for &other in &group[..place] {
                    self.given(&[!one, !other]);
                }
            }
        }
    }

    fn given(&mut self, clause: &[Lit]) {
        self.clauses += 1;
        // Some checkers take no empty clause in a formula.
        let clause = if clause.is_empty() {
            &[Lit::FALSE]
        } else {
            clause
        };
        write_clause(&mut self.formula, clause);
    }

    fn derived(&mut self, clause: &[Lit]) {
        write_clause(&mut self.proof, clause);
    }
}
