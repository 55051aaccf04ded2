//! What a placement is for: the link of the chain that each of its puyos is being set up for.

use crate::puzzle::NUISANCE;
use crate::rules::Table;
use crate::{Board, Placement, Puyo};
use std::collections::{BTreeMap, BTreeSet};
use tokeru_core::common::{Cell, Stages};
use tokeru_core::{Message, message, words};

/// A column, and a row from the floor.
type Spot = (usize, usize);

/// When a puyo pops: after so many more pairs, in the link with this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fate {
    later_pairs: usize,
    link: usize,
}

/// The fates of the puyos that lie on the field once the first of some placements has landed, by
/// where they lie then.
fn fates(mut table: Table, placements: &[Placement]) -> BTreeMap<Spot, Fate> {
    let mut fates = BTreeMap::new();
    // For each column, the rows in which its puyos lay at first. Later ones lie above them.
    let mut rows: Vec<Vec<usize>> = Vec::new();
    for (later_pairs, &placement) in placements.iter().enumerate() {
        if table.drop_pair(placement).is_err() {
            break;
        }
        if later_pairs == 0 {
            rows.extend(
                table
                    .columns
                    .iter()
                    .map(|column| Vec::from_iter(0..column.len())),
            );
        }
        for link in 1.. {
            let popped = table.pop();
            if popped.is_empty() {
                break;
            }
            for &(x, y) in popped.iter().rev() {
                if let Some(column) = rows.get_mut(x).filter(|column| y < column.len()) {
                    fates.insert((x, column.remove(y)), Fate { later_pairs, link });
                }
            }
        }
    }
    fates
}

/// The puyos on the field that one which has landed is joined to.
fn group_at(table: &Table, (x, y, colour): (usize, usize, char)) -> BTreeSet<Spot> {
    let has_colour =
        |&(x, y): &Spot| table.columns.get(x).and_then(|column| column.get(y)) == Some(&colour);
    let mut group = BTreeSet::new();
    let mut waiting = vec![(x, y)];
    while let Some((x, y)) = waiting.pop() {
        let around = [
            (x + 1, y),
            (x.wrapping_sub(1), y),
            (x, y + 1),
            (x, y.wrapping_sub(1)),
        ];
        waiting.extend(
            around
                .into_iter()
                .filter(|spot| has_colour(spot) && group.insert(*spot)),
        );
    }
    group
}

fn colour(puzzle: &Puyo, letter: char) -> Message {
    match puzzle.board {
        Board::Tsu => message!("puyo-colour", letter),
        Board::Unbounded { .. } => letter.into(),
    }
}

/// The stages for the next placement, given the puyos on the field that it is about.
fn stages(puzzle: &Puyo, placement: Placement, used: &BTreeSet<Spot>, idea: Message) -> Stages {
    let [pivot, other] = puzzle.pairs[puzzle.progress.len()].map(|letter| colour(puzzle, letter));
    let columns = BTreeSet::from_iter(used.iter().map(|&(x, _)| x + 1));
    let look = match columns.len() {
        0 => message!("look-at-pairs"),
        count => message!("look-at-columns", count, columns = words::all_of(columns)),
    };
    let Placement { column, rotation } = placement;
    let action = message!("place", pivot, column, other, rotation);
    let cell = |&(x, y): &Spot| Some(Cell::from_zero((12_usize.checked_sub(y)?, x)));
    let cells = used
        .iter()
        .filter(|_| puzzle.board == Board::Tsu)
        .filter_map(cell);
    Stages::new(look, idea, action).using(cells)
}

/// The lesson for the first of the placements that meet the goal after the puzzle's progress, and
/// the puyos that pop together with its own.
pub(crate) fn towards_goal(puzzle: &Puyo, rest: &[Placement]) -> (Stages, BTreeSet<Spot>) {
    let table = Table::resumed(puzzle);
    let fates = fates(table.clone(), rest);
    let mut used = BTreeSet::new();
    let mut sentences = Vec::new();
    let landing = table.landing(rest[0]).into_iter().flatten();
    for (x, y, letter) in landing.filter(|puyo| puyo.2 != NUISANCE) {
        let colour = colour(puzzle, letter);
        let Some(&fate) = fates.get(&(x, y)) else {
            sentences.push(message!("never-pops", colour));
            continue;
        };
        sentences.push(message!(
            "pops-in-link",
            colour,
            link = fate.link,
            pairs = fate.later_pairs
        ));
        let is_partner =
            |&(x, y): &Spot| table.columns.get(x).and_then(|column| column.get(y)) == Some(&letter);
        let together = fates.iter().filter(|own| *own.1 == fate).map(|own| *own.0);
        used.extend(together.filter(is_partner));
    }
    sentences.dedup();
    sentences.push(message!("leads-to-goal", pairs = rest.len() - 1));
    let idea = Message::join(sentences, message!("between-sentences"));
    (stages(puzzle, rest[0], &used, idea), used)
}

/// The lesson for a placement of the next pair on a field without a goal, which says what groups
/// it adds to, and then `outlook`.
pub fn building_lesson(puzzle: &Puyo, placement: Placement, outlook: Message) -> Stages {
    let table = Table::resumed(puzzle);
    let mut used = BTreeSet::new();
    let mut sentences = Vec::new();
    for puyo in table.landing(placement).into_iter().flatten() {
        let group = group_at(&table, puyo);
        sentences.push(message!(
            "joins-group",
            colour = colour(puzzle, puyo.2),
            count = group.len()
        ));
        used.extend(group);
    }
    sentences.dedup();
    sentences.push(outlook);
    stages(
        puzzle,
        placement,
        &used,
        Message::join(sentences, message!("between-sentences")),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puyo_is_followed_to_the_link_in_which_it_pops() {
        let record = r#"{"kind":"puyo","field":["R.....","RG....","RGG..."],"pairs":["GB","RY"],
            "goal":{"measure":"chain","n":2}}"#;
        let puzzle: Puyo = record.parse().unwrap();
        let place = |column, rotation| Placement { column, rotation };
        // The green waits on top of the reds, and falls beside the other greens when they pop.
        let rest = [place(1, 0), place(2, 1)];
        let fates = fates(Table::new(&puzzle), &rest);
        assert_eq!(
            fates.get(&(0, 3)),
            Some(&Fate {
                later_pairs: 1,
                link: 2
            })
        );
        assert_eq!(
            fates.get(&(0, 0)),
            Some(&Fate {
                later_pairs: 1,
                link: 1
            })
        );
        assert_eq!(fates.get(&(0, 4)), None);
        let (stages, used) = towards_goal(&puzzle, &rest);
        assert_eq!(used, BTreeSet::from([(1, 0), (1, 1), (2, 0)]));
        assert_eq!(
            stages.look.to_string(),
            "Look at the puyos in columns 2 and 3."
        );
    }
}
