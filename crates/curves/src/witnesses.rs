//! Keeps a witness from the moment that a reason is given until the log asks for it.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use tokeru_sat::Lit;

/// Witnesses by the last literal of their lemmas. That is the implied literal, or in a conflict the
/// negation of the last cause. A true literal is not implied again, so its witness stays.
#[derive(Clone, Default)]
pub struct Witnesses(Rc<RefCell<Vec<Vec<usize>>>>);

impl Witnesses {
    /// The witness of the lemma that ends with a literal.
    pub fn of(&self, last: Lit) -> RefMut<'_, Vec<usize>> {
        let mut all = self.0.borrow_mut();
        if all.len() <= last.index() {
            all.resize(last.index() + 1, Vec::new());
        }
        RefMut::map(all, |all| &mut all[last.index()])
    }

    /// The witness of a lemma that a propagator has just given.
    pub fn of_lemma(&self, lemma: &[Lit]) -> Vec<usize> {
        self.of(lemma[lemma.len() - 1]).clone()
    }
}
