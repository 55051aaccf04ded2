//! A person against a bot in real time. The seed, the level, the moves and the frame are the whole
//! state.
//!
//! The person is side 0. The pair in hand is already their last move, timed to land by its own
//! weight, and keys revise that move until it does.

use crate::format::{StoredMove, read_moves, stored_moves};
use crate::game::{Deal, Event, Game, LAST_FRAME, Phase};
use crate::replay::LEVELS;
use crate::stack::{Skyline, Way, spelt};
use crate::{Bot, Decision, Profile, Rules, pitch};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::scene::{Ink, Scene, Shape};
use tokeru_core::{Budget, InputError, Message, Meter, malformed, message};
use tokeru_puyo::{Field, Placement, sprites, token};

const KEYS: [&str; 6] = [
    "left",
    "right",
    "clockwise",
    "anticlockwise",
    "down",
    "drop",
];
const MOST_KEYS: usize = 64;
/// The frames in which a pair sinks a row. It rests as long again before it lands.
const SINKING: u32 = 40;
/// The frames for which a link stays in view.
const FLASH: u32 = 36;

/// A game at one frame.
pub struct Live {
    game: Game,
    level: &'static str,
    moves: [Vec<Decision>; 2],
    /// When each side got its latest pair.
    since: [u32; 2],
    /// Each side's field before its latest link, and when that popped.
    popped: [Option<(Field, u32)>; 2],
}

/// How a game stands. Each list of two has the person first.
#[derive(Serialize, JsonSchema)]
pub struct LiveState {
    /// The frame that the game has reached.
    frame: u32,
    /// Each side's moves, which the next request sends back.
    moves: [Vec<StoredMove>; 2],
    /// The pairs that have landed.
    placed: [usize; 2],
    /// The points.
    scores: [u32; 2],
    /// The nuisance that waits.
    nuisance: [u32; 2],
    /// `won`, `lost` or `draw`, or null while the game goes on.
    result: Option<&'static str>,
}

/// The row, from 0, in which the lower puyo of a pair comes to rest.
fn rest(field: &Field, way: Way) -> u32 {
    let heights = Skyline::of(field).0;
    heights[way.columns[0]].max(heights[way.columns[1]])
}

impl Live {
    /// Plays a request's `moves` up to its `frame`, makes those that are missing, and then applies
    /// its `keys`. If the budget runs out, the game stops at an earlier frame.
    pub fn advance(request: &Record, budget: &Budget) -> Result<Self, InputError> {
        let seed = json::number(request, "seed")?.ok_or_else(|| json::missing("seed"))?;
        let known = |names: &[&'static str], value: &Value| {
            names.iter().copied().find(|name| value == name)
        };
        let level = json::optional(
            request,
            "level",
            || message!("a-level"),
            |value| known(&LEVELS, value),
        )?;
        let level = level.ok_or_else(|| json::missing("level"))?;
        let frame = json::number(request, "frame")?
            .unwrap_or(0)
            .min(LAST_FRAME.into()) as u32;
        let keys = json::optional(
            request,
            "keys",
            || message!("a-list-of-keys", most = MOST_KEYS, known = KEYS.join(", ")),
            |value| {
                let keys = value.as_array().filter(|keys| keys.len() <= MOST_KEYS)?;
                keys.iter()
                    .map(|key| known(&KEYS, key))
                    .collect::<Option<Vec<_>>>()
            },
        )?;
        let rules = Rules::default();
        let moves = read_moves(request)?.unwrap_or_default();
        let game = Game::new(rules, Deal::new(rules.pairs, seed, 0));
        let mut live = Self {
            game,
            level,
            moves,
            since: [0; 2],
            popped: [None; 2],
        };
        if live.run(frame, &Meter::start(budget))? {
            for key in keys.unwrap_or_default() {
                live.press(key);
            }
        }
        Ok(live)
    }

    /// Returns whether the budget lasted.
    fn run(&mut self, frame: u32, meter: &Meter) -> Result<bool, InputError> {
        let mut bot = Profile::named(self.level)?.player();
        let mut used = [0; 2];
        let refused = |why: Message| malformed!("moves-do-not-fit", why);
        while let Some((index, event)) = self.game.step_until(frame) {
            if let Event::Popped(field) = event {
                self.popped[index] = Some((field, self.game.frame));
            } else if event == Event::Control {
                if used[index] == self.moves[index].len() {
                    let made = match index {
                        0 => self.untouched(),
                        _ if meter.poll().is_err() => return Ok(false),
                        _ => bot
                            .decide(&self.game.observe(index))
                            .map_err(|why| refused(why.into()))?,
                    };
                    self.moves[index].push(made);
                }
                if !self.game.decide(index, self.moves[index][used[index]]) {
                    return Err(refused(message!("out-of-reach")));
                }
                self.since[index] = self.game.frame;
                used[index] += 1;
            }
        }
        if used != self.moves.each_ref().map(Vec::len) {
            return Err(refused(message!("too-many-moves")));
        } else if !self.is_over() {
            self.game.frame = frame;
        }
        Ok(true)
    }

    /// The person's move if no key is pressed.
    fn untouched(&self) -> Decision {
        let rows = 12u32.saturating_sub(Skyline::of(&self.game.sides[0].field).0[2]);
        let delay =
            SINKING * (rows + 1) - self.game.rules.timing.steering(0, rows.saturating_sub(1));
        Decision {
            delay,
            ..Decision::new(Placement {
                column: 3,
                rotation: 0,
            })
        }
    }

