//! A puyo as a shape.

use crate::puzzle::NUISANCE;
use crate::tsu::{CODES, COLOURS};
use tokeru_core::scene::{Point, Shape};

/// A puyo as a shape. The colours of the Tsu field have the first five styles.
pub fn token(at: Point, puyo: char) -> Shape {
    let known = CODES[COLOURS].iter().position(|&known| known == puyo);
    let style = known.unwrap_or(5 + puyo as usize % 30) as u8;
    Shape::Token {
        at,
        sign: puyo,
        style: (puyo != NUISANCE).then_some(style),
    }
}
