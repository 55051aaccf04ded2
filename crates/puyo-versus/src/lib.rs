//! Two-player Puyo Puyo in frame time, and bots that play it.
//!
//! ```
//! # mod tokeru { pub use tokeru_core::*; pub mod puyo_versus { pub use tokeru_puyo_versus::*; } }
//! use tokeru::puyo_versus::{Profile, Rules, play};
//!
//! let mut strong = Profile::named("hard")?.player();
//! let mut weak = Profile::named("easy")?.player();
//! let played = play([&mut strong, &mut weak], Rules::default(), 1, 0);
//! assert!(played.winner.is_some());
//! # Ok::<(), tokeru_core::InputError>(())
//! ```

mod arena;
mod bots;
mod draw;
#[doc(hidden)]
pub mod duel;
mod examples;
mod format;
mod frame;
mod game;
mod hint;
mod live;
mod observation;
mod pitch;
mod replay;
mod solo;
mod stack;
mod timing;
#[cfg(any(test, feature = "training"))]
#[doc(hidden)]
pub mod training;
mod tune;
mod watch;

pub use arena::{Harassment, Played, Tactics, play};
pub use bots::{Player, Profile, Thresholds, Weights};
pub use format::read;
pub use game::{Pairs, Rules};
#[doc(hidden)]
pub use hint::{guide, hint};
#[doc(hidden)]
pub use live::{Live, LiveState};
pub use observation::{Bot, Decision, Observation};
pub use replay::Replay;
pub use solo::solo;
pub use timing::Timing;
pub use tune::{Practice, Tuner};

tokeru_core::catalogue!();

/// Links the judge of `best` into a WebAssembly module.
#[doc(hidden)]
#[inline(never)]
pub fn link_judge() {
    bots::choices::BY_JUDGE.link();
}
