//! A puyo as a shape.

use crate::puzzle::NUISANCE;
use crate::tsu::{CODES, COLOURS};
use tokeru_core::scene::{Point, Shape};

/// A puyo's style, or none for nuisance. The colours of the Tsu field have the first five.
pub(crate) fn style(puyo: char) -> Option<u8> {
    let known = CODES[COLOURS].iter().position(|&known| known == puyo);
    let style = known.unwrap_or(5 + puyo as usize % 30) as u8;
    (puyo != NUISANCE).then_some(style)
}

/// A puyo as a shape.
pub fn token(at: Point, puyo: char) -> Shape {
    Shape::Token {
        at,
        sign: puyo,
        style: style(puyo),
    }
}
