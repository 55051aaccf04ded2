//! The verbs that go through all the solutions.

use crate::results::{Found, Listing, Take};
use std::ops::ControlFlow;
use tokeru_core::common::Unanswered;
use tokeru_core::{Answer, Budget, Count, InputError, Meter, Visit};

/// The longest list that is shown in groups, for which it must be held whole.
const MOST_GROUPED: usize = 10_000;

pub(super) fn enumerate<P: Count>(
    puzzle: &P,
    budget: &Budget,
    visit: Visit<Answer>,
) -> Result<(), Unanswered> {
    tokeru_core::part::require_extras();
    puzzle.enumerate(budget, &mut |solution| visit(puzzle.answer(&solution)))
}

pub(super) fn list<P: Count>(
    puzzle: &P,
    draws: bool,
    budget: &Budget,
    take: Take,
) -> Result<Listing, InputError> {
    tokeru_core::part::require_extras();
    let start = budget.now();
    let meter = Meter::start(budget);
    let mut listing = Listing::default();
    let mut hand_on = |solution: &P::Solution, is_drawn: bool| {
        let scene = is_drawn.then(|| puzzle.draw(Some(solution)));
        take(Found {
            solution: puzzle.answer(solution),
            scene: scene.filter(|scene| !scene.shapes.is_empty()),
        })
    };
    let mut has_groups = false;
    let mut held = Vec::new();
    let mut accept = |solution: P::Solution| {
        if listing.count == 0 {
            has_groups = puzzle.grouped(std::slice::from_ref(&solution)).is_some();
        }
        if listing.count < 2 {
            listing.first_two.push(puzzle.answer(&solution));
        }
        listing.count += 1;
        if has_groups && listing.count <= MOST_GROUPED {
            // For people, the groups take the place of the list.
            let handed = if draws {
                Ok(())
            } else {
                hand_on(&solution, false)
            };
            held.push(solution);
            return handed;
        }
        for earlier in held.drain(..).filter(|_| draws) {
            hand_on(&earlier, false)?;
        }
        hand_on(&solution, draws && !has_groups)?;
        // A search looks at the clock by its nodes, and printing takes far longer than a node.
        meter.poll()
    };
    let mut limit = None;
    let ended = puzzle.enumerate(budget, &mut |solution| {
        limit = accept(solution).err();
        match limit {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    });
    match ended {
        Err(Unanswered::BadInput(error)) => return Err(error),
        Err(Unanswered::Stopped(stopped)) => limit = limit.or(Some(stopped)),
        _ => {}
    }
    if let Some(first) = held.first() {
        listing.groups = puzzle.grouped(&held);
        listing.scene = draws.then(|| puzzle.draw(Some(first)));
    }
    listing.limit = limit;
    listing.time = budget.now().saturating_sub(start);
    Ok(listing)
}
