//! Typing a number or a word, one key at a time.

use serde::{Deserialize, Serialize};
use tokeru_core::play::Button;

/// What has been typed at a target since it was chosen.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Typing(Option<(usize, String)>);

impl Typing {
    /// The text so far, which is empty if it was typed elsewhere.
    pub fn at(&self, target: usize) -> &str {
        match &self.0 {
            Some((own, text)) if *own == target => text,
            _ => "",
        }
    }

    pub fn keep(&mut self, target: usize, text: String) {
        self.0 = Some((target, text));
    }

    /// Makes the next key start a new text.
    pub fn end(&mut self) {
        self.0 = None;
    }
}

/// The digits that numbers from `least` to `most` are typed with.
pub(crate) fn digits(least: u32, most: u32) -> Vec<String> {
    let digits = match most {
        ..=9 => Vec::from_iter(least..=most),
        _ => Vec::from_iter((1..=9).chain([0])),
    };
    digits.iter().map(u32::to_string).collect()
}

/// The button that types a sign. Only a sign of one character has a key.
pub(crate) fn button(sign: &str) -> Button {
    let mut button = Button::sign(sign);
    button.key = button.key.filter(|key| key.chars().count() == 1);
    button
}
