//! No false claim verifies.

use crate::plain::Room;
use crate::{GOALS, certify, truth, verify};
use tokeru_core::{Budget, Metric, Rng};
use tokeru_sokoban::{Sokoban, Step};
use tokeru_verify::Claim;

/// Whether a certificate is rejected. If it is not, its claim must be true.
fn is_rejected(room: &Room, text: &str) -> bool {
    let Ok(claim) = verify(&room.rows(), text) else {
        return true;
    };
    let optimal = match claim {
        Claim::Optimal { metric, .. } => GOALS.into_iter().flatten().find(|it| it.name() == metric),
        _ => None,
    };
    assert_eq!(claim, truth(room, optimal), "{:#?}\n{text}", room.rows());
    false
}

fn damaged(text: &str, rng: &mut Rng) -> String {
    let words = |line: &str| Vec::from_iter(line.split(' ').map(str::to_owned));
    let mut lines = Vec::from_iter(text.lines().map(words));
    let one = rng.below(lines.len());
    let other = rng.below(lines.len());
    let place = rng.below(lines[one].len());
    let strange = ["0", "only", "walls", "4294967296", "-1", "moves", "lost"];
    match rng.below(7) {
        0 => drop(lines.remove(one)),
        1 => lines.swap(one, other),
        2 => drop(lines[one].remove(place)),
        3 => lines[one][place] = lines[other][rng.below(lines[other].len())].clone(),
        4 => lines[one][place] = strange[rng.below(strange.len())].to_owned(),
        5 => lines[one].push("walls".to_owned()),
        _ => {
            // The same positions are offered as a proof that there is no solution.
            lines.retain(|line| !["solution", "fewest", "claim"].contains(&&*line[0]));
            for line in lines.iter_mut().filter(|line| line[0] == "needs") {
                line.splice(..2, ["lost".to_owned()]);
            }
            lines.push(words("claim unsolvable"));
        }
    }
    lines.iter().map(|line| line.join(" ") + "\n").collect()
}

#[test]
fn damaged_certificates_and_changed_levels_verify_no_false_claim() {
    let mut rejected = [0; 2];
    for unit in 0..900 {
        let rng = &mut Rng::new(3, unit);
        let room = Room::random(rng);
        let optimal = GOALS[rng.below(3)];
        let text = certify(&room.rows(), optimal, rng.chance(0.3), &Budget::unlimited()).unwrap();
        for _ in 0..6 {
            rejected[0] += usize::from(is_rejected(&room, &damaged(&text, rng)));
            rejected[1] += usize::from(is_rejected(&room.changed(rng), &text));
        }
    }
    assert!(rejected.iter().all(|&count| count > 1000), "{rejected:?}");
}

/// A solution that begins with some steps at random.
fn detour(level: &Sokoban, rng: &mut Rng) -> Option<tokeru_sokoban::Solution> {
    let mut steps = Vec::new();
    for _ in 0..1 + rng.below(20) {
        steps.push([Step::Left, Step::Right, Step::Up, Step::Down][rng.below(4)]);
        if level.after(&steps).is_err() {
            steps.pop();
        }
    }
    let rest = level.after(&steps).unwrap().solve(&Budget::unlimited());
    steps.extend(rest.verdict.solution()?.steps());
    level.check(&steps).ok()
}

#[test]
fn a_longer_solution_is_never_shown_to_be_optimal() {
    let mut tried = 0;
    for unit in 0..1500 {
        let rng = &mut Rng::new(4, unit);
        let room = Room::random(rng);
        let Some(longer) = detour(&Sokoban::new(&room.rows()).unwrap(), rng) else {
            continue;
        };
        for (metric, length) in [
            (Metric::Pushes, longer.pushes() as u64),
            (Metric::Moves, longer.moves() as u64),
        ] {
            let excess = length - room.least(metric).unwrap();
            if excess == 0 {
                continue;
            }
            let sound = certify(&room.rows(), Some(metric), false, &Budget::unlimited()).unwrap();
            let mut text = String::new();
            for line in sound.lines() {
                text += &match Vec::from_iter(line.splitn(3, ' '))[..] {
                    ["solution", ..] => format!("solution {longer}\n"),
                    ["claim", ..] => format!("claim optimal {} {length}\n", metric.name()),
                    ["needs", need, position] => {
                        let need = need.parse::<u64>().unwrap() + excess;
                        format!("needs {need} {position}\n")
                    }
                    _ => format!("{line}\n"),
                };
            }
            assert!(is_rejected(&room, &text));
            tried += 1;
        }
    }
    assert!(tried > 300, "{tried}");
}
