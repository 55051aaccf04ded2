//! Solves as a person does: always by the easiest technique that applies, one step at a time.
//!
//! No technique assumes that the solution is unique. A known solution serves only to skip the
//! suppositions that cannot fail.

use super::probe::Refutation;
use super::step::{Deduction, Ground};
use super::{Step, Technique, truth, words};
use crate::lattice::{Lit, ON, OPEN};
use crate::local::{Match, Neighbourhood};
use crate::solve::state::{Reason, State, Strength};
use crate::solve::{Learning, Search};
use crate::{Drawing, Slitherlink, Solution};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use tokeru_core::{Limit, Meter};

pub(super) struct Person<'a> {
    puzzle: &'a Slitherlink,
    pub state: State,
    truth: Vec<bool>,
    /// How much of the trail has been told as steps, and how much has been followed by colouring.
    told: usize,
    coloured: usize,
    /// The rules whose premises hold, easiest first.
    patterns: BinaryHeap<Reverse<(Technique, usize, Match)>>,
    /// Edges between two cells of known colour.
    between_colours: VecDeque<usize>,
}

impl<'a> Person<'a> {
    /// Starts from marks that `solution` agrees with.
    pub(super) fn new(
        puzzle: &'a Slitherlink,
        marks: Option<&Drawing>,
        solution: &Solution,
    ) -> Self {
        let mut state = State::new(puzzle, Neighbourhood::TwoByTwo);
        state.strength = Strength::Basic;
        state.assume(marks.into_iter().flat_map(Drawing::marks));
        let told = state.trail.len();
        let truth = truth(&state.lattice, solution);
        let _ = state.start();
        Self {
            puzzle,
            state,
            truth,
            told,
            coloured: 0,
            patterns: BinaryHeap::new(),
            between_colours: VecDeque::new(),
        }
    }

    /// The next step in words.
    pub(super) fn next_step(&mut self, meter: &mut Meter) -> Result<Option<Step>, Limit> {
        let deduction = self.next(meter)?;
        Ok(deduction.map(|deduction| self.state.step(deduction)))
    }

    /// The next step; `None` when the loop is closed or no open edge is forced.
    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<Option<Deduction>, Limit> {
        meter.node()?;
        if let Some(step) = self.routine() {
            return Ok(Some(step));
        } else if self.state.paths.is_closed() {
            return Ok(None);
        }
        let step = match self
            .pattern()
            .or_else(|| self.colouring())
            .or_else(|| self.wall())
        {
            Some(step) => Some(step),
            None => self.look_ahead(meter)?,
        };
        self.told = self.state.trail.len();
        Ok(step)
    }

    /// The next step by a clue, a dot or a path.
    fn routine(&mut self) -> Option<Deduction> {
        let consistent = self.state.propagate();
        assert!(
            consistent.is_ok(),
            "marks that a solution agrees with have no contradiction"
        );
        let State { trail, origin, .. } = &self.state;
        let reason = origin[trail.get(self.told)?.at()].reason;
        let technique = match reason {
            Reason::Clue(_) => Technique::Clue,
            Reason::Dot(_) => Technique::Dot,
            Reason::Closed => return None,
            _ => Technique::EarlyLoop,
        };
        let count = trail[self.told..]
            .iter()
            .take_while(|lit| origin[lit.at()].reason == reason)
            .count();
        self.told += count;
        let lits = &trail[self.told - count..self.told];
        Some(Deduction::new(technique, lits, Ground::Propagation(reason)))
    }

    fn pattern(&mut self) -> Option<Deduction> {
        while let Some((anchor, frame)) = self.state.next_frame() {
            let found = (0..self.state.windows).flat_map(|window| frame.matches(window));
            self.patterns
                .extend(found.map(|found| Reverse((words::technique_of(found), anchor, found))));
        }
        loop {
            let Reverse((technique, anchor, found)) = self.patterns.pop()?;
            let _ = self.state.apply_rule(anchor, found);
            if let lits @ [_, ..] = &self.state.trail[self.told..] {
                let ground = Ground::Propagation(Reason::Rule(anchor as u32, found));
                return Some(Deduction::new(technique, lits, ground));
            }
        }
    }

