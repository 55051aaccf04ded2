//! What a push is for: the goal that must be filled first, or the way that it clears.

use crate::puzzle::{holds_box, is_goal};
use crate::{Sokoban, Solution, Square, Step};
use std::collections::BTreeSet;
use tokeru_core::common::{Cell, Stages};
use tokeru_core::{Message, message};

/// One box's pushes before another box is pushed.
struct Leg {
    /// The squares of the box, from where it starts to where it is left.
    squares: Vec<Square>,
    /// For each push, its direction and the square from which it is made.
    pushes: Vec<(Step, Square)>,
}

impl Leg {
    fn end(&self) -> Square {
        self.squares[self.squares.len() - 1]
    }
}

fn legs(solution: &Solution, mut player: Square) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    for (&step, letter) in solution.steps.iter().zip(solution.lurd.bytes()) {
        let stand = player;
        player = step.beyond(player);
        if letter.is_ascii_lowercase() {
            continue;
        }
        let mut leg = legs.pop_if(|leg| leg.end() == player).unwrap_or(Leg {
            squares: vec![player],
            pushes: Vec::new(),
        });
        leg.squares.push(step.beyond(player));
        leg.pushes.push((step, stand));
        legs.push(leg);
    }
    legs
}

/// The squares that some moves lead to from a start, the start included.
fn reached(start: Square, next: impl Fn(Square, Step) -> Option<Square>) -> BTreeSet<Square> {
    let mut reached = BTreeSet::from([start]);
    let mut waiting = vec![start];
    while let Some(at) = waiting.pop() {
        let beside = Step::ALL.into_iter().filter_map(|step| next(at, step));
        waiting.extend(beside.filter(|&square| reached.insert(square)));
    }
    reached
}

/// Why the first leg is played.
#[derive(Debug, PartialEq)]
enum Purpose {
    /// The box stays on a goal that no box could reach with one standing on this other goal.
    FillsBefore(Square),
    /// The box stays on a goal.
    Fills,
    /// The player cannot yet get to where this box is pushed from.
    OpensWayTo(Square),
    /// The box stands where this one must go, or be pushed from.
    ClearsPathOf(Square),
    /// The box goes on later, and ends on this goal.
    HeadsFor(Square),
}

/// An empty goal that would cut another off, even if all other boxes were out of the way.
fn cutting_off(position: &Sokoban, floor: &BTreeSet<Square>, goal: Square) -> Option<Square> {
    let is_empty_goal =
        |&&at: &&Square| at != goal && is_goal(position.at(at)) && !holds_box(position.at(at));
    let cuts_off = |&filled: &Square| {
        let is_free = |at: Square| at != filled && floor.contains(&at);
        let pull = |at, step: Step| {
            Some(step.beyond(at)).filter(|&to| is_free(to) && is_free(step.beyond(to)))
        };
        !reached(goal, pull)
            .into_iter()
            .any(|at| holds_box(position.at(at)))
    };
    floor.iter().filter(is_empty_goal).copied().find(cuts_off)
}

fn purpose(position: &Sokoban, legs: &[Leg]) -> Purpose {
    let floor = BTreeSet::from_iter(position.inside());
    let follow = |at: Square, leg: &Leg| if leg.squares[0] == at { leg.end() } else { at };
    let last_square = legs[1..].iter().fold(legs[0].end(), follow);
    if legs[1..].iter().all(|leg| leg.squares[0] != legs[0].end()) {
        return cutting_off(position, &floor, last_square)
            .map_or(Purpose::Fills, Purpose::FillsBefore);
    }
    let next = &legs[1];
    let start = legs[0].squares[0];
    let walk = |at, step: Step| {
        Some(step.beyond(at)).filter(|&to| floor.contains(&to) && !holds_box(position.at(to)))
    };
    if next.squares.contains(&start) || next.pushes.iter().any(|push| push.1 == start) {
        Purpose::ClearsPathOf(next.squares[0])
    } else if !reached(position.player(), walk).contains(&next.pushes[0].1) {
        Purpose::OpensWayTo(next.squares[0])
    } else {
        Purpose::HeadsFor(last_square)
    }
}

/// The lesson for the first leg of a solution that pushes a box, and the squares that it uses.
pub(crate) fn lesson(
    position: &Sokoban,
    solution: &Solution,
    is_optimal: bool,
) -> (Stages, Vec<Square>) {
    let legs = legs(solution, position.player());
    let name = Cell::from_zero;
    let from = name(legs[0].squares[0]);
    let to = name(legs[0].end());
    let (look, why, used) = match purpose(position, &legs) {
        Purpose::FillsBefore(other) => (
            message!("look-at-goal", goal = to),
            message!("fills-before", other = name(other)),
            vec![legs[0].end(), other],
        ),
        Purpose::Fills => (
            message!("look-at-goal", goal = to),
            message!("fills", goal = to),
            vec![legs[0].end()],
        ),
        Purpose::OpensWayTo(other) => (
            message!("look-at-box", at = name(other)),
            message!("opens-way", other = name(other)),
            vec![other],
        ),
        Purpose::ClearsPathOf(other) => (
            message!("look-at-box", at = name(other)),
            message!("clears-path", other = name(other)),
            vec![other],
        ),
        Purpose::HeadsFor(goal) => (
            message!("look-at-goal", goal = name(goal)),
            message!("heads-for", goal = name(goal)),
            vec![goal],
        ),
    };
    let idea = message!(
        "starts-a-solution",
        why,
        pushes = solution.pushes(),
        is_optimal
    );
    let runs = legs[0].pushes.chunk_by(|one, next| one.0 == next.0);
    let runs = runs.map(|run| message!("push-run", letter = run[0].0.letter(), count = run.len()));
    let action = message!(
        "take-the-box",
        from,
        to,
        route = Message::join(runs, message!("between-runs"))
    );
    (
        Stages::new(look, idea, action).using(used.iter().copied().map(name)),
        used,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read_steps;

    fn purpose_of(rows: &[&str], steps: &str) -> Purpose {
        let level = Sokoban::new(rows).unwrap();
        let solution = level.check(&read_steps(steps).unwrap()).unwrap();
        purpose(&level, &legs(&solution, level.player()))
    }

    #[test]
    fn the_deepest_goal_is_filled_first() {
        let rows = [
            "########", "#    ###", "#@ $ ..#", "#  $ ###", "#    ###", "########",
        ];
        assert_eq!(
            purpose_of(&rows, "rRRRlllddrUluRR"),
            Purpose::FillsBefore((2, 5))
        );
        assert_eq!(
            purpose_of(&["#####", "#@$.#", "#####"], "R"),
            Purpose::Fills
        );
    }

    #[test]
    fn a_box_that_moves_again_makes_way_for_another() {
        let rows = [
            "########", "###    #", "#@$   .#", "### $ .#", "###    #", "########",
        ];
        assert_eq!(purpose_of(&rows, "RRdRRlluRR"), Purpose::OpensWayTo((3, 4)));
    }
}
