//! Certificates and the verifier, against a plain breadth-first search.

use super::{detours, tree, write_bounded};
use crate::goal::Target;
use crate::{Direction, Layout, Sliding};
use serde_json::{Value, json};
use std::collections::{HashMap, VecDeque};
use tokeru_core::{Budget, Cancel, Certify, CertifyOptions, Formats, Limit, Meter, Metric};
use tokeru_core::{Rng, Transcript, Verdict, json};
use tokeru_verify::{Claim, Flaw, Limits, Reader, Refusal};

const TINY: [(usize, usize); 7] = [(1, 1), (2, 1), (4, 1), (1, 5), (2, 2), (3, 2), (2, 3)];

fn shuffled(cells: usize, rng: &mut Rng) -> Vec<u16> {
    let mut tiles = Vec::from_iter(0..cells as u16);
    rng.shuffle(&mut tiles);
    tiles
}

/// Random tiles, and a goal of any sort.
fn random(size: (usize, usize), rng: &mut Rng) -> Sliding {
    let cells = size.0 * size.1;
    let target = match rng.below(4) {
        0 => Target::Usual(Layout::BlankLast),
        1 => Target::Usual(Layout::BlankFirst),
        2 => Target::spiral(size),
        _ => Target::of(&Vec::from_iter(
            shuffled(cells, rng).into_iter().map(usize::from),
        )),
    };
    Sliding {
        tiles: shuffled(cells, rng),
        ..Sliding::solved(size, target)
    }
}

/// A random goal, and the position after a random walk from it.
fn walked(size: (usize, usize), steps: usize, rng: &mut Rng) -> Sliding {
    let mut puzzle = Sliding::solved(size, random(size, rng).target);
    for _ in 0..steps {
        let way = Direction::ALL[rng.below(4)];
        puzzle = puzzle.after(&[way]).unwrap_or(puzzle);
    }
    puzzle
}

/// The fewest moves, if there is a solution.
fn fewest(puzzle: &Sliding) -> Option<u64> {
    let goal = puzzle.goal_tiles();
    let mut depths = HashMap::from([(puzzle.tiles.clone(), 0)]);
    let mut queue = VecDeque::from([puzzle.clone()]);
    while let Some(position) = queue.pop_front() {
        let depth = depths[&position.tiles];
        if position.tiles == goal {
            return Some(depth);
        }
        for way in Direction::ALL {
            if let Ok(next) = position.after(&[way])
                && !depths.contains_key(&next.tiles)
            {
                depths.insert(next.tiles.clone(), depth + 1);
                queue.push_back(next);
            }
        }
    }
    None
}

fn optimal(length: u64) -> Claim {
    let metric = "moves";
    Claim::Optimal { metric, length }
}

fn options(is_optimal: bool, rules_only: bool) -> CertifyOptions {
    let mut options = CertifyOptions::default();
    options.optimal = is_optimal.then_some(Metric::Moves);
    options.rules_only = rules_only;
    options
}

/// The lemmas and the body, and the claim.
fn certify(puzzle: &Sliding, options: CertifyOptions) -> (String, Claim) {
    let mut body = Vec::new();
    let transcript = &mut Transcript::new(&mut body);
    let outcome = puzzle.certify(options, &Budget::unlimited(), transcript);
    let outcome = outcome.unwrap();
    let claim = match outcome.verdict {
        Verdict::Unsolvable => Claim::Unsolvable,
        Verdict::Solved(moves) if outcome.optimal => optimal(moves.len() as u64),
        Verdict::Solved(_) => Claim::Solvable,
        other => panic!("{other:?}"),
    };
    (String::from_utf8(body).unwrap(), claim)
}

fn check(record: &Value, body: &str, claim: Claim, limits: Limits) -> Result<Claim, Refusal> {
    let text = format!("tokeru-certificate 1\nkind sliding\n{body}claim {claim}\n");
    let mut reader = Reader::plain(text.as_bytes(), limits);
    tokeru_verify::verify(record, &mut reader).map(|verified| verified.claim)
}

fn record(puzzle: &Sliding) -> Value {
    let mut record = Value::Object(json::to_record(&puzzle.keys()));
    record["kind"] = json!("sliding");
    record
}

