//! Certificates verify, and no false claim does.

mod common;

use serde_json::{Value, json};
use std::collections::BTreeSet;
use tokeru_core::{Budget, Certify, CertifyOptions, Entry, Limit, Rng, Transcript, Verdict};
use tokeru_puyo::{Board, Format, Puyo, Reduction};
use tokeru_verify::{Flaw, Limits, Reader, Refusal};

const NARROW: Board = Board::Unbounded { width: Some(4) };
const ENDLESS: Board = Board::Unbounded { width: None };

fn record(puzzle: &Puyo) -> Value {
    let text = tokeru_puyo::write(&Entry::new(puzzle.clone()), Format::Jsonl);
    serde_json::from_str(&text.unwrap()).unwrap()
}

fn claim_of<S>(verdict: &Verdict<S>) -> &'static str {
    match verdict {
        Verdict::Unsolvable => "unsolvable",
        Verdict::Unique(_) => "unique",
        Verdict::Ambiguous(..) => "ambiguous",
        Verdict::Solved(_) => "solvable",
        _ => "none",
    }
}

/// A certificate from its lemmas on, without its claim; the claim; and the limit that ran out.
fn certify(puzzle: &Puyo, rules_only: bool, nodes: u64) -> (String, &'static str, Option<Limit>) {
    let mut options = CertifyOptions::default();
    options.rules_only = rules_only;
    let budget = Budget::unlimited().with_threads(1).with_nodes(nodes);
    let mut body = Vec::new();
    let outcome = puzzle.certify(options, &budget, &mut Transcript::new(&mut body));
    let outcome = outcome.unwrap();
    (
        String::from_utf8(body).unwrap(),
        claim_of(&outcome.verdict),
        outcome.limit,
    )
}

fn verify_within(record: &Value, body: &str, claim: &str, limits: Limits) -> Result<(), Refusal> {
    let text = format!("tokeru-certificate 1\nkind puyo\n{body}claim {claim}\n");
    tokeru_verify::verify(record, &mut Reader::plain(text.as_bytes(), limits)).map(drop)
}

fn verify(record: &Value, body: &str, claim: &str) -> Result<(), Refusal> {
    verify_within(record, body, claim, Limits::none())
}

/// The claims that hold for a puzzle with finitely many solutions.
fn true_claims(puzzle: &Puyo) -> &'static [&'static str] {
    match claim_of(&puzzle.solve(&Budget::unlimited()).unwrap().verdict) {
        "unsolvable" => &["unsolvable"],
        "unique" => &["unique", "solvable"],
        _ => &["ambiguous", "solvable"],
    }
}

/// Small puzzles, of which as many are unique as unsolvable and as ambiguous.
fn mixed(seed: u64, count: usize) -> Vec<Puyo> {
    let rng = &mut Rng::new(seed, 0);
    let draw = |index: usize| loop {
        let board = [Board::Tsu, NARROW][index % 2];
        let puzzle = common::puzzle(board, 2 + rng.below(2), rng);
        if true_claims(&puzzle)[0] == ["unique", "unsolvable", "ambiguous"][index % 3] {
            return puzzle;
        }
    };
    (0..count).map(draw).collect()
}

#[test]
fn every_verdict_verifies_with_and_without_lemmas() {
    let rng = &mut Rng::new(1, 0);
    let mut puzzles = mixed(1, 60);
    for index in 0..400 {
        let board = [Board::Tsu, Board::Tsu, NARROW, ENDLESS][index % 4];
        let pairs = rng.below(if board == ENDLESS { 3 } else { 4 });
        puzzles.push(common::puzzle(board, pairs, rng));
    }
    let mut claims = BTreeSet::new();
    for puzzle in &puzzles {
        let expected = claim_of(&puzzle.solve(&Budget::unlimited()).unwrap().verdict);
        for rules_only in [false, puzzle.board() != ENDLESS] {
            let (body, claim, _) = certify(puzzle, rules_only, u64::MAX);
            assert_eq!(claim, expected);
            assert_eq!(verify(&record(puzzle), &body, claim), Ok(()), "{puzzle:?}");
            assert!(!rules_only || body.starts_with("lemmas\n"));
            claims.insert(claim);
        }
    }
    assert_eq!(claims.len(), 4);
}

#[test]
fn the_verifier_and_the_rules_agree_on_every_move() {
    let rng = &mut Rng::new(2, 0);
    let mut wins = 0;
    for index in 0..600 {
        let board = [Board::Tsu, Board::Tsu, NARROW][index % 3];
        let mut puzzle = common::puzzle(board, 1, rng);
        if index % 3 == 0 {
            // Here every legal move wins, so this compares where a pair can get to.
            let field = common::rows(6, (10, 13), "O", rng);
            puzzle = Puyo::new(board, &field, &["RG"], "chain=0".parse().ok()).unwrap();
        }
        let solutions = common::enumerate(&puzzle, 7);
        let record = record(&puzzle);
        for (column, rotation) in (0..8).flat_map(|x| (0..5).map(move |turn| (x, turn))) {
            let body = format!("lemmas\nsolution {column},{rotation}\n");
            let mut moves = solutions.iter().flatten();
            let is_win = moves.any(|it| it.column == column && it.rotation == rotation);
            assert_eq!(
                verify(&record, &body, "solvable").is_ok(),
                is_win,
                "{body} {puzzle:?}"
            );
            wins += usize::from(is_win);
        }
    }
    assert!(wins > 1000, "{wins}");
}

