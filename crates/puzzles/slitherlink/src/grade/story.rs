//! A failed supposition, replayed with the reason for each mark. Grading never needs this.

use crate::lattice::{Lit, OPEN};
use crate::solve::state::{Reason, State, Strength};
use std::collections::BTreeMap;

/// A longer argument does not help to see why a small pattern holds.
const LONGEST_PROOF: usize = 18;

/// One link of a story.
#[derive(Clone, Debug)]
pub(super) enum Event {
    Supposed(Lit),
    /// A constraint decides some edges or cells. `grounds` are what the last one follows from.
    Forced {
        reason: Reason,
        lits: Vec<Lit>,
        grounds: Vec<Lit>,
    },
    /// A constraint cannot be met, which ends the latest supposition.
    Broken(Reason),
    /// The opposite of the supposition that has just ended.
    Proved(Lit),
    /// The rest of a step's marks follow from those that are proved.
    RestFollows,
}

pub(super) struct Story {
    pub events: Vec<Event>,
    /// What it takes from before the supposition.
    premises: Vec<Lit>,
}

impl State {
    /// The state before its last `count` marks, which have not been propagated.
    pub(super) fn before(&self, count: usize) -> Self {
        let mut state = self.clone();
        for lit in state.trail.split_off(self.trail.len() - count) {
            state.lattice.value[lit.at()] = OPEN;
        }
        state.matched = state.trail.len();
        state
    }

    /// How `guess` fails, if it does once each of `inner` is proved by a look-ahead of its own.
    pub(super) fn story(&mut self, guess: Lit, inner: &[Lit]) -> Option<Story> {
        let level = self.level();
        self.decide(guess);
        let mut has_failed = self.propagate().is_err();
        let mut asides = BTreeMap::new();
        for &lit in inner {
            if !has_failed
                && self.lattice.value[lit.at()] == OPEN
                && let Some(aside) = self.story(!lit, &[])
            {
                asides.insert(lit, aside);
                self.set(lit, Reason::Given);
                has_failed = self.propagate().is_err();
            }
        }
        let story = has_failed.then(|| self.retrace(self.levels[level].0, asides));
        self.backtrack(level, |_| {});
        story
    }

    /// Walks back from a conflict to the supposition at `start` of the trail.
    fn retrace(&mut self, start: usize, mut asides: BTreeMap<Lit, Story>) -> Story {
        let mut premises = self.conflict.clone();
        let mut events = vec![Event::Broken(self.broken)];
        for index in (start + 1..self.trail.len()).rev() {
            let lit = self.trail[index];
            if !premises.contains(&lit) {
                continue;
            }
            premises.retain(|&other| other != lit);
            if let Some(aside) = asides.remove(&lit) {
                premises.extend(aside.premises);
                events.push(Event::Proved(lit));
                events.extend(aside.events.into_iter().rev());
                continue;
            }
            let mut grounds = Vec::new();
            self.explain(lit, &mut grounds);
            premises.extend(&grounds);
            let own = self.origin[lit.at()].reason;
            match events.last_mut() {
                Some(Event::Forced { reason, lits, .. }) if *reason == own => lits.insert(0, lit),
                _ => events.push(Event::Forced {
                    reason: own,
                    lits: vec![lit],
                    grounds,
                }),
            }
        }
        premises.retain(|&other| other != self.trail[start]);
        events.push(Event::Supposed(self.trail[start]));
        events.reverse();
        Story { events, premises }
    }

    /// Proves the marks of a pattern from the rules of single clues, if that is short.
    pub(super) fn proof(&mut self, lits: &[Lit]) -> Option<Vec<Event>> {
        self.windows = 1;
        let mut events = Vec::new();
        let mut left = lits.to_vec();
        let mut has_rest = false;
        while !left.is_empty() {
            let stories = left
                .iter()
                .filter_map(|&lit| Some((lit, self.shortest_story(!lit)?)));
            let (lit, story) = stories.min_by_key(|(_, story)| story.events.len())?;
            events.extend(story.events);
            events.push(Event::Proved(lit));
            let before = left.len();
            self.strength = Strength::Basic;
            self.decide(lit);
            let _ = self.propagate();
            left.retain(|&other| !self.lattice.holds(other));
            self.backtrack(0, |_| {});
            has_rest |= left.len() + 1 < before;
        }
        if has_rest {
            events.push(Event::RestFollows);
        }
        (events.len() <= LONGEST_PROOF).then_some(events)
    }

    fn shortest_story(&mut self, guess: Lit) -> Option<Story> {
        let stories = [Strength::Basic, Strength::Easy, Strength::Full].map(|strength| {
            self.strength = strength;
            self.story(guess, &[])
        });
        stories
            .into_iter()
            .flatten()
            .min_by_key(|story| story.events.len())
    }
}
