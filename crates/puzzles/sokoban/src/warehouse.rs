//! A level on a screen, with sprites.

use crate::draw::{self, corner};
use crate::puzzle::{holds_box, holds_player, is_goal};
use crate::{Sokoban, Square, Step};
use tokeru_core::scene::{Grip, Point, Scene, Sprite};

/// The floor in strips, the walls and the goals.
fn building(level: &Sokoban, floor: &[Square]) -> Vec<Sprite> {
    let strip = |run: &[Square]| Sprite::new("floor", corner(run[0]), (run.len() as f32, 1.0));
    let strips = floor.chunk_by(|&left, &right| Step::Right.beyond(left) == right);
    let mut sprites = Vec::from_iter(strips.map(strip));
    for at in level.squares() {
        if level.at(at) == b'#' {
            let below = level.grid.get(at.0 + 1).map(|row| row[at.1]);
            sprites.push(Sprite::cell("wall", corner(at)).looking("front", below != Some(b'#')));
        } else if is_goal(level.at(at)) {
            sprites.push(Sprite::cell("goal", corner(at)));
        }
    }
    sprites
}

/// The box or the player on a square.
fn piece(level: &Sokoban, at: Square) -> Sprite {
    let symbol = level.at(at);
    let art = if holds_box(symbol) { "box" } else { "keeper" };
    Sprite::cell(art, corner(at)).looking("home", is_goal(symbol))
}

/// The boxes in order, and then the player.
fn pieces(level: &Sokoban) -> Vec<Square> {
    let holding = |test: fn(u8) -> bool| level.squares().filter(move |&at| test(level.at(at)));
    holding(holds_box).chain(holding(holds_player)).collect()
}

/// Takes a legal step with the squares that `pieces` gives.
fn advance(pieces: &mut [Square], step: Step) {
    if let Some((player, boxes)) = pieces.split_last_mut() {
        *player = step.beyond(*player);
        if let Some(pushed) = boxes.iter_mut().find(|at| **at == *player) {
            *pushed = step.beyond(*pushed);
        }
    }
}

/// Where one of the pieces is before each step.
fn trail(mut pieces: Vec<Square>, index: usize, steps: &[Step]) -> Vec<Point> {
    let place = |&step: &Step| {
        let at = pieces[index];
        advance(&mut pieces, step);
        corner(at)
    };
    steps.iter().map(place).collect()
}

/// The position that the progress of `start` leads to. Its last `fresh` steps are seen being taken.
pub(crate) fn game(start: &Sokoban, position: &Sokoban, fresh: usize) -> Scene {
    let (earlier, latest) = start.progress.split_at(start.progress.len() - fresh);
    let mut squares = pieces(start);
    for &step in earlier {
        advance(&mut squares, step);
    }
    let before = squares.clone();
    for &step in latest {
        advance(&mut squares, step);
    }
    let facing = start.progress.last().copied().unwrap_or(Step::Down);
    let mut sprites = building(position, &position.inside());
    for (index, &at) in squares.iter().enumerate() {
        let mut sprite = piece(position, at).named(index).looking(
            ["left", "right", "up", "down"][facing as usize],
            holds_player(position.at(at)),
        );
        if before[index] != at || index + 1 == squares.len() {
            sprite.via = trail(before.clone(), index, latest);
        }
        sprite.grip = Some(Grip::on(at.0 * position.grid[0].len() + at.1));
        sprites.push(sprite);
    }
    let mut scene = draw::level(position);
    scene.dress(0, sprites);
    scene
}

/// A draft, whose every square has a floor.
pub(crate) fn plan(sketch: &Sokoban) -> Scene {
    let mut sprites = building(sketch, &Vec::from_iter(sketch.squares()));
    sprites.extend(pieces(sketch).into_iter().map(|at| piece(sketch, at)));
    let mut scene = draw::chequered(sketch);
    scene.dress(0, sprites);
    scene
}
