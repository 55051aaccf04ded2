//! Propagation on the rules up to a tier, with the cause of everything that follows.

use super::facts::Facts;
use crate::board::Board;
use crate::effort::Effort;
use crate::genre::Declaration;
use crate::layer::Place;
use crate::model::{Citations, Instance, Lit, Model, Selection, Trail};
use crate::rule::Tier;
use std::collections::HashSet;
use std::rc::Rc;
use tokeru_core::{Limit, Meter};
use tokeru_sat::Source;

/// Why a literal is true, or why there is a contradiction.
#[derive(Debug)]
pub(super) struct Cause {
    /// The rule that was applied. There is none for a definition.
    pub instance: Option<usize>,
    pub antecedents: Vec<Lit>,
    /// Whether a player sees it without marking it, as that a digit rules itself out of its row.
    pub is_obvious: bool,
}

/// The way from a supposition to a contradiction.
pub(super) struct Refutation {
    pub supposed: Lit,
    /// What follows from it and is needed, in order.
    pub links: Vec<(Lit, Rc<Cause>)>,
    pub contradiction: Rc<Cause>,
    /// What it uses that held before the supposition.
    pub grounds: Vec<Lit>,
    /// The number of rules that it applies, beside the obvious.
    pub rules: usize,
}

pub(super) struct Reasoner {
    pub model: Model,
    /// By variable, the causes of what holds without a supposition.
    causes: Vec<Option<Rc<Cause>>>,
}

impl Reasoner {
    pub fn new(
        genre: &Declaration,
        board: &Board,
        selection: Selection,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let mut model = Model::new(board.grid(), Some(selection), meter.clone());
        (genre.model)(board, &mut model);
        model.is_out_of_budget(0);
        let causes = vec![None; model.solver.variables()];
        model.limit.map_or(Ok(Self { model, causes }), Err)
    }

    pub fn facts(&self, genre: &Declaration) -> Facts {
        Facts::new(
            genre.layer,
            &self.model.choices,
            self.model.solver.variables(),
        )
    }

    pub fn trail(&self) -> &Trail {
        self.model.solver.trail()
    }

    pub fn instances(&self) -> &[Instance] {
        self.model
            .citations
            .as_ref()
            .map_or(&[], |citations| &citations.instances)
    }

    fn citations(&mut self) -> &mut Citations {
        self.model.citations.as_mut().expect("the model is plain")
    }

    /// Takes some literals as true, and draws what follows. Returns false on a contradiction.
    pub fn accept(&mut self, literals: &[Lit]) -> bool {
        for &lit in literals {
            self.model.solver.clause(&[lit]);
        }
        self.model.solver.settle()
    }

    pub fn cause(&mut self, lit: Lit, facts: &Facts) -> Rc<Cause> {
        if let Some(cause) = &self.causes[lit.variable()] {
            return cause.clone();
        }
        let mut antecedents = Vec::new();
        let source = self.model.solver.reason(lit, &mut antecedents);
        let instance = self
            .citations()
            .of(source, antecedents.iter().copied().chain([!lit]));
        antecedents.retain(|&antecedent| antecedent != Lit::TRUE);
        let is_obvious = self.is_obvious(lit, instance, &antecedents, facts);
        let cause = Rc::new(Cause {
            instance,
            antecedents,
            is_obvious,
        });
        if self.trail().level_of(lit) == 0 {
            self.causes[lit.variable()] = Some(cause.clone());
        }
        cause
    }

    /// A denial is obvious if a glance gets it from things on the board, or from its own cell.
    fn is_obvious(
        &self,
        lit: Lit,
        instance: Option<usize>,
        antecedents: &[Lit],
        facts: &Facts,
    ) -> bool {
        if facts.is_positive(lit) {
            return false;
        }
        let Some(instance) = instance.map(|instance| &self.instances()[instance]) else {
            return true;
        };
        let is_at_a_glance = instance.rule.tier == Tier::Glance && facts.is_positive(!lit);
        let is_own_cell = |cell| {
            facts
                .of(!lit)
                .iter()
                .all(|fact| fact.place() == Place::Cell(cell))
        };
        match antecedents {
            [] => is_at_a_glance && matches!(instance.cells[..], [cell] if is_own_cell(cell)),
            _ => {
                is_at_a_glance
                    && antecedents
                        .iter()
                        .all(|&antecedent| facts.is_positive(antecedent))
            }
        }
    }

