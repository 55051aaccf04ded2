//! Playing pieces, which differ in outline as well as in colour.

use super::Frame;
use crate::canvas::Canvas;
use crate::page::{Anchor, Colour, Outline, Text};
use std::f32::consts::TAU;
use tokeru_core::scene::{Ink, Point};

const TOKEN_COLOURS: [u32; 6] = [0xe8564b, 0x4cb963, 0x5590e8, 0xf2ca3a, 0xb273d9, 0x5cc9cf];
/// Their tints in black alone. Later styles are white, since they bear a sign.
const TOKEN_TINTS: [f32; 5] = [1.0, 0.0, 0.5, 0.2, 0.75];

/// A polygon whose corners are evenly spaced around its centre.
struct TokenOutline {
    corners: usize,
    /// The angle of the first corner from the top, in corners.
    turn: f32,
    /// The distances of the even and the odd corners from the centre.
    radii: [f32; 2],
    /// How far the centre is lowered, for the outline to look centred.
    drop: f32,
}

impl TokenOutline {
    const fn regular(corners: usize, radius: f32) -> Self {
        Self {
            corners,
            turn: 0.0,
            radii: [radius; 2],
            drop: 0.0,
        }
    }
}

/// A circle, a square, a diamond, a triangle and a star.
const TOKEN_OUTLINES: [TokenOutline; 5] = [
    TokenOutline::regular(24, 0.42),
    TokenOutline {
        turn: 0.5,
        ..TokenOutline::regular(4, 0.5)
    },
    TokenOutline::regular(4, 0.48),
    TokenOutline {
        drop: 0.1,
        ..TokenOutline::regular(3, 0.5)
    },
    TokenOutline {
        radii: [0.5, 0.25],
        ..TokenOutline::regular(10, 0.5)
    },
];

impl Frame {
    pub(super) fn token(&self, canvas: &mut Canvas, (x, y): Point, sign: char, style: usize) {
        let fill = if self.look.is_black() {
            Colour::tint(TOKEN_TINTS.get(style).copied().unwrap_or(0.0))
        } else {
            Colour(TOKEN_COLOURS[style % TOKEN_COLOURS.len()])
        };
        let outline = &TOKEN_OUTLINES[style % TOKEN_OUTLINES.len()];
        let corner = |index: usize| {
            let angle = (index as f32 + outline.turn) * TAU / outline.corners as f32;
            let radius = outline.radii[index % 2];
            self.point((
                x + radius * angle.sin(),
                y - radius * angle.cos() + outline.drop,
            ))
        };
        let polygon = Outline::Polygon((0..outline.corners).map(corner).collect());
        canvas.draw(self.look.pen(Ink::Main, 0.025).with_fill(fill), polygon);
        // The usual styles speak for themselves; beyond them, outlines and colours recur.
        if style >= TOKEN_OUTLINES.len() {
            let text = Text::new(
                &sign.to_string(),
                self.point((x, y + 0.16)),
                0.44 * self.look.scale,
            );
            canvas.text(text.anchored(Anchor::Middle), self.look.scale);
        }
    }
}
