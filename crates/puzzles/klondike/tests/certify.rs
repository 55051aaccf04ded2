//! Certificates against the verifier: true claims pass, and false ones never do.

use serde_json::{Value, json};
use tokeru_core::{Budget, Certify, CertifyOptions, Entry, Limit, Rng, Transcript, Verdict};
use tokeru_klondike::{Engine, Family, Format, Klondike, Rules, write};
use tokeru_verify::{Claim, Flaw, Limits, Reader, Refusal, verify};

/// A small deal or game in progress, under any rules.
fn random_position(rng: &mut Rng) -> Klondike {
    let mut rules = Rules::drawing([1, 1, 2, 3][rng.below(4)]);
    rules.redeals = rng.chance(0.3).then(|| rng.below(3) as u8);
    rules.worry_back = rng.chance(0.7);
    rules.partial_runs = rng.chance(0.7);
    let decks = [
        (2, 2, 4),
        (2, 1, 5),
        (1, 1, 8),
        (3, 2, 3),
        (4, 1, 3),
        (2, 0, 7),
    ];
    let (black, red, ranks) = decks[rng.below(decks.len())];
    let sizes = Vec::from_iter((0..2 + rng.below(2)).map(|_| 1 + rng.below(4)));
    let family = Family::with_pile_sizes(black, red, &sizes, ranks, rules).unwrap();
    let mut position = family.deal(1, rng.below(1 << 30) as u64);
    for _ in 0..rng.below(2) * rng.below(15) {
        let legal = position.moves();
        if let Some(&step) = legal.get(rng.below(legal.len().max(1))) {
            position.play(step).unwrap();
        }
    }
    position
}

fn record(position: &Klondike) -> Value {
    let line = write(&Entry::new(position.clone()), Format::Jsonl).unwrap();
    serde_json::from_str(&line).unwrap()
}

fn truth(position: &Klondike) -> Claim {
    match position
        .solve_with(Engine::Plain, &Budget::unlimited())
        .verdict
    {
        Verdict::Unsolvable => Claim::Unsolvable,
        _ => Claim::Solvable,
    }
}

fn certificate(position: &Klondike, rules_only: bool) -> String {
    let mut options = CertifyOptions::default();
    options.rules_only = rules_only;
    let mut text = b"tokeru-certificate 1\nkind klondike\n".to_vec();
    let outcome = position.certify(
        options,
        &Budget::unlimited(),
        &mut Transcript::new(&mut text),
    );
    let claim = match outcome.unwrap().verdict {
        Verdict::Unsolvable => Claim::Unsolvable,
        _ => Claim::Solvable,
    };
    format!("{}claim {claim}\n", String::from_utf8(text).unwrap())
}

fn check(record: &Value, text: &str) -> Result<Claim, Refusal> {
    Ok(verify(record, &mut Reader::plain(text.as_bytes(), Limits::none()))?.claim)
}

#[test]
fn every_verdict_verifies_with_and_without_lemmas() {
    let keywords = ["\nsolution", "\nposition", "\nopen", "\ndrawn"];
    let mut bodies = [0; 4];
    for unit in 0..1500 {
        let position = random_position(&mut Rng::new(1, unit));
        for rules_only in [false, true] {
            let text = certificate(&position, rules_only);
            let record = record(&position);
            assert_eq!(check(&record, &text), Ok(truth(&position)), "{record}");
            assert!(!rules_only || text.contains("\nlemmas\n"));
            for (count, keyword) in bodies.iter_mut().zip(keywords) {
                *count += usize::from(text.contains(keyword));
            }
        }
    }
    assert!(bodies.iter().all(|&count| count > 25), "{bodies:?}");
}

#[test]
fn larger_decks_verify_under_all_rules() {
    let mut losses = 0;
    for unit in 0..120 {
        let rng = &mut Rng::new(2, unit);
        let rules = random_position(rng).rules();
        let (black, red, ranks) = [(2, 2, 7), (3, 3, 4), (4, 4, 3)][rng.below(3)];
        let family = Family::with_pile_sizes(black, red, &[3, 4, 5, 6], ranks, rules).unwrap();
        let position = family.deal(2, unit);
        let claim = check(&record(&position), &certificate(&position, false)).unwrap();
        losses += usize::from(claim == Claim::Unsolvable);
    }
    assert!(losses > 25, "{losses}");
}

fn damage(text: &str, rng: &mut Rng) -> String {
    let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
    let last = lines.len() - 1;
    let at = 2 + rng.below(last - 2);
    match rng.below(5) {
        0 => drop(lines.remove(at)),
        1 => lines.swap(at, 2 + rng.below(last - 2)),
        2 if text.ends_with("unsolvable\n") => lines[last] = "claim solvable".to_owned(),
        2 => lines[last] = "claim unsolvable".to_owned(),
        3 => lines[at] = lines[at].replace("drawn", "open").replace(",0,0 ", " "),
        _ => {
            let signs = [
                "0",
                "1",
                "3",
                "f",
                "255",
                "ffffffffffffffffffffffffff",
                ",",
                " ",
                "",
            ];
            let place = rng.below(lines[at].len());
            lines[at].replace_range(place..=place, signs[rng.below(signs.len())]);
        }
    }
    lines.join("\n") + "\n"
}

