//! Room on the stack for a recursive search of any depth.

use super::sink::Stop;
use std::{panic, thread};
use tokeru_core::{Limit, Meter};

/// The levels of a search that share one stack. Few searches ever get this deep.
const LEVELS: usize = 400;
/// The address space of a stack, which is enough for a build that is not optimised.
const RESERVED_BYTES: usize = if cfg!(debug_assertions) {
    1 << 26
} else {
    1 << 22
};
/// About what those levels use of it.
const USED_BYTES: usize = 1 << 20;

/// Whether the levels from this depth on need a stack of their own.
#[inline(always)]
pub(super) fn is_full(depth: usize) -> bool {
    depth >= LEVELS && depth.is_multiple_of(LEVELS)
}

/// Runs `search` on a new stack, which `meter` holds, while this thread waits.
#[cold]
pub(super) fn continued(
    meter: Meter,
    search: impl FnOnce() -> Result<u128, Stop> + Send,
) -> Result<u128, Stop> {
    meter.hold(USED_BYTES)?;
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(RESERVED_BYTES);
        let handle = builder
            .spawn_scoped(scope, search)
            .map_err(|_| Limit::Memory)?;
        handle
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}
