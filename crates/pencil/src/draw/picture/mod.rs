//! A board for pictures and for the studio.

mod edges;
mod pen;
mod rulings;
mod squares;
mod style;

use crate::draw::plan::Plan;
use pen::Pen;
use style::Style;
use tokeru_core::Scene;

/// Adds the shapes, back to front.
pub(super) fn draw(plan: &Plan, scene: &mut Scene) {
    let origin = plan.margins.origin();
    let pen = &mut Pen { scene, origin };
    let style = Style::of(plan);
    squares::grounds(pen, plan, style);
    rulings::paths(pen, plan);
    edges::halos(pen, plan);
    rulings::lattice(pen, plan, style);
    rulings::cages(pen, plan);
    squares::pearls(pen, plan);
    edges::work(pen, plan);
    rulings::borders(pen, plan, style);
    squares::contents(pen, plan, style);
    rulings::signs(pen, plan, style);
}
