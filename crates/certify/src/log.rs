//! The solver's steps as lines of a certificate.

use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use tokeru_sat::{Lit, Tracer, Trail};

/// The verifier keeps at most about this many lemmas. One that is needed later is written again.
const MOST_LEMMAS: usize = 20_000;
const STEPS_A_DELETION: usize = 1000;

/// Finds the witness of a propagator's lemma.
pub(crate) type Witness = Box<dyn FnMut(&[Lit]) -> Vec<usize>>;

/// The lines that wait to be written, and the steps that the verifier still holds.
#[derive(Default)]
pub(crate) struct Log {
    pub text: Vec<u8>,
    /// For each rule, the source of its witnesses. Its propagator has the same number.
    pub witnesses: Vec<Witness>,
    steps: usize,
    learned: FxHashMap<Box<[Lit]>, usize>,
    lemmas: FxHashMap<Box<[Lit]>, usize>,
    unneeded: Vec<usize>,
}

/// The solver's end of a log.
pub(crate) struct Shared(pub Rc<RefCell<Log>>);

fn sorted(clause: &[Lit]) -> Box<[Lit]> {
    let mut literals = Box::<[Lit]>::from(clause);
    literals.sort_unstable();
    literals
}

impl Log {
    pub fn solution(&mut self, trail: &Trail) {
        let truths = trail.literals().iter().filter(|lit| !lit.is_negative());
        self.text.extend(b"solution");
        self.end_with(&sorted(&Vec::from_iter(truths.copied())));
    }

    fn number(&mut self, number: impl itoa::Integer) {
        self.text.push(b' ');
        self.text.extend(itoa::Buffer::new().format(number).bytes());
    }

    fn end_with(&mut self, literals: &[Lit]) {
        for lit in literals {
            let variable = lit.variable() as i64 + 1;
            self.number(if lit.is_negative() {
                -variable
            } else {
                variable
            });
        }
        self.text.push(b'\n');
    }

    fn delete_unneeded(&mut self) {
        for steps in std::mem::take(&mut self.unneeded).chunks(STEPS_A_DELETION) {
            self.text.push(b'd');
            for &step in steps {
                self.number(step);
            }
            self.text.push(b'\n');
        }
    }
}

impl Tracer for Shared {
    fn lemma(&mut self, propagator: usize, clause: &[Lit]) {
        let log = &mut *self.0.borrow_mut();
        let key = sorted(clause);
        if log.lemmas.contains_key(&key) {
            return;
        }
        log.text.push(b'r');
        log.number(propagator);
        for number in log.witnesses[propagator](clause) {
            log.number(number);
        }
        log.text.extend(b" :");
        log.end_with(&key);
        log.lemmas.insert(key, log.steps);
        log.steps += 1;
    }

    fn learned(&mut self, clause: &[Lit]) {
        let log = &mut *self.0.borrow_mut();
        let key = sorted(clause);
        log.text.push(b'c');
        log.end_with(&key);
        // The solver never forgets the shorter ones.
        if clause.len() > 2 {
            log.learned.insert(key, log.steps);
        }
        log.steps += 1;
        if log.lemmas.len() > MOST_LEMMAS {
            log.unneeded
                .extend(log.lemmas.drain().map(|(_, step)| step));
        }
        if log.unneeded.len() >= STEPS_A_DELETION {
            log.delete_unneeded();
        }
    }

    fn forgotten(&mut self, clause: &[Lit]) {
        let log = &mut *self.0.borrow_mut();
        if let Some(step) = log.learned.remove(&sorted(clause)) {
            log.unneeded.push(step);
        }
    }
}
