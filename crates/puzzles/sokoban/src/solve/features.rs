//! What the feature-space search measures. Each feature of a move follows in a few steps from those
//! of its position.

use super::board::{Board, Cell, FAR, Map};
use super::plan::Plan;

/// Beyond this many cells, the table of which boxes block which costs more than it gains.
const MOST_FOR_BLOCKERS: usize = 600;

/// What the floor says about where boxes are in the way.
pub(super) struct Terrain {
    /// Whether a box on a cell parts its free neighbours, as in a door or a corridor.
    is_door: Map<bool>,
    /// For each cell, the cells where a box cuts it off from every goal or is cut off by it.
    pub conflicts: Map<Vec<Cell>>,
    /// The pushes to the nearest goal.
    pub distance: Map<u16>,
}

fn least(pushes: Map<[u16; 4]>) -> Map<u16> {
    Map(pushes
        .0
        .into_iter()
        .map(|sides| sides.into_iter().fold(FAR, u16::min))
        .collect())
}

/// A cost for each box by its cell, whose sum is a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Burden {
    /// Whether it stands in a door.
    Doors,
    /// How far it is from a goal.
    Distance,
    /// How many cells it is in conflict with.
    Conflicts,
}

impl Terrain {
    #[inline]
    pub(super) fn burden(&self, kind: Burden, cell: Cell) -> u16 {
        match kind {
            Burden::Doors => self.is_door[cell].into(),
            Burden::Distance => self.distance[cell].min(100),
            Burden::Conflicts => self.conflicts[cell].len().min(100) as u16,
        }
    }

    pub(super) fn new(board: &Board) -> Self {
        let is_door = |cell: Cell| {
            let near = board.next[cell];
            let corners = [(0, 2), (0, 3), (1, 2), (1, 3)]
                .into_iter()
                .filter(|&(a, b)| near[b] != 0 && board.next[near[a]][b] != 0);
            near.iter().filter(|&&near| near != 0).count() > corners.count() + 1
                && !board.is_goal[cell]
        };
        let reach = |walls: &[Cell]| {
            least(board.pushes_to(&board.goals, &board.sides(&board.blocked(walls))))
        };
        let distance = reach(&[]);
        let mut conflicts = board.map(Vec::new());
        for blocker in board.cells().filter(|&cell| {
            board.cells().len() <= MOST_FOR_BLOCKERS
                && board.live[cell] != 0
                && !board.is_goal[cell]
        }) {
            let blocked = reach(&[blocker]);
            for cell in board
                .cells()
                .filter(|&cell| cell != blocker && blocked[cell] == FAR && distance[cell] != FAR)
            {
                conflicts[blocker].push(cell);
                conflicts[cell].push(blocker);
            }
        }
        Self {
            is_door: Map((0..board.cells().end).map(is_door).collect()),
            conflicts,
            distance,
        }
    }
}

/// How far a position is along a plan.
pub(super) struct Progress {
    plan: Plan,
    /// The score at its end.
    pub length: u16,
    /// For each cell, the stages that have it, and whether they need it.
    roles: Map<Vec<(u16, bool)>>,
    /// For each stage, the needed cells that have no box, and its score if there are none.
    tallies: Vec<(u16, u16)>,
    /// Whether a box on a cell is where the plan would shut it in: on a goal before its time, or
    /// where it can serve no stage.
    is_stray: Map<bool>,
    /// For each cell, the score at which the plan first wants a box there.
    first_use: Map<u16>,
}

impl Progress {
    pub(super) fn new(board: &Board, plan: Plan) -> Self {
        let mut roles = board.map(Vec::new());
        let mut first_use = board.map(FAR);
        let mut is_served = board.map(false);
        for (stage, number) in plan.stages.iter().zip(0..) {
            for &cell in &stage.needed {
                roles[cell].push((number, true));
            }
            for &cell in &stage.next {
                roles[cell].push((number, false));
                first_use[cell] = first_use[cell].min(stage.base);
            }
        }
        for stage in &plan.stages {
            let served =
                least(board.pushes_to(&stage.next, &board.sides(&board.blocked(&stage.needed))));
            for cell in board.cells() {
                is_served[cell] |= served[cell] != FAR && !board.is_goal[cell];
            }
        }
        let is_stray = Map(is_served
            .0
            .iter()
            .map(|&is_served| !is_served && plan.stages.len() > 1)
            .collect());
        let length = plan
            .stages
            .last()
            .map_or(0, |last| last.base + last.next.len() as u16);
        Self {
            length,
            tallies: vec![(0, 0); plan.stages.len()],
            plan,
            roles,
            is_stray,
            first_use,
        }
    }

    pub(super) fn set(&mut self, boxes: &[Cell]) {
        for (tally, stage) in self.tallies.iter_mut().zip(&self.plan.stages) {
            *tally = (stage.needed.len() as u16, stage.base);
        }
        for &cell in boxes {
            self.shift(cell, 1);
        }
    }

    /// Puts a box on a cell, or with -1 takes it off.
    pub(super) fn shift(&mut self, cell: Cell, boxes: i16) {
        for &(stage, is_needed) in &self.roles[cell] {
            let (missing, score) = &mut self.tallies[usize::from(stage)];
            if is_needed {
                *missing = missing.wrapping_add_signed(-boxes)
            } else {
                *score = score.wrapping_add_signed(boxes)
            }
        }
    }

    pub(super) fn score(&self) -> u16 {
        self.tallies
            .iter()
            .filter(|tally| tally.0 == 0)
            .map(|tally| tally.1)
            .max()
            .unwrap_or(0)
    }

    /// The score with one more box, where it was `without`.
    #[inline]
    pub(super) fn with(&self, cell: Cell, without: u16) -> u16 {
        let scored = |&(stage, is_needed): &(u16, bool)| {
            let (missing, score) = self.tallies[usize::from(stage)];
            if missing == u16::from(is_needed) {
                score + u16::from(!is_needed)
            } else {
                0
            }
        };
        self.roles[cell].iter().map(scored).fold(without, u16::max)
    }

    /// Whether a box on a cell is out of the plan, at this score.
    #[inline]
    pub(super) fn strays(&self, cell: Cell, score: u16) -> bool {
        self.is_stray[cell] && self.first_use[cell] >= score
    }
}
