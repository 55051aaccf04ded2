//! Every verdict has a certificate, and no false claim verifies.

use crate::record_of;
use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use serde_json::Value;
use std::io::{Read, Write};
use std::sync::LazyLock;
use tokeru::common::Language;
use tokeru::service::{AnyPuzzle, CertifyOptions, Kind, Verification};
use tokeru::{Budget, Cancel, Limit, Metric, Rng};

/// A puzzle with a certificate, and with what its own engine says.
struct Case {
    puzzle: AnyPuzzle,
    claim: &'static str,
    text: String,
}

fn budget() -> Budget {
    Budget::unlimited().with_nodes(100_000)
}

fn packed(text: &str) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), Compression::none());
    file.write_all(text.as_bytes()).unwrap();
    file.finish().unwrap()
}

fn certified(puzzle: AnyPuzzle) -> Option<Case> {
    let certified = match puzzle.certify(CertifyOptions::default(), &budget()) {
        Ok(certified) => certified,
        Err(error) => {
            let solved = puzzle.solve(&Default::default(), &budget());
            assert!(solved.is_err(), "{puzzle:?}: {error}");
            return None;
        }
    };
    let mut text = String::new();
    let mut file = MultiGzDecoder::new(&certified.certificate[..]);
    file.read_to_string(&mut text).unwrap();
    Some(Case {
        claim: certified.claim?,
        puzzle,
        text,
    })
}

fn verified_claim(puzzle: &AnyPuzzle, file: &[u8]) -> Option<&'static str> {
    match puzzle.verify(file, &Budget::unlimited()).unwrap() {
        Verification::Verified { claim, .. } => Some(claim),
        Verification::Rejected { .. } => None,
        other => panic!("{other:?}"),
    }
}

/// Whether a claim is true of a puzzle of which the other is.
fn follows(claim: &str, known: &str) -> bool {
    claim == known || claim == "solvable" && known != "unsolvable"
}

/// The puzzle with one sign of its record replaced by another, or with two signs swapped.
fn changed(puzzle: &AnyPuzzle, rng: &mut Rng) -> Option<AnyPuzzle> {
    let mut record = record_of(&puzzle.with_label(Default::default()));
    record.as_object_mut()?.shift_remove("progress");
    let mut signs = Vec::from_iter(record.to_string().chars());
    let [one, other] = [(); 2].map(|()| rng.below(signs.len()));
    match rng.below(4) {
        0 => signs.swap(one, other),
        1 => signs[one] = signs[other],
        2 => signs[one] = ['.', '0'][rng.below(2)],
        _ => signs[one] = char::from(b'1' + rng.below(4) as u8),
    }
    let other: Value = serde_json::from_str(&String::from_iter(signs)).ok()?;
    let parsed: AnyPuzzle = other.to_string().parse().ok()?;
    let is_plain = parsed.label().warnings().is_empty() && parsed.kind() == puzzle.kind();
    (is_plain && record_of(&parsed) != record).then_some(parsed)
}

/// For each kind, a generated puzzle and then slightly changed ones, each a change from the last
/// that could be solved.
static FAMILIES: LazyLock<Vec<Vec<Case>>> = LazyLock::new(|| {
    let mut firsts = crate::verbs::generated();
    firsts.dedup_by_key(|(kind, _)| *kind);
    let family = |(_, first): (Kind, AnyPuzzle)| {
        let mut rng = Rng::new(22, 0);
        let mut cases = vec![certified(first).unwrap()];
        for _ in 0..2000 {
            let last = cases.iter().rfind(|case| case.claim != "unsolvable");
            cases.extend(changed(&last.unwrap().puzzle, &mut rng).and_then(certified));
            if cases.len() == 16 {
                break;
            }
        }
        cases
    };
    firsts.into_iter().map(family).collect()
});

#[test]
fn every_example_is_certified_and_verified() {
    for kind in Kind::all().iter().filter(|kind| !kind.engines().is_empty()) {
        let examples = kind.examples(Language::English);
        let cases = Vec::from_iter(examples.into_iter().take(2).filter_map(certified));
        assert!(!cases.is_empty(), "{kind:?}");
        for case in cases {
            let claim = verified_claim(&case.puzzle, &packed(&case.text));
            assert_eq!(claim, Some(case.claim), "{:?}", case.puzzle);
        }
    }
}

#[test]
fn a_certificate_holds_for_another_puzzle_only_if_its_claim_does() {
    let mut differing = 0;
    for family in FAMILIES.iter() {
        for case in family {
            let file = packed(&case.text);
            let own = verified_claim(&case.puzzle, &file);
            assert_eq!(own, Some(case.claim), "{:?}", case.puzzle);
            for other in family.iter().filter(|other| other.claim != case.claim) {
                differing += 1;
                let claim = verified_claim(&other.puzzle, &file);
                let is_true = claim.is_none_or(|claim| follows(claim, other.claim));
                assert!(is_true, "{:?} for {:?}", case.puzzle, other.puzzle);
            }
        }
    }
    assert!(differing > 1000, "{differing}");
}

