//! The buttons beside a board.

use super::{Arrow, Gesture};
use crate::{Message, message};
use serde::{Deserialize, Serialize};

/// A button beside the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Button {
    /// What the gesture names.
    pub id: String,
    /// What it says.
    pub label: Message,
    /// The key that presses it, as browsers name keys, in lower case if it is a letter: `x`, `5`,
    /// `Backspace`, `ArrowUp`. Arrows that no button takes move the cursor.
    pub key: Option<String>,
    /// For a tool or a switch, whether it is on.
    #[serde(rename = "on")]
    pub is_on: Option<bool>,
    /// Whether it searches, and so gets a budget of seconds.
    #[serde(rename = "slow")]
    pub is_slow: bool,
}

#[doc(hidden)]
impl Button {
    /// A button with a key, or without one if `key` is empty.
    pub fn new(id: impl Into<String>, label: Message, key: &str) -> Self {
        Self {
            id: id.into(),
            label,
            key: (!key.is_empty()).then(|| key.to_owned()),
            ..Self::default()
        }
    }

    /// A button that types a sign, which is also its id, its label and its key.
    pub fn sign(sign: impl ToString) -> Self {
        let sign = sign.to_string();
        Self::new(&sign, sign.as_str().into(), &sign.to_lowercase())
    }

    pub fn erase() -> Self {
        Self::new("erase", message!("button-erase"), "Backspace")
    }

    pub fn shuffle() -> Self {
        Self::new("shuffle", message!("button-shuffle"), "s")
    }

    /// The row of the four arrows.
    pub fn arrows() -> Vec<Self> {
        let button = |arrow: Arrow| {
            Self::new(
                arrow.id(),
                message!("button-arrow", arrow = arrow.id()),
                arrow.key(),
            )
        };
        Arrow::ALL.map(button).into()
    }

    /// As a tool or a switch.
    #[must_use]
    pub fn on(mut self, is_on: bool) -> Self {
        self.is_on = Some(is_on);
        self
    }

    /// As one that searches.
    #[must_use]
    pub fn slow(mut self) -> Self {
        self.is_slow = true;
        self
    }
}

/// A desk's choice among some buttons. At first, the first is chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tool(Option<String>);

impl Tool {
    /// Chooses the button that a gesture presses, if it is one of `tools`. Returns the chosen id.
    pub fn choose<'a>(&mut self, gesture: &Gesture, tools: &'a [Button]) -> &'a str {
        if let Some(tool) = tools.iter().find(|tool| gesture.presses(&tool.id)) {
            self.0 = Some(tool.id.clone());
        }
        &tools[self.index(tools)].id
    }

    /// Which of `tools` is chosen.
    pub fn index(&self, tools: &[Button]) -> usize {
        let is_chosen = |tool: &Button| Some(&tool.id) == self.0.as_ref();
        tools.iter().position(is_chosen).unwrap_or(0)
    }

    /// The buttons, with the chosen one on.
    pub fn row(&self, tools: Vec<Button>) -> Vec<Button> {
        let chosen = self.index(&tools);
        let lit = |(index, tool): (usize, Button)| tool.on(index == chosen);
        tools.into_iter().enumerate().map(lit).collect()
    }
}
