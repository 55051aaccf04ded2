//! Finding the easiest next step.
//!
//! What a player wants is the next thing to put on the board: a goal. The teacher takes the lowest
//! tier of rules that gives one, and of its goals the one with the least to see. If that needs a
//! dot, a cross or a pencil mark that is not obvious, then that mark is the step.

use super::deduction::{Argument, Deduction, Grounds};
use super::facts::{Fact, Facts};
use super::obvious::Obvious;
use super::reasoner::{Reasoner, Refutation};
use crate::board::Board;
use crate::effort::Effort;
use crate::genre::Declaration;
use crate::layer::{Layer, Place, Solution};
use crate::marks::Marks;
use crate::model::{Instance, Lit, Selection};
use crate::rule::Tier;
use std::collections::{BTreeSet, HashSet};
use tokeru_core::{Limit, Meter};

const TIERS: [Tier; 3] = [Tier::Glance, Tier::Reckoning, Tier::Insight];
/// So many goals are compared, and so many later literals are looked at for the same step. More
/// would make a large puzzle's steps take time in proportion to its size.
const GOALS_COMPARED: usize = 128;
const FELLOWS_SOUGHT: usize = 256;

pub(super) struct Teacher<'a> {
    genre: &'a Declaration,
    board: &'a Board,
    pub facts: Facts,
    /// One for each tier, made when it is first needed.
    reasoners: Vec<Reasoner>,
    /// For each of those, the literals of its trail among which no goal is left.
    passed: [usize; TIERS.len()],
    /// What is written on the board, in order, and by literal.
    written: Vec<Lit>,
    is_written: Vec<bool>,
    obvious: Obvious,
    is_goal: Vec<bool>,
    /// The writable literals of one solution. Only these can be deduced.
    truths: Vec<Lit>,
    is_unique: bool,
    /// A conclusion whose supposition waits for some marks to be made.
    planned: Option<Lit>,
}

impl<'a> Teacher<'a> {
    /// A teacher for marks that lead to a solution.
    pub fn new(
        genre: &'a Declaration,
        board: &'a Board,
        marks: &Marks,
        solution: &Solution,
        is_unique: bool,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let mut first = Reasoner::new(genre, board, Selection::UpTo(TIERS[0]), meter)?;
        let facts = first.facts(genre);
        let literals = 2 * first.model.solver.variables();
        let mut written = facts.of_marks(marks, solution);
        // Givens are true before any rule is applied.
        for lit in first.trail().literals().to_vec() {
            if first.cause(lit, &facts).instance.is_none() {
                written.push(lit);
            }
        }
        first.accept(&written);
        let mut truths = facts.of_solution(solution);
        truths.retain(|&lit| facts.is_writable(lit));
        let mut is_goal = vec![false; literals];
        for &lit in &truths {
            is_goal[lit.index()] = facts.is_goal(lit, solution, |edge| board.grid().ends(edge));
        }
        let mut is_written = vec![false; literals];
        let mut obvious = Obvious::new(&first, &facts);
        for &lit in &written {
            obvious.see(lit);
            is_written[lit.index()] = true;
        }
        Ok(Self {
            genre,
            board,
            facts,
            reasoners: vec![first],
            passed: [0; TIERS.len()],
            written,
            is_written,
            obvious,
            is_goal,
            truths,
            is_unique,
            planned: None,
        })
    }

    pub fn instances(&self) -> &[Instance] {
        self.reasoners[0].instances()
    }

    pub fn is_written(&self, lit: Lit) -> bool {
        self.is_written[lit.index()]
    }

    fn is_wanted(&self, lit: Lit) -> bool {
        self.is_goal[lit.index()] && !self.is_written(lit)
    }

    /// Whether all of the solution is written.
    pub fn is_finished(&self) -> bool {
        !self.truths.iter().any(|&lit| self.is_wanted(lit))
    }