    /// Supposes an open literal. Returns the way to a contradiction, if there is one of at most so
    /// many rules. If there is none at all, `harmless` gets all that follows from the literal.
    pub fn refute(
        &mut self,
        supposed: Lit,
        most_rules: usize,
        facts: &Facts,
        harmless: &mut HashSet<Lit>,
    ) -> Option<Refutation> {
        let before = self.trail().literals().len();
        let refutation = if self.model.solver.suppose(supposed) {
            harmless.extend(&self.trail().literals()[before..]);
            None
        } else {
            self.trace_conflict(supposed, most_rules, facts)
        };
        self.model.solver.take_back();
        refutation
    }

    fn trace_conflict(
        &mut self,
        supposed: Lit,
        most_rules: usize,
        facts: &Facts,
    ) -> Option<Refutation> {
        let (conflict, source): (&[Lit], Source) = self.model.solver.conflict();
        let antecedents = Vec::from_iter(conflict.iter().copied().filter(|&lit| lit != Lit::TRUE));
        let instance = self.citations().of(source, antecedents.iter().copied());
        let mut pending = antecedents.clone();
        let mut seen = HashSet::from([supposed]);
        let mut rules = Vec::from_iter(instance);
        let mut links = Vec::new();
        let mut grounds = Vec::new();
        while let Some(lit) = pending.pop() {
            if !seen.insert(lit) {
                continue;
            }
            if self.trail().level_of(lit) == 0 {
                grounds.push(lit);
                continue;
            }
            let cause = self.cause(lit, facts);
            rules.extend(
                cause
                    .instance
                    .filter(|instance| !cause.is_obvious && !rules.contains(instance)),
            );
            if rules.len() > most_rules {
                return None;
            }
            pending.extend(&cause.antecedents);
            links.push((lit, cause));
        }
        links.sort_by_key(|link| self.trail().position(link.0));
        let contradiction = Rc::new(Cause {
            instance,
            antecedents,
            is_obvious: false,
        });
        Some(Refutation {
            supposed,
            links,
            contradiction,
            grounds,
            rules: rules.len(),
        })
    }

    /// Makes every deduction of at most an effort, in any order. Returns false on a contradiction.
    fn exhaust(&mut self, effort: Effort, facts: &Facts, meter: &mut Meter) -> Result<bool, Limit> {
        let mut open = facts.writable();
        let mut has_learned = effort.most_rules() > 0;
        while self.accept(&[]) && std::mem::take(&mut has_learned) {
            open.retain(|&lit| self.trail().is_open(lit));
            let mut harmless = HashSet::new();
            for &lit in &open {
                if !self.trail().is_open(lit) || harmless.contains(&!lit) {
                    continue;
                }
                meter.node()?;
                if self
                    .refute(!lit, effort.most_rules(), facts, &mut harmless)
                    .is_some()
                {
                    has_learned = true;
                    if !self.accept(&[lit]) {
                        return Ok(false);
                    }
                }
            }
        }
        Ok(self.accept(&[]))
    }
}

/// The places that deductions of at most an effort leave open, short of search. `None` if they
/// prove that there is no solution. A puzzle with no open place has no second solution.
pub(crate) fn open_places(
    genre: &Declaration,
    board: &Board,
    effort: Effort,
    meter: &mut Meter,
) -> Result<Option<Vec<Place>>, Limit> {
    let mut reasoner = Reasoner::new(genre, board, Selection::UpTo(effort.tier()), meter)?;
    meter.spend(reasoner.model.solver.variables() as u64 / 16)?;
    if effort.most_rules() > 0 {
        let facts = reasoner.facts(genre);
        reasoner.exhaust(effort, &facts, meter)?;
    }
    if !reasoner.accept(&[]) {
        return Ok(None);
    }
    let open = reasoner
        .model
        .choices
        .iter()
        .filter(|choice| reasoner.trail().is_open(choice.lit));
    let mut places = Vec::from_iter(open.map(|choice| choice.place));
    places.sort_unstable();
    places.dedup();
    Ok(Some(places))
}
