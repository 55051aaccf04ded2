//! Puyo Puyo as the catalog sees it.

mod buckets;
mod coach;
mod edit;
mod guide;
mod moves;
mod own;
mod play;
mod reduction;

pub use guide::placing;

use crate::solve::Task;
use crate::{Board, Placement, Puyo, Solution, draw, examples, format};
use tokeru_core::prelude::*;

/// The keys of a list of solutions.
#[derive(Serialize, JsonSchema)]
struct ListKeys {
    /// The solutions, by the first move in which they do not all agree.
    groups: Vec<Group>,
}

/// The solutions that make one move alike.
#[derive(Serialize, JsonSchema)]
struct Group {
    /// The number of the move, from 1.
    r#move: usize,
    /// Its column and rotation.
    placement: (usize, u8),
    /// The number of solutions.
    count: usize,
}

impl Puzzle for Puyo {
    const TITLE: fn() -> Message = || message!("title");
    const RULES: fn() -> Message = || message!("how-to-play");
    const EXAMPLES: Examples = examples::all;
    const HAS_MOVES: bool = true;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => format::Keys,
        "list" => ListKeys,
        "check" => coach::CheckKeys,
        "fault" => MoveKey,
        "hint" => coach::HintKeys,
        "grade" => crate::Grade,
        "fire" => own::FireKeys,
        "longest" => own::LongestKeys,
        "repair" => own::RepairKeys,
    ];

    type Solution = Solution;

    fn require_question(&self, counts: bool) -> Result<(), InputError> {
        if counts {
            self.countable_goal()?;
        }
        self.required_goal().map(drop)
    }

    fn answer(&self, solution: &Solution) -> Answer {
        Answer::Placements(solution.0.iter().map(Placement::numbers).collect())
    }

    fn size(&self) -> (Message, usize) {
        let pairs = self.pairs.len();
        match self.board {
            Board::Tsu => (message!("size", pairs), pairs),
            Board::Unbounded { .. } => (message!("size-unbounded", pairs), pairs),
        }
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        match solution.map_or(&self.progress[..], Solution::placements) {
            [] => draw::still(self),
            placements => draw::steps(self, placements),
        }
    }
}

impl Solve for Puyo {
    type Engine = ();

    const ENGINES: &'static [(&'static str, ())] = &[("default", ())];

    fn search(&self, (): (), goal: Goal, budget: &Budget) -> Outcome<Solution> {
        // A field without a goal has been refused by `require_question`.
        self.solve_with(goal, budget)
            .unwrap_or_else(|_| Outcome::new(Verdict::Unknown, 0, None))
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, Message) {
        let another = other.map(|other| message!("another-solution", solution = other.to_string()));
        let parts = reduction::parts_of(self, &solution.0);
        let text = message!("placements", solution = solution.to_string())
            .and_line(another)
            .and_line(parts.as_deref().map(reduction::buckets_hold));
        (self.draw(Some(solution)), text)
    }
}

impl Count for Puyo {
    fn count(&self, budget: &Budget) -> Result<Tally, InputError> {
        Puyo::count(self, budget)
    }

    fn enumerate(&self, budget: &Budget, visit: Visit<Solution>) -> Result<(), Unanswered> {
        let task = Task::new(self, self.countable_goal()?);
        Ok(task.in_order(&mut Meter::start(budget), visit)?)
    }

    fn grouped(&self, solutions: &[Solution]) -> Option<(Details, Message)> {
        // They are sorted, so all share what the first and the last do.
        let first = solutions.first()?.placements();
        let moves = first.iter().zip(solutions.last()?.placements());
        let alike = moves.take_while(|(a, b)| a == b).count();
        let shared = alike.min(first.len() - 1);
        let mut groups = Vec::new();
        let mut lines = Vec::new();
        for group in solutions.chunk_by(|a, b| a.0.get(shared) == b.0.get(shared)) {
            let placement = group[0].0[shared];
            let number = shared + 1;
            groups.push(Group {
                r#move: number,
                placement: placement.numbers(),
                count: group.len(),
            });
            let solutions = words::solutions(group.len());
            lines.push(message!("solution-group", number, placement, solutions));
            lines.push(words::indented(group.iter().map(Solution::to_string)));
        }
        Some((Details::of(ListKeys { groups }), Message::lines(lines)))
    }
}