    /// Writes a step's conclusions on the board.
    pub fn take(&mut self, deduction: &Deduction) {
        let mut written = deduction.conclusions.clone();
        for fact in deduction
            .conclusions
            .iter()
            .flat_map(|&lit| self.facts.of(lit))
        {
            // Whoever has built two bridges has built one.
            if let (Layer::Bridges, &Fact::Holds(place, 2)) = (self.genre.layer, fact) {
                written.extend(self.facts.of_mark(place, 1));
            }
        }
        for lit in written {
            self.is_written[lit.index()] = true;
            self.written.push(lit);
            self.obvious.see(lit);
        }
        for reasoner in &mut self.reasoners {
            reasoner.accept(&deduction.conclusions);
        }
    }

    /// The easiest step. There is none if the puzzle is finished, or nothing more is forced.
    pub fn next(&mut self, meter: &mut Meter) -> Result<Option<Deduction>, Limit> {
        meter.node()?;
        for (tier, &rules) in TIERS.iter().enumerate() {
            if tier == self.reasoners.len() {
                let mut reasoner =
                    Reasoner::new(self.genre, self.board, Selection::UpTo(rules), meter)?;
                reasoner.accept(&self.written);
                self.reasoners.push(reasoner);
            }
            if let Some(goal) = self.nearest_goal(tier) {
                return Ok(Some(self.first_step_to(goal)));
            }
            if self.is_finished() {
                return Ok(None);
            }
        }
        match self.shortest_refutation(meter)? {
            Some(refutation) => Ok(Some(self.first_step_of(refutation))),
            None => self.search(meter),
        }
    }

    /// All that some literals rest on, back to what is written. `None` if that weighs more than
    /// `most`, or if `stops_at` picks a literal on the way.
    fn trace(
        &mut self,
        tier: usize,
        literals: &[Lit],
        most: usize,
        stops_at: impl Fn(&Self, Lit) -> bool,
    ) -> Option<Grounds> {
        let mut grounds = Grounds::default();
        let mut seen = HashSet::new();
        let mut pending = literals.to_vec();
        while let Some(lit) = pending.pop() {
            if !seen.insert(lit) {
                continue;
            }
            if self.is_written(lit) {
                grounds.premises.push(lit);
                continue;
            }
            let cause = self
                .obvious
                .cause(lit)
                .unwrap_or_else(|| self.reasoners[tier].cause(lit, &self.facts));
            grounds.cite(&cause);
            if self.facts.is_writable(lit) && !cause.is_obvious && !self.goes_without_saying(lit) {
                grounds.unmarked.push(lit);
            }
            if grounds.weight() > most || stops_at(self, lit) {
                return None;
            }
            pending.extend(&cause.antecedents);
        }
        Some(grounds)
    }

    /// Whether a literal is about an edge between two cells whose sizes are written.
    fn goes_without_saying(&self, lit: Lit) -> bool {
        let has_size = |cell: usize| {
            let choices = self
                .facts
                .choices
                .get(&Place::Cell(cell))
                .into_iter()
                .flatten();
            choices.clone().any(|&(_, size)| self.is_written(size))
        };
        match self.facts.of(lit) {
            [Fact::Holds(Place::Edge(edge), _)] if self.genre.layer == Layer::Sizes => {
                self.board.grid().ends(*edge).into_iter().all(has_size)
            }
            _ => false,
        }
    }

    /// Of the goals that follow by a tier's rules without another goal, the one with least to see.
    fn nearest_goal(&mut self, tier: usize) -> Option<Lit> {
        let unpassed = &self.reasoners[tier].trail().literals()[self.passed[tier]..];
        let passed = unpassed
            .iter()
            .take_while(|&&lit| !self.is_wanted(lit))
            .count();
        let goals = unpassed[passed..]
            .iter()
            .copied()
            .filter(|&lit| self.is_wanted(lit));
        let goals = Vec::from_iter(goals.take(GOALS_COMPARED));
        self.passed[tier] += passed;
        let mut nearest = None;
        let mut least = usize::MAX;
        for goal in goals {
            let is_other_goal = |teacher: &Self, lit| lit != goal && teacher.is_wanted(lit);
            if let Some(grounds) = self.trace(tier, &[goal], least, is_other_goal)
                && grounds.weight() < least
            {
                least = grounds.weight();
                nearest = Some(goal);
            }
        }
        nearest
    }

