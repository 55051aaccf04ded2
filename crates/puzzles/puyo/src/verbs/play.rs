//! Playing by hand. The record's `progress` holds the placements, and the desk holds the pair in hand.

use super::stage::{MOST_COLUMNS, Stage};
use super::{edit, reduction};
use crate::rules::Table;
use crate::{Placement, Puyo, Reduction, Solution};
use std::collections::BTreeSet;
use tokeru_core::json::Record;
use tokeru_core::play::{Button, Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, InputError, Scene};

const EXAMPLES: [&str; 4] = [
    "Title: A first chain\nPairs: RG\nGoal: chain=2\nG.....\nGG....\nRRR...",
    "Title: Three links from two pairs\nPairs: YG GG\nGoal: chain=3\n\
     ....Y.\n....Y.\n...OR.\nO..RG.\nO..RRY",
    "Title: Clear the field\nPairs: GB GG GB\nGoal: clear\n\
     ....B.\n....BO\n....GB\n....BG\n....BG\nOO..GB",
    "Title: Five links from three pairs\nPairs: RY GY GR\nGoal: chain=5\n\
     .....B\n.....B\n.....R\n.....R\n.....R\n.....G\n....YG\n.O..YB\n.RR.RB",
];
/// The most shapes in all the frames of one view. Each is about 60 bytes of JSON.
const MOST_SHAPES: usize = 40_000;
const HELP: &str =
    "Turn the pair with Z and X, then tap a column, or steer it with the arrow keys.";

fn is_met(puzzle: &Puyo, table: &Table) -> bool {
    puzzle.goal.as_ref().is_some_and(|goal| table.meets(goal))
}

/// The game after the puzzle's progress, as far as that is legal and the goal is not yet met.
fn resumed(puzzle: &Puyo) -> Table<'_> {
    let mut table = Table::new(puzzle);
    for &placement in &puzzle.progress {
        if is_met(puzzle, &table)
            || placement.column > MOST_COLUMNS
            || table.play(placement).is_err()
        {
            break;
        }
    }
    table
}

/// The nearest placement that lies within so many columns.
fn within(Placement { column, rotation }: Placement, columns: usize) -> Placement {
    let rotation = if columns < 2 { rotation & 2 } else { rotation };
    let (first, last) = (
        1 + usize::from(rotation == 3),
        columns - usize::from(rotation == 1),
    );
    Placement {
        column: column.min(last).max(first),
        rotation,
    }
}

/// Drops a pair, and adds a frame for each link while there is room.
fn film(stage: &Stage, table: &mut Table, placement: Placement, frames: &mut Vec<Scene>) {
    if table.drop_pair(placement).is_err() {
        return;
    }
    let mut shapes: usize = frames.iter().map(|frame| frame.shapes.len()).sum();
    loop {
        let before = (shapes < MOST_SHAPES).then(|| table.columns.clone());
        let gone = table.pop();
        if gone.is_empty() {
            return;
        } else if let Some(columns) = before {
            let frame = stage.draw(
                &columns,
                table.played,
                &gone,
                &format!("Link {}", table.last_chain().len()),
            );
            shapes += frame.shapes.len();
            frames.push(frame);
        }
    }
}

/// The placements that a reduction's 3-partition gives, or why there are none.
fn witness(reduction: &Reduction, budget: &Budget) -> Result<Vec<Placement>, String> {
    let found = reduction
        .find_partition(budget)
        .map_err(|limit| format!("Unknown: {limit}."))?;
    let partition = found.ok_or("The numbers have no 3-partition.")?;
    reduction
        .placements(&partition)
        .map_err(|error| error.to_string())
}

fn standing(puzzle: &Puyo, table: &Table, placed: &[Placement]) -> String {
    let links = table.last_chain();
    let points: u64 = links
        .iter()
        .zip(1..)
        .map(|(link, number)| link.score(number))
        .sum();
    let chain =
        (!links.is_empty()).then(|| format!("A chain of {}, for {points} points.", links.len()));
    let is_stuck = puzzle.board == crate::Board::Tsu && table.columns[2].len() >= 12;
    let state = match () {
        () if is_met(puzzle, table) => Some("The goal is met."),
        () if table.played == puzzle.pairs.len() && puzzle.goal.is_some() => {
            Some("No pair is left, and the goal is not met.")
        }
        () if table.played == puzzle.pairs.len() => Some("No pair is left."),
        () => is_stuck.then_some("The third column is full, so the game is over."),
    };
    let parts = is_met(puzzle, table)
        .then(|| reduction::read_back(puzzle, placed))
        .flatten()
        .map(|(_, words)| words);
    [chain, state.map(str::to_owned), parts]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n")
}

fn buttons(stage: &Stage) -> Vec<Vec<Button>> {
    let steer = [
        ("left", "Move left", "ArrowLeft"),
        ("drop", "Drop", "ArrowDown"),
        ("right", "Move right", "ArrowRight"),
    ];
    let turn = [
        ("anticlockwise", "Turn left", "z"),
        ("clockwise", "Turn right", "x"),
    ];
    let row = |row: &[(&str, &str, &str)]| {
        row.iter()
            .map(|&(id, label, key)| Button::new(id, label, key))
            .collect()
    };
    let witness = stage
        .reduction
        .as_ref()
        .map(|_| vec![Button::new("witness", "Play the 3-partition", "w").slow()]);
    witness
        .into_iter()
        .chain([row(&steer), row(&turn)])
        .collect()
}

