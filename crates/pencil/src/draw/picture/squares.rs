//! What stands in cells and margins: the clues, and the player's entries.

use super::pen::{PAPER, PRINT, Pen, along, fitted, plus};
use super::rulings::heading;
use super::style::{CLUE_ROOM, CLUE_SIZE, CornerBox, Style, middle};
use crate::draw::plan::{Entry, Plan, Square};
use crate::figure::Figure;
use crate::grid::Direction;
use crate::layer::Object;
use std::f32::consts::TAU;
use tokeru_core::scene::{Ink, Point, Tone};

/// The colour of each cell that has one.
pub(super) fn grounds(pen: &mut Pen, plan: &Plan, style: Style) {
    let half = style.side() / 2.0;
    let corners = [(-half, -half), (half, -half), (half, half), (-half, half)];
    for (&spot, square) in &plan.squares {
        let paint = match (square.mark, square.clue) {
            (Some(ink), _) if square.is_dark() => (ink, Tone::Solid),
            (Some(ink), Some(Figure::Pointer(..))) => (ink, Tone::Half),
            (Some(ink), _) => (ink, Tone::Pale),
            _ if square.entry == Entry::Shade => (style.shade, Tone::Solid),
            _ if square.is_dark() => PRINT,
            (_, Some(Figure::Pointer(..))) => (Ink::Main, Tone::Pale),
            _ => continue,
        };
        pen.polygon(middle(spot), &corners, paint, 0.0);
    }
}

/// The pearls, which lines run over.
pub(super) fn pearls(pen: &mut Pen, plan: &Plan) {
    for (&spot, square) in &plan.squares {
        if let Some(&Figure::Pearl { is_black, .. }) = square.clue {
            let tone = if is_black { Tone::Black } else { Tone::White };
            pen.disc(middle(spot), 0.35, (Ink::Main, tone), 0.04);
        }
    }
}

pub(super) fn contents(pen: &mut Pen, plan: &Plan, style: Style) {
    for (&spot, square) in &plan.squares {
        let at = middle(spot);
        entry(pen, plan, style, at, square);
        clue(pen, style, at, square);
        if let Some(text) = square.corner {
            let corner = CornerBox::of(plan, text);
            let paint = if square.is_dark() { PAPER } else { PRINT };
            pen.print(plus(at, corner.offset), text, corner.size, paint);
        }
        // A folded corner shows a marked cell without the help of colour.
        if let Some(ink) = square.mark {
            // On a dark cell it must not bite into a border.
            let far = style.side() / 2.0 - if square.is_dark() { 0.06 } else { 0.0 };
            let near = far - 0.24 * style.side();
            let paint = if square.is_dark() {
                PAPER
            } else {
                (ink, Tone::Solid)
            };
            pen.polygon(at, &[(far, near), (far, far), (near, far)], paint, 0.0);
        }
    }
}

/// The middle and the font size of the main text in a cell.
fn text_place(style: Style, at: Point, text: &str) -> (Point, f32) {
    if style.has_corners {
        (plus(at, (0.0, 0.07)), fitted(text, 0.54, 0.72))
    } else {
        (at, style.side() * fitted(text, CLUE_SIZE, CLUE_ROOM))
    }
}

fn clue(pen: &mut Pen, style: Style, at: Point, square: &Square) {
    match square.clue {
        // The ring of a number that stays unshaded leaves it less room.
        Some(Figure::Text(_, text)) if square.entry == Entry::Dot => {
            pen.print(at, text, fitted(text, CLUE_SIZE, 0.66), PRINT);
        }
        Some(Figure::Text(_, text) | Figure::Wall(_, text)) => {
            let (at, size) = text_place(style, at, text);
            pen.print(at, text, size, if square.is_dark() { PAPER } else { PRINT });
        }
        Some(Figure::Outside(_, _, text)) => {
            pen.print(at, text, fitted(text, 0.56, CLUE_ROOM), PRINT)
        }
        Some(Figure::Island(_, text)) => {
            let tone = if square.mark.is_some() {
                Tone::Pale
            } else {
                Tone::Paper
            };
            pen.disc(at, 0.42, (square.mark.unwrap_or(Ink::Main), tone), 0.045);
            pen.print(at, text, fitted(text, 0.56, 0.64), PRINT);
        }
        Some(Figure::Tree(_)) => tree(pen, at),
        Some(Figure::Pointer(_, Some((direction, text)))) => pointer(pen, at, *direction, text),
        Some(&Figure::Sums { across, down, .. }) => sums(pen, at, across, down),
        _ => {}
    }
}

