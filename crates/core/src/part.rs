//! Code that a WebAssembly module may leave out.
//!
//! The JavaScript package compiles every crate once, with `--cfg tokeru_modules`, and links many
//! modules from them. Under that flag a part is reached only through a slot that [`Part::link`]
//! fills, so the linker drops it from each module that does not call this. In any other build a
//! part is just its value.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

/// A function or a table that not every module has. [`part!`](crate::part!) declares one.
pub struct Part<T: 'static> {
    value: T,
    slot: &'static OnceLock<T>,
}

/// The panic of a module that lacks a part. Its host then repeats the call in one that has it.
pub struct Missing;

// These are always inlined, so that a function which only reads the slot never mentions the value.
impl<T: Copy> Part<T> {
    /// What [`part!`](crate::part!) expands to.
    pub const fn new(value: T, slot: &'static OnceLock<T>) -> Self {
        Self { value, slot }
    }

    /// Makes it a part of this module.
    #[inline(always)]
    pub fn link(self) {
        // Linking it again changes nothing.
        let _ = self.slot.set(self.value);
    }

    /// The value, if this module has it.
    #[inline(always)]
    pub fn if_linked(self) -> Option<T> {
        if cfg!(tokeru_modules) {
            self.slot.get().copied()
        } else {
            Some(self.value)
        }
    }

    /// The value. If this module lacks it, the call ends with [`Missing`].
    #[inline(always)]
    pub fn get(self) -> T {
        self.if_linked()
            .unwrap_or_else(|| std::panic::panic_any(Missing))
    }
}

static HAS_EXTRAS: AtomicBool = AtomicBool::new(false);

/// Lets this module run the code behind [`require_extras`].
pub fn link_extras() {
    HAS_EXTRAS.store(true, Ordering::Relaxed);
}

/// Stands before code that a game of Sudoku seldom needs, such as the readers of other programs'
/// files. The smallest module never links the extras and is optimised as a whole, so it loses all
/// that follows this call.
#[inline(always)]
pub fn require_extras() {
    if cfg!(tokeru_modules) && !HAS_EXTRAS.load(Ordering::Relaxed) {
        std::panic::panic_any(Missing);
    }
}

/// Declares a [`Part`] as a constant: `part!(pub NAME: Type = value)`.
#[macro_export]
#[doc(hidden)]
macro_rules! part {
    ($(#[$attribute:meta])* $visibility:vis $name:ident: $type:ty = $value:expr) => {
        $(#[$attribute])*
        $visibility const $name: $crate::part::Part<$type> = {
            static SLOT: ::std::sync::OnceLock<$type> = ::std::sync::OnceLock::new();
            $crate::part::Part::new($value, &SLOT)
        };
    };
}
