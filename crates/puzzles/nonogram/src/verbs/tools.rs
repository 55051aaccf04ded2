//! The buttons that choose a colour, for the player and for the setter.

use crate::Colour;
use tokeru_core::prelude::*;

/// The id of a colour's tool: its letter, or `fill` for the colour of bare numbers.
pub(super) fn id(sign: char) -> String {
    match sign {
        '#' => "fill".to_owned(),
        letter => letter.to_string(),
    }
}

/// A tool for each colour, and then the one for the background. The first nine have digit keys.
pub(super) fn buttons(palette: &[Colour], background: Button) -> Vec<Button> {
    let button = |(number, colour): (usize, &Colour)| {
        let label = match colour.sign {
            '#' => message!("button-fill"),
            sign => message!("button-colour", sign),
        };
        let key = (number < 10).then(|| number.to_string());
        Button::new(id(colour.sign), label, &key.unwrap_or_default())
    };
    let colours = palette.iter().enumerate().skip(1).map(button);
    colours.chain([background]).collect()
}

/// The colour that a gesture paints with. An alternate tap has the background's.
pub(super) fn colour(tool: &mut Tool, gesture: &Gesture, buttons: &[Button]) -> u8 {
    tool.choose(gesture, buttons);
    if gesture.is_alternate() {
        return 0;
    }
    ((tool.index(buttons) + 1) % buttons.len()) as u8
}
