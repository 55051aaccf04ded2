//! A replay as a strip of its turning points: each chain, each fall of nuisance, and the end.

use crate::Replay;
use crate::game::{Event, Game};
use tokeru_core::scene::{Ink, Scene, Shape, Stroke};
use tokeru_puyo::{Field, token};

const ACROSS: usize = 3;
/// The size of one moment, with its margin.
const SIZE: (f32, f32) = (17.0, 18.0);
/// A long game keeps its largest events.
const MOST_MOMENTS: usize = 18;

struct Moment {
    caption: String,
    fields: [Field; 2],
    waiting: [u32; 2],
    weight: u64,
}

fn moment(game: &Game, what: String, weight: u64) -> Moment {
    let (fields, waiting) = (
        game.sides.each_ref().map(|side| side.field),
        game.sides.each_ref().map(|side| side.due + side.coming),
    );
    Moment {
        caption: format!("{:.1} s: {what}", f64::from(game.frame) / 60.0),
        fields,
        waiting,
        weight,
    }
}

fn moments(replay: &Replay) -> Vec<Moment> {
    let (mut moments, names) = (
        Vec::new(),
        replay
            .names
            .each_ref()
            .map(|name| name.chars().take(10).collect::<String>()),
    );
    let ended = replay.run(
        |game, side, event| match (event, { game.sides[side].field }.fire()) {
            (Event::Landed, (links @ 2.., score)) => moments.push(moment(
                game,
                format!("{} fires {links} links, {score} points", names[side]),
                score,
            )),
            (Event::Buried(count, _), _) => moments.push(moment(
                game,
                format!("{count} nuisance on {}", names[side]),
                70 * u64::from(count),
            )),
            _ => {}
        },
    );
    let result = replay.winner.map_or("a draw".to_owned(), |side| {
        format!("{} wins on the {}", names[side], ["left", "right"][side])
    });
    moments.extend(ended.map(|game| moment(&game, result, u64::MAX)));
    while moments.len() > MOST_MOMENTS {
        moments.remove(
            (0..moments.len())
                .min_by_key(|&index| moments[index].weight)
                .unwrap_or(0),
        );
    }
    moments
}

pub(crate) fn replay(replay: &Replay) -> Scene {
    let moments = moments(replay);
    let mut scene = Scene::new(
        SIZE.0 * ACROSS.min(moments.len()) as f32 - 1.0,
        SIZE.1 * moments.len().div_ceil(ACROSS) as f32 - 1.0,
    );
    scene.characters = (3.0, 1.0);
    for (index, moment) in moments.into_iter().enumerate() {
        let (corner, top) = (
            SIZE.0 * (index % ACROSS) as f32,
            SIZE.1 * (index / ACROSS) as f32,
        );
        scene.add(Shape::Note {
            at: (corner, top + 0.45),
            text: moment.caption,
            size: 0.7,
        });
        for side in 0..2 {
            let (left, floor) = (corner + 8.0 * side as f32, top + 15.0);
            let line = |from, to| Shape::Line {
                from,
                to,
                ink: Ink::Faint,
                stroke: Stroke::Solid,
            };
            let [near, far] = [left + 0.33, left + 6.67];
            scene.shapes.extend([
                line((near, top + 3.0), (near, floor)),
                line((near, floor), (far, floor)),
                line((far, top + 3.0), (far, floor)),
            ]);
            let waiting = Some(moment.waiting[side])
                .filter(|&count| count > 0)
                .map(|count| format!("{count} waiting"));
            scene.shapes.extend(waiting.map(|text| Shape::Text {
                at: (left + 3.5, top + 1.45),
                text,
                size: 0.6,
                ink: Ink::Alert,
            }));
            scene.add(Shape::Text {
                at: (left + 3.5, floor + 0.8),
                text: replay.names[side].chars().take(16).collect(),
                size: 0.6,
                ink: Ink::Main,
            });
            for (y, row) in moment.fields[side].rows().iter().rev().enumerate() {
                let puyos = row.chars().enumerate().filter(|&(_, puyo)| puyo != '.');
                scene.shapes.extend(puyos.map(|(x, puyo)| {
                    token((left + 1.0 + x as f32, floor - 0.55 - y as f32), puyo)
                }));
            }
        }
    }
    scene
}
