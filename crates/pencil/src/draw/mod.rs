//! Boards as publishers draw them.

use crate::board::Board;
use crate::genre::Declaration;
use crate::layer::{Place, Solution};
use tokeru_core::Scene;
use tokeru_core::scene::Ink;

/// The board, with an answer if there is one, and with some places marked in an ink.
pub(crate) fn scene(_: &Declaration, _: &Board, _: Option<&Solution>, _: &[(Place, Ink)]) -> Scene {
    Scene::new(1.0, 1.0)
}