/// The record with another rule, or with two cards exchanged.
fn change(record: &Value, rng: &mut Rng) -> Value {
    let mut changed = record.clone();
    match rng.below(8) {
        0 => changed["draw"] = json!(1 + rng.below(3)),
        1 => changed["redeals"] = json!(rng.below(4)),
        2 => changed["worry_back"] = json!(record.get("worry_back").is_some()),
        3 => changed["partial_runs"] = json!(record.get("partial_runs").is_some()),
        _ => {
            let mut card = || format!("{}{}", 2 + rng.below(3), ["S", "C", "H"][rng.below(3)]);
            let one = card();
            let other = card();
            let text = record.to_string().replace(&one, "#").replace(&other, &one);
            changed = serde_json::from_str(&text.replace('#', &other)).unwrap();
        }
    }
    changed
}

#[test]
fn no_false_claim_verifies() {
    let mut rejected = 0;
    let mut now_won = 0;
    for unit in 0..1000 {
        let rng = &mut Rng::new(3, unit);
        let position = random_position(rng);
        let record = record(&position);
        let claim = truth(&position);
        let text = certificate(&position, rng.chance(0.2));
        for _ in 0..8 {
            let result = check(&record, &damage(&text, rng));
            assert_eq!(result.unwrap_or(claim), claim, "{record}");
            rejected += usize::from(result.is_err());

            let changed = change(&record, rng);
            let result = check(&changed, &text);
            if let Ok(other) = changed.to_string().parse::<Klondike>()
                && truth(&other) != claim
            {
                now_won += usize::from(claim == Claim::Unsolvable);
                assert!(result.is_err(), "{changed}");
                for _ in 0..4 {
                    assert_ne!(check(&changed, &damage(&text, rng)), Ok(claim), "{changed}");
                }
            }
        }
    }
    assert!(rejected > 4000 && now_won > 100, "{rejected} {now_won}");
}

#[test]
fn the_verifier_applies_only_the_listed_lemmas() {
    let record = json!({"kind": "klondike", "tableau": ["AS 2S 3S AH"], "stock": "2H 3H"});
    let with = |lemmas: &str| {
        let heading = format!("tokeru-certificate 1\nkind klondike\nlemmas {lemmas}");
        let body = "open 3 2,0 2\nopen 3 3,0 0\nclaim unsolvable";
        check(&record, &format!("{heading}\n{body}\n"))
    };
    assert_eq!(with("outline open-stock safe-cards"), Ok(Claim::Unsolvable));
    assert_eq!(with("outline open-stock"), Err(Flaw::StartMissing.into()));
    assert_eq!(with("outline safe-cards"), Err(Flaw::UnlistedLemma.into()));
    assert_eq!(
        with("open-stock safe-cards"),
        Err(Flaw::UnlistedLemma.into())
    );
    assert_eq!(with("outline lazy-stock"), Err(Flaw::UnknownLemma.into()));
}

#[test]
fn a_bad_record_is_refused_by_its_key() {
    let good = json!({"kind": "klondike", "tableau": ["AS 2S", "AH"], "stock": "2H"});
    let text = certificate(&good.to_string().parse().unwrap(), false);
    for (key, value, blamed) in [
        ("stock", json!("2H 2H"), "tableau"),
        ("stock", json!("2é"), "stock"),
        ("stock", json!("2X"), "suits"),
        ("face_down", json!([0, 0]), "face_down"),
        ("face_down", json!([1, 1]), "face_down"),
        ("draw", json!(0), "draw"),
        ("redeals", json!(256), "redeals"),
        ("suits", json!({"h": "black"}), "suits"),
        ("jokers", json!(2), "kind"),
    ] {
        let mut record = good.clone();
        record[key] = value;
        assert_eq!(check(&record, &text), Err(Refusal::Puzzle(blamed)));
    }
}

#[test]
fn a_spent_budget_gives_unknown() {
    let position = Family::standard(Rules::default()).unwrap().deal(1, 0);
    let budget = Budget::unlimited().with_nodes(1);
    let mut text = Vec::new();
    let transcript = &mut Transcript::new(&mut text);
    let outcome = position.certify(CertifyOptions::default(), &budget, transcript);
    let outcome = outcome.unwrap();
    assert_eq!(outcome.verdict, Verdict::Unknown);
    assert_eq!(outcome.limit, Some(Limit::Nodes));
}