    /// The lowest tier by whose rules a literal follows.
    fn tier_of(&self, lit: Lit) -> usize {
        let follows = |reasoner: &Reasoner| reasoner.trail().is_true(lit);
        self.reasoners
            .iter()
            .position(follows)
            .expect("the literal has been deduced")
    }

    fn grounds(&mut self, tier: usize, literals: &[Lit]) -> Grounds {
        self.trace(tier, literals, usize::MAX, |_, _| false)
            .unwrap_or_default()
    }

    fn earliest(&self, tier: usize, literals: &[Lit]) -> Option<Lit> {
        let trail = self.reasoners[tier].trail();
        literals
            .iter()
            .copied()
            .min_by_key(|&lit| trail.position(lit))
    }

    /// The step that marks a literal, or else the first mark that it needs.
    fn first_step_to(&mut self, mut lit: Lit) -> Deduction {
        loop {
            let tier = self.tier_of(lit);
            let grounds = self.grounds(tier, &[lit]);
            match self.earliest(tier, &grounds.unmarked) {
                Some(earlier) if earlier != lit => lit = earlier,
                _ => return self.direct_step(tier, lit, grounds),
            }
        }
    }

    fn direct_step(&mut self, tier: usize, lit: Lit, mut grounds: Grounds) -> Deduction {
        let mut conclusions = vec![lit];
        let is_positive = self.facts.is_positive(lit);
        // Players enter digits one at a time, but draw all that one clue gives.
        let is_digit = is_positive && self.genre.layer == Layer::Digits;
        if !is_digit && !grounds.rules.is_empty() {
            let trail = self.reasoners[tier].trail();
            let start = trail.position(lit).saturating_sub(FELLOWS_SOUGHT / 2);
            let is_alike = |&other: &Lit| {
                self.facts.is_writable(other) && self.facts.is_positive(other) == is_positive
            };
            let nearby = trail.literals()[start..]
                .iter()
                .copied()
                .take(FELLOWS_SOUGHT);
            for other in Vec::from_iter(nearby.filter(is_alike)) {
                if other == lit || self.is_written(other) {
                    continue;
                }
                // A rule for the whole board applies in many places that have nothing in common.
                let is_local = !self.instances()[grounds.rules[0]].cells.is_empty();
                let is_fellow = |own: &Grounds| {
                    let is_near = is_local
                        || own
                            .premises
                            .iter()
                            .all(|lit| grounds.premises.contains(lit));
                    own.unmarked == [other] && own.rules == grounds.rules && is_near
                };
                let most = grounds.weight() + 16;
                if let Some(own) = self
                    .trace(tier, &[other], most, |_, _| false)
                    .filter(is_fellow)
                {
                    grounds.absorb(own);
                    conclusions.push(other);
                }
            }
        }
        self.complete_notes(&mut conclusions, &mut grounds);
        let tiers = grounds
            .rules
            .iter()
            .map(|&rule| self.instances()[rule].rule.tier);
        Deduction {
            conclusions,
            effort: tiers.max().unwrap_or(Tier::Glance).into(),
            argument: Argument::Direct(self.reasoners[tier].cause(lit, &self.facts)),
            grounds,
        }
    }

    /// A player who makes pencil marks in a cell leaves out the digits that obviously do not fit,
    /// and writes the digit if only one is left.
    fn complete_notes(&mut self, conclusions: &mut Vec<Lit>, grounds: &mut Grounds) {
        let noted = conclusions
            .iter()
            .filter_map(|&lit| match self.facts.of(lit) {
                [Fact::Lacks(cell, _)] => Some(*cell),
                _ => None,
            });
        for cell in BTreeSet::from_iter(noted) {
            let digits = Vec::from_iter(
                self.facts.choices[&Place::Cell(cell)]
                    .iter()
                    .map(|choice| choice.1),
            );
            let mut left = Vec::new();
            for &digit in &digits {
                if self.is_written(!digit) || conclusions.contains(&!digit) {
                    continue;
                }
                if self.obvious.cause(!digit).is_some() {
                    grounds.absorb(self.grounds(0, &[!digit]));
                    conclusions.push(!digit);
                } else {
                    left.push(digit);
                }
            }
            if let [only] = left[..] {
                let noted = Vec::from_iter(
                    digits
                        .iter()
                        .map(|&digit| !digit)
                        .filter(|&lit| self.is_written(lit)),
                );
                grounds.absorb(self.grounds(0, &noted));
                conclusions.retain(|&lit| !digits.contains(&!lit));
                conclusions.push(only);
            }
        }
    }