#[test]
fn the_bounds_rule_out_no_puzzle_that_brute_force_solves() {
    let rng = &mut Rng::new(3, 0);
    for (board, lemmas) in [
        (Board::Tsu, "counting"),
        (Board::Tsu, "counting columns"),
        (NARROW, "counting"),
    ] {
        let mut ruled_out = 0;
        for _ in 0..400 {
            // With two pairs and no list, only a lemma can make the start dead.
            let puzzle = common::puzzle(board, 2, rng);
            let body = format!("lemmas {lemmas}\nclosed\n");
            if verify(&record(&puzzle), &body, "unsolvable").is_ok() {
                assert!(common::enumerate(&puzzle, 6).is_empty(), "{puzzle:?}");
                ruled_out += 1;
            }
        }
        assert!(ruled_out > 40, "{lemmas}: {ruled_out}");
    }
}

#[test]
fn far_columns_hide_no_solution() {
    let rng = &mut Rng::new(4, 0);
    let mut unsolvable = 0;
    for _ in 0..60 {
        let puzzle = common::puzzle(ENDLESS, 2, rng);
        let mut body = "lemmas far-columns\ndead\nclosed\n".to_owned();
        let is_verified = verify(&record(&puzzle), &body, "unsolvable").is_ok();
        assert_eq!(
            is_verified,
            common::enumerate(&puzzle, 12).is_empty(),
            "{puzzle:?}"
        );
        unsolvable += usize::from(is_verified);
        body = body.replace(" far-columns", "");
        let refusal = verify(&record(&puzzle), &body, "unsolvable");
        assert_eq!(refusal, Err(Flaw::UnlistedLemma.into()));
    }
    assert!((10..55).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn a_board_without_a_width_gets_only_what_is_proved() {
    let read = |rest: &str| format!("Board: unbounded\n{rest}").parse::<Puyo>().unwrap();
    let puzzle = read("Pairs: RR\nGoal: chain=1\nRR");
    let (body, claim, _) = certify(&puzzle, false, u64::MAX);
    assert_eq!(verify(&record(&puzzle), &body, claim), Ok(()));
    let body = body.replace("lemmas", "lemmas far-columns") + "closed\n";
    assert_eq!(
        verify(&record(&puzzle), &body, "unique"),
        Err(Flaw::OtherClaim.into())
    );
    let refusal = verify(
        &record(&puzzle),
        "lemmas counting columns\nclosed\n",
        "unsolvable",
    );
    assert_eq!(refusal, Err(Flaw::UnknownLemma.into()));

    let of_two_colours = |pairs: &[&str]| {
        Puyo::new(ENDLESS, &[""; 0], pairs, "clear:RG at_end".parse().ok()).unwrap()
    };
    let short = of_two_colours(&[&["RR"; 50][..], &["RG"]].concat());
    let reduction = Reduction::new(&[4, 5, 6, 5, 5, 5]).unwrap();
    for (puzzle, expected) in [
        (&short, "unsolvable"),
        (&of_two_colours(&["RR", "RG", "GG"].repeat(8)), "solvable"),
        (reduction.puzzle(), "solvable"),
    ] {
        let (body, claim, _) = certify(puzzle, false, u64::MAX);
        assert_eq!(claim, expected);
        assert_eq!(verify(&record(puzzle), &body, claim), Ok(()));
    }
    let mut options = CertifyOptions::default();
    options.rules_only = true;
    let sink = &mut Vec::new();
    assert!(
        short
            .certify(options, &Budget::unlimited(), &mut Transcript::new(sink))
            .is_err()
    );
}

#[test]
fn a_second_way_into_the_solution_is_a_second_solution() {
    // The first two pairs can change places, and they make the same field.
    let record = json!({
        "kind": "puyo", "board": "unbounded", "width": 2, "field": [],
        "pairs": ["RR", "RR", "GG"], "goal": {"clear": "R", "at_end": true},
    });
    let first = "lemmas\nsolution 1,0 2,0 1,0\n";
    assert_eq!(
        verify(
            &record,
            &format!("{first}solution 2,0 1,0 1,0\n"),
            "ambiguous"
        ),
        Ok(())
    );
    for (rest, claim, flaw) in [
        ("closed\n", "unique", Flaw::CanBeLeft),
        ("dead 2,0\nclosed\n", "unique", Flaw::HoldsWin),
        ("solution 1,0 2,0 1,0\n", "ambiguous", Flaw::WrongSolution),
        ("solution 1,2 2,0 1,0\n", "ambiguous", Flaw::WrongSolution),
    ] {
        assert_eq!(
            verify(&record, &format!("{first}{rest}"), claim),
            Err(flaw.into())
        );
    }
}

fn damaged(body: &str, rng: &mut Rng) -> String {
    let mut lines = Vec::from_iter(body.lines().map(str::to_owned));
    let one = rng.below(lines.len());
    let other = rng.below(lines.len());
    match rng.below(7) {
        0 => drop(lines.remove(one)),
        1 => lines.swap(one, other),
        2 => lines.insert(one, lines[other].clone()),
        3 => lines[one] = lines[one].replace("solution", "dead"),
        4 => lines[one] += [" 1,0", " 0,3", " 4000001,1", " 18446744073709551615,1"][other % 4],
        5 => lines
            .splice(one.max(1).., ["closed".to_owned()])
            .for_each(drop),
        _ => {
            let at = rng.below(lines[one].len());
            lines[one].replace_range(at..=at, &rng.below(7).to_string());
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn no_damaged_certificate_verifies_a_false_claim() {
    let rng = &mut Rng::new(5, 0);
    for puzzle in mixed(5, 60) {
        let record = record(&puzzle);
        let truths = true_claims(&puzzle);
        let (body, ..) = certify(&puzzle, rng.chance(0.3), u64::MAX);
        for _ in 0..25 {
            let body = damaged(&body, rng);
            let claims = ["unsolvable", "unique", "ambiguous", "solvable"].into_iter();
            for claim in claims.filter(|claim| !truths.contains(claim)) {
                assert!(verify(&record, &body, claim).is_err(), "{body} {puzzle:?}");
            }
        }
    }
}

#[test]
fn no_certificate_fits_a_changed_puzzle_whose_verdict_differs() {
    let rng = &mut Rng::new(6, 0);
    let mut differing = 0;
    for puzzle in mixed(6, 90) {
        let (body, claim, _) = certify(&puzzle, false, u64::MAX);
        for _ in 0..12 {
            let mut rows = puzzle.rows();
            let mut pairs = Vec::from_iter(puzzle.pairs().iter().map(String::from_iter));
            let mut goal = puzzle.goal().cloned();
            let texts = if rng.chance(0.5) {
                &mut rows
            } else {
                &mut pairs
            };
            if texts.is_empty() || rng.chance(0.3) {
                goal = Some(common::goal(rng));
            } else {
                let index = rng.below(texts.len());
                let at = rng.below(texts[index].len());
                texts[index].replace_range(at..=at, ["R", "G", "B"][rng.below(3)]);
            }
            let changed = Puyo::new(puzzle.board(), &rows, &pairs, goal).unwrap();
            if !true_claims(&changed).contains(&claim) {
                assert!(
                    verify(&record(&changed), &body, claim).is_err(),
                    "{changed:?}"
                );
                differing += 1;
            }
        }
    }
    assert!(differing > 200, "{differing}");
}

#[test]
fn limits_are_kept() {
    let puzzle: Puyo = "Pairs: RG BY RB GY RG\nGoal: chain=5\nRYB.GY"
        .parse()
        .unwrap();
    let (_, claim, limit) = certify(&puzzle, true, 500);
    assert_eq!((claim, limit), ("none", Some(Limit::Nodes)));
    let wide = json!({
        "kind": "puyo", "board": "unbounded", "field": [], "pairs": ["RG"],
        "goal": {"measure": "chain", "n": 0},
    });
    let small = Limits::new(|bytes| bytes < 1 << 20);
    let refusal = verify_within(&wide, "lemmas\nsolution 3999999,0\n", "solvable", small);
    assert_eq!(refusal, Err(Refusal::Stopped));
}

#[test]
fn a_bad_record_is_refused() {
    let good = json!({"kind": "puyo", "field": ["R....."], "pairs": [], "goal": {"clear": "R"}});
    assert_eq!(verify(&good, "lemmas\nclosed\n", "unsolvable"), Ok(()));
    for (key, value) in [
        ("field", json!(["R......"])),
        ("field", json!(["X....."])),
        ("pairs", json!(["RO"])),
        ("pairs", json!(["R"])),
        ("width", json!(5)),
        ("board", json!("fever")),
        ("goal", json!({})),
        ("goal", json!({"measure": "chain"})),
        ("goal", json!({"clear": "R", "within": 2})),
        ("gravity", json!(false)),
    ] {
        let mut bad = good.clone();
        bad[key] = value;
        let refusal = verify(&bad, "lemmas\nclosed\n", "unsolvable");
        assert!(matches!(refusal, Err(Refusal::Puzzle(_))), "{bad}");
    }
}
