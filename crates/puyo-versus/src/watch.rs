//! Stepping through a replay, event by event, above a plot of what each bot expects. The desk holds the `step`.

use crate::game::{Event, Game};
use crate::{Replay, pitch};
use tokeru_core::play::{Button, Drag, Gesture, Play, Sitting, Targets, View};
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};
use tokeru_core::{Budget, Entry, InputError};

/// The plot's top left corner and its size, and the strips of it that can be tapped.
const CORNER: Point = (2.0, pitch::SIZE.1 + 1.3);
const SIZE: Point = (13.8, 3.6);
const STRIPS: usize = 69;
/// Each side's line.
const PENS: [(Ink, Stroke); 2] = [(Ink::Accent, Stroke::Solid), (Ink::Main, Stroke::Dashed)];
const BUTTONS: [&[(&str, &str, &str)]; 2] = [
    &[
        ("first", "First", "Home"),
        ("back", "Back", "ArrowLeft"),
        ("next", "Next", "ArrowRight"),
        ("last", "Last", "End"),
    ],
    &[
        ("back-chain", "Previous chain", "ArrowUp"),
        ("next-chain", "Next chain", "ArrowDown"),
    ],
];
const HELP: &str =
    "Step with the arrow keys, or tap the plot of the points that each bot expects from its chain.";

/// A replay's course in time.
#[derive(Default)]
struct Course {
    /// The frame of each step, and whether a chain begins in it. The first is the empty fields.
    steps: Vec<(u32, bool)>,
    /// For each side, the frame and the value of each move.
    values: [Vec<(u32, u32)>; 2],
}

impl Course {
    fn of(replay: &Replay) -> Result<Self, InputError> {
        let mut course = Self {
            steps: vec![(0, false)],
            ..Self::default()
        };
        let end = replay.run(|game, index, event| {
            let side = &game.sides[index];
            match event {
                Event::Control => {
                    course.values[index].push((game.frame, replay.moves[index][side.landed].value))
                }
                _ => course.steps.push((
                    game.frame,
                    matches!(event, Event::Popped(_)) && side.links == 1,
                )),
            }
        })?;
        course.steps.push((end.frame, false));
        Ok(course)
    }

    fn frames(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.0).max(1)
    }

    fn moved(&self, step: usize, gesture: &Gesture) -> usize {
        let (last, is_chain) = (self.steps.len() - 1, |step: &usize| self.steps[*step].1);
        match gesture {
            Gesture::Tap { target, .. } | Gesture::Stroke { target } if *target < STRIPS => {
                let frame = *target as u32 * self.frames() / (STRIPS as u32 - 1);
                let nearest = (0..=last).min_by_key(|&step| self.steps[step].0.abs_diff(frame));
                nearest.filter(|_| target + 1 < STRIPS).unwrap_or(last)
            }
            Gesture::Button { id, .. } => match id.as_str() {
                "first" => 0,
                "back" => step.saturating_sub(1),
                "next" => last.min(step + 1),
                "last" => last,
                "back-chain" => (0..step).rfind(is_chain).unwrap_or(0),
                "next-chain" => (step + 1..last).find(is_chain).unwrap_or(last),
                _ => step,
            },
            _ => step,
        }
    }

    fn plot(&self, scene: &mut Scene, names: [&str; 2], now: u32) {
        let most = u64::from(
            self.values
                .iter()
                .flatten()
                .map(|value| value.1)
                .max()
                .unwrap_or(0)
                .max(100),
        );
        let top = most.next_multiple_of(10u64.pow(most.ilog10()));
        let (floor, across) = (CORNER.1 + SIZE.1, |frame: u32| {
            CORNER.0 + SIZE.0 * frame as f32 / self.frames() as f32
        });
        let at = |(frame, value): (u32, u32)| {
            (across(frame), floor - SIZE.1 * value as f32 / top as f32)
        };
        let label = |at, text| Shape::Text {
            at,
            text,
            size: 0.45,
            ink: Ink::Faint,
        };
        scene.size.1 = floor + 0.9;
        scene.shapes.extend([
            Shape::Tint {
                corner: CORNER,
                size: SIZE,
                ink: Ink::Faint,
            },
            label((1.0, CORNER.1 + 0.2), top.to_string()),
            label((1.0, floor - 0.2), "0".to_owned()),
            label(
                (CORNER.0 + SIZE.0 / 2.0, floor + 0.55),
                "Expected points over time".to_owned(),
            ),
            Shape::Line {
                from: (across(now), CORNER.1),
                to: (across(now), floor),
                ink: Ink::Alert,
                stroke: Stroke::Solid,
            },
        ]);
        for (side, (values, (ink, stroke))) in self.values.iter().zip(PENS).enumerate() {
            let (left, y) = (CORNER.0 + 7.0 * side as f32, CORNER.1 - 0.6);
            let line = |from, to| Shape::Line {
                from,
                to,
                ink,
                stroke,
            };
            scene
                .shapes
                .extend(values.windows(2).map(|two| line(at(two[0]), at(two[1]))));
            let current = values.iter().rfind(|value| value.0 <= now);
            scene.shapes.extend(current.map(|&value| Shape::Square {
                at: at(value),
                side: 0.3,
                sign: '*',
                ink,
            }));
            let name: String = names[side].chars().take(10).collect();
            let text = format!("{name}: {}", current.map_or(0, |value| value.1));
            scene.shapes.extend([
                line((left, y), (left + 1.0, y)),
                Shape::Note {
                    at: (left + 1.3, y),
                    text,
                    size: 0.55,
                },
            ]);
        }
    }
}