    fn shortest_refutation(&mut self, meter: &mut Meter) -> Result<Option<Refutation>, Limit> {
        let reasoner = &mut self.reasoners[TIERS.len() - 1];
        let mut harmless = HashSet::new();
        if let Some(planned) = self
            .planned
            .take()
            .filter(|&lit| reasoner.trail().is_open(lit))
        {
            let refutation = reasoner.refute(!planned, usize::MAX, &self.facts, &mut harmless);
            if refutation.is_some() {
                return Ok(refutation);
            }
        }
        let length = |refutation: &Refutation| (refutation.rules, refutation.links.len());
        let mut shortest: Option<Refutation> = None;
        for &lit in &self.truths {
            if !reasoner.trail().is_open(lit) || harmless.contains(&!lit) {
                continue;
            }
            meter.node()?;
            let most = shortest
                .as_ref()
                .map_or(usize::MAX, |shortest| shortest.rules);
            let found = reasoner.refute(!lit, most, &self.facts, &mut harmless);
            shortest = shortest.into_iter().chain(found).min_by_key(length);
            if shortest
                .as_ref()
                .is_some_and(|shortest| shortest.rules <= 1)
            {
                break;
            }
        }
        Ok(shortest)
    }

    /// The step that a refutation makes, or else the first mark that it needs.
    fn first_step_of(&mut self, refutation: Refutation) -> Deduction {
        let tier = TIERS.len() - 1;
        let before = self.grounds(tier, &refutation.grounds);
        if let Some(earlier) = self.earliest(tier, &before.unmarked) {
            self.planned = Some(!refutation.supposed);
            return self.first_step_to(earlier);
        }
        let mut grounds = Grounds::default();
        grounds.cite(&refutation.contradiction);
        for (_, cause) in refutation.links.iter().rev() {
            grounds.cite(cause);
        }
        grounds.absorb(before);
        let mut conclusions = vec![!refutation.supposed];
        self.complete_notes(&mut conclusions, &mut grounds);
        Deduction {
            conclusions,
            grounds,
            effort: Effort::of_supposition(refutation.rules),
            argument: Argument::Supposition(refutation),
        }
    }

    /// A goal that every solution has. Of those, the one from which most follows.
    fn search(&mut self, meter: &mut Meter) -> Result<Option<Deduction>, Limit> {
        let mut goals = Vec::from_iter(
            self.truths
                .iter()
                .copied()
                .filter(|&lit| self.is_wanted(lit)),
        );
        let solver = &mut self.reasoners[TIERS.len() - 1].model.solver;
        let mut reach = Vec::new();
        for &goal in &goals {
            meter.node()?;
            solver.suppose(goal);
            reach.push((solver.trail().literals().len(), goal));
            solver.take_back();
        }
        reach.sort_unstable();
        goals = reach.into_iter().map(|(_, goal)| goal).collect();
        let forced = if self.is_unique {
            goals.pop()
        } else {
            self.forced_among(goals, meter)?
        };
        Ok(forced.map(|goal| Deduction {
            conclusions: vec![goal],
            grounds: Grounds::default(),
            argument: Argument::Search,
            effort: Effort::Search,
        }))
    }

    /// The last of some literals that is true in every solution with what is written.
    fn forced_among(
        &self,
        mut literals: Vec<Lit>,
        meter: &mut Meter,
    ) -> Result<Option<Lit>, Limit> {
        let mut prover = Reasoner::new(self.genre, self.board, Selection::ALL, meter)?;
        prover.accept(&self.written);
        while let Some(lit) = literals.pop() {
            if !prover.model.solver.solve(&[!lit], meter)? {
                return Ok(Some(lit));
            }
            literals.retain(|&other| prover.trail().is_true(other));
        }
        Ok(None)
    }
}
