//! What the board for playing says of the reduction: its buckets, their numbers, and those to come.

use super::filling::Filling;
use super::gadgets::{PEDESTAL, bucket_column};
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};
use tokeru_core::{Message, message};

/// The side of a number's plate, and the distance between two.
const PLATE: f32 = 2.0;
const PITCH: f32 = 2.4;

fn text(at: Point, text: Message, size: f32, ink: Ink) -> Shape {
    Shape::Text {
        at,
        text,
        size,
        ink,
    }
}

fn line(from: Point, to: Point, stroke: Stroke) -> Shape {
    Shape::Line {
        from,
        to,
        ink: Ink::Accent,
        stroke,
    }
}

impl Filling<'_> {
    /// Outlines a bucket up to its brim, and writes each number beside its puyos.
    fn label_inside(&self, scene: &mut Scene, (left, floor): Point, held: &[usize]) {
        let bottom = floor - PEDESTAL as f32;
        let brim = bottom - 4.0 * self.reduction.target() as f32;
        let right = left + 1.0;
        scene.shapes.extend([
            line((left, brim), (left, bottom), Stroke::Heavy),
            line((left, bottom), (right, bottom), Stroke::Heavy),
            line((right, bottom), (right, brim), Stroke::Heavy),
        ]);
        scene.add(line(
            (left - 1.0, brim),
            (right + 1.0, brim),
            Stroke::Dashed,
        ));
        let mut y = bottom;
        for &number in held {
            let top = y - 4.0 * number as f32;
            if top < brim - 4.0 {
                break;
            }
            let middle = (left - 0.6, (y + top) / 2.0);
            scene.add(line((left - 1.0, top), (right, top), Stroke::Solid));
            scene.add(text(middle, number.into(), 1.3, Ink::Main));
            y = top;
        }
    }

    /// Adds the numbers in a row below the rest: the placed ones, the one in hand, the others.
    fn label_numbers(&self, scene: &mut Scene) {
        let top = scene.size.1;
        scene.add(Shape::Note {
            at: (0.0, top + PLATE / 2.0),
            text: message!("numbers"),
            size: 1.1,
        });
        let indent = 5.4;
        let across = ((scene.size.0 - indent) / PITCH).max(1.0) as usize;
        for (index, &number) in self.reduction.numbers.iter().enumerate() {
            let x = indent + PITCH * (index % across) as f32;
            let y = top + PITCH * (index / across) as f32;
            let is_placed = index < self.finished;
            let ink = match index {
                _ if is_placed => Ink::Faint,
                _ if index == self.finished => Ink::Accent,
                _ => Ink::Main,
            };
            scene.add(Shape::Panel {
                corner: (x, y),
                size: (PLATE, PLATE),
                ink,
                shaded: is_placed,
            });
            let middle = (x + PLATE / 2.0, y + PLATE / 2.0);
            scene.add(text(middle, number.into(), 1.3, ink));
            scene.size.1 = y + PLATE;
        }
    }

    /// Labels a picture of the field, whose bottom left corner is given, and makes room below it.
    pub(crate) fn label(&self, scene: &mut Scene, (left, floor): Point, columns: &[Vec<char>]) {
        let target = self.reduction.target();
        let below = scene.size.1;
        let shaft = message!("gadget", gadget = "shaft");
        scene.add(text((left + 0.6, below + 0.6), shaft, 0.8, Ink::Faint));
        for (bucket, held) in self.held().iter().enumerate() {
            let column = bucket_column(bucket);
            let x = left + column as f32;
            // Once its reader has moved, the chain is emptying the bucket.
            let reader = &self.reduction.puzzle.columns[column - 1];
            let is_unread = columns.get(column - 1) == Some(reader);
            self.label_inside(scene, (x, floor), if is_unread { held } else { &[] });

            let sum: usize = held.iter().sum();
            let ink = if sum > target { Ink::Alert } else { Ink::Main };
            let name = message!("bucket", number = bucket + 1);
            let level = format!("{sum} / {target}").into();
            scene.add(text((x + 0.5, below + 0.6), name, 1.0, Ink::Accent));
            scene.add(text((x + 0.5, below + 2.0), level, 1.2, ink));
        }
        scene.size.1 = below + 3.2;
        self.label_numbers(scene);
    }
}
