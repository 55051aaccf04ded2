//! The literals that a player can write down, and what each says.

use crate::layer::{Layer, Place, Solution};
use crate::marks::Marks;
use crate::model::{Choice, Lit};
use std::collections::BTreeMap;

/// Pencil marks have a bit for each digit up to this.
const MOST_NOTED: u32 = 63;

/// What a mark says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fact {
    /// A place holds a value. For bridges that means at least so many, unless it is 0.
    Holds(Place, u32),
    /// A cell does not hold a digit.
    Lacks(usize, u32),
}

impl Fact {
    pub fn place(self) -> Place {
        match self {
            Fact::Holds(place, _) => place,
            Fact::Lacks(cell, _) => Place::Cell(cell),
        }
    }
}

pub(super) struct Facts {
    layer: Layer,
    /// By literal. One bridge is a fact for each edge that it runs through.
    of_literals: Vec<Vec<Fact>>,
    /// By literal, whether it puts something on the board, rather than ruling something out.
    is_positive: Vec<bool>,
    /// The values that each place may hold, with their literals.
    pub choices: BTreeMap<Place, Vec<(u32, Lit)>>,
}

impl Facts {
    pub fn new(layer: Layer, all: &[Choice], variables: usize) -> Self {
        let mut facts = Self {
            layer,
            of_literals: vec![Vec::new(); 2 * variables],
            is_positive: vec![false; 2 * variables],
            choices: BTreeMap::new(),
        };
        let has_notes = all.iter().all(|choice| choice.value <= MOST_NOTED);
        for &Choice { place, value, lit } in all {
            facts.choices.entry(place).or_default().push((value, lit));
            if lit == Lit::TRUE {
                continue;
            }
            facts.of_literals[lit.index()].push(Fact::Holds(place, value));
            facts.is_positive[lit.index()] = true;
            let denial = match (layer, place) {
                (Layer::Digits, Place::Cell(cell)) => has_notes.then_some(Fact::Lacks(cell, value)),
                (Layer::Sizes, Place::Cell(_)) => None,
                _ => (value == 1).then_some(Fact::Holds(place, 0)),
            };
            facts.of_literals[(!lit).index()].extend(denial);
        }
        facts
    }

    /// What a literal says. That is nothing if a player has no mark for it.
    pub fn of(&self, lit: Lit) -> &[Fact] {
        &self.of_literals[lit.index()]
    }

    pub fn is_writable(&self, lit: Lit) -> bool {
        !self.of(lit).is_empty()
    }

    pub fn is_positive(&self, lit: Lit) -> bool {
        self.is_positive[lit.index()]
    }

    /// Every literal that a player can write, by place.
    pub fn writable(&self) -> Vec<Lit> {
        let mut is_listed = vec![false; self.is_positive.len()];
        let all = self
            .choices
            .values()
            .flatten()
            .flat_map(|&(_, lit)| [lit, !lit]);
        let is_new = |lit: &Lit| !std::mem::replace(&mut is_listed[lit.index()], true);
        all.filter(|&lit| self.is_writable(lit))
            .filter(is_new)
            .collect()
    }

    /// Whether a place that holds a value in the end has another on the way there.
    pub fn leads_to(&self, mark: u32, value: u32) -> bool {
        mark == value || self.layer == Layer::Bridges && (1..value).contains(&mark)
    }

    /// Every choice as a solution has it.
    pub fn of_solution(&self, solution: &Solution) -> Vec<Lit> {
        let mut literals = Vec::new();
        for (&place, choices) in &self.choices {
            let is_chosen = |value| self.leads_to(value, solution.at(place));
            literals.extend(choices.iter().map(|&(value, lit)| lit.is(is_chosen(value))));
        }
        literals
    }

    /// What a mark says of its place.
    pub fn of_mark(&self, place: Place, mark: u32) -> Vec<Lit> {
        let choices = self.choices.get(&place).into_iter().flatten();
        match mark {
            0 => choices.map(|&(_, lit)| !lit).collect(),
            _ => choices
                .filter(|choice| self.leads_to(choice.0, mark))
                .map(|choice| choice.1)
                .collect(),
        }
    }

    /// What some marks say. Pencil marks may be unfinished, so those of a cell count only if they
    /// have its digit in the solution.
    pub fn of_marks(&self, marks: &Marks, solution: &Solution) -> Vec<Lit> {
        let mut literals = Vec::new();
        for (place, mark) in marks.decided() {
            literals.extend(self.of_mark(place, mark));
        }
        for (cell, &notes) in marks.candidates.iter().enumerate() {
            let is_noted = |digit: u32| notes.checked_shr(digit).is_some_and(|rest| rest & 1 == 1);
            if self.layer == Layer::Digits && is_noted(solution.cells[cell]) {
                let choices = self.choices.get(&Place::Cell(cell)).into_iter().flatten();
                literals.extend(
                    choices
                        .filter(|choice| !is_noted(choice.0))
                        .map(|choice| !choice.1),
                );
            }
        }
        literals
    }

    /// The positive literals that a player must write to finish. Where sizes are written, their
    /// borders go without saying.
    pub fn is_goal(
        &self,
        lit: Lit,
        solution: &Solution,
        ends: impl Fn(usize) -> [usize; 2],
    ) -> bool {
        let has_literal = |cell: usize| {
            !self
                .of_mark(Place::Cell(cell), solution.cells[cell])
                .is_empty()
        };
        let is_needed = |fact: &Fact| match fact.place() {
            Place::Edge(edge) if self.layer == Layer::Sizes => {
                !ends(edge).into_iter().all(has_literal)
            }
            _ => true,
        };
        self.is_positive(lit) && self.of(lit).iter().any(is_needed)
    }
}
