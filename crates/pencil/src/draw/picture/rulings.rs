//! The lines of the puzzle itself, and the signs that stand on them.

use super::pen::{PRINT, Paint, Pen, along, midpoint, plus, side_between, turned, way};
use super::style::{CornerBox, HALF_BOX, Style, centre};
use crate::draw::plan::Plan;
use crate::figure::Figure;
use crate::grid::Direction;
use crate::regions::Regions;
use tokeru_core::scene::{Ink, Point, Tone};

const LATTICE: Paint = (Ink::Main, Tone::Half);
const THIN: f32 = 0.025;
const HEAVY: f32 = 0.08;

/// How far a cage's outline lies from the centre of a cell. Its dashes recur every tenth of a
/// cell, so they run on evenly from one cell to the next.
const CAGE_REACH: f32 = 0.4;
const BULB_RADIUS: f32 = 0.38;

pub(super) fn lattice(pen: &mut Pen, plan: &Plan, style: Style) {
    if style.is_boxed {
        for cell in 0..plan.grid.cells() {
            let corner = |reach: f32| plus(centre(plan, cell), (reach, reach));
            pen.frame([corner(-HALF_BOX), corner(HALF_BOX)], 0.04);
        }
        return;
    }
    if plan.figures.contains(&Figure::NoLattice) {
        return;
    }
    let (bottom, right) = plan.end();
    let point = |row: isize, column: isize| (column as f32, row as f32);
    let inner = |end: isize| plan.first + 1..end;
    let level = inner(bottom).map(|row| [point(row, plan.first), point(row, right)]);
    let upright = inner(right).map(|column| [point(plan.first, column), point(bottom, column)]);
    for ends in level.chain(upright) {
        // Where the player draws borders, publishers leave only a dashed guide.
        if plan.has_borders() {
            pen.dashes(ends, LATTICE, 1.0 / 32.0);
        } else {
            pen.line(ends, LATTICE, THIN);
        }
    }
}

/// The heavy borders and the frame.
pub(super) fn borders(pen: &mut Pen, plan: &Plan, style: Style) {
    for figure in plan.figures {
        if let Figure::Borders(regions) = figure {
            for pair in plan.pairs().filter(|&pair| regions.parts(pair)) {
                let side = side_between(pair.map(|cell| centre(plan, cell)));
                pen.line(side, PRINT, HEAVY);
            }
        }
    }
    if !style.is_boxed && !plan.figures.contains(&Figure::NoLattice) {
        let (bottom, right) = plan.end();
        let first = plan.first as f32;
        pen.frame([(first, first), (right as f32, bottom as f32)], HEAVY);
    }
}

pub(super) fn cages(pen: &mut Pen, plan: &Plan) {
    for figure in plan.figures {
        if let Figure::Cages(cages) = figure {
            for &cell in cages.all().iter().flatten() {
                for side in Direction::ALL {
                    cage_side(pen, plan, cages, cell, side);
                }
            }
        }
    }
}

/// The way of a direction, of length 1.
pub(super) fn heading(direction: Direction) -> Point {
    match direction {
        Direction::Up => (0.0, -1.0),
        Direction::Right => (1.0, 0.0),
        Direction::Down => (0.0, 1.0),
        Direction::Left => (-1.0, 0.0),
    }
}

/// The outline along one side of a caged cell, if the cage ends there.
fn cage_side(pen: &mut Pen, plan: &Plan, cages: &Regions, cell: usize, side: Direction) {
    let fellow = |from: usize, direction| {
        let next = plan.grid.step(from, direction);
        next.filter(|&next| !cages.parts([cell, next]))
    };
    if fellow(cell, side).is_some() {
        return;
    }
    let reach = |towards| match fellow(cell, towards) {
        None => CAGE_REACH,
        // The outline turns around an inner corner.
        Some(next) if fellow(next, side).is_some() => 1.0 - CAGE_REACH,
        Some(_) => 0.5,
    };
    let forth = match side {
        Direction::Up | Direction::Down => Direction::Right,
        Direction::Left | Direction::Right => Direction::Down,
    };
    let mut start = -reach(forth.opposite());
    // The outline leaves a gap for the sum.
    if let Some(text) = plan.square(cell).corner {
        let (right, bottom) = CornerBox::of(plan, text).end;
        let next_dash = |place: f32| (10.0 * place).ceil() / 10.0;
        match side {
            Direction::Up => start = next_dash(right),
            Direction::Left => start = next_dash(bottom),
            Direction::Right | Direction::Down => {}
        }
    }
    let middle = along(centre(plan, cell), heading(side), CAGE_REACH);
    if start < reach(forth) {
        let ends = [start, reach(forth)].map(|distance| along(middle, heading(forth), distance));
        pen.dashes(ends, PRINT, THIN);
    }
}

