//! Areas of a puzzle's own colours. In black alone, each colour becomes a tint with a motif.

use super::Frame;
use crate::canvas::Canvas;
use crate::page::{Colour, Outline, Style, THINNEST_LINE};
use std::collections::BTreeSet;
use tokeru_core::scene::{Ink, Point, Scene, Shape};

const LIGHTEST_TINT: f32 = 0.15;
/// A motif is white on tints that are darker than this.
const DARK_TINT: f32 = 0.52;
/// The width of a motif's strokes, and how far they reach from the middle of its cell.
const MOTIF_WIDTH: f32 = 0.06;
const MOTIF_REACH: f32 = 0.24;

type Strokes = &'static [[Point; 2]];

/// A rising and a level stroke, a cross, a falling and an upright stroke, a plus, a V and an L.
const MOTIFS: [Strokes; 8] = [
    &[[(-1.0, 1.0), (1.0, -1.0)]],
    &[[(-1.0, 0.0), (1.0, 0.0)]],
    &[[(-0.8, 0.8), (0.8, -0.8)], [(-0.8, -0.8), (0.8, 0.8)]],
    &[[(-1.0, -1.0), (1.0, 1.0)]],
    &[[(0.0, -1.0), (0.0, 1.0)]],
    &[[(-1.0, 0.0), (1.0, 0.0)], [(0.0, -1.0), (0.0, 1.0)]],
    &[[(-0.9, -0.8), (0.0, 0.9)], [(0.0, 0.9), (0.9, -0.8)]],
    &[[(-0.7, -0.9), (-0.7, 0.8)], [(-0.7, 0.8), (0.9, 0.8)]],
];

/// The colours of a scene that have signs, from the darkest to the lightest.
pub(super) struct Key(Vec<(char, [u8; 3])>);

impl Key {
    pub(super) fn of(scene: &Scene) -> Self {
        let mut colours = BTreeSet::new();
        for shape in &scene.shapes {
            if let Shape::Swatch {
                rgb,
                sign: Some(sign),
                ..
            } = *shape
            {
                colours.insert((Colour::from_channels(rgb).lightness(), sign, rgb));
            }
        }
        let colours = colours.into_iter().map(|(_, sign, rgb)| (sign, rgb));
        Self(colours.collect())
    }

    /// A colour's tint and motif. The tints are evenly spaced, and the darkest is plain black.
    fn pattern(&self, rgb: [u8; 3], sign: Option<char>) -> Option<(f32, Strokes)> {
        let is_it = |entry: &(char, [u8; 3])| entry.1 == rgb && sign.is_none_or(|c| c == entry.0);
        Some(match self.0.iter().position(is_it)? {
            0 => (1.0, &[]),
            rank => {
                let step = (1.0 - LIGHTEST_TINT) / (self.0.len() - 1) as f32;
                (1.0 - step * rank as f32, MOTIFS[(rank - 1) % MOTIFS.len()])
            }
        })
    }
}

impl Frame {
    pub(super) fn swatch(
        &self,
        canvas: &mut Canvas,
        (corner, size): (Point, Point),
        rgb: [u8; 3],
        sign: Option<char>,
    ) {
        let thickness = size.0.min(size.1);
        if let Some(style) = self.look.ruling(thickness) {
            let half = thickness / 2.0;
            let (inset_x, inset_y) = if size.0 > size.1 {
                (0.0, half)
            } else {
                (half, 0.0)
            };
            let from = (corner.0 + inset_x, corner.1 + inset_y);
            let to = (corner.0 + size.0 - inset_x, corner.1 + size.1 - inset_y);
            return canvas.draw(style, self.segment(from, to));
        }
        let outline = Outline::Rectangle(self.rectangle(corner, size));
        let fills_cells = thickness >= 1.0;
        // The samples of a key have a rim in print, where a pale one would be lost.
        let is_sample = sign.is_some() && !fills_cells && self.look.inks.is_some();
        let style = |fill| {
            if is_sample {
                self.look.pen(Ink::Main, 0.025).with_fill(fill)
            } else {
                Style::filled(fill)
            }
        };
        if !self.look.is_black() {
            return canvas.draw(style(Colour::from_channels(rgb)), outline);
        }
        // Cells without a sign are the background, which is left to the paper.
        if fills_cells && sign.is_none() {
            return;
        }
        let Some((tint, motif)) = self.key.pattern(rgb, sign) else {
            return canvas.draw(style(Colour::from_channels(rgb).grey()), outline);
        };
        canvas.draw(style(Colour::tint(tint)), outline);
        if sign.is_some() {
            self.motifs(canvas, (corner, size), tint, motif);
        }
    }

    /// Draws a motif in each cell of an area.
    fn motifs(
        &self,
        canvas: &mut Canvas,
        (corner, size): (Point, Point),
        tint: f32,
        motif: Strokes,
    ) {
        let colour = if tint > DARK_TINT {
            Colour::WHITE
        } else {
            Colour::BLACK
        };
        let style = Style::stroked(colour, (MOTIF_WIDTH * self.look.scale).max(THINNEST_LINE));
        let middles = |start: f32, length: f32| {
            let cells = length.round().max(1.0);
            (0..cells as usize).map(move |cell| start + (cell as f32 + 0.5) * length / cells)
        };
        for y in middles(corner.1, size.1) {
            for x in middles(corner.0, size.0) {
                for stroke in motif {
                    let [from, to] =
                        stroke.map(|end| (x + MOTIF_REACH * end.0, y + MOTIF_REACH * end.1));
                    canvas.draw(style, self.segment(from, to));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_of_one_lightness_are_told_apart() {
        for count in 2..=31 {
            let key = Key(Vec::from_iter(('A'..).take(count).map(|c| (c, [9; 3]))));
            let pattern = |&(sign, rgb): &(char, [u8; 3])| key.pattern(rgb, Some(sign)).unwrap();
            let patterns = Vec::from_iter(key.0.iter().map(pattern));
            for (index, one) in patterns.iter().enumerate() {
                assert!(one.0 > 0.1);
                for other in &patterns[..index] {
                    assert!(one.1 != other.1 || other.0 - one.0 > 0.2);
                }
            }
        }
    }
}
