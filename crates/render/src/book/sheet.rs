//! Puzzles side by side in one picture, for a screen.

use super::Figure;
use super::item::Item;
use crate::canvas::Canvas;
use crate::fonts::Fonts;
use crate::page::Page;
use crate::paper::MM;

/// The size of a scene's unit.
const UNIT: f32 = 28.0;
const FONT: f32 = 13.0;
const BORDER: f32 = 3.5 * MM;
/// Wider than a cell, so that neighbours do not read as one board.
const GAP: f32 = 1.5 * UNIT;

/// All the figures in one picture, with their solutions drawn in if `solved`.
pub fn sheet(figures: &[Figure], solved: bool, fonts: &Fonts) -> Page {
    let mut items = Vec::new();
    for (figure, number) in figures.iter().zip(1..) {
        let scene = match &figure.solution {
            Some(solution) if solved => solution,
            _ => &figure.puzzle,
        };
        let number = (figures.len() > 1).then_some(number);
        items.push(Item::titled(figure, scene, number, FONT));
    }
    let columns = (items.len() as f32).sqrt().ceil().max(1.0) as usize;
    let widths = items.iter().map(|item| UNIT * item.extent().0);
    let width = widths.fold(0.0, f32::max);
    let row_pitch = |row: &[Item]| {
        let heights = row.iter().map(|item| item.height(UNIT));
        heights.fold(0.0, f32::max) + GAP
    };
    let framed = |pitches: f32| (pitches - GAP + 2.0 * BORDER).max(0.0);
    let size = (
        framed(columns as f32 * (width + GAP)),
        framed(items.chunks(columns).map(row_pitch).sum()),
    );
    let mut canvas = Canvas::new(size, fonts);
    let mut top = BORDER;
    for row in items.chunks(columns) {
        for (column, item) in row.iter().enumerate() {
            let corner = (BORDER + column as f32 * (width + GAP), top);
            item.draw(&mut canvas, corner, width, UNIT, "");
        }
        top += row_pitch(row);
    }
    canvas.finish()
}
