//! A budget as the verifier's limits.

use std::cell::Cell;
use std::rc::Rc;
use tokeru_core::{Limit, Meter};
use tokeru_verify::Limits;

/// Holds the verifier to a meter, and remembers which limit ran out.
pub struct Watch(Rc<(Meter, Cell<Limit>)>);

impl Watch {
    /// A watch on a meter that has been started.
    pub fn new(meter: Meter) -> Self {
        Self(Rc::new((meter, Cell::new(Limit::Memory))))
    }

    /// The limits to give to the verifier.
    pub fn limits(&self) -> Limits {
        let shared = Rc::clone(&self.0);
        Limits::new(move |bytes| {
            let (meter, last) = &*shared;
            let allowed = meter.poll().and_then(|()| meter.hold(bytes));
            allowed.map_err(|limit| last.set(limit)).is_ok()
        })
    }

    /// The limit that stopped the verifier.
    pub fn limit(&self) -> Limit {
        self.0.1.get()
    }
}
