//! Wording for readers who have no command line. A message that names a flag or a command has an
//! attribute `.flagless`, which says the same without them.

use std::cell::Cell;

thread_local! {
    // Like the language, this has to reach the `Serialize` of a field.
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
}

/// Puts the earlier wording back, even after a panic.
struct Restore(bool);

impl Drop for Restore {
    fn drop(&mut self) {
        IS_WANTED.set(self.0);
    }
}

pub(crate) fn during<T>(work: impl FnOnce() -> T) -> T {
    let _restore = Restore(IS_WANTED.replace(true));
    work()
}

pub(crate) fn is_wanted() -> bool {
    IS_WANTED.get()
}
