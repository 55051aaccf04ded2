//! A constraint of the caller's own. It checks forward, and finds a reason by hiding values from
//! the test for as long as that still fails.

use super::integer::Integer;
use crate::model::Test;
use std::sync::Arc;
use tokeru_core::Meter;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};

/// A value for a place of the scope.
#[derive(Clone, Copy)]
struct Choice {
    place: usize,
    value: i64,
    lit: Lit,
}

#[derive(Clone)]
pub(super) struct Custom {
    choices: Arc<[Choice]>,
    places: usize,
    may_hold: Test,
    /// The test may be slow. Once time is up, it is asked only what a right answer needs.
    clock: Arc<Meter>,
}

impl Custom {
    pub fn new(scope: &[Arc<Integer>], may_hold: Test, clock: Arc<Meter>) -> Self {
        let mut choices = Vec::new();
        for (place, integer) in scope.iter().enumerate() {
            let values = integer.values.iter().zip(&integer.equals);
            choices.extend(values.map(|(&value, &lit)| Choice { place, value, lit }));
        }
        Self {
            choices: choices.into(),
            places: scope.len(),
            may_hold,
            clock,
        }
    }

    pub fn watched(&self) -> Vec<Lit> {
        self.choices.iter().map(|choice| choice.lit).collect()
    }

    fn made(&self, past: Past) -> impl Iterator<Item = &Choice> {
        self.choices
            .iter()
            .filter(move |choice| past.is_true(choice.lit))
    }

    fn values(&self, past: Past) -> Vec<Option<i64>> {
        let mut values = vec![None; self.places];
        for choice in self.made(past) {
            values[choice.place] = Some(choice.value);
        }
        values
    }

    /// Adds the choices that make the test fail, alone or with one that was `tried`. The latest are
    /// hidden first, so that the search can jump back far.
    fn blame(&self, tried: Option<Choice>, past: Past, reason: &mut Vec<Lit>) {
        let trail = past.trail();
        let mut values = self.values(past);
        let mut made = Vec::from_iter(self.made(past));
        if let Some(tried) = tried {
            values[tried.place] = Some(tried.value);
            made.retain(|choice| choice.lit != tried.lit);
        }
        made.retain(|choice| trail.level_of(choice.lit) > 0);
        made.sort_by_key(|choice| trail.position(choice.lit));
        let has_time = self.clock.poll().is_ok();
        for choice in made.into_iter().rev() {
            values[choice.place] = None;
            if !has_time || (self.may_hold)(&values) {
                values[choice.place] = Some(choice.value);
                reason.push(choice.lit);
            }
        }
    }
}

impl Propagator for Custom {
    fn cost(&self) -> Cost {
        Cost::High
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let start = trail.literals().len();
        let mut values = self.values(trail.before(start));
        if !(self.may_hold)(&values) {
            let mut reason = Vec::new();
            self.blame(None, trail.before(start), &mut reason);
            return Err(trail.contradiction(&reason));
        }
        if self.clock.poll().is_err() {
            return Ok(());
        }
        for (index, choice) in self.choices.iter().enumerate() {
            if trail.is_open(choice.lit) {
                values[choice.place] = Some(choice.value);
                if !(self.may_hold)(&values) {
                    trail.imply(!choice.lit, index as u32)?;
                }
                values[choice.place] = None;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        self.blame(Some(self.choices[tag as usize]), past, reason);
    }
}
