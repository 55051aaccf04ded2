//! What the first rank and its workers say to each other.

use super::Stop;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokeru_core::{Language, Message, message};

/// A unit for a thread or another rank to work out.
#[derive(Serialize, Deserialize)]
pub struct WorkItem {
    pub index: u64,
    pub task: Value,
    /// An earlier result that was not good enough, or null.
    pub earlier: Value,
}

/// A unit's index and result, or why it has none.
pub type Finished = Result<(u64, Value), Stop>;

/// What another rank tells the first.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// It has started, with this many threads.
    Ready {
        threads: usize,
    },
    Done {
        index: u64,
        result: Value,
    },
    Failed(Translations),
    Cancelled,
}

impl From<Finished> for Reply {
    fn from(finished: Finished) -> Self {
        match finished {
            Ok((index, result)) => Reply::Done { index, result },
            Err(Stop::Failed(reason)) => Reply::Failed(reason.into()),
            Err(Stop::Cancelled) => Reply::Cancelled,
        }
    }
}

/// A message in every language, since only the first rank knows which one its user reads.
#[derive(Serialize, Deserialize)]
pub struct Translations {
    english: String,
    japanese: String,
}

impl From<Message> for Translations {
    fn from(message: Message) -> Self {
        Self {
            english: message.text(Language::English),
            japanese: message.text(Language::Japanese),
        }
    }
}

impl From<Translations> for Message {
    fn from(Translations { english, japanese }: Translations) -> Self {
        message!("relayed", english, japanese)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_keeps_both_languages_between_ranks() {
        let reason = message!("in-use");
        let sent = Reply::from(Err(Stop::Failed(reason.clone())));
        let bytes = serde_json::to_vec(&sent).unwrap();
        let Reply::Failed(received) = serde_json::from_slice(&bytes).unwrap() else {
            panic!("the reply has changed its variant");
        };
        let received = Message::from(received);
        for language in [Language::English, Language::Japanese] {
            assert_eq!(received.text(language), reason.text(language));
        }
    }
}
