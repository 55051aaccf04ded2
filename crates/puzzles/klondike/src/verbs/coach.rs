//! The reports of `check`, `hint` and `grade`.

use crate::card::spaced;
use crate::draw::{self, View};
use crate::format::{read_moves, record};
use crate::{Klondike, Move, Review};
use serde_json::json;
use tokeru_core::{
    Budget, Check, Grade, Hint, InputError, Report, Status, counted, json as records,
};

fn moved_card(moves: &[Move]) -> Option<crate::Card> {
    moves.iter().find_map(|&step| {
        if let Move::Play { card, .. } = step {
            Some(card)
        } else {
            None
        }
    })
}

impl Klondike {
    /// The report of what is wrong with a person's moves, if something is, under the status `word`.
    fn review_report(&self, moves: &[Move], review: Review, word: &str) -> Option<Report> {
        let named = |index: usize| format!("move {}, {},", index + 1, draw::words(moves[index]));
        let (rule, index, message) = match review {
            Review::Won | Review::Winnable => return None,
            Review::Illegal(index, why) => (
                "illegal",
                Some(index),
                format!("{} is illegal: {why}", named(index)),
            ),
            Review::LostBy(index) => (
                "losing",
                Some(index),
                format!(
                    "{} loses: the game could be won before it, and not after",
                    named(index)
                ),
            ),
            Review::NeverWinnable => (
                "unwinnable",
                None,
                "the game could not be won from the start".to_owned(),
            ),
        };
        let (before, rest) = moves.split_at(index.unwrap_or(0));
        let view = View {
            marked: moved_card(&rest[..rest.len().min(1)]).filter(|_| index.is_some()),
            ..View::default()
        };
        let fault = json!({"rule": rule, "move": index.map(|index| index + 1), "message": message});
        let report = Report::new(Status::Refuted, word, format!("Wrong: {message}."))
            .with("faults", vec![fault]);
        Some(report.showing(draw::table(&self.after(before).ok()?, view, None)))
    }
}

impl Check for Klondike {
    fn judge(&self, answer: &str, budget: &Budget) -> Result<Report, InputError> {
        let moves = if records::holds_records(answer) {
            let found = records::only_record(answer)?;
            let moves =
                |key| record::moves(&found.record, key).map_err(|error| found.locate(error));
            moves("progress")?
                .or(moves("solution")?)
                .ok_or_else(|| found.locate(records::missing("solution\" or \"progress")))?
        } else {
            read_moves(answer)?
        };
        let played = counted(moves.len(), "legal move");
        Ok(match self.review(&moves, budget) {
            Err(limit) => Report {
                text: format!("{played}, but no win. Whether one is left is unknown: {limit}."),
                ..Report::unknown(limit)
            },
            Ok(Review::Won) => Report::new(
                Status::Done,
                "correct",
                format!("Correct: won in {played}."),
            )
            .with("faults", json!([])),
            Ok(review) => self
                .review_report(&moves, review, "wrong")
                .unwrap_or_else(|| {
                    let message =
                        format!("after {played} the game is not over, but it can still be won");
                    Report::new(Status::Refuted, "wrong", format!("Unfinished: {message}.")).with(
                        "faults",
                        json!([{"rule": "unfinished", "message": message}]),
                    )
                }),
        })
    }
}

impl Hint for Klondike {
    fn hint_report(&self, is_fair: bool, budget: &Budget) -> Report {
        let mistake = |review| {
            self.review_report(&self.progress, review, "mistake")
                .unwrap_or_else(Report::unsolvable)
        };
        let position = match self.after(&self.progress) {
            Ok(position) => position,
            Err((index, why)) => return mistake(Review::Illegal(index, why)),
        };
        let has_redealt = position.rules.redeals != self.rules.redeals;
        let moves = if is_fair {
            position.observe(has_redealt).plan(0, budget).map(Some)
        } else {
            position.hint(budget)
        };
        let moves = match moves {
            Ok(Some(moves)) => moves,
            Ok(None) => match self.review(&self.progress, budget) {
                Ok(review @ Review::LostBy(_)) => return mistake(review),
                _ => return Report::unsolvable(),
            },
            Err(limit) => return Report::unknown(limit),
        };
        let report = match moves.first() {
            None if position.is_won() => {
                Report::new(Status::Done, "solved", "Solved: every card is home.")
            }
            None => Report::new(
                Status::Done,
                "stuck",
                "No way on was found with the cards that can be seen.",
            ),
            Some(&first) => {
                let reason = if is_fair {
                    "no other plan was found that wins more often when the unseen cards are dealt at random"
                } else {
                    "the game can still be won afterwards"
                };
                let then = |run: &[Move]| match run {
                    &[step] => format!("\nThen: {}", draw::words(step)),
                    draws => format!("\nThen: draw {} times", draws.len()),
                };
                let rest: String = moves[1..]
                    .chunk_by(|&a, &b| [a, b] == [Move::Draw; 2])
                    .map(then)
                    .collect();
                let report = Report::new(
                    Status::Done,
                    "hint",
                    format!("Next: {}; {reason}.{rest}", draw::words(first)),
                );
                report
                    .with("move", first.to_string())
                    .with("moves", spaced(&moves))
                    .with("reason", reason)
            }
        };
        report.showing(draw::table(
            &position,
            View {
                is_fair,
                marked: moved_card(&moves),
            },
            None,
        ))
    }
}

impl Grade for Klondike {
    fn grade_report(&self, budget: &Budget) -> Report {
        match self.grade(budget) {
            Ok(Some(grade)) => {
                let grounds = format!(
                    "it can be won, and a player who does not peek won {} of {} tries",
                    grade.wins, grade.tries
                );
                Report::graded(grade.level, grade.score, &grounds)
                    .with("wins", grade.wins)
                    .with("tries", grade.tries)
            }
            Ok(None) => Report::unsolvable(),
            Err(limit) => Report::unknown(limit),
        }
    }
}