fn verify(puzzle: &Sliding, body: &str, claim: Claim) -> Result<Claim, Refusal> {
    check(&record(puzzle), body, claim, Limits::none())
}

/// A proof for any solution by patterns of some size, which are spoilt before the tree is grown.
fn bounded(
    puzzle: &Sliding,
    moves: &[Direction],
    size: usize,
    spoil: impl Fn(&mut [detours::Table]),
) -> String {
    let meter = &mut Meter::start(&Budget::unlimited());
    let mut tables = detours::tables(puzzle, size, meter).unwrap();
    spoil(&mut tables);
    let tree = tree::grow(puzzle, &tables, moves.len(), meter).unwrap();
    let mut body = Vec::new();
    let transcript = &mut Transcript::new(&mut body);
    write_bounded(puzzle, moves, &tables, &tree, meter, transcript).unwrap();
    String::from_utf8(body).unwrap()
}

fn shortest(puzzle: &Sliding) -> Vec<Direction> {
    let outcome = puzzle.solve_optimally(&Budget::unlimited());
    outcome.verdict.solution().unwrap().to_vec()
}

/// A solution with two moves too many.
fn longer(puzzle: &Sliding) -> Vec<Direction> {
    let mut moves = shortest(puzzle);
    let (way, _) = Direction::exits(puzzle.home(0), puzzle.size)
        .next()
        .unwrap();
    moves.extend([way, way.opposite()]);
    moves
}

#[test]
fn every_verdict_verifies_with_and_without_lemmas() {
    let rng = &mut Rng::new(1, 0);
    for round in 0..240 {
        let puzzle = match round % 10 {
            7 => walked((3, 3), 40, rng),
            8 => walked((4, 2), 60, rng),
            9 => walked((7, 6), 7, rng),
            tiny => random(TINY[tiny], rng),
        };
        let fewest = fewest(&puzzle);
        for rules_only in [false, true] {
            for is_optimal in [false, true] {
                let (body, claim) = certify(&puzzle, options(is_optimal, rules_only));
                let truth = match fewest {
                    None => Claim::Unsolvable,
                    Some(length) if is_optimal => optimal(length),
                    Some(_) => Claim::Solvable,
                };
                assert_eq!(verify(&puzzle, &body, claim), Ok(truth), "{puzzle:?}");
                assert!(!rules_only || body.starts_with("lemmas\n"));
            }
        }
    }
}

#[test]
fn the_invariants_refute_just_the_boards_without_a_solution() {
    let rng = &mut Rng::new(2, 0);
    for round in 0..700 {
        let puzzle = random(TINY[round % TINY.len()], rng);
        let refutes = |lemma: &str| {
            let body = format!("lemmas {lemma}\ninvariant {lemma}\n");
            verify(&puzzle, &body, Claim::Unsolvable).is_ok()
        };
        let is_refuted = refutes("parity") || refutes("single-line");
        assert_eq!(is_refuted, fewest(&puzzle).is_none(), "{puzzle:?}");
    }
}

#[test]
fn the_bounds_prove_the_shortest_solution_and_no_longer_one() {
    let rng = &mut Rng::new(3, 0);
    let mut mirrored = 0;
    for round in 0..160 {
        let size = [(3, 3), (3, 2), (2, 4), (3, 3), (2, 2)][round % 5];
        let puzzle = walked(size, 90, rng);
        let length = fewest(&puzzle).unwrap();
        let tiles = 1 + round % 4;
        let body = bounded(&puzzle, &shortest(&puzzle), tiles, |_| ());
        assert_eq!(verify(&puzzle, &body, optimal(length)), Ok(optimal(length)));
        mirrored += usize::from(body.contains("mirror"));
        let body = bounded(&puzzle, &longer(&puzzle), tiles, |_| ());
        let verified = verify(&puzzle, &body, optimal(length + 2));
        assert_eq!(verified, Err(Flaw::HoldsWin.into()), "{puzzle:?}");
    }
    assert!(mirrored > 30);
}

