//! A step as it is taught.

use super::Cell;
use crate::{Message, message, words};
use schemars::JsonSchema;
use serde::Serialize;

/// A step in three stages, each of which gives more away. Each is one whole sentence or more.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Stages {
    /// Where to look.
    pub look: Message,
    /// Which idea applies. It is left out if only the first stage was asked for.
    #[serde(skip_serializing_if = "Message::is_empty", default)]
    pub idea: Message,
    /// What follows from a supposition, down to its contradiction. It belongs to the last stage.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub chain: Vec<ChainLink>,
    /// The move. It is left out if only the earlier stages were asked for.
    #[serde(rename = "move", skip_serializing_if = "Message::is_empty", default)]
    pub action: Message,
    /// The cells of the clues and marks that it uses.
    pub uses: Vec<Cell>,
}

/// One consequence of a supposition.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ChainLink {
    /// What follows and why, as a sentence.
    pub text: Message,
    /// The cells that it is about.
    pub at: Vec<Cell>,
}

#[doc(hidden)]
impl ChainLink {
    pub fn new(text: Message, cells: impl IntoIterator<Item = Cell>) -> Self {
        let at = Vec::from_iter(cells);
        Self { text, at }
    }
}

#[doc(hidden)]
impl Stages {
    pub fn new(look: Message, idea: Message, action: Message) -> Self {
        Self {
            look,
            idea,
            chain: Vec::new(),
            action,
            uses: Vec::new(),
        }
    }

    #[must_use]
    pub fn using(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.uses.extend(cells);
        self
    }

    #[must_use]
    pub fn following(mut self, chain: impl IntoIterator<Item = ChainLink>) -> Self {
        self.chain.extend(chain);
        self
    }

    /// The stages on a line each, with a chain indented before the move.
    pub fn lines(&self) -> Message {
        let lines = self.look.clone().and_line(&self.idea);
        lines.and_line(self.chain_lines()).and_line(&self.action)
    }

    /// The stages on one line, unless there is a chain.
    pub fn paragraph(&self) -> Message {
        let start = message!("two-sentences", first = &self.look, second = &self.idea);
        if self.chain.is_empty() {
            return message!("two-sentences", first = start, second = &self.action);
        }
        let rest = self
            .chain
            .iter()
            .map(|link| &link.text)
            .chain([&self.action]);
        start.and_line(Message::lines(
            rest.map(|line| Message::from("        ").and(line)),
        ))
    }

    fn chain_lines(&self) -> Message {
        let (most, last) = self.chain.split_at(self.chain.len().saturating_sub(1));
        let indented = |links: &[ChainLink]| words::indented(links.iter().map(|link| &link.text));
        // A long chain is cut short, but its contradiction stays.
        indented(most).and_line(indented(last))
    }
}
