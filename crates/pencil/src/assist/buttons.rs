//! The same help in the editor, where each part is a button with a sentence for an answer.

use super::{conflict, repair, spare};
use crate::board::Board;
use crate::genre::Declaration;
use crate::solve::{self, Engine};
use crate::validate::validate;
use tokeru_core::play::Button;
use tokeru_core::{Budget, Goal, Message, Meter, Verdict, message};

pub(crate) fn buttons() -> [Button; 2] {
    [
        Button::new("repair", message!("button-repair"), "").slow(),
        Button::new("spare", message!("button-spare"), "").slow(),
    ]
}

/// Acts on a button, if it is one of these. Returns what to say, or why it was refused.
pub(crate) fn press(
    id: &str,
    genre: &Declaration,
    board: &mut Board,
    budget: &Budget,
) -> Option<Result<Message, Message>> {
    ["repair", "spare"].contains(&id).then(|| {
        validate(genre, board).map_err(|defect| defect.error)?;
        let meter = &mut Meter::start(budget);
        let outcome = solve::search(genre, board, Engine::Learning, Goal::Uniqueness, budget);
        outcome.limit.map_or(Ok(()), Err)?;
        let list = |items: Vec<Message>| Message::join(items, message!("between-places"));
        let trouble = match (id, outcome.verdict) {
            ("spare", Verdict::Unique(solution)) => {
                let spare = spare::spare_clues(genre, board, &solution, meter)?;
                let count = spare.len();
                let told = list(spare.iter().map(|edit| edit.told(board)).collect());
                return Ok(message!("assist-redundant", count).and_line(told));
            }
            ("spare", _) => return Err(message!("spare-needs-unique")),
            (_, Verdict::Unique(_)) => return Ok(message!("assist-unique")),
            (_, Verdict::Unsolvable) => conflict::conflict(genre, board, meter)?,
            _ => Vec::new(),
        };
        let cells = Vec::from_iter(trouble.into_iter().flat_map(|instance| instance.cells));
        let repair = repair::repair(genre, board, &cells, meter)?;
        let repair = repair.ok_or_else(|| message!("assist-no-repair"))?;
        let changes = list(
            repair
                .edits
                .iter()
                .map(|(edit, before)| edit.told(before))
                .collect(),
        );
        *board = repair.board;
        Ok(message!("repaired", changes))
    })
}
