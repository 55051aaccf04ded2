//! Stepping through a replay, event by event, above a plot of what each bot expects. The desk holds
//! the `step`.

use crate::game::{Event, Game};
use crate::{Replay, draw, examples, format, hint, pitch};
use serde::{Deserialize, Serialize};
use std::convert::Infallible;
use tokeru_core::play::{Button, Drag, Gesture, Play, Reply, Targets, View};
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};
use tokeru_core::{Answer, Budget, Examples, InputError, KeySchema, Message, Puzzle};
use tokeru_core::{message, schemas, words};

/// The plot's top left corner and its size, and the strips of it that can be tapped.
const CORNER: Point = (2.0, pitch::SIZE.1 + 1.3);
const SIZE: Point = (13.8, 3.6);
const STRIPS: usize = 69;
/// Each side's line.
const PENS: [(Ink, Stroke); 2] = [(Ink::Accent, Stroke::Solid), (Ink::Main, Stroke::Dashed)];

/// How far a replay has been watched.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    step: usize,
}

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

    fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    fn moved(&self, step: usize, gesture: &Gesture) -> usize {
        let last = self.last_step();
        let is_chain = |step: &usize| self.steps[*step].1;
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

    fn plot(&self, scene: &mut Scene, names: [Message; 2], now: u32) {
        let values = self.values.iter().flatten().map(|&(_, value)| value);
        let most = u64::from(values.fold(100, u32::max));
        let top = most.next_multiple_of(10u64.pow(most.ilog10()));
        let floor = CORNER.1 + SIZE.1;
        let across = |frame: u32| CORNER.0 + SIZE.0 * frame as f32 / self.frames() as f32;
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
            label((1.0, CORNER.1 + 0.2), top.into()),
            label((1.0, floor - 0.2), "0".into()),
            label((CORNER.0 + SIZE.0 / 2.0, floor + 0.55), message!("plot")),
            Shape::Line {
                from: (across(now), CORNER.1),
                to: (across(now), floor),
                ink: Ink::Alert,
                stroke: Stroke::Solid,
            },
        ]);
        for (side, (values, (ink, stroke))) in self.values.iter().zip(PENS).enumerate() {
            let left = CORNER.0 + 7.0 * side as f32;
            let y = CORNER.1 - 0.6;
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
            if let Some(&value) = current {
                scene.add(Shape::Square {
                    at: at(value),
                    side: 0.3,
                    sign: '*',
                    ink,
                });
            }
            let points = current.map_or(0, |&(_, points)| points);
            let text = names[side].clone().and(format!(": {points}"));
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

fn told(game: &Game, index: usize, event: Event, name: &Message) -> Message {
    let side = &game.sides[index];
    match event {
        Event::Popped(_) => message!("pops", name, number = side.links),
        Event::Buried(count, _) => message!("is-buried", count, name),
        _ => message!("places", name, number = side.landed),
    }
}

/// The fields at a step, and what has just happened there.
fn show_step(replay: &Replay, step: usize) -> Result<(Scene, Message), InputError> {
    let names = replay.short_names(14);
    let full_names = replay.short_names(usize::MAX);
    let mut passed = 0;
    let mut shown = None;
    let end = replay.run(|game, side, event| {
        passed += usize::from(event != Event::Control);
        if passed != step || shown.is_some() {
            return;
        }
        let mut popping = [None; 2];
        if let Event::Popped(field) = event {
            popping[side] = Some(field);
        }
        let message = match step {
            0 => message!("begins"),
            _ => told(game, side, event, &full_names[side]),
        };
        shown = Some((pitch::draw(game, &names, popping, [false; 2]), message));
    })?;
    Ok(shown.unwrap_or_else(|| {
        let result = match replay.winner {
            Some(side) => message!("wins", name = &full_names[side]),
            None => message!("is-draw"),
        };
        (pitch::draw(&end, &names, [None; 2], [false; 2]), result)
    }))
}

impl Puzzle for Replay {
    const TITLE: fn() -> Message = || message!("title");
    const EXAMPLES: Examples = examples::all;
    const SCHEMAS: &'static [KeySchema] =
        schemas!["puzzle" => format::Keys, "hint" => hint::HintKeys];

    type Solution = Infallible;

    fn answer(&self, solution: &Infallible) -> Answer {
        match *solution {}
    }

    fn size(&self) -> (Message, usize) {
        let moves = self.moves[0].len() + self.moves[1].len();
        (words::moves(moves), moves)
    }

    fn draw(&self, _: Option<&Infallible>) -> Scene {
        draw::replay(self)
    }
}

impl Play for Replay {
    type Desk = Bookmark;

    fn play(&mut self, desk: &mut Bookmark, gesture: &Gesture, _: &Budget) -> Reply {
        let course = Course::of(self)?;
        desk.step = course.moved(desk.step.min(course.last_step()), gesture);
        Ok(())
    }

    fn view(&self, desk: &Bookmark) -> Result<View, InputError> {
        let course = Course::of(self)?;
        let step = desk.step.min(course.last_step());
        let (mut scene, message) = show_step(self, step)?;
        course.plot(&mut scene, self.short_names(10), course.steps[step].0);
        scene.add(Shape::Text {
            at: (pitch::SIZE.0 / 2.0, pitch::SIZE.1 - 0.5),
            text: format!("{step} / {}", course.last_step()).into(),
            size: 0.55,
            ink: Ink::Faint,
        });
        let width = SIZE.0 / STRIPS as f32;
        let strip = |index: usize| {
            Targets::one((CORNER.0 + width * index as f32, CORNER.1), (width, SIZE.1))
        };
        let button = |id: &str, key: &str| Button::new(id, message!("watch-button", id), key);
        Ok(View::new(scene, message!("watch-help"))
            .targets((0..STRIPS).map(strip))
            .drag(Drag::Paint)
            .row([
                button("first", "Home"),
                button("back", "ArrowLeft"),
                button("next", "ArrowRight"),
                button("last", "End"),
            ])
            .row([
                button("back-chain", "ArrowUp"),
                button("next-chain", "ArrowDown"),
            ])
            .saying(message))
    }
}