fn tree(pen: &mut Pen, at: Point) {
    let trunk = [(-0.05, 0.1), (0.05, 0.1), (0.08, 0.39), (-0.08, 0.39)];
    pen.polygon(at, &trunk, PRINT, 0.0);
    // The outlines of the boughs come first, so that only their outer edge is left.
    let boughs = [(0.0, -0.2), (-0.15, -0.01), (0.15, -0.01)];
    for (radius, tone) in [(0.2, Tone::Solid), (0.165, Tone::Half)] {
        for bough in boughs {
            pen.disc(plus(at, bough), radius, (Ink::Main, tone), 0.0);
        }
    }
}

/// A number, with its arrow above it or to its right.
fn pointer(pen: &mut Pen, at: Point, direction: Direction, text: &str) {
    let (number, arrow, room) = match direction {
        Direction::Left | Direction::Right => ((0.0, 0.13), (0.0, -0.28), CLUE_ROOM),
        Direction::Up | Direction::Down => ((-0.11, 0.0), (0.29, 0.0), 0.58),
    };
    pen.print(plus(at, number), text, fitted(text, 0.56, room), PRINT);
    let way = heading(direction);
    let [tail, tip] = [-0.3, 0.3].map(|reach| along(plus(at, arrow), way, reach));
    pen.line([tail, tip], PRINT, 0.045);
    pen.chevron(tip, way, (0.15, 0.09), PRINT, 0.045);
}

fn sums(pen: &mut Pen, at: Point, across: Option<u32>, down: Option<u32>) {
    if across.or(down).is_some() {
        pen.line(
            [plus(at, (-0.48, -0.48)), plus(at, (0.48, 0.48))],
            PAPER,
            0.03,
        );
    }
    for (sum, offset) in [(across, (0.2, -0.24)), (down, (-0.2, 0.24))] {
        if let Some(sum) = sum {
            let text = sum.to_string();
            pen.print(plus(at, offset), &text, fitted(&text, 0.36, 0.46), PAPER);
        }
    }
}

fn entry(pen: &mut Pen, plan: &Plan, style: Style, at: Point, square: &Square) {
    let ink = square.ink();
    match square.entry {
        Entry::Nothing | Entry::Shade => {}
        Entry::Dot if square.clue.is_some() => pen.ring(at, 0.41, ink, 0.035),
        Entry::Dot => pen.disc(at, 0.06, (ink, Tone::Solid), 0.0),
        Entry::Object(object) => self::object(pen, at, object, ink),
        Entry::Digit(digit) => {
            let text = digit.to_string();
            let (at, size) = text_place(style, at, &text);
            pen.write(at, &text, 0.88 * size, ink);
        }
        Entry::Candidates(bits) => candidates(pen, plan, style, at, bits),
    }
}

fn object(pen: &mut Pen, at: Point, object: Object, ink: Ink) {
    match object {
        Object::Lamp => pen.disc(at, 0.33, (ink, Tone::Pale), 0.06),
        Object::Star => {
            let corner = |index: usize| {
                let angle = index as f32 * TAU / 10.0;
                let radius = [0.4, 0.16][index % 2];
                (radius * angle.sin(), 0.03 - radius * angle.cos())
            };
            let corners: [Point; 10] = std::array::from_fn(corner);
            pen.polygon(at, &corners, (ink, Tone::Solid), 0.0);
        }
        Object::Tent => {
            let canvas = [(0.0, -0.3), (0.35, 0.3), (-0.35, 0.3)];
            let door = [(0.0, -0.02), (0.12, 0.3), (-0.12, 0.3)];
            pen.polygon(at, &canvas, (ink, Tone::Pale), 0.045);
            pen.polygon(at, &door, (ink, Tone::Solid), 0.0);
        }
    }
}

/// Pencil marks stand as on a telephone's keys, below any clue in the corner.
fn candidates(pen: &mut Pen, plan: &Plan, style: Style, at: Point, bits: u64) {
    let (rows, columns) = plan.candidate_block;
    let (left, top, bottom) = if style.has_corners {
        (-0.33, -0.19, 0.37)
    } else {
        let reach = 0.42 * style.side();
        (-reach, -reach, reach)
    };
    let width = -2.0 * left / columns as f32;
    let height = (bottom - top) / rows as f32;
    for (digit, row, column) in plan.candidates(bits) {
        let x = left + (column as f32 + 0.5) * width;
        let y = top + (row as f32 + 0.5) * height;
        let text = digit.to_string();
        let size = fitted(&text, height, 0.9 * width);
        pen.write(plus(at, (x, y)), &text, size, Ink::Accent);
    }
}
