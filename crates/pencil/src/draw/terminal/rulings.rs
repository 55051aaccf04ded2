//! The characters between cells, and the paths that lead from one cell to the next.

use super::screen::{Screen, flanked};
use crate::draw::plan::{Plan, Seam, Spot};
use crate::figure::Figure;
use crate::layer::Layer;
use tokeru_core::scene::{Ink, Stroke};

/// The steps of thermometers and of arrows, by the way that they lead, in reading order.
const WARMER: [&str; 9] = ["⇖", "⇑", "⇗", "⇐", "", "⇒", "⇙", "⇓", "⇘"];
const ONWARDS: [&str; 9] = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"];

fn spots(plan: &Plan, cells: [usize; 2]) -> [Spot; 2] {
    cells.map(|cell| plan.spot(cell))
}

/// The lines between cells, the heavy borders, the frame and the diagonals.
pub(super) fn lattice(screen: &mut Screen, plan: &Plan) {
    let has_frame = !plan.figures.contains(&Figure::NoLattice);
    let is_caged = plan.has(|figure| matches!(figure, Figure::Cages(_)));
    // Only dots guide a player who draws on the edges, and a cage is open inside.
    if has_frame && (plan.has_lines() || plan.has_borders() || is_caged) {
        for cell in 0..plan.grid.cells() {
            screen.write(screen.corner(plan.spot(cell)), "·", Ink::Faint);
        }
    } else if has_frame {
        let (bottom, right) = plan.end();
        for row in plan.first..bottom {
            let ends = [(row, plan.first), (row, right)].map(|end| screen.corner(end));
            screen.line(ends, Ink::Faint, Stroke::Solid);
        }
        for column in plan.first..right {
            let ends = [(plan.first, column), (bottom, column)].map(|end| screen.corner(end));
            screen.line(ends, Ink::Faint, Stroke::Solid);
        }
    }
    walls(screen, plan);
    if has_frame {
        frame(screen, plan);
    }
    diagonals(screen, plan);
}

/// Solid lines close each cage. A heavy border is broken where it runs through one.
fn walls(screen: &mut Screen, plan: &Plan) {
    let mut borders = Vec::new();
    let mut cages = Vec::new();
    for figure in plan.figures {
        match figure {
            Figure::Borders(regions) => borders.push(regions),
            Figure::Cages(regions) => cages.push(regions),
            _ => {}
        }
    }
    for pair in plan.pairs() {
        let side = screen.side(spots(plan, pair));
        let is_in_cage = cages
            .iter()
            .any(|cages| cages.of(pair[0]).is_some() && !cages.parts(pair));
        if borders.iter().any(|regions| regions.parts(pair)) {
            screen.line(side, Ink::Main, Stroke::Heavy);
            let [(left, top), (right, bottom)] = side;
            if is_in_cage && top == bottom {
                screen.fill([(left + 1, top), (right - 1, top)], "┅", Ink::Main);
            } else if is_in_cage {
                screen.fill([(left, top + 1), (left, bottom - 1)], "┇", Ink::Main);
            }
        } else if !cages.is_empty() && !is_in_cage {
            screen.line(side, Ink::Main, Stroke::Solid);
        }
    }
}

fn frame(screen: &mut Screen, plan: &Plan) {
    let (bottom, right) = plan.end();
    let first = plan.first;
    let corners = [
        (first, first),
        (first, right),
        (bottom, right),
        (bottom, first),
    ];
    // A heavy frame would look like a part of the player's line.
    let stroke = if plan.has_lines() {
        Stroke::Solid
    } else {
        Stroke::Heavy
    };
    for side in 0..4 {
        let ends = [side, (side + 1) % 4].map(|corner| screen.corner(corners[corner]));
        screen.line(ends, Ink::Main, stroke);
    }
}

