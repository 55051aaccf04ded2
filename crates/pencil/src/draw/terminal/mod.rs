//! A board in characters. Cells grow until everything has a place of its own, and nothing is told
//! by colour alone.

mod rulings;
mod screen;
mod squares;

use crate::draw::plan::Plan;
use screen::Screen;
use tokeru_core::Scene;

/// Adds the terminal's shapes, back to front.
pub(super) fn draw(plan: &Plan, scene: &mut Scene) {
    let faces = squares::faces(plan);
    let screen = &mut Screen::new(scene, plan.margins.origin(), squares::room(plan, &faces));
    rulings::lattice(screen, plan);
    rulings::work(screen, plan);
    squares::write(screen, plan, &faces);
    rulings::paths(screen, plan);
    rulings::signs(screen, plan);
}
