//! The processor time of this process, where the system tells it.

use std::time::Duration;

#[cfg(unix)]
pub fn cpu_time() -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_SELF).expect("a process may ask for its own usage");
    let time = usage.user_time() + usage.system_time();
    Duration::from_micros(time.num_microseconds().unsigned_abs())
}

#[cfg(not(unix))]
pub fn cpu_time() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