/// A certificate with a line or a word dropped, repeated or changed.
fn damaged(text: &str, rng: &mut Rng) -> String {
    let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
    lines.pop();
    let [one, other] = [(); 2].map(|()| 2 + rng.below(lines.len() - 2));
    let mut words = Vec::from_iter(lines[one].split(' ').map(str::to_owned));
    let word = rng.below(words.len());
    match rng.below(8) {
        0 => lines.truncate(one + 1),
        1 => drop(lines.remove(one)),
        2 => lines.swap(one, other),
        3 => lines.insert(one, lines[other].clone()),
        way => {
            match way {
                4 => words.truncate(word + 1),
                5 => words[word] = format!("-{}", words[word]),
                6 => words[word] = rng.below(200).to_string(),
                _ => words[word] = u64::MAX.to_string(),
            }
            lines[one] = words.join(" ");
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn no_damaged_certificate_verifies_a_false_claim() {
    let mut rng = Rng::new(22, 1);
    let mut tried = 0;
    for case in FAMILIES.iter().flatten() {
        let all = ["unique", "unsolvable", "ambiguous", "solvable"].into_iter();
        let false_claims = Vec::from_iter(all.filter(|claim| !follows(claim, case.claim)));
        for claim in false_claims.iter().cycle().take(12) {
            let text = damaged(&case.text, &mut rng) + &format!("claim {claim}\n");
            let verified = verified_claim(&case.puzzle, &packed(&text));
            assert_eq!(verified, None, "{:?}\n{text}", case.puzzle);
            tried += 1;
        }
    }
    assert!(tried > 4000, "{tried}");
}

#[test]
fn a_file_with_a_changed_byte_or_without_its_end_is_rejected() {
    let case = &FAMILIES[0][0];
    let file = packed(&case.text);
    // The first ten bytes are gzip's header, which its checksum does not cover.
    for place in (10..file.len())
        .step_by(7)
        .chain(file.len() - 8..file.len())
    {
        let mut changed = file.clone();
        changed[place] ^= 1;
        assert_eq!(verified_claim(&case.puzzle, &changed), None, "{place}");
        assert_eq!(
            verified_claim(&case.puzzle, &file[..place]),
            None,
            "{place}"
        );
    }
}

#[test]
fn each_formula_has_as_many_solutions_as_its_puzzle() {
    const MOST: usize = 200;
    let mut ambiguous = 0;
    for case in FAMILIES.iter().flatten() {
        let limits = tokeru_verify::Limits::none();
        let Ok(formula) = tokeru_verify::fill_in::formula(&record_of(&case.puzzle), &limits) else {
            assert!(["klondike", "puyo", "sliding", "sokoban"].contains(&case.puzzle.kind()));
            continue;
        };
        let tally = case.puzzle.count(&budget()).unwrap().tally;
        if tally.limit.is_none() && tally.count < MOST.into() {
            let count = tokeru_certify::count(&formula, MOST);
            assert_eq!(tally.count, count.into(), "{:?}", case.puzzle);
            ambiguous += usize::from(count > 1);
        }
    }
    assert!(ambiguous > 40, "{ambiguous}");
}

#[test]
fn an_optimum_is_verified_with_its_length() {
    let level = "#######\n#     #\n# $@  #\n#   . #\n#######";
    for (text, metric, length) in [
        (level, Metric::Pushes, 3),
        (level, Metric::Moves, 7),
        ("8 1 3/4 0 2/7 6 5", Metric::Moves, 14),
    ] {
        let puzzle: AnyPuzzle = text.parse().unwrap();
        let mut options = CertifyOptions::default();
        options.optimal = Some(metric);
        let certified = puzzle.certify(options, &Budget::unlimited()).unwrap();
        let verification = puzzle.verify(&certified.certificate, &Budget::unlimited());
        let Ok(Verification::Verified { optimum, .. }) = verification else {
            panic!("{verification:?}");
        };
        assert_eq!(optimum, Some((metric.name(), length)));
    }
}

#[test]
fn certifying_and_verifying_keep_their_limits() {
    let cancel = Cancel::new();
    cancel.cancel();
    let cancelled = Budget::unlimited().with_cancel(cancel);
    for family in FAMILIES.iter() {
        let Case { puzzle, text, .. } = &family[0];
        let certified = puzzle
            .certify(CertifyOptions::default(), &cancelled)
            .unwrap();
        assert_eq!(certified.claim, None, "{puzzle:?}");
        assert_eq!(certified.limit, Some(Limit::Cancelled), "{puzzle:?}");
        assert_eq!(verified_claim(puzzle, &certified.certificate), None);
        let verification = puzzle.verify(&packed(text), &cancelled);
        assert_eq!(verification, Ok(Verification::Stopped(Limit::Cancelled)));
    }
}
