//! New levels, by either of the survey's ways. No box starts on a goal, some box needs more than
//! one push, and each solution has the fewest pushes.

use crate::grade::{MOST_EFFORT, grade, score};
use crate::solve::board::{Board, Position};
use crate::solve::flood::Flood;
use crate::solve::space::{PushMove, Warehouse};
use crate::{Sokoban, Solution, room};
use tokeru_core::{Budget, GenerateError, Generated, InputError, Level, Limit, Meter, Metric, Rng};
use tokeru_core::{NotGenerated, message, unsupported};
use tokeru_search::{Method, Reversible, Space, draw_solvable, walk_back};

const MOST_SIDE: usize = 30;
const MOST_BOXES: usize = 12;
/// The rooms that are tried for one level, the draws or the walks without gain in each, and the
/// nodes in all.
const ROOMS: usize = 200_000;
const TRIES: usize = 40;
const PATIENCE: u64 = 30_000_000;
/// After so many rooms in vain, a level may take one push fewer.
const ROOMS_A_PUSH: usize = 100;

/// How the boxes are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Way {
    /// Pull them off the goals at random, and walk again from part of the way for as long as that
    /// makes it harder.
    #[default]
    Walk,
    /// Put them down at random, and keep what A* solves.
    Draw,
}

/// What new levels should be like.
#[derive(Clone, Debug)]
pub struct Generator {
    size: (usize, usize),
    boxes: usize,
    pub(crate) level: Option<Level>,
    way: Way,
}

/// The best position that the walks in a room have reached.
struct Candidate {
    merit: f64,
    position: Position,
    solution: Vec<PushMove>,
}

fn is_clear(board: &Board, position: &Position) -> bool {
    position[1..].iter().all(|&cell| !board.is_goal[cell])
}

/// The score of a position and its solution, if A* finds one soon enough.
fn measure(
    board: &Board,
    space: &Warehouse,
    position: &Position,
    meter: &mut Meter,
) -> Result<Option<(f64, Vec<PushMove>)>, Limit> {
    let before = meter.nodes();
    let solve = |meter: &mut Meter| {
        let outcome = Method::AStar.search(space, position, meter);
        outcome
            .limit
            .map_or(Ok(outcome.verdict.solution().cloned()), Err)
    };
    Ok(meter
        .capped(MOST_EFFORT / 4, solve)?
        .flatten()
        .map(|pushes| {
            let changes = pushes
                .chunk_by(|a, b| board.next[a.push().0][a.push().1] == b.push().0)
                .count();
            (score(pushes.len(), changes, meter.nodes() - before), pushes)
        }))
}

impl Generator {
    /// Levels of this size, walls included.
    pub fn new(width: usize, height: usize, boxes: usize) -> Result<Self, InputError> {
        let is_in_range = width.min(height) >= 5 && width.max(height) <= MOST_SIDE;
        if !is_in_range || !(1..=MOST_BOXES).contains(&boxes) {
            return Err(unsupported!(
                "out-of-range",
                side = MOST_SIDE,
                boxes = MOST_BOXES
            ));
        }
        let most = (width - 2) * (height - 2) / 4;
        if boxes > most {
            return Err(unsupported!("no-room", width, height, most));
        }
        Ok(Self {
            size: (width, height),
            boxes,
            level: None,
            way: Way::Walk,
        })
    }

    /// The number of boxes that suits a size: four, or fewer in a small room.
    pub(crate) fn usual_boxes(width: usize, height: usize) -> usize {
        let inside = width
            .saturating_sub(2)
            .saturating_mul(height.saturating_sub(2));
        (inside / 8).clamp(1, 4)
    }

