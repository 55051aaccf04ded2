//! Bots as the command line names them.

use super::outside::Outside;
use crate::failure::Failure;
use crate::sources;
use crate::values::{Invalid, whole};
use clap::Args;
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use tokeru_core::{Cancel, Message, message};
use tokeru_puyo_versus::{Bot, Profile};

/// The most nodes for a move, with which a search holds about 100 MB.
const MOST_NODES: u64 = 1_000_000_000;

#[derive(Clone)]
pub enum Entrant {
    BuiltIn(String, Box<Profile>),
    Program(Vec<String>),
}

impl std::str::FromStr for Entrant {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if let Some(command) = text.strip_prefix("run:") {
            return crate::words::split(command)
                .map(Self::Program)
                .ok_or_else(|| Invalid(message!("expected-command")));
        }
        let parts = text.split_once(':');
        let name = parts.map_or(text, |(name, _)| name);
        let mut profile =
            Profile::named(name).map_err(|error| Invalid(message!("expected-bot", error)))?;
        if let Some((_, nodes)) = parts {
            profile.nodes = whole(nodes)?;
        }
        if profile.nodes > MOST_NODES {
            return Err(Invalid(message!("too-many-bot-nodes", most = MOST_NODES)));
        }
        Ok(Self::BuiltIn(text.to_owned(), Box::new(profile)))
    }
}

impl Entrant {
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(name, _) => name,
            Self::Program(words) => words[0].rsplit(['/', '\\']).next().unwrap_or(&words[0]),
        }
    }

    pub fn harasses(&self) -> bool {
        matches!(self, Self::BuiltIn(_, profile) if profile.harassment.is_some())
    }
}

#[derive(Args, Default)]
pub struct Settings {
    /// Weights from `puyo tune`, for the first bot
    #[arg(long, value_name = "FILE")]
    weights: Option<OsString>,
}

impl Settings {
    pub fn built_in(&self, entrant: &Entrant) -> Result<Profile, Failure> {
        let Entrant::BuiltIn(_, profile) = entrant else {
            return Err(message!("needs-built-in-bot").into());
        };
        let mut profile = **profile;
        if let Some(name) = &self.weights {
            let text = sources::required_text(name, &Cancel::new())?;
            profile.weights = text
                .parse()
                .map_err(|error| sources::fault_in(name, &text, error))?;
        }
        Ok(profile)
    }

    pub fn applied(&self, entrant: &Entrant) -> Result<Entrant, Failure> {
        if self.weights.is_none() {
            Ok(entrant.clone())
        } else {
            Ok(Entrant::BuiltIn(
                entrant.name().to_owned(),
                Box::new(self.built_in(entrant)?),
            ))
        }
    }
}

/// Copies of a bot for the threads. A program may take seconds to start, so each copy plays many
/// games.
pub struct Pool {
    entrant: Entrant,
    timeout: Duration,
    idle: Mutex<Vec<Box<dyn Bot + Send>>>,
}

impl Pool {
    pub fn new(entrant: Entrant, timeout: Duration) -> Self {
        Self {
            entrant,
            timeout,
            idle: Mutex::default(),
        }
    }

    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut (dyn Bot + Send + 'static)) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let mut bot = match (waiting, &self.entrant) {
            (Some(bot), _) => bot,
            (None, Entrant::BuiltIn(_, profile)) => Box::new(profile.player()),
            (None, Entrant::Program(words)) => {
                Box::new(Outside::start(words, self.timeout).map_err(|error| {
                    message!(
                        "cannot-start",
                        program = &words[0],
                        cause = error.to_string()
                    )
                })?)
            }
        };
        let result = work(&mut *bot);
        idle().push(bot);
        result
    }
}
