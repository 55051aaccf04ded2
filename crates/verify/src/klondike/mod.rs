//! Certificates of Klondike: a win to replay, or a set of positions that holds the start, holds no
//! win and cannot be left. `docs/certificates/klondike.md` has the lines and the proofs.

mod deal;
mod outline;
mod outline_set;
mod rules;

use crate::{Claim, Flaw, Lemmas, Reader, Refusal};
use rules::{Deal, Position};
use serde_json::Value;
use std::collections::{HashMap, HashSet};

pub(crate) fn verify(
    puzzle: &Value,
    lemmas: &Lemmas,
    reader: &mut Reader,
) -> Result<Claim, Refusal> {
    let deal = deal::read(puzzle)?;
    lemmas.limit_to(&["outline", "open-stock", "safe-cards"])?;
    match reader.peek()? {
        "solution" => replay(&deal, reader).map(|()| Claim::Solvable),
        "drawn" | "open" => outline_set::check(&deal, lemmas, reader).map(|()| Claim::Unsolvable),
        _ => check_positions(&deal, reader).map(|()| Claim::Unsolvable),
    }
}

fn replay(deal: &Deal, reader: &mut Reader) -> Result<(), Refusal> {
    let limits = reader.limits.clone();
    let mut position = deal.start.clone();
    for word in reader.expect("solution")?.words() {
        limits.hold(0)?;
        let mut moves = deal.moves(&position).into_iter();
        let played = moves.find(|(name, _)| name == word);
        position = played.ok_or(Flaw::WrongSolution)?.1;
    }
    Flaw::WrongSolution.unless(deal.is_won(&position.heights))
}

/// Checks a set by the rules alone. Each line names the start, or a position one move from an
/// earlier line, so no position has to be parsed.
fn check_positions(deal: &Deal, reader: &mut Reader) -> Result<(), Refusal> {
    let start = deal.describe(&deal.start);
    let name_bytes = 2 * start.len() + 100;
    let position_bytes = name_bytes + 100 * deal.start.piles.len() + 400;
    let mut listed: HashSet<String> = HashSet::new();
    let mut owed: HashMap<String, Position> = HashMap::from([(start, deal.start.clone())]);
    while let Some(mut line) = reader.line()? {
        Flaw::Malformed.unless(line.keyword == "position")?;
        let name = Vec::from_iter(line.words()).join(" ");
        let position = owed.remove(&name).ok_or(Flaw::BadWitness)?;
        Flaw::HoldsWin.unless(!deal.is_won(&position.heights))?;
        listed.insert(name);
        for (_, next) in deal.moves(&position) {
            let name = deal.describe(&next);
            if !listed.contains(&name) {
                owed.insert(name, next);
            }
        }
        let bytes = listed.len().saturating_mul(name_bytes);
        let bytes = bytes.saturating_add(owed.len().saturating_mul(position_bytes));
        reader.limits.hold(bytes)?;
    }
    Flaw::StartMissing.unless(!listed.is_empty())?;
    Flaw::CanBeLeft.unless(owed.is_empty())
}
