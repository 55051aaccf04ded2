//! A deduction in sentences: where to look, which idea applies, and the move.

use super::deduction::{Argument, Deduction};
use super::facts::Fact;
use super::reasoner::{Cause, Refutation};
use super::teacher::Teacher;
use crate::grid::Grid;
use crate::layer::{Layer, Object, Place};
use crate::model::Lit;
use std::collections::BTreeMap;
use tokeru_core::common::{ChainLink, Stages};
use tokeru_core::{Message, message, words};

pub(super) struct Narrator<'a> {
    pub teacher: &'a Teacher<'a>,
    pub grid: Grid,
    pub layer: Layer,
}

impl Narrator<'_> {
    pub fn stages(&self, deduction: &Deduction) -> Stages {
        Stages::new(
            self.look(deduction),
            self.idea(deduction),
            self.moves(deduction),
        )
    }

    /// The places that some literals are about.
    pub fn places(&self, literals: &[Lit]) -> Vec<Place> {
        let facts = literals.iter().flat_map(|&lit| self.teacher.facts.of(lit));
        let mut places = Vec::from_iter(facts.map(|fact| fact.place()));
        places.sort_unstable();
        places.dedup();
        places
    }

    fn name(&self, cell: usize) -> Message {
        self.grid.name(cell).into()
    }

    fn look(&self, deduction: &Deduction) -> Message {
        let decided = self
            .grid
            .cells_of(&self.places(&deduction.conclusions[..1]));
        let rule = match &deduction.argument {
            Argument::Direct(cause) if self.is_last_digit(cause) => None,
            Argument::Direct(_) => deduction.grounds.rules.first(),
            _ => None,
        };
        let mut cells = rule.map_or(Vec::new(), |&rule| {
            self.teacher.instances()[rule].cells.clone()
        });
        cells.sort_unstable();
        let (first, last) = match cells[..] {
            [] if self.layer == Layer::Digits => {
                return message!("look-at-cell", cell = self.name(decided[0]));
            }
            [] => return message!("look-around", cell = self.name(decided[0])),
            [only] => return message!("look-at-cell", cell = self.name(only)),
            [one, other] => {
                return message!(
                    "look-at-pair",
                    one = self.name(one),
                    other = self.name(other)
                );
            }
            [first, .., last] => (first, last),
        };
        let (row, column) = self.grid.at(first);
        let places = || cells.iter().map(|&cell| self.grid.at(cell));
        let is_straight = places().all(|own| own.0 == row) || places().all(|own| own.1 == column);
        if cells == self.grid.row(row) {
            message!("look-at-row", row = row + 1)
        } else if cells == self.grid.column(column) {
            message!("look-at-column", column = column + 1)
        } else if !is_straight {
            message!(
                "look-at-group",
                count = cells.len(),
                first = self.name(first)
            )
        } else {
            message!(
                "look-at-cells",
                count = cells.len(),
                first = self.name(first),
                last = self.name(last)
            )
        }
    }

    /// Whether a digit follows only because its cell has no other left.
    fn is_last_digit(&self, cause: &Cause) -> bool {
        cause.instance.is_none() && !cause.is_obvious && self.layer == Layer::Digits
    }

    fn rule(&self, instance: usize) -> Message {
        (self.teacher.instances()[instance].rule.text)()
    }

    /// Each different rule among some instances, from the last to the first.
    fn rules(&self, instances: &[usize]) -> Vec<Message> {
        let mut rules = Vec::new();
        for rule in instances.iter().rev().map(|&instance| self.rule(instance)) {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        rules
    }

    fn idea(&self, deduction: &Deduction) -> Message {
        let grounds = &deduction.grounds;
        let rules = self.rules(if grounds.rules.is_empty() {
            &grounds.obvious
        } else {
            &grounds.rules
        });
        let count = rules.len();
        let rules = Message::join(rules, message!("between-rules"));
        match &deduction.argument {
            Argument::Direct(cause) if self.is_last_digit(cause) => message!("idea-last-digit"),
            Argument::Direct(_) if count == 0 => message!("idea-marks"),
            Argument::Direct(_) => match self.teacher.facts.of(deduction.conclusions[0]) {
                [Fact::Holds(_, digit)] if self.is_last_place(deduction) => {
                    message!("idea-last-place", rules, digit = *digit)
                }
                _ if count == 1 => message!("idea-rule", rules),
                _ => message!("idea-rules", rules),
            },
            Argument::Supposition(refutation) => message!(
                "idea-suppose",
                supposed = self.statement(refutation.supposed)
            ),
            Argument::Search => message!("idea-search"),
        }
    }

    /// Whether a digit follows because it is ruled out of all the other cells that could have it.
    fn is_last_place(&self, deduction: &Deduction) -> bool {
        let facts = &self.teacher.facts;
        let (Argument::Direct(cause), [Fact::Holds(_, digit)]) =
            (&deduction.argument, facts.of(deduction.conclusions[0]))
        else {
            return false;
        };
        let lacks_it = |&lit: &Lit| matches!(facts.of(lit), [Fact::Lacks(_, own)] if own == digit);
        !cause.antecedents.is_empty() && cause.antecedents.iter().all(lacks_it)
    }

    /// What a place's value is called in the catalogue.
    fn thing(&self, place: Place, value: u32) -> &'static str {
        let [present, absent] = match (self.layer, place) {
            (Layer::Digits | Layer::Sizes, Place::Cell(_)) => ["number", "number"],
            (Layer::Objects(Object::Lamp), _) => ["lamp", "no-lamp"],
            (Layer::Objects(Object::Star), _) => ["star", "no-star"],
            (Layer::Objects(Object::Tent), _) => ["tent", "no-tent"],
            (_, Place::Cell(_)) => ["shaded", "unshaded"],
            (Layer::Regions | Layer::Sizes, _) => ["border", "no-border"],
            (Layer::Bridges, _) if value > 1 => ["bridges", "bridges"],
            (Layer::Bridges, _) => ["bridge", "no-bridge"],
            _ => ["line", "no-line"],
        };
        if value == 0 { absent } else { present }
    }

    /// A cell, or the two cells at the ends of a line, a border or a whole bridge.
    fn location(&self, lit: Lit) -> Message {
        match self.grid.cells_of(&self.places(&[lit]))[..] {
            [one, .., other] => message!("between", one = self.name(one), other = self.name(other)),
            ref cells => Message::join(cells.iter().map(|&cell| self.name(cell)), ""),
        }
    }

    /// What a writable literal or its negation says, as a clause.
    fn statement(&self, lit: Lit) -> Message {
        let facts = &self.teacher.facts;
        match (facts.of(lit), facts.of(!lit)) {
            ([Fact::Holds(own, value), ..], _) => {
                message!(
                    "fact",
                    thing = self.thing(*own, *value),
                    place = self.location(lit),
                    value = *value
                )
            }
            (_, [Fact::Holds(_, value), ..]) => {
                let thing = if self.layer == Layer::Bridges {
                    "not-bridges"
                } else {
                    "not-number"
                };
                message!("fact", thing, place = self.location(!lit), value = *value)
            }
            _ => Message::default(),
        }
    }

    /// The digits that a cell can still hold after some conclusions.
    pub fn candidates(&self, cell: usize, conclusions: &[Lit]) -> Vec<u32> {
        let choices = self.teacher.facts.choices[&Place::Cell(cell)].iter();
        let is_left = |lit: Lit| !self.teacher.is_written(!lit) && !conclusions.contains(&!lit);
        choices
            .filter(|choice| is_left(choice.1))
            .map(|choice| choice.0)
            .collect()
    }

    fn moves(&self, deduction: &Deduction) -> Message {
        let mut by_thing = BTreeMap::<(&str, u32), Vec<Message>>::new();
        let mut noted = Vec::new();
        for &lit in &deduction.conclusions {
            match self.teacher.facts.of(lit)[0] {
                Fact::Holds(place, value) => by_thing
                    .entry((self.thing(place, value), value))
                    .or_default()
                    .push(self.location(lit)),
                Fact::Lacks(cell, _) => noted.push(cell),
            }
        }
        noted.sort_unstable();
        noted.dedup();
        let mut sentences = Vec::new();
        for ((thing, value), places) in by_thing {
            sentences.push(message!(
                "move",
                thing,
                value,
                places = Message::join(places, message!("between-places"))
            ));
        }
        let mut by_digits: Vec<(Vec<_>, Vec<Message>)> = Vec::new();
        for cell in noted {
            let digits = self.candidates(cell, &deduction.conclusions);
            let name = self.name(cell);
            match by_digits.iter_mut().find(|group| group.0 == digits) {
                Some(group) => group.1.push(name),
                None => by_digits.push((digits, vec![name])),
            }
        }
        for (digits, cells) in by_digits {
            let cells = Message::join(cells, message!("between-places"));
            sentences.push(message!(
                "move-notes",
                cells,
                digits = words::all_of(digits)
            ));
        }
        Message::join(sentences, message!("between-sentences"))
    }

    /// What follows from a supposition, down to the contradiction.
    pub fn chain(&self, refutation: &Refutation) -> Vec<ChainLink> {
        let facts = &self.teacher.facts;
        let cells_of = |literals: &[Lit]| self.grid.cells_of(&self.places(literals));
        let link = |text, cells: Vec<usize>| {
            ChainLink::new(text, cells.into_iter().map(|cell| self.grid.name(cell)))
        };
        let is_told = |(lit, cause): &&(Lit, std::rc::Rc<Cause>)| {
            facts.is_writable(*lit) && !cause.is_obvious
        };
        let told = Vec::from_iter(refutation.links.iter().filter(is_told));
        let mut chain = Vec::new();
        for run in
            told.chunk_by(|one, next| one.1.instance.is_some() && one.1.instance == next.1.instance)
        {
            let literals = Vec::from_iter(run.iter().map(|link| link.0));
            let statements = literals.iter().map(|&lit| self.statement(lit));
            let facts = Message::join(statements, message!("between-facts"));
            let text = match self.last_rule(refutation, &run[0].1) {
                _ if self.is_last_digit(&run[0].1) => message!("chain-last-digit", facts),
                Some(instance) => message!("chain-because", facts, rule = self.rule(instance)),
                None => message!("chain-then", facts),
            };
            chain.push(link(text, cells_of(&literals)));
        }
        let contradiction = &refutation.contradiction;
        let mut cells = cells_of(&contradiction.antecedents);
        let text = match self.last_rule(refutation, contradiction) {
            _ if self.is_last_digit(contradiction) && !cells.is_empty() => {
                message!("chain-no-digit", cell = self.name(cells[0]))
            }
            Some(instance) => {
                let own = &self.teacher.instances()[instance].cells;
                if !own.is_empty() {
                    cells.clone_from(own);
                }
                let cell = cells
                    .first()
                    .copied()
                    .unwrap_or_else(|| cells_of(&[!refutation.supposed])[0]);
                message!(
                    "chain-broken",
                    rule = self.rule(instance),
                    cell = self.name(cell)
                )
            }
            None => message!("chain-impossible"),
        };
        chain.push(link(text, cells));
        chain
    }

    /// The rule of a cause, or if that is a definition, the last rule on the way to it.
    fn last_rule(&self, refutation: &Refutation, cause: &Cause) -> Option<usize> {
        let mut cause = cause;
        while cause.instance.is_none() {
            let mut earlier = refutation.links.iter().rev();
            cause = &earlier.find(|link| cause.antecedents.contains(&link.0))?.1;
        }
        cause.instance
    }
}
