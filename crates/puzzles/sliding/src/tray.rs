//! The board on a screen, with sprites.

use crate::{Sliding, draw};
use tokeru_core::scene::{Grip, Scene, Sprite};

/// The board's plates as sprites, each with the grip that its cell is given.
fn tray(puzzle: &Sliding, held: Option<usize>, grip: impl Fn(usize) -> Option<Grip>) -> Scene {
    let tile = |(cell, &tile): (usize, &u16)| {
        let corner = draw::corner(puzzle, cell);
        let mut sprite = match tile {
            0 => Sprite::cell("gap", corner),
            _ => Sprite::cell("tile", corner)
                .showing(tile)
                .looking("home", puzzle.home(tile) == cell),
        };
        sprite.grip = grip(cell);
        sprite.named(tile).looking("held", held == Some(cell))
    };
    let mut scene = draw::plates(puzzle, held);
    let frame = Sprite::new("tray", (0.0, 0.0), scene.size);
    let tiles = puzzle.tiles.iter().enumerate().map(tile);
    scene.dress(0, std::iter::once(frame).chain(tiles));
    draw::state_goal(&mut scene, puzzle);
    scene
}

/// A game. A tile in line with the blank slides towards it, and takes those between along.
pub(crate) fn game(position: &Sliding) -> Scene {
    let blank = position.blank();
    let grip = |cell: usize| {
        let way = *position.straight_to(cell)?.first()?;
        let line = std::iter::successors(way.beside(blank, position.size), |&at| {
            way.beside(at, position.size)
        });
        let between = line.take_while(|&at| at != cell);
        let (from, to) = (draw::corner(position, cell), draw::corner(position, blank));
        let sign = |length: f32| length.clamp(-1.0, 1.0) as i8;
        Some(Grip {
            target: cell,
            carries: between.map(|at| position.tiles[at].to_string()).collect(),
            fits: vec![blank],
            rail: Some((sign(to.0 - from.0), sign(to.1 - from.1))),
        })
    };
    tray(position, None, grip)
}

/// A draft, in which any tile can be lifted, and the blank too.
pub(crate) fn draft(puzzle: &Sliding, held: Option<usize>) -> Scene {
    tray(puzzle, held, |cell| Some(Grip::on(cell)))
}
