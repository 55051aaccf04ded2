//! What `check`, `hint` and `grade` say.

use crate::card::spaced;
use crate::draw::{self, Emphasis};
use crate::fair::Effort;
use crate::lesson::lesson;
use crate::{Klondike, Move, Review, format};
use tokeru_core::Rng;
use tokeru_core::prelude::*;

#[derive(Serialize, JsonSchema)]
pub(super) struct HintKeys {
    /// The next move.
    r#move: String,
    /// That move and those that follow it, up to the first that makes progress.
    moves: String,
    /// Without peeking: the estimated chance of winning after them, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct CheckKeys {
    /// The moves of a win. Turning the waste over is not one.
    length: usize,
}

/// Fails unless the moves win the game.
pub(super) fn require_win(start: &Klondike, moves: &[Move]) -> Result<(), InputError> {
    let fault = match start.after(moves) {
        Ok(end) if end.is_won() => return Ok(()),
        Ok(_) => message!(
            "not-over",
            played = message!("legal-moves", count = moves.len())
        ),
        Err((index, why)) => message!("illegal", step = numbered(moves, index), why),
    };
    Err(malformed!("wrong-solution", fault))
}

pub(super) fn numbered(moves: &[Move], index: usize) -> Message {
    let step = draw::words(moves[index]);
    message!("numbered-move", number = index + 1, step)
}

/// What is wrong with a person's moves, if something is, and the table before the move at fault.
fn refuted(start: &Klondike, moves: &[Move], review: Review) -> Option<Judgement> {
    let named = |index: usize| numbered(moves, index);
    let (rule, index, message) = match review {
        Review::Won | Review::Winnable => return None,
        Review::Illegal(at, why) => {
            let message = message!("illegal", step = named(at), why);
            ("illegal", Some(at), message)
        }
        Review::LostBy(at) => ("losing", Some(at), message!("losing", step = named(at))),
        Review::NeverWinnable => ("unwinnable", None, message!("unwinnable")),
    };
    let before = start.after(&moves[..index.unwrap_or(0)]).ok()?;
    let emphasis = Emphasis {
        is_fair: false,
        marked: index.and_then(|index| moves[index].card()),
    };
    let fault = Fault::new(rule, message).in_move(index);
    Some(Judgement::of([fault]).showing(draw::table(&before, emphasis, None)))
}

impl Check for Klondike {
    fn check(&self, answer: &str, budget: &Budget) -> Result<Judgement, InputError> {
        let moves = format::read_answer(self, answer)?;
        let played = message!("legal-moves", count = moves.len());
        let review = match self.review(&moves, budget) {
            Ok(review) => review,
            Err(limit) => {
                let unfinished = Fault::new("unfinished", message!("not-over", played));
                return Ok(Judgement::unsettled(unfinished, limit));
            }
        };
        if let Some(judgement) = refuted(self, &moves, review) {
            return Ok(judgement);
        } else if review == Review::Won {
            let length = self.length_of(&moves);
            let won = message!("won", played = message!("legal-moves", count = length));
            return Ok(Judgement::of([]).or_correct(won).with(CheckKeys { length }));
        }
        let state = message!("still-winnable", played);
        let mut judgement = Judgement::of([Fault::new("unfinished", &state)]);
        judgement.text = message!("unfinished", state);
        Ok(judgement)
    }
}

/// What following a hint means.
pub(super) enum Remedy {
    Play(Vec<Move>),
    /// Taking back the move with this index, and all after it.
    TakeBack(usize),
}

pub(super) fn hint(
    start: &Klondike,
    is_fair: bool,
    budget: &Budget,
) -> Result<(Hint, Remedy), Unanswered> {
    let mistake = |review, at| {
        let judgement = refuted(start, &start.progress, review)?;
        Some((Hint::wrong(judgement), Remedy::TakeBack(at)))
    };
    let position = match start.after(&start.progress) {
        Ok(position) => position,
        Err((at, why)) => {
            return mistake(Review::Illegal(at, why), at).ok_or(Unanswered::Unsolvable);
        }
    };
    let is_seen_in_part = start.require_known().is_err();
    let is_fair = is_fair || is_seen_in_part;
    let mut chance = None;
    let moves = if position.shows_unknown() {
        let hint = Hint::new(Advice::Stuck, message!("write-the-card-in"));
        return Ok((hint, Remedy::Play(Vec::new())));
    } else if is_fair {
        // A person who leaves some cards unknown has seen the others of the stock.
        let is_stock_seen = is_seen_in_part || position.rules.redeals != start.rules.redeals;
        let observation = position.observe(is_stock_seen);
        let meter = &mut Meter::start(budget);
        let moves = observation.choose(Effort::CAREFUL, &mut Rng::new(0, 0), meter)?;
        if !moves.is_empty() {
            chance = Some((100.0 * observation.chance_after(&moves, meter)?).round() / 100.0);
        }
        moves
    } else if let Some(moves) = position.hint(budget)? {
        moves
    } else if let Ok(review @ Review::LostBy(at)) = start.review(&start.progress, budget) {
        return mistake(review, at).ok_or(Unanswered::Unsolvable);
    } else {
        return Err(Unanswered::Unsolvable);
    };
    let hint = match moves[..] {
        [] if position.is_won() => Hint::solved(message!("all-home")),
        [] => Hint::new(Advice::Stuck, message!("stuck")),
        [first, ..] => {
            let mut stages = lesson(&position, &moves, is_fair);
            if let Some(chance) = chance {
                let percent = (100.0 * chance).round() as u32;
                stages.idea = message!("aim-with-chance", aim = stages.idea, percent);
            }
            Hint::next(Step::staged(stages)).with(HintKeys {
                r#move: first.to_string(),
                moves: spaced(&moves),
                chance,
            })
        }
    };
    let table = |marked| draw::table(&position, Emphasis { is_fair, marked }, None);
    let mut cards = moves.iter().filter_map(|step| step.card());
    let aim = cards.clone().next_back();
    let hint = hint.glimpsed(table(aim)).showing(table(cards.next()));
    Ok((hint, Remedy::Play(moves)))
}

impl Hinting for Klondike {
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        Ok(hint(self, false, budget)?.0)
    }

    fn fair_hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        Ok(hint(self, true, budget)?.0)
    }
}

impl Grading for Klondike {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let grade = Klondike::grade(self, budget)?.ok_or(Unanswered::Unsolvable)?;
        let grounds = message!("grounds", wins = grade.wins, tries = grade.tries);
        Ok(Grade::new(grade.level, grade.score, grounds).with_rest_of(&grade))
    }
}