/// A diagonal shows at each point of the lattice that it passes.
fn diagonals(screen: &mut Screen, plan: &Plan) {
    let mut passed = Vec::new();
    for figure in plan.figures {
        if let &Figure::Diagonal(cells) = figure {
            let [one, other] = spots(plan, cells);
            let (row, column) = one.min(other);
            let (last_row, last_column) = one.max(other);
            for step in 0..=last_row - row + 1 {
                let (spot, sign) = if last_column < column {
                    ((row + step, column + 1 - step), "╱")
                } else {
                    ((row + step, column + step), "╲")
                };
                let sign = if passed.contains(&spot) { "╳" } else { sign };
                screen.write(screen.corner(spot), sign, Ink::Main);
                passed.push(spot);
            }
        }
    }
}

/// The player's lines, bridges, borders and crosses.
pub(super) fn work(screen: &mut Screen, plan: &Plan) {
    for seam in &plan.seams {
        let spots = spots(plan, seam.ends);
        let centres = spots.map(|spot| screen.centre(spot));
        match seam.number {
            None => {}
            Some(0) => screen.write(screen.crossing(spots), "×", seam.ink()),
            Some(count) if plan.layer == Layer::Bridges => {
                let is_level = centres[0].1 == centres[1].1;
                let signs = if is_level {
                    ["─", "═", "≡"]
                } else {
                    ["│", "║", "#"]
                };
                screen.fill(centres, signs[count.min(3) as usize - 1], seam.ink());
            }
            Some(_) if plan.has_lines() => screen.line(centres, seam.ink(), Stroke::Heavy),
            Some(_) => screen.line(screen.side(spots), seam.ink(), Stroke::Heavy),
        }
    }
    for &Seam { ends, mark, .. } in &plan.seams {
        if let Some(ink) = mark {
            screen.centred(screen.crossing(spots(plan, ends)), &flanked(" ", ink), ink);
        }
    }
}

/// Each step of a path shows as an arrow in the cell that it leaves and in the one that it enters,
/// which leaves the side between them to walls and signs.
pub(super) fn paths(screen: &mut Screen, plan: &Plan) {
    let mut steps = Vec::new();
    for figure in plan.figures {
        let (cells, signs) = match figure {
            Figure::Thermometer(cells) => (cells, WARMER),
            Figure::Arrow(cells) => (cells, ONWARDS),
            _ => continue,
        };
        for pair in cells.windows(2) {
            let [from, to] = spots(plan, [pair[0], pair[1]]);
            let way = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
            steps.push((from, to, way, signs[(3 * way.0 + way.1 + 4) as usize]));
        }
    }
    let mut put = |spot: Spot, (down, right): Spot, sign: &str| {
        let (x, y) = screen.centre(spot);
        let at = (
            x + right * (screen.room.width / 2),
            y + down * (screen.room.reach + 1),
        );
        screen.write(at, sign, Ink::Main);
    };
    // In this order two paths that share a step keep one arrow each.
    for &(from, _, way, sign) in &steps {
        put(from, way, sign);
    }
    for &(_, to, (down, right), sign) in steps.iter().rev() {
        put(to, (-down, -right), sign);
    }
}

/// The inequality signs and the dots between cells.
pub(super) fn signs(screen: &mut Screen, plan: &Plan) {
    let crowded = plan.crowded_edges();
    for figure in plan.figures {
        let (cells, sign, shift) = match *figure {
            Figure::Less(cells) => {
                let [less, greater] = spots(plan, cells);
                let signs = if less.0 == greater.0 {
                    [">", "<"]
                } else {
                    ["∨", "∧"]
                };
                (cells, signs[usize::from(less < greater)], -1)
            }
            Figure::Dot { between, is_black } => (between, if is_black { "●" } else { "○" }, 1),
            _ => continue,
        };
        let [one, other] = spots(plan, cells);
        let (x, y) = screen.crossing([one, other]);
        // A sign and a dot on one edge each move aside.
        let shift = if crowded.contains(&cells) { shift } else { 0 };
        let at = if one.0 == other.0 {
            (x, y + shift)
        } else {
            (x + shift, y)
        };
        screen.write(at, sign, Ink::Main);
    }
}
