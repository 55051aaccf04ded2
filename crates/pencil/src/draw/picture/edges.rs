//! What the player draws on edges: lines, bridges, borders and crosses.

use super::pen::{Pen, along, ems, fitted, midpoint, plus, side_between, turned, way};
use super::style::{CLUE_ROOM, CLUE_SIZE, centre};
use crate::draw::plan::{Plan, Seam};
use crate::figure::Figure;
use crate::layer::Layer;
use tokeru_core::scene::{Point, Tone};

const LINE: f32 = 0.11;

/// More bridges than any rule allows are all drawn as so many.
const MOST_BRIDGES: u32 = 3;

fn centres(plan: &Plan, seam: &Seam) -> [Point; 2] {
    seam.ends.map(|cell| centre(plan, cell))
}

/// A band behind each marked edge.
pub(super) fn halos(pen: &mut Pen, plan: &Plan) {
    for seam in &plan.seams {
        let Some(ink) = seam.mark else {
            continue;
        };
        let centres = centres(plan, seam);
        let [from, to] = if plan.has_lines() {
            centres
        } else {
            side_between(centres)
        };
        let ends = [-0.25, 0.25].map(|reach| along(midpoint(centres), way(from, to), reach));
        pen.line(ends, (ink, Tone::Half), 0.4);
    }
}

pub(super) fn work(pen: &mut Pen, plan: &Plan) {
    for seam in &plan.seams {
        let centres = centres(plan, seam);
        let paint = (seam.ink(), Tone::Solid);
        match seam.number {
            None => {}
            Some(0) => {
                for rise in [0.08, -0.08] {
                    let arms = [(-0.08, -rise), (0.08, rise)];
                    pen.line(arms.map(|arm| plus(midpoint(centres), arm)), paint, 0.035);
                }
            }
            Some(count) if plan.layer == Layer::Bridges => {
                let count = count.min(MOST_BRIDGES);
                let across = turned(way(centres[0], centres[1]));
                for bridge in 0..count {
                    let shift = 0.2 * (bridge as f32 - (count - 1) as f32 / 2.0);
                    pen.line(centres.map(|end| along(end, across, shift)), paint, 0.06);
                }
            }
            Some(_) if plan.has_lines() => {
                let [one, other] = seam.ends;
                let ends = [line_end(plan, one, other), line_end(plan, other, one)];
                pen.line(ends, paint, LINE);
            }
            Some(_) => pen.line(side_between(centres), paint, 0.08),
        }
    }
}

/// Where a line from a neighbour ends in a cell: at its centre, or just short of its clue.
fn line_end(plan: &Plan, cell: usize, neighbour: usize) -> Point {
    let way = way(centre(plan, cell), centre(plan, neighbour));
    let gap = match plan.square(cell).clue {
        Some(Figure::Text(_, text)) => {
            let size = fitted(text, CLUE_SIZE, CLUE_ROOM);
            let extent = if way.1 == 0.0 { ems(text) } else { 0.8 };
            (extent * size / 2.0 + LINE * 0.8).min(0.48)
        }
        Some(Figure::Pointer(..) | Figure::Wall(..)) => 0.48,
        _ => 0.0,
    };
    along(centre(plan, cell), way, gap)
}