    /// Colours the cells that the marks reach, which decides no edge, and returns an open edge
    /// between two of them.
    fn edge_between_colours(&mut self) -> Option<Lit> {
        let state = &mut self.state;
        while let Some(&lit) = state.trail.get(self.coloured) {
            self.coloured += 1;
            let edges = if state.lattice.is_edge(lit.at()) {
                [lit.at(); 4]
            } else {
                state.lattice.around(lit.at())
            };
            for edge in edges {
                let across = state.lattice.steps(edge).1;
                if state.lattice.value[edge] != OPEN {
                    let _ = state.follow_sides(state.lattice.lit(edge), across);
                } else if [edge - across, edge + across]
                    .iter()
                    .all(|&cell| state.lattice.value[cell] != OPEN)
                {
                    self.between_colours.push_back(edge);
                }
            }
        }
        state.propagated = state.trail.len();
        self.told = state.trail.len();
        let edge = std::iter::from_fn(|| self.between_colours.pop_front())
            .find(|&edge| state.lattice.value[edge] == OPEN)?;
        let across = state.lattice.steps(edge).1;
        Some(Lit::new(
            edge,
            (state.lattice.value[edge - across] == ON)
                != (state.lattice.value[edge + across] == ON),
        ))
    }

    fn colouring(&mut self) -> Option<Deduction> {
        let lit = self.edge_between_colours()?;
        self.state.set(lit, Reason::Given);
        let ground = Ground::Propagation(Reason::Sides(lit.at() as u32));
        Some(Deduction::new(Technique::InsideOutside, &[lit], ground))
    }

    fn wall(&mut self) -> Option<Deduction> {
        let before = self.state.trail.len();
        let _ = self.state.check_regions();
        let behind = self
            .state
            .lattice
            .on_board(self.state.trail[before..].iter().map(|lit| lit.at()));
        let lit = self.edge_between_colours()?;
        self.state.set(lit, Reason::Given);
        Some(Deduction::new(
            Technique::Wall,
            &[lit],
            Ground::Wall(behind),
        ))
    }

    fn look_ahead(&mut self, meter: &mut Meter) -> Result<Option<Deduction>, Limit> {
        let guesses = self.state.wrong_guesses(&self.truth);
        // Nothing is left for the stronger propagation to find before a supposition, so it can
        // start from here.
        self.state.strength = Strength::Full;
        self.state.matched = self.state.trail.len();
        let found = self.shortest_refutation(&guesses, meter);
        self.state.strength = Strength::Basic;
        let Some((technique, guess, Refutation { chain, broken })) = found? else {
            return self.cases(&guesses, meter);
        };
        self.state.set(!guess, Reason::Given);
        Ok(Some(Deduction {
            technique,
            lits: vec![!guess],
            chain,
            ground: Ground::Contradiction(broken),
        }))
    }

    fn shortest_refutation(
        &mut self,
        guesses: &[Lit],
        meter: &mut Meter,
    ) -> Result<Option<(Technique, Lit, Refutation)>, Limit> {
        for technique in [Technique::LookAhead, Technique::DeepLookAhead] {
            let mut best: Option<(Technique, Lit, Refutation)> = None;
            for &guess in guesses {
                meter.node()?;
                let found = match technique {
                    Technique::LookAhead => self.state.refute(guess),
                    _ => self.state.refute_deeply(guess, meter)?,
                };
                if let Some(found) = found.filter(|found| {
                    best.as_ref()
                        .is_none_or(|best| found.chain.len() < best.2.chain.len())
                }) {
                    // No deep look-ahead is shorter than one with a single inner step.
                    let is_shortest =
                        technique == Technique::DeepLookAhead && found.chain.len() <= 2;
                    best = Some((technique, guess, found));
                    if is_shortest {
                        break;
                    }
                }
            }
            if best.is_some() {
                return Ok(best);
            }
        }
        Ok(None)
    }

    /// The last resort: an edge that a complete search proves.
    fn cases(&mut self, guesses: &[Lit], meter: &mut Meter) -> Result<Option<Deduction>, Limit> {
        let mut state = State::new(self.puzzle, Neighbourhood::TwoByTwo);
        state.assume(self.state.lattice.drawing().marks());
        let mut search = Learning::on(state);
        let mut guesses = guesses.to_vec();
        while let Some(guess) = guesses.pop() {
            if !search.find(Some(guess), meter)? {
                self.state.set(!guess, Reason::Given);
                return Ok(Some(Deduction::new(
                    Technique::Cases,
                    &[!guess],
                    Ground::Cases,
                )));
            }
            guesses.retain(|&other| !search.lattice().holds(other));
            search.reset();
        }
        Ok(None)
    }
}