#[test]
fn a_search_that_prunes_too_much_is_rejected() {
    let rng = &mut Rng::new(4, 0);
    for _ in 0..30 {
        let puzzle = walked((3, 3), 200, rng);
        let moves = longer(&puzzle);
        let claim = optimal(moves.len() as u64);
        let overrate = |tables: &mut [detours::Table]| {
            for entry in tables.iter_mut().flat_map(|table| &mut table.detours) {
                *entry = (*entry * 2).min(9);
            }
        };
        let body = bounded(&puzzle, &moves, 3, overrate);
        assert_eq!(verify(&puzzle, &body, claim), Err(Flaw::BoundFails.into()));

        // The tables are sound, but every branch is cut two moves early.
        let body = bounded(&puzzle, &shortest(&puzzle), 3, |_| ());
        let spare = crate::puzzle::letters(&moves[moves.len() - 2..]);
        let body = body.replacen("\npattern ", &format!("\nsolution {spare}\npattern "), 1);
        assert_eq!(verify(&puzzle, &body, claim), Err(Flaw::BoundFails.into()));
    }
}

#[test]
fn a_table_is_rejected_if_it_counts_a_tile_twice_or_overrates_the_goal() {
    let puzzle: Sliding = "1 2/0 3".parse().unwrap();
    let verify_with = |tables: &str| {
        let body = format!("lemmas no-return manhattan patterns\nsolution RLR\n{tables}tree 0\n");
        verify(&puzzle, &body, optimal(3))
    };
    let raised = "pattern 1\ndetours 1111\n";
    assert_eq!(verify_with(raised), Err(Flaw::BoundFails.into()));
    let twice = "pattern 1\ndetours 0000\n".repeat(2);
    assert_eq!(verify_with(&twice), Err(Flaw::Malformed.into()));
    let blank = "pattern 0\ndetours 0000\n";
    assert_eq!(verify_with(blank), Err(Flaw::Malformed.into()));
}

#[test]
fn a_lemma_must_be_listed_and_must_hold_for_the_board() {
    let puzzle: Sliding = "8 6 7/2 5 4/3 0 1".parse().unwrap();
    let body = bounded(&puzzle, &shortest(&puzzle), 4, |_| ());
    assert_eq!(verify(&puzzle, &body, optimal(31)), Ok(optimal(31)));
    for (lemma, flaw) in [
        (" no-return", Flaw::UnlistedLemma),
        (" manhattan", Flaw::UnlistedLemma),
        (" patterns", Flaw::UnlistedLemma),
        (" mirror", Flaw::BoundFails),
    ] {
        let body = body.replacen(lemma, "", 1);
        assert_eq!(verify(&puzzle, &body, optimal(31)), Err(flaw.into()));
    }
    let off_diagonal = puzzle.with_goal_tiles(&[1, 0, 2, 3, 4, 5, 6, 7, 8]);
    for puzzle in [off_diagonal.unwrap(), "0 1 2/3 4 5".parse().unwrap()] {
        for lemma in ["mirror", "single-line"] {
            let body = format!("lemmas {lemma}\nsolution\n");
            let verified = verify(&puzzle, &body, Claim::Solvable);
            assert_eq!(verified, Err(Flaw::UnknownLemma.into()));
        }
    }
}