fn told(game: &Game, index: usize, event: Event, name: &str) -> String {
    match event {
        Event::Popped(_) => format!("{name} pops link {}.", game.sides[index].links),
        Event::Buried(count, _) => format!("{count} nuisance fall on {name}."),
        _ => format!("{name} places pair {}.", game.sides[index].landed),
    }
}

impl Play for Replay {
    fn examples() -> Vec<Entry<Self>> {
        Entry::read_one(include_str!("example.jsonl"))
            .into_iter()
            .collect()
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, _: &Budget) -> Result<View, InputError> {
        let replay: Self = sitting.puzzle()?;
        let (course, names) = (
            Course::of(&replay)?,
            replay.names.each_ref().map(String::as_str),
        );
        let kept = sitting
            .desk
            .get("step")
            .and_then(|step| step.as_u64())
            .unwrap_or(0);
        let step = course.moved(kept.min(course.steps.len() as u64 - 1) as usize, gesture);
        if step as u64 != kept {
            sitting.desk.insert("step".to_owned(), step.into());
        }
        let (mut passed, mut shown) = (0, None);
        let end = replay.run(|game, side, event| {
            passed += usize::from(event != Event::Control);
            if passed == step && shown.is_none() {
                let popping = |index| {
                    if let (Event::Popped(field), true) = (event, index == side) {
                        Some(field)
                    } else {
                        None
                    }
                };
                let message = if step == 0 {
                    "The match begins.".to_owned()
                } else {
                    told(game, side, event, names[side])
                };
                shown = Some((
                    pitch::draw(game, names, [0, 1].map(popping), [false; 2]),
                    message,
                ));
            }
        })?;
        let (mut scene, message) = shown.unwrap_or_else(|| {
            let result = replay.winner.map_or("It is a draw.".to_owned(), |side| {
                format!("{} wins.", names[side])
            });
            (pitch::draw(&end, names, [None; 2], [false; 2]), result)
        });
        course.plot(&mut scene, names, course.steps[step].0);
        let width = SIZE.0 / STRIPS as f32;
        let strip = |index: usize| {
            Targets::one((CORNER.0 + width * index as f32, CORNER.1), (width, SIZE.1))
        };
        let row = |row: &[(&str, &str, &str)]| {
            row.iter()
                .map(|&(id, label, key)| Button::new(id, label, key))
                .collect()
        };
        Ok(View {
            targets: (0..STRIPS).map(strip).collect(),
            drag: Drag::Paint,
            buttons: BUTTONS.map(row).to_vec(),
            message,
            ..View::new(scene, HELP)
        })
    }
}