fn play(sitting: &mut Sitting, gesture: &Gesture, budget: &Budget) -> Result<View, InputError> {
    let puzzle: Puyo = sitting.puzzle()?;
    let (mut stage, mut table) = (Stage::new(&puzzle)?, resumed(&puzzle));
    let held = |key: &str| {
        sitting
            .desk
            .get(key)
            .and_then(|value| u8::try_from(value.as_u64()?).ok())
    };
    let start = within(
        Placement {
            column: 3,
            rotation: 0,
        },
        stage.columns,
    );
    let hand = Placement {
        column: held("column").map_or(3, usize::from),
        rotation: held("rotation").unwrap_or(0) % 4,
    };
    let (mut hand, mut placed) = (
        within(hand, stage.columns),
        puzzle.progress[..table.played].to_vec(),
    );
    let (mut frames, mut refusal, mut dropped) = (Vec::new(), None, None);
    match gesture {
        Gesture::Tap {
            target,
            is_alternate: false,
        } if *target < MOST_COLUMNS => {
            let aimed = Placement {
                column: target + 1,
                ..hand
            };
            let is_nudged = *target < stage.columns && !table.allows(aimed);
            dropped = Some(if is_nudged {
                within(aimed, stage.columns)
            } else {
                aimed
            });
        }
        Gesture::Tap {
            is_alternate: true, ..
        } => hand.rotation = (hand.rotation + 1) % 4,
        Gesture::Button { id, .. } => match (id.as_str(), &stage.reduction) {
            ("left", _) => hand.column -= 1,
            ("right", _) => hand.column += 1,
            ("clockwise", _) => hand.rotation = (hand.rotation + 1) % 4,
            ("anticlockwise", _) => hand.rotation = (hand.rotation + 3) % 4,
            ("drop", _) => dropped = Some(hand),
            ("witness", Some(reduction)) => match witness(reduction, budget) {
                Ok(placements) => {
                    (table, placed) = (Table::new(&puzzle), placements);
                    for (index, &placement) in placed.iter().enumerate() {
                        // The buckets fill in about eight frames.
                        if index % placed.len().div_ceil(8) == 0 {
                            frames.push(stage.draw(&table.columns, index, &BTreeSet::new(), ""));
                        }
                        film(&stage, &mut table, placement, &mut frames);
                    }
                    sitting.store(&Puyo {
                        progress: placed.clone(),
                        ..puzzle.clone()
                    });
                }
                Err(why) => refusal = Some(why),
            },
            _ => {}
        },
        _ => {}
    }
    let is_open = |table: &Table| table.played < puzzle.pairs.len() && !is_met(&puzzle, table);
    match dropped.filter(|_| is_open(&table)) {
        Some(placement) if table.allows(placement) => {
            stage.columns = stage
                .columns
                .max(placement.column + usize::from(placement.rotation == 1))
                .min(MOST_COLUMNS);
            film(&stage, &mut table, placement, &mut frames);
            placed.push(placement);
            sitting.store(&Puyo {
                progress: placed.clone(),
                ..puzzle.clone()
            });
            hand = start;
        }
        Some(_) => refusal = Some("The pair cannot get there.".to_owned()),
        None => {}
    }
    let hand = within(hand, stage.columns);
    let mut scene = stage.draw(&table.columns, table.played, &BTreeSet::new(), "");
    sitting
        .desk
        .retain(|key, _| key != "column" && key != "rotation");
    if is_open(&table) {
        stage.draw_hand(&mut scene, &table, hand);
        let kept = [
            ("column".to_owned(), hand.column.into()),
            ("rotation".to_owned(), hand.rotation.into()),
        ];
        sitting
            .desk
            .extend(kept.into_iter().filter(|_| hand != start));
    }
    Ok(View {
        frames,
        targets: stage.column_targets(),
        buttons: buttons(&stage),
        message: refusal.unwrap_or_else(|| standing(&puzzle, &table, &placed)),
        is_finished: is_met(&puzzle, &table),
        stays: true,
        ..View::new(scene, HELP)
    })
}

impl Play for Puyo {
    fn examples() -> Vec<Entry<Self>> {
        let reduced = Reduction::new(&[2, 3, 2, 2, 3, 2]).map(|reduction| {
            let mut entry = Entry::new(reduction.puzzle().clone());
            entry.label.set("title", "3-PARTITION of 2 3 2 2 3 2");
            entry
        });
        EXAMPLES
            .into_iter()
            .map(Entry::read_one)
            .chain([reduced])
            .flatten()
            .collect()
    }

    /// The Tsu field has one size.
    fn blank(_: Option<(usize, usize)>) -> Option<Result<Record, InputError>> {
        Some(Ok(Entry::new(edit::blank()).to_record()))
    }

    fn act(sitting: &mut Sitting, gesture: &Gesture, budget: &Budget) -> Result<View, InputError> {
        if sitting.is_editing {
            edit::act(sitting, gesture)
        } else {
            play(sitting, gesture, budget)
        }
    }

    fn steps(&self, solution: &Solution) -> Vec<Vec<Gesture>> {
        let step = |placement: &Placement| {
            let turns: &[&str] = match placement.rotation {
                3 => &["anticlockwise"],
                turns => &["clockwise"; 2][..usize::from(turns)],
            };
            turns
                .iter()
                .map(|&id| Gesture::button(id))
                .chain([Gesture::tap(placement.column - 1)])
                .collect()
        };
        solution.placements().iter().map(step).collect()
    }
}
