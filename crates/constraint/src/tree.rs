//! The survey's four complete methods. They walk one tree of partial assignments, and differ in
//! when they test and which variable they take next. A node is a value given to a variable.

use crate::domains::Domains;
use crate::method::Engine;
use crate::{Method, Model};
use std::cmp::Reverse;
use tokeru_core::{Limit, Meter};

/// A variable on the path.
struct Choice {
    variable: usize,
    /// Where in its domain to go on.
    position: usize,
    /// The trail before it had a value.
    mark: usize,
}

pub(crate) struct Tree<'a> {
    model: &'a Model,
    method: Method,
    domains: Domains<'a>,
    path: Vec<Choice>,
    has_begun: bool,
}

impl<'a> Tree<'a> {
    pub fn new(model: &'a Model, method: Method) -> Self {
        Self {
            model,
            method,
            domains: Domains::new(model),
            path: Vec::new(),
            has_begun: false,
        }
    }

    /// Puts the next variable on the path. Returns false if all have values.
    fn descend(&mut self) -> bool {
        let Self { model, domains, .. } = self;
        let count = model.domains.len();
        let next = match self.method {
            // The fewest values, and then the most constraints.
            Method::DynamicOrdering => (0..count)
                .filter(|&variable| domains.values[variable].is_none())
                .min_by_key(|&variable| {
                    let constraints = model.watchers[variable].len();
                    (domains.sizes[variable], Reverse(constraints))
                }),
            _ => (self.path.len()..count).next(),
        };
        let Some(variable) = next else {
            return false;
        };
        self.path.push(Choice {
            variable,
            position: 0,
            mark: domains.mark(),
        });
        true
    }

    fn admits(&mut self, latest: usize) -> bool {
        let mut constraints = self.model.watchers[latest]
            .iter()
            .map(|&index| &self.model.constraints[index]);
        match self.method {
            Method::GenerateAndTest => true,
            Method::Backtracking => {
                constraints.all(|constraint| self.domains.may_hold(constraint, latest))
            }
            _ => constraints.all(|each| {
                self.domains.may_hold(each, latest) && self.domains.check_forward(each, latest)
            }),
        }
    }

    /// The values, once all variables have one. Constraints that were not tested on the way are
    /// tested here.
    fn leaf(&self) -> Option<Vec<i64>> {
        let values = Vec::from_iter(self.domains.values.iter().flatten().copied());
        let mut untested = self
            .model
            .constraints
            .iter()
            .filter(|each| self.method == Method::GenerateAndTest || each.scope.is_empty());
        untested
            .all(|constraint| constraint.holds(&values))
            .then_some(values)
    }
}

impl Engine for Tree<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<i64>>, Limit> {
        if !self.has_begun {
            self.has_begun = true;
            if self.domains.sizes.contains(&0) {
                return Ok(None);
            }
            if !self.descend() {
                return Ok(self.leaf());
            }
        }
        while let Some(choice) = self.path.last_mut() {
            let variable = choice.variable;
            self.domains.restore(choice.mark);
            self.domains.values[variable] = None;
            let Some(position) = self.domains.next_live(variable, choice.position) else {
                self.path.pop();
                continue;
            };
            meter.node()?;
            choice.position = position + 1;
            self.domains.values[variable] = Some(self.model.domains[variable][position]);
            if self.admits(variable)
                && !self.descend()
                && let Some(values) = self.leaf()
            {
                return Ok(Some(values));
            }
        }
        Ok(None)
    }
}