/// Thermometers, and over them arrows and diagonals. All lie behind the digits.
pub(super) fn paths(pen: &mut Pen, plan: &Plan) {
    let centres = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| centre(plan, cell)));
    for figure in plan.figures {
        if let Figure::Thermometer(cells) = figure {
            thermometer(pen, &centres(cells));
        }
    }
    for figure in plan.figures {
        match figure {
            Figure::Arrow(cells) => arrow(pen, centres(cells)),
            Figure::Diagonal(cells) => {
                let [from, to] = cells.map(|cell| centre(plan, cell));
                let out = (
                    0.5f32.copysign(to.0 - from.0),
                    0.5f32.copysign(to.1 - from.1),
                );
                // Dashes tell it from an arrow.
                pen.dashes([along(from, out, -1.0), plus(to, out)], LATTICE, 0.035);
            }
            _ => {}
        }
    }
}

fn thermometer(pen: &mut Pen, points: &[Point]) {
    let glass = (Ink::Faint, Tone::Half);
    if let Some(&bulb) = points.first() {
        pen.disc(bulb, BULB_RADIUS, glass, 0.0);
    }
    for step in points.windows(2) {
        pen.line([step[0], step[1]], glass, 0.3);
    }
}

fn arrow(pen: &mut Pen, mut points: Vec<Point>) {
    const WIDTH: f32 = 0.05;
    let [circle, second, ..] = points[..] else {
        return;
    };
    let last = points.len() - 1;
    let final_way = way(points[last - 1], points[last]);
    points[0] = along(circle, way(circle, second), BULB_RADIUS + 0.02);
    // The head lies beyond the centre, where a digit does not hide it.
    points[last] = along(points[last], final_way, 0.36);
    pen.ring(circle, BULB_RADIUS + 0.02, Ink::Faint, 0.035);
    for step in points.windows(2) {
        pen.line([step[0], step[1]], LATTICE, WIDTH);
    }
    pen.chevron(points[last], final_way, (0.15, 0.15), LATTICE, WIDTH);
}

/// The inequality signs and the dots between cells.
pub(super) fn signs(pen: &mut Pen, plan: &Plan, style: Style) {
    let crowded = plan.crowded_edges();
    // A sign and a dot on one edge each move aside.
    let place = |cells: [usize; 2], shift: f32| {
        let ordered = [cells[0].min(cells[1]), cells[0].max(cells[1])];
        let [first, second] = ordered.map(|cell| centre(plan, cell));
        let shift = if crowded.contains(&ordered) {
            shift
        } else {
            0.0
        };
        along(midpoint([first, second]), turned(way(first, second)), shift)
    };
    for figure in plan.figures {
        match *figure {
            Figure::Less([less, greater]) => {
                let way = way(centre(plan, greater), centre(plan, less));
                let at = place([less, greater], -0.2);
                if !style.is_boxed {
                    pen.disc(at, 0.17, (Ink::Main, Tone::Paper), 0.0);
                }
                pen.chevron(along(at, way, 0.07), way, (0.14, 0.12), PRINT, 0.045);
            }
            Figure::Dot { between, is_black } => {
                let tone = if is_black { Tone::Black } else { Tone::White };
                pen.disc(place(between, 0.2), 0.11, (Ink::Main, tone), 0.03);
            }
            _ => {}
        }
    }
}
