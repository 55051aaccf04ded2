//! Both fields at one moment, with the next pairs between them.

use crate::game::Game;
use crate::stack::{Pair, spelt};
use tokeru_core::scene::{Ink, Point, Scene, Shape, Sprite};
use tokeru_core::{Message, message};
use tokeru_puyo::tsu::Planes;
use tokeru_puyo::{Field, sprites, token};

/// The room that the picture takes.
pub(crate) const SIZE: Point = (16.0, 17.0);
const LEFTS: [f32; 2] = [0.1, 9.9];
const FLOOR: f32 = 15.7;

/// The centre of a cell. Columns and rows count from 0, and rows upwards.
pub(crate) fn centre(side: usize, x: usize, y: f32) -> Point {
    (LEFTS[side] + x as f32 + 0.5, FLOOR - y - 0.5)
}

fn draw_field(scene: &mut Scene, side: usize, field: &Field, is_popping: bool) {
    let corner = (LEFTS[side], FLOOR - 12.0);
    let first = scene.shapes.len();
    let mut art = vec![Sprite::new("well", corner, (6.0, 12.0))];
    scene.add(Shape::Panel {
        corner,
        size: (6.0, 12.0),
        ink: Ink::Faint,
        shaded: false,
    });
    let going = Planes(field.0)
        .popping()
        .filter(|_| is_popping)
        .map_or(0, |going| going.coloured | going.nuisance);
    let mut columns = vec![Vec::new(); 6];
    for row in field.rows().iter().rev() {
        for (column, puyo) in columns.iter_mut().zip(row.chars()) {
            column.push(puyo);
        }
    }
    for (x, column) in columns.iter().enumerate() {
        for (y, &puyo) in column.iter().enumerate().filter(|(_, puyo)| **puyo != '.') {
            let at = centre(side, x, y as f32);
            let is_going = going >> (16 * x + y) & 1 == 1;
            scene.add(token(at, puyo));
            if is_going {
                scene.add(Shape::Ring { at, ink: Ink::Main });
            }
            let sprite = sprites::settled(&columns, (x, y), at);
            let id = format!("{side} {}", sprite.id);
            art.push(sprite.named(id).looking("popping", is_going));
        }
    }
    scene.dress(first, art);
    scene.add(Shape::Cross {
        at: centre(side, 2, 11.0),
        ink: Ink::Alert,
    });
}

fn draw_next(scene: &mut Scene, side: usize, pairs: Vec<Pair>) {
    for (index, [pivot, other]) in pairs.into_iter().map(spelt).enumerate() {
        let x = [7.1, 8.9][side];
        let y = 4.5 + 2.7 * index as f32;
        scene.add(Shape::Panel {
            corner: (x - 0.62, y - 0.65),
            size: (1.24, 2.3),
            ink: Ink::Faint,
            shaded: false,
        });
        scene
            .shapes
            .extend([token((x, y), other), token((x, y + 1.0), pivot)]);
    }
}

/// The game as it stands. A side with a field in `popping` shows that instead, with rings on the
/// link that goes. A side that `is_holding` a pair does not show it among the next.
pub(crate) fn draw(
    game: &Game,
    names: &[Message; 2],
    popping: [Option<Field>; 2],
    is_holding: [bool; 2],
) -> Scene {
    let mut scene = Scene::new(SIZE.0, SIZE.1);
    scene.add(Shape::Text {
        at: (8.0, 3.3),
        text: message!("next"),
        size: 0.55,
        ink: Ink::Faint,
    });
    let clock = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
    scene.add(Shape::Text {
        at: (8.0, 0.5),
        text: clock(game.frame / 60).into(),
        size: 0.6,
        ink: Ink::Faint,
    });
    for (index, side) in game.sides.iter().enumerate() {
        let text = |y, text, size, ink| Shape::Text {
            at: (LEFTS[index] + 3.0, y),
            text,
            size,
            ink,
        };
        scene.add(text(0.5, names[index].clone(), 0.7, Ink::Main));
        scene.add(text(FLOOR + 0.8, side.score.into(), 0.7, Ink::Main));
        if side.due + side.coming > 0 {
            scene.add(Shape::Tint {
                corner: (LEFTS[index], 1.0),
                size: (6.0, 0.8),
                ink: Ink::Alert,
            });
            scene.add(text(
                1.4,
                message!("nuisance", count = side.due + side.coming),
                0.6,
                Ink::Alert,
            ));
        }
        draw_field(
            &mut scene,
            index,
            &popping[index].unwrap_or(side.field),
            popping[index].is_some(),
        );
        if popping[index].is_some() {
            scene.add(text(
                2.6,
                message!("link", number = side.links),
                1.0,
                Ink::Accent,
            ));
        }
        let next = side.landed + usize::from(is_holding[index]);
        draw_next(&mut scene, index, game.deal.pairs(next..next + 2));
    }
    scene
}
