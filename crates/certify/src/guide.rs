//! What helps the search, beside the formula. So far only Numberlink needs any.

use crate::propagators::lit;
use serde_json::Value;
use std::any::Any;
use tokeru_sat::{Lit, Restarts, Solver};
use tokeru_verify::fill_in::numberlink::{NoLoop, Sides};
use tokeru_verify::formula::Formula;

fn rule<R: Any>(formula: &Formula) -> Option<&R> {
    let mut rules = formula.rules.iter();
    rules.find_map(|rule| (&**rule as &dyn Any).downcast_ref())
}

/// Sets the solver's habits to suit a formula.
pub(crate) fn tune(solver: &mut Solver, formula: &Formula) {
    if rule::<NoLoop>(formula).is_some() {
        solver.tuning.restarts = Restarts::ByGlue;
    }
    if let Some(sides) = rule::<Sides>(formula) {
        for &side in sides.variables.iter().flatten() {
            solver.promote(lit(side), 1.0);
        }
    }
}

/// A solution from a record as literals to suppose, if it can be read. It need not be right.
pub(crate) fn suppositions(solution: &Value, formula: &Formula) -> Option<Vec<Lit>> {
    let NoLoop(board) = rule(formula)?;
    let rows = solution.as_array()?.iter().filter_map(Value::as_str);
    let mut literals = Vec::new();
    for (digit, arms) in rows.flat_map(str::chars).zip(&board.arms) {
        let drawn = digit.to_digit(16)?;
        for (direction, &arm) in arms.iter().enumerate() {
            literals.push(lit(arm).is(drawn >> direction & 1 == 1));
        }
    }
    Some(literals)
}
