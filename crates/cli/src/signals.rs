//! Ctrl-C, SIGTERM and SIGHUP, and what must not outlive a process that they end.
//!
//! The first signal throws a switch, if the command watches it. Any other ends the process at once.
//! No destructor runs then, so temporary files and child processes are listed here.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use tokeru_core::Cancel;

static SWITCH: OnceLock<Cancel> = OnceLock::new();
static LEFTOVERS: Mutex<Vec<Leftover>> = Mutex::new(Vec::new());

/// Something that an ending process would leave behind.
#[derive(Clone, PartialEq)]
pub enum Leftover {
    File(PathBuf),
    Folder(PathBuf),
    Process(u32),
    /// A process that leads a group, with all that it has started.
    Group(u32),
}

impl Leftover {
    /// This fails only if it is gone already.
    pub fn remove(&self) {
        match self {
            Leftover::File(path) => _ = std::fs::remove_file(path),
            Leftover::Folder(path) => _ = std::fs::remove_dir_all(path),
            Leftover::Process(id) => kill(*id, false),
            Leftover::Group(id) => kill(*id, true),
        }
    }
}

#[cfg(unix)]
fn kill(id: u32, is_group: bool) {
    use nix::sys::signal::{Signal, kill, killpg};
    let id = nix::unistd::Pid::from_raw(id.cast_signed());
    if is_group {
        _ = killpg(id, Signal::SIGKILL);
    } else {
        _ = kill(id, Signal::SIGKILL);
    }
}

#[cfg(not(unix))]
fn kill(id: u32, is_group: bool) {
    let mut command = std::process::Command::new("taskkill");
    command.args(["/F", "/PID", &id.to_string()]);
    if is_group {
        command.arg("/T");
    }
    _ = command.output();
}

fn leftovers() -> MutexGuard<'static, Vec<Leftover>> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps a leftover on the list until it is dropped.
pub struct Listed(pub Leftover);

impl Drop for Listed {
    fn drop(&mut self) {
        leftovers().retain(|other| *other != self.0);
    }
}

/// Makes something and lists it, with no moment between the two at which a signal could miss it.
pub fn listing<T, E>(
    make: impl FnOnce() -> Result<T, E>,
    leftover_of: impl FnOnce(&T) -> Leftover,
) -> Result<(T, Listed), E> {
    listen();
    let mut list = leftovers();
    let made = make()?;
    let leftover = leftover_of(&made);
    list.push(leftover.clone());
    Ok((made, Listed(leftover)))
}

/// Runs short work that must not be ended halfway.
pub fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
    let _list = leftovers();
    work()
}

/// The switch that the first signal throws from now on.
pub fn switch() -> Cancel {
    let switch = SWITCH.get_or_init(Cancel::new).clone();
    listen();
    switch
}

pub fn is_interrupted() -> bool {
    SWITCH.get().is_some_and(Cancel::is_cancelled)
}

fn on_signal() {
    if let Some(switch) = SWITCH.get().filter(|switch| !switch.is_cancelled()) {
        return switch.cancel();
    }
    // The list stays locked, so that nothing new is made.
    let list = leftovers();
    list.iter().rev().for_each(Leftover::remove);
    crate::status_line::end_unless_busy();
    std::process::exit(130)
}

/// Ignores SIGHUP, and returns whether it was ignored before.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call tells whether a signal is ignored")]
fn ignore_hang_ups() -> bool {
    use nix::sys::signal::{SigHandler, Signal, signal};
    // SAFETY: No handler is installed, and the one that is returned is never called.
    let before = unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) };
    matches!(before, Ok(SigHandler::SigIgn))
}

#[cfg(not(unix))]
fn ignore_hang_ups() -> bool {
    false
}

fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        let is_under_nohup = ignore_hang_ups();
        // If no handler can be set, Ctrl-C keeps its meaning.
        _ = ctrlc::set_handler(on_signal);
        if is_under_nohup {
            ignore_hang_ups();
        }
    });
}
