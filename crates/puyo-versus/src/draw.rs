//! A replay as a strip of its turning points: each chain, each fall of nuisance, and the end.

use crate::Replay;
use crate::game::{Event, Game};
use tokeru_core::scene::{Ink, Scene, Shape, Stroke};
use tokeru_core::{Message, message};
use tokeru_puyo::{Field, token};

const ACROSS: usize = 3;
/// The size of one moment, with its margin.
const SIZE: (f32, f32) = (17.0, 18.0);
/// A long game keeps its largest events.
const MOST_MOMENTS: usize = 18;

struct Moment {
    caption: Message,
    fields: [Field; 2],
    waiting: [u32; 2],
    weight: u64,
}

fn moment(game: &Game, what: Message, weight: u64) -> Moment {
    let seconds = format!("{:.1}", f64::from(game.frame) / 60.0);
    Moment {
        caption: message!("moment", seconds, what),
        fields: game.sides.each_ref().map(|side| side.field),
        waiting: game.sides.each_ref().map(|side| side.due + side.coming),
        weight,
    }
}

fn moments(replay: &Replay) -> Vec<Moment> {
    let mut moments = Vec::new();
    let names = replay.short_names(10);
    let ended = replay.run(|game, side, event| {
        let name = &names[side];
        match (event, { game.sides[side].field }.fire()) {
            (Event::Landed, (links @ 2.., score)) => {
                let what = message!("moment-chain", name, links, score);
                moments.push(moment(game, what, score));
            }
            (Event::Buried(count, _), _) => {
                let what = message!("moment-nuisance", count, name);
                moments.push(moment(game, what, 70 * u64::from(count)));
            }
            _ => {}
        }
    });
    let result = match replay.winner {
        None => message!("moment-draw"),
        Some(0) => message!("moment-left-wins", name = &names[0]),
        Some(_) => message!("moment-right-wins", name = &names[1]),
    };
    if let Ok(game) = ended {
        moments.push(moment(&game, result, u64::MAX));
    }
    while moments.len() > MOST_MOMENTS {
        let least = (0..moments.len()).min_by_key(|&index| moments[index].weight);
        moments.remove(least.unwrap_or(0));
    }
    moments
}

impl Moment {
    /// Draws one side's field, with the nuisance that waits above it and a name below.
    fn draw_side(&self, scene: &mut Scene, side: usize, (left, top): (f32, f32), name: Message) {
        let floor = top + 15.0;
        let line = |from, to| Shape::Line {
            from,
            to,
            ink: Ink::Faint,
            stroke: Stroke::Solid,
        };
        let near = left + 0.33;
        let far = left + 6.67;
        scene.add(line((near, top + 3.0), (near, floor)));
        scene.add(line((near, floor), (far, floor)));
        scene.add(line((far, top + 3.0), (far, floor)));
        let label = |y, text, ink| Shape::Text {
            at: (left + 3.5, y),
            text,
            size: 0.6,
            ink,
        };
        let count = self.waiting[side];
        if count > 0 {
            scene.add(label(top + 1.45, message!("waiting", count), Ink::Alert));
        }
        scene.add(label(floor + 0.8, name, Ink::Main));
        for (y, row) in self.fields[side].rows().iter().rev().enumerate() {
            for (x, puyo) in row.chars().enumerate().filter(|&(_, puyo)| puyo != '.') {
                scene.add(token(
                    (left + 1.0 + x as f32, floor - 0.55 - y as f32),
                    puyo,
                ));
            }
        }
    }
}

pub(crate) fn replay(replay: &Replay) -> Scene {
    let moments = moments(replay);
    let mut scene = Scene::new(
        SIZE.0 * ACROSS.min(moments.len()) as f32 - 1.0,
        SIZE.1 * moments.len().div_ceil(ACROSS) as f32 - 1.0,
    );
    scene.characters = (3.0, 1.0);
    for (index, moment) in moments.iter().enumerate() {
        let left = SIZE.0 * (index % ACROSS) as f32;
        let top = SIZE.1 * (index / ACROSS) as f32;
        scene.add(Shape::Note {
            at: (left, top + 0.45),
            text: moment.caption.clone(),
            size: 0.7,
        });
        for (side, name) in replay.short_names(16).into_iter().enumerate() {
            moment.draw_side(&mut scene, side, (left + 8.0 * side as f32, top), name);
        }
    }
    scene
}
