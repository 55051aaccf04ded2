//! A deduction as it is taught: where to look, which idea applies, and the move.

use super::patterns::Pattern;
use super::step::{Deduction, Ground, Lesson, Link, Step};
use super::story::Event;
use crate::lattice::{Lattice, Lit, ON};
use crate::solve::state::{Reason, State, Strength};
use crate::{Cell, Edge, Mark, Technique};
use tokeru_core::{Message, message};

impl State {
    /// The chain of a deduction that has just been made, if it has one.
    pub(super) fn events(&self, deduction: &Deduction) -> Vec<Event> {
        match deduction.ground {
            Ground::Contradiction(_) => {
                let mut state = self.before(1);
                state.strength = Strength::Full;
                let inner = match deduction.technique {
                    Technique::LookAhead => &[],
                    _ => &deduction.chain[1..],
                };
                let story = state.story(!deduction.lits[0], inner);
                story.map(|story| story.events).unwrap_or_default()
            }
            Ground::Propagation(Reason::Rule(anchor, found))
                if self.lattice.pattern(anchor, found).is_none() =>
            {
                let mut state = self.before(deduction.lits.len());
                state.proof(&deduction.lits).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    /// Tells a deduction that has just been made.
    pub(super) fn step(&self, deduction: Deduction) -> Step {
        let lattice = &self.lattice;
        let events = self.events(&deduction);
        let first = deduction.lits[0];
        let mut cells = lattice.beside(first.at());
        let edge = lattice.sides(&[first], &cells);
        let (look, idea) = match deduction.ground {
            Ground::Propagation(reason) => {
                cells = lattice.cells_of(reason);
                let idea = lattice.idea(reason, first, !events.is_empty());
                (lattice.look(reason), idea)
            }
            Ground::Wall(behind) => {
                cells = behind;
                let is_inside = lattice.value[lattice.cell(cells[0].row, cells[0].column)] == ON;
                let cell = cells[0].in_common();
                let colours = lattice.colours(first.at());
                let idea = message!("idea-wall", cell, is_inside, colours);
                (message!("look-around", cell), idea)
            }
            Ground::Cases => (
                message!("look-at", what = &edge),
                message!("idea-cases", edge),
            ),
            Ground::Contradiction(broken) => {
                let fact = lattice.facts(&[!first], &cells);
                cells.extend(lattice.cells_of(broken));
                cells.sort_unstable();
                cells.dedup();
                let is_deep = deduction.technique == Technique::DeepLookAhead;
                (
                    message!("look-at", what = edge),
                    message!("idea-suppose", fact, is_deep),
                )
            }
        };
        let lesson = Lesson {
            look,
            chain: lattice.links(&events, &cells),
            action: lattice.action(&deduction.lits, &cells),
            idea,
        };
        Step {
            technique: deduction.technique,
            marks: lattice.marks(&deduction.lits),
            cells,
            chain: lattice.marks(&deduction.chain),
            reason: lesson.idea.to_string(),
            lesson,
        }
    }
}

impl Lattice {
    fn marks(&self, lits: &[Lit]) -> Vec<(Edge, Mark)> {
        let mark = |lit: &Lit| (self.edge_at(lit.at()), Mark::of(lit.is_on()));
        lits.iter().map(mark).collect()
    }

    fn look(&self, reason: Reason) -> Message {
        match reason {
            Reason::Dot(dot) => message!("look-at", what = self.dot_name(dot)),
            Reason::Path(dot, _) | Reason::EarlyLoop(dot, _) => {
                message!("look-along", dot = self.dot_name(dot))
            }
            Reason::Sides(_) => {
                message!("look-around", cell = self.cells_of(reason)[0].in_common())
            }
            _ => message!("look-at", what = self.clues(reason)),
        }
    }

    /// Why propagation has made the mark `first` and its fellows.
    fn idea(&self, reason: Reason, first: Lit, has_chain: bool) -> Message {
        let is_line = first.is_on();
        match reason {
            Reason::Clue(cell) => {
                let cell = cell as usize;
                let clue = self.site[cell];
                let is_zero = |edge: &usize| self.site[2 * edge - cell] == 0;
                if clue == 3 && is_line && self.around(cell).iter().any(is_zero) {
                    message!("idea-three-beside-zero")
                } else if is_line {
                    message!("idea-needs-all-sides", clue)
                } else {
                    message!("idea-has-all-lines", clue)
                }
            }
            Reason::Dot(_) if is_line => message!("idea-one-way-on"),
            Reason::Dot(dot) if self.has_lines(dot) => message!("idea-no-branch"),
            Reason::Dot(_) => message!("idea-no-way-on"),
            Reason::Path(..) => message!("idea-leaves-lines-out"),
            Reason::EarlyLoop(..) => message!("idea-leaves-clues-out"),
            Reason::Rule(anchor, found) => match self.pattern(anchor, found) {
                Some(Pattern { name, argument }) => message!("idea-pattern", name, argument),
                None => message!("idea-together", has_chain),
            },
            _ => message!("idea-sides", colours = self.colours(first.at())),
        }
    }

    /// On which side of the loop the cells beside an edge are.
    fn colours(&self, edge: usize) -> Message {
        let across = self.steps(edge).1;
        let [one, other] =
            [edge - across, edge + across].map(|at| self.facts(&[self.lit(at)], &[]));
        message!("both-facts", one, other)
    }

    fn action(&self, lits: &[Lit], near: &[Cell]) -> Message {
        let (lines, crosses): (Vec<Lit>, Vec<Lit>) = lits.iter().partition(|lit| lit.is_on());
        let mut sentences = Vec::new();
        if !lines.is_empty() {
            sentences.push(message!("draw-lines", sides = self.sides(&lines, near)));
        }
        if !crosses.is_empty() {
            sentences.push(message!("draw-crosses", sides = self.sides(&crosses, near)));
        }
        Message::join(sentences, message!("between-sentences"))
    }

    fn links(&self, events: &[Event], near: &[Cell]) -> Vec<Link> {
        let mut depth = 0;
        let mut links = Vec::new();
        for event in events {
            let (text, cells) = match *event {
                Event::Supposed(lit) => {
                    depth += 1;
                    let fact = self.facts(&[lit], near);
                    (
                        message!("link-suppose", fact, is_inner = depth > 1),
                        self.beside(lit.at()),
                    )
                }
                Event::Forced {
                    reason,
                    ref lits,
                    ref grounds,
                } => {
                    let cells = self.cells_of(reason);
                    let facts = self.facts(lits, &cells);
                    (self.link(reason, lits[0], grounds, facts), cells)
                }
                Event::Broken(reason) => {
                    depth -= 1;
                    (self.breach(reason), self.cells_of(reason))
                }
                Event::Proved(lit) => {
                    let fact = self.facts(&[lit], near);
                    (message!("link-proved", fact), self.beside(lit.at()))
                }
                Event::RestFollows => (message!("link-rest"), Vec::new()),
            };
            links.push(Link { text, cells });
        }
        links
    }

    /// Why some facts follow within a supposition.
    fn link(&self, reason: Reason, first: Lit, grounds: &[Lit], facts: Message) -> Message {
        let is_line = first.is_on();
        match reason {
            Reason::Clue(_) => message!("link-clue", clues = self.clues(reason), is_line, facts),
            Reason::Dot(dot) if is_line => {
                message!("link-goes-on", dot = self.dot_name(dot), facts)
            }
            Reason::Dot(dot) => {
                let has_lines = grounds.iter().any(|lit| lit.is_on());
                message!("link-dot", dot = self.dot_name(dot), has_lines, facts)
            }
            Reason::Rule(anchor, found) => {
                let clues = self.clues(reason);
                match self.pattern(anchor, found) {
                    Some(Pattern { name, .. }) => message!("link-pattern", clues, name, facts),
                    None => message!("link-together", clues, facts),
                }
            }
            Reason::Sides(_) => {
                let near = self.cells_of(reason);
                let [one, other] = [1, 0].map(|at| self.facts(&[grounds[at]], &near));
                message!("link-sides", one, other, facts)
            }
            Reason::Closed => message!("link-closed", facts),
            _ => message!("link-small-loop", facts),
        }
    }

    /// What goes wrong when a constraint breaks.
    fn breach(&self, broken: Reason) -> Message {
        match broken {
            Reason::Clue(_) | Reason::Rule(..) => {
                message!("breach-clues", clues = self.clues(broken))
            }
            Reason::Dot(dot) => message!("breach-dot", dot = self.dot_name(dot)),
            Reason::Sides(_) => {
                message!("breach-sides", cell = self.cells_of(broken)[0].in_common())
            }
            _ => message!("breach-loop"),
        }
    }
}
