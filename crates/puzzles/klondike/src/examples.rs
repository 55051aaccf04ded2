//! A few deals to start from.

use crate::{Klondike, Rules};
use tokeru_core::{Message, Puzzle, message};

const TWELVE_CARDS: &str =
    r#"{"tableau": ["AS", "2H AH", "3C 2S AC"], "stock": "AD 2C 2D 3S 3H 3D"}"#;

/// A numbered deal as a record, since its number cannot state the draw.
fn record(number: &str, draw: u8) -> String {
    let deal = number.parse::<Klondike>();
    deal.and_then(|deal| deal.with_rules(Rules::drawing(draw))?.write("jsonl"))
        .expect("the examples are valid")
}

pub(crate) fn all() -> Vec<(Message, String)> {
    vec![
        (message!("example-twelve-cards"), TWELVE_CARDS.to_owned()),
        (
            message!("example-full-deck", draw = 1),
            record("pysolfc:24", 1),
        ),
        (message!("example-another-deal"), record("pysolfc:3", 1)),
        (
            message!("example-full-deck", draw = 3),
            record("pysolfc:24", 3),
        ),
    ]
}