    fn is_over(&self) -> bool {
        self.game.frame >= LAST_FRAME
            || self.game.sides.iter().any(|side| side.phase == Phase::Dead)
    }

    /// Whether the person's pair has been let go.
    fn is_dropped(&self) -> bool {
        self.game.sides[0].at <= self.game.frame + 1
            || self.moves[0].last().is_none_or(|made| made.delay == 0)
    }

    /// Makes the person's pair land in another way or at another frame, or as soon after that as a
    /// bot's could.
    fn revise(&mut self, way: Way, at: u32) -> Option<()> {
        let down = Skyline::of(&self.game.sides[0].field).descent(way).0;
        let soonest = self.since[0]
            + self
                .game
                .rules
                .timing
                .steering(way.columns[0].abs_diff(2) as u32, down);
        let made = Decision {
            delay: at.saturating_sub(soonest),
            ..Decision::new(way.placement)
        };
        *self.moves[0].last_mut()? = made;
        self.game.sides[0].at = self.since[0];
        self.game.decide(0, made).then_some(())
    }

    /// Moves the person's pair at its present height, if there is room.
    fn steer(&mut self, from: Way, column: usize, rotation: u8) -> Option<()> {
        let side = &self.game.sides[0];
        let to = Way::on(
            &side.field,
            Placement {
                column,
                rotation: rotation % 4,
            },
        )?;
        let at = (side.at + SINKING * rest(&side.field, from))
            .checked_sub(SINKING * rest(&side.field, to))?;
        (at > self.game.frame + 1).then(|| self.revise(to, at))?
    }

    fn press(&mut self, key: &str) -> Option<()> {
        let way = self.game.sides[0]
            .way
            .filter(|_| !self.is_over() && !self.is_dropped())?;
        let Placement { column, rotation } = way.placement;
        let next = self.game.frame + 1;
        match key {
            "left" => self.steer(way, column - 1, rotation),
            "right" => self.steer(way, column + 1, rotation),
            "down" => self.revise(way, self.game.sides[0].at.saturating_sub(SINKING).max(next)),
            "drop" => self.revise(way, next),
            _ => {
                // A pair that has no room to turn is pushed off the obstacle, or else turns over.
                let turned = (rotation + if key == "clockwise" { 1 } else { 3 }) % 4;
                let pushed = column + usize::from(turned == 3) - usize::from(turned == 1);
                let tries = [(column, turned), (pushed, turned), (column, rotation + 2)];
                tries
                    .into_iter()
                    .find_map(|(column, rotation)| self.steer(way, column, rotation))
            }
        }
    }

    /// Adds a side's falling pair, and for the person marks where it will land.
    fn draw_hand(&self, scene: &mut Scene, index: usize, way: Way) {
        let side = &self.game.sides[index];
        let now = self.game.frame;
        let floor = rest(&side.field, way) as f32;
        let left = side.at.saturating_sub(now) as f32;
        let height = match index {
            0 if self.is_dropped() => floor,
            0 => floor + (left / SINKING as f32 - 1.0).max(0.0),
            _ => floor + (12.0 - floor) * left / (side.at - self.since[index]).max(1) as f32,
        };
        let mut pair = spelt(self.game.deal.pairs[side.landed % self.game.deal.pairs.len()]);
        pair.rotate_left(usize::from(way.placement.rotation == 2));
        for (order, (x, puyo)) in way.columns.into_iter().zip(pair).enumerate() {
            let lift = if order == 1 && way.columns[0] == x {
                1.0
            } else {
                0.0
            };
            let at = pitch::centre(index, x, Skyline::of(&side.field).0[x] as f32 + lift);
            if index == 0 {
                let first = scene.shapes.len();
                scene.add(Shape::Ring {
                    at,
                    ink: Ink::Accent,
                });
                scene.dress(first, [sprites::puyo("ghost", at, puyo)]);
            }
            scene.add(token(
                pitch::centre(index, x, height.min(12.0) + lift),
                puyo,
            ));
        }
    }

    /// The picture.
    pub fn scene(&self) -> Scene {
        let is_fresh =
            |popped: &(Field, u32)| self.game.frame < popped.1 + FLASH && !self.is_over();
        let popping = self
            .popped
            .map(|popped| popped.filter(is_fresh).map(|popped| popped.0));
        let hands = self.game.sides.each_ref().map(|side| side.way);
        let mut scene = pitch::draw(
            &self.game,
            &[message!("you"), message!("bot", level = self.level)],
            popping,
            hands.map(|way| way.is_some()),
        );
        for (index, way) in hands.into_iter().enumerate() {
            if let Some(way) = way {
                self.draw_hand(&mut scene, index, way);
            }
        }
        scene
    }

    /// The answer to the request, but for its picture.
    pub fn state(&self) -> LiveState {
        let sides = self.game.sides.each_ref();
        let result = match self.game.survivor() {
            None => "draw",
            Some(0) => "won",
            Some(_) => "lost",
        };
        LiveState {
            frame: self.game.frame,
            moves: stored_moves(&self.moves),
            placed: sides.map(|side| side.landed),
            scores: sides.map(|side| side.score),
            nuisance: sides.map(|side| side.due + side.coming),
            result: self.is_over().then_some(result),
        }
    }
}