fn damaged(body: &str, rng: &mut Rng) -> String {
    let mut lines = Vec::from_iter(body.lines().map(str::to_owned));
    let line = rng.below(lines.len());
    let other = rng.below(lines.len());
    let column = rng.below(lines[line].len());
    match rng.below(6) {
        0 => drop(lines.remove(line)),
        1 => lines.swap(line, other),
        2 => lines.insert(line, lines[other].clone()),
        3 => lines.truncate(line + 1),
        4 => drop(lines[line].remove(column)),
        _ => {
            let letter = &"0123456789cfUDLR "[rng.below(17)..][..1];
            lines[line].replace_range(column..=column, letter);
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn no_damaged_certificate_and_no_changed_puzzle_verifies_a_false_claim() {
    let rng = &mut Rng::new(5, 0);
    let mut rejected = 0;
    for round in 0..140 {
        let puzzle = random(TINY[2 + round % 5], rng);
        let (mut body, claim) = certify(&puzzle, options(true, round % 2 == 0));
        if round % 4 == 1 && claim != Claim::Unsolvable {
            // This proof is false to begin with, so damage has only to hide that.
            body = bounded(&puzzle, &longer(&puzzle), 2, |_| ());
        }
        let mut changed = puzzle.clone();
        let cells = changed.tiles.len();
        changed.tiles.swap(rng.below(cells), rng.below(cells));
        let other_goal = puzzle.clone().towards(random(puzzle.size, rng).target);
        let length = fewest(&puzzle).unwrap_or(0);
        let claims = [
            Claim::Unsolvable,
            Claim::Solvable,
            optimal(length),
            optimal(length + 2),
        ];
        let mut bodies = Vec::from_iter((0..16).map(|_| damaged(&body, rng)));
        bodies.push(body);
        for puzzle in [puzzle, changed, other_goal] {
            let fewest = fewest(&puzzle);
            for claim in claims {
                let is_true = match claim {
                    Claim::Unsolvable => fewest.is_none(),
                    Claim::Solvable => fewest.is_some(),
                    _ => Some(claim) == fewest.map(optimal),
                };
                for body in &bodies {
                    let is_verified = verify(&puzzle, body, claim).is_ok();
                    assert!(is_true || !is_verified, "{puzzle:?} {claim}\n{body}");
                    rejected += usize::from(!is_true);
                }
            }
        }
    }
    assert!(rejected > 10_000);
}

#[test]
fn the_verifier_knows_the_spiral_of_every_shape() {
    for width in 1..8 {
        for height in 1..8 {
            let size = (width, height);
            let mut record = record(&Sliding::solved(size, Target::spiral(size)));
            record["goal"] = json!("spiral");
            let claim = Claim::Solvable;
            let verified = check(&record, "lemmas\nsolution\n", claim, Limits::none());
            assert_eq!(verified, Ok(claim), "{size:?}");
        }
    }
}

#[test]
fn a_solution_starts_before_the_progress() {
    let puzzle: Sliding = "1 2/0 3".parse().unwrap();
    let puzzle = puzzle.with_progress("R").unwrap();
    let (body, claim) = certify(&puzzle, options(true, false));
    assert_eq!(verify(&puzzle, &body, claim), Ok(optimal(1)));
}

#[test]
fn a_bad_record_is_refused_by_its_key() {
    for (key, value, blamed) in [
        ("tiles", json!([]), "tiles"),
        ("tiles", json!([[]]), "tiles"),
        ("tiles", json!([[0, 1], [2]]), "tiles"),
        ("tiles", json!([[0, 1], [2, 2]]), "tiles"),
        ("tiles", json!([[0, 1], [2, 4]]), "tiles"),
        ("goal", json!("circle"), "goal"),
        ("goal", json!([[0, 1]]), "goal"),
        ("goal", json!([[0, 1], [2, 3], [0, 1]]), "goal"),
        ("wraps", json!(true), "kind"),
    ] {
        let mut record = json!({"kind": "sliding", "tiles": [[1, 2], [3, 0]]});
        record[key] = value;
        let body = "lemmas\nsolution\n";
        let verified = check(&record, body, Claim::Solvable, Limits::none());
        assert_eq!(verified, Err(Refusal::Puzzle(blamed)));
    }
}

#[test]
fn the_prover_and_the_verifier_keep_their_limits() {
    let puzzle: Sliding = "8 6 7/2 5 4/3 0 1".parse().unwrap();
    let cancel = Cancel::new();
    cancel.cancel();
    for rules_only in [false, true] {
        for (budget, limit) in [
            (Budget::unlimited().with_nodes(500), Limit::Nodes),
            (Budget::unlimited().with_memory(2000), Limit::Memory),
            (
                Budget::unlimited().with_cancel(cancel.clone()),
                Limit::Cancelled,
            ),
        ] {
            let mut sink = std::io::sink();
            let transcript = &mut Transcript::new(&mut sink);
            let outcome = puzzle.certify(options(true, rules_only), &budget, transcript);
            let outcome = outcome.unwrap();
            assert_eq!(outcome.verdict, Verdict::Unknown);
            assert_eq!(outcome.limit, Some(limit));
        }
    }
    let (body, claim) = certify(&puzzle, options(true, false));
    let limits = Limits::new(|bytes| bytes < 500);
    let verified = check(&record(&puzzle), &body, claim, limits);
    assert_eq!(verified, Err(Refusal::Stopped));
}
