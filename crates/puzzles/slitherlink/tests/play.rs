//! Playing and editing by gestures.

use serde_json::{Value, json};
use tokeru_core::json::to_record;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Puzzle, Rng};
use tokeru_slitherlink::Slitherlink;

fn act(sitting: &mut Sitting, gesture: Gesture) -> View {
    sitting
        .act::<Slitherlink>(&gesture, &Budget::unlimited())
        .unwrap()
}

fn example(index: usize) -> Entry<Slitherlink> {
    Entry::read_one(&Slitherlink::EXAMPLES()[index].1).unwrap()
}

fn playing(index: usize) -> Sitting {
    Sitting::playing(example(index).to_record())
}

fn editing(side: usize) -> Sitting {
    (Slitherlink::EDITOR.unwrap().blank)(Some((side, side))).unwrap()
}

fn press(sitting: &mut Sitting, id: impl ToString, cell: usize) -> View {
    act(
        sitting,
        Gesture::Button {
            id: id.to_string(),
            cursor: Some(cell),
        },
    )
}

/// The clock stands still, so that a busy machine does not cut the details short.
fn review(sitting: &Sitting) -> tokeru_core::json::Record {
    let budget = Budget::unlimited().with_clock(|| std::time::Duration::ZERO);
    to_record(&sitting.review::<Slitherlink>(&budget).unwrap())
}

#[test]
fn a_drag_repeats_its_tap_and_shading_stays_on_the_desk() {
    let mut sitting = playing(0);
    act(
        &mut sitting,
        Gesture::Tap {
            target: 2,
            is_alternate: true,
        },
    );
    for gesture in [
        Gesture::tap(0),
        Gesture::Stroke { target: 1 },
        Gesture::Stroke { target: 2 },
    ] {
        act(&mut sitting, gesture);
    }
    assert_eq!(sitting.record["progress"]["horizontal"][0], "--x");
    let record = sitting.record.clone();
    for gesture in [
        Gesture::button("inside"),
        Gesture::tap(0),
        Gesture::Tap {
            target: 1,
            is_alternate: true,
        },
    ] {
        act(&mut sitting, gesture);
    }
    assert_eq!(
        (&sitting.record, &sitting.desk["shades"]),
        (&record, &json!("#x......."))
    );
}

#[test]
fn a_draft_is_reviewed_and_repaired() {
    let mut sitting = editing(5);
    press(&mut sitting, 3, 0);
    press(&mut sitting, 0, 1);
    press(&mut sitting, 2, 18);
    assert_eq!(review(&sitting)["conflict"], json!([[1, 1], [1, 2]]));
    press(&mut sitting, "erase", 1);
    assert!(
        act(&mut sitting, Gesture::button("repair"))
            .message
            .to_string()
            .starts_with("Unique after")
    );
    assert_eq!(review(&sitting)["status"], "ambiguous");
    act(&mut sitting, Gesture::button("apply"));
    assert_eq!(review(&sitting)["status"], "unique");
}

#[test]
fn a_layout_is_filled_around_the_typed_digits() {
    let mut sitting = editing(6);
    press(&mut sitting, 3, 14);
    act(&mut sitting, Gesture::button("layout"));
    act(&mut sitting, Gesture::tap(0));
    for target in (1..36).filter(|cell| cell % 5 != 1) {
        act(&mut sitting, Gesture::Stroke { target });
    }
    let fills = [0, 1].map(|_| {
        act(&mut sitting, Gesture::button("fill"));
        assert_eq!(review(&sitting)["status"], "unique");
        sitting.puzzle::<Slitherlink>().unwrap().rows().concat()
    });
    assert_ne!(fills[0], fills[1]);
    for clues in fills {
        assert!(
            clues
                .char_indices()
                .all(|(cell, sign)| (sign == '.') == (cell % 5 == 1))
                && &clues[14..15] == "3"
        );
    }
}

/// Types a 15 × 15 puzzle in order, shuffled, and with slips. `--nocapture` shows the times.
#[test]
fn every_keystroke_is_reviewed_quickly() {
    let clues = example(3).puzzle.rows().concat();
    for unit in 0..8 {
        let rng = &mut Rng::new(13, unit);
        let mut sitting = editing(15);
        let mut keys = Vec::from_iter(clues.char_indices().filter(|key| key.1 != '.'));
        if unit > 0 {
            rng.shuffle(&mut keys);
        }
        let mut slowest = std::time::Duration::ZERO;
        let mut status = Value::Null;
        let mut coarse = 0;
        for (cell, clue) in keys {
            // The best of a few runs leaves out what a busy machine adds.
            let mut best = std::time::Duration::MAX;
            let mut last = Value::Null;
            for _ in 0..5 {
                let start = std::time::Instant::now();
                let fields =
                    to_record(&sitting.review::<Slitherlink>(&Budget::unlimited()).unwrap());
                coarse += usize::from(
                    best.as_secs() > 1000
                        && fields["status"] == "ambiguous"
                        && !fields.contains_key("forced"),
                );
                best = best.min(start.elapsed());
                last = fields["status"].clone();
                if best <= slowest {
                    break;
                }
            }
            if best > slowest {
                slowest = best;
                status = last;
            }
            let is_slip = unit >= 4 && rng.chance(0.1 * (unit - 3) as f64);
            press(
                &mut sitting,
                if is_slip {
                    ['1', '2', '3'][rng.below(3)]
                } else {
                    clue
                },
                cell,
            );
        }
        println!("order {unit}: slowest {slowest:?} ({status}), {coarse} without forced edges");
        assert!(unit >= 4 || review(&sitting)["status"] == "unique");
        assert!(slowest.as_millis() < 1000, "{slowest:?}");
    }
}