    /// Of this level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self {
            level: Some(level),
            ..self
        }
    }

    /// Made in this way.
    #[must_use]
    pub fn way(self, way: Way) -> Self {
        Self { way, ..self }
    }

    /// The fewest pushes that a level may take, after so many rooms. More than two a box are
    /// wanted, but a tiny room, or an easy level of many boxes, cannot have them.
    fn least_pushes(&self, rooms: usize) -> usize {
        self.boxes + 1 + self.boxes.saturating_sub(rooms / ROOMS_A_PUSH)
    }

    /// Climbs towards a score within the level, so that its levels are not all at its easy end.
    fn walk(
        &self,
        board: &Board,
        space: &Warehouse,
        least_pushes: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Position>, Limit> {
        let mut floor = 1.0;
        let mut wanted = 3.0;
        let mut ceiling = 5.0;
        if let Some(level) = self.level {
            let hundredths = if level == Level::Expert { 5 } else { 70 };
            floor = level as usize as f64 + 1.0;
            wanted = floor + rng.below(hundredths) as f64 / 100.0;
            ceiling = floor + 1.0;
        }
        let goals = space.goals();
        let mut best = Candidate {
            merit: 0.0,
            position: goals[rng.below(goals.len())].clone(),
            solution: Vec::new(),
        };
        let mut kept = None;
        let mut idle = 0;
        while idle < TRIES {
            idle += 1;
            let mut from = best.position.clone();
            let back = rng.below(best.solution.len() + 1);
            for &step in &best.solution[..back] {
                space.apply(&mut from, step);
            }
            let steps = (back + 1 + rng.below(3 * self.boxes + 6)) as u64;
            let goes_on = |position: &Position, walked: u64| {
                walked < steps || walked < 3 * steps && !is_clear(board, position)
            };
            let position = walk_back(space, from, 0.6, rng, goes_on);
            let Some((score, pushes)) =
                measure(board, space, &position, meter)?.filter(|found| found.0 < ceiling)
            else {
                continue;
            };
            // A box that is left on its goal would have to be pulled later anyway, so it counts
            // against the position.
            let on_goals = position[1..].iter().filter(|&&cell| board.is_goal[cell]);
            let merit = score - 0.4 * on_goals.count() as f64;
            if merit > best.merit {
                idle = 0;
            }
            if merit >= best.merit || best.solution.is_empty() {
                if score >= floor && pushes.len() >= least_pushes && is_clear(board, &position) {
                    kept = Some(position.clone());
                }
                best = Candidate {
                    merit,
                    position,
                    solution: pushes,
                };
            }
            if kept.is_some() && best.merit >= wanted {
                break;
            }
        }
        Ok(kept)
    }

    fn draw(
        &self,
        board: &Board,
        space: &Warehouse,
        rng: &mut Rng,
        meter: &Meter,
    ) -> Result<Option<Position>, Limit> {
        let mut cells: Vec<_> = board
            .cells()
            .filter(|&cell| board.live[cell] != 0 && !board.is_goal[cell])
            .collect();
        let draws = (0..if cells.len() > self.boxes { TRIES } else { 0 }).map(|_| {
            rng.shuffle(&mut cells);
            cells[1..=self.boxes].sort_unstable();
            space.state(cells[..=self.boxes].into())
        });
        Ok(draw_solvable(
            space,
            draws.take_while(|_| meter.poll().is_ok()),
            Method::AStar,
            MOST_EFFORT / 4,
            &Budget::unlimited(),
        )?
        .map(|found| found.0))
    }

    fn attempt(
        &self,
        least_pushes: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Sokoban, Solution>>, Limit> {
        meter.node()?;
        meter.poll()?;
        let Some(room) = room::solved(self.size, self.boxes, rng) else {
            return Ok(None);
        };
        let board = Board::new(&room);
        let space = Warehouse::new(&board, Metric::Pushes);
        let found = if self.way == Way::Walk {
            self.walk(&board, &space, least_pushes, rng, meter)?
        } else {
            self.draw(&board, &space, rng, meter)?
        };
        let Some(position) = found else {
            return Ok(None);
        };
        let mut area = Flood::new(&board);
        let blocked = board.blocked(&position[1..]);
        area.measure(&board, &blocked, position[0]);
        let player = area.cells()[rng.below(area.cells().len())];
        let level = room.rearranged(
            board.squares[player],
            position[1..].iter().map(|&cell| board.squares[cell]),
        );
        let grade = grade(&level, meter)?
            .filter(|grade| grade.solution.pushes() >= least_pushes)
            .filter(|grade| grade.optimal && self.level.is_none_or(|wanted| wanted == grade.level));
        Ok(grade
            .map(|grade| Generated::new(level, grade.solution, grade.level).scored(grade.score)))
    }

    /// Makes one level, which depends only on the generator, the seed and the unit.
    pub fn generate(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Sokoban, Solution>, GenerateError> {
        Ok(self.find_level(seed, unit, budget)?)
    }

    pub(crate) fn find_level(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Sokoban, Solution>, NotGenerated> {
        // Different levels of difficulty get different rooms from one seed.
        let rng = &mut Rng::new(
            Rng::new(seed, self.level.map_or(4, |level| level as u64)).bits(),
            unit,
        );
        let search = |meter: &mut Meter| {
            (0..ROOMS)
                .find_map(|rooms| {
                    self.attempt(self.least_pushes(rooms), rng, meter)
                        .transpose()
                })
                .transpose()
        };
        let advice = || NotGenerated::NotFound(message!("advice"));
        Meter::start(budget)
            .capped(PATIENCE, search)?
            .flatten()
            .ok_or_else(advice)
    }
}
