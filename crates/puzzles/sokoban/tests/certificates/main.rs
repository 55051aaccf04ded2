//! Certificates against the verifier, and the verifier against a plain search.

mod damage;
mod plain;

use plain::Room;
use serde_json::json;
use tokeru_core::{Budget, Certify, CertifyOptions, Limit, Metric, Rng, Transcript, Verdict};
use tokeru_sokoban::Sokoban;
use tokeru_verify::{Claim, Flaw, Limits, Reader, Refusal};

const GOALS: [Option<Metric>; 3] = [None, Some(Metric::Pushes), Some(Metric::Moves)];

/// A certificate from its `lemmas` line on.
fn certify(
    rows: &[impl AsRef<str>],
    optimal: Option<Metric>,
    rules_only: bool,
    budget: &Budget,
) -> Result<String, Limit> {
    let mut options = CertifyOptions::default();
    options.optimal = optimal;
    options.rules_only = rules_only;
    let mut body = Vec::new();
    let level = Sokoban::new(rows).unwrap();
    let outcome = level.certify(options, budget, &mut Transcript::new(&mut body));
    let outcome = outcome.unwrap();
    let claim = match (outcome.verdict, outcome.lower_bound) {
        (Verdict::Unknown, _) => return Err(outcome.limit.unwrap()),
        (Verdict::Unsolvable, _) => "unsolvable".to_owned(),
        (_, Some(length)) if outcome.optimal => {
            format!("optimal {} {length}", optimal.unwrap().name())
        }
        _ => "solvable".to_owned(),
    };
    let body = String::from_utf8(body).unwrap();
    Ok(format!("{body}claim {claim}\n"))
}

fn verify_within(rows: &[impl AsRef<str>], text: &str, limits: Limits) -> Result<Claim, Refusal> {
    let rows = Vec::from_iter(rows.iter().map(AsRef::as_ref));
    let text = format!("tokeru-certificate 1\nkind sokoban\n{text}");
    let record = json!({"kind": "sokoban", "board": rows});
    tokeru_verify::verify(&record, &mut Reader::plain(text.as_bytes(), limits)).map(|it| it.claim)
}

fn verify(rows: &[impl AsRef<str>], text: &str) -> Result<Claim, Refusal> {
    verify_within(rows, text, Limits::none())
}

/// What a certificate should claim.
fn truth(room: &Room, optimal: Option<Metric>) -> Claim {
    match (room.least(optimal.unwrap_or(Metric::Moves)), optimal) {
        (None, _) => Claim::Unsolvable,
        (Some(_), None) => Claim::Solvable,
        (Some(length), Some(metric)) => Claim::Optimal {
            metric: metric.name(),
            length,
        },
    }
}

#[test]
fn every_verdict_verifies_with_and_without_lemmas() {
    let mut all = String::new();
    for unit in 0..700 {
        let room = Room::random(&mut Rng::new(1, unit));
        let rows = room.rows();
        for optimal in GOALS {
            let expected = truth(&room, optimal);
            for rules_only in [false, true] {
                let text = certify(&rows, optimal, rules_only, &Budget::unlimited()).unwrap();
                assert_eq!(verify(&rows, &text), Ok(expected), "{rows:#?}\n{text}");
                assert!(!rules_only || text.starts_with("lemmas\n"));
                all += &text;
            }
        }
    }
    for part in [" only ", "\nneeds ", "claim unsolvable"] {
        assert!(all.matches(part).count() > 20, "{part}");
    }
}

#[test]
fn each_lemma_calls_lost_only_what_is_lost() {
    let lemmas = [
        "dead-square",
        "frozen",
        "dead-square frozen",
        "assignment",
        "frozen-walls assignment",
        "dead-square frozen-walls assignment",
    ];
    let mut counts = lemmas.map(|_| 0);
    for unit in 0..3000 {
        let room = Room::random(&mut Rng::new(2, unit));
        for (names, count) in lemmas.iter().zip(&mut counts) {
            let rows = room.rows();
            if verify(&rows, &format!("lemmas {names}\nclaim unsolvable\n")).is_ok() {
                assert_eq!(room.least(Metric::Moves), None, "{names} {rows:#?}");
                *count += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

/// A hall of 144 boxes, with a part of its own at the top left.
fn hall(corner: &[&str]) -> Vec<String> {
    let mut rows = vec!["#".repeat(52)];
    for row in corner.iter().chain(&["", ""]) {
        rows.push(format!("#{row:50}#"));
    }
    for _ in 0..12 {
        rows.push(format!("#  {}#", "$ . ".repeat(12)));
        rows.push(format!("#{:50}#", ""));
    }
    rows.push(format!("#{:>50}#", "@"));
    rows.push("#".repeat(52));
    rows
}

#[test]
fn a_deadlock_in_a_large_level_has_a_short_certificate() {
    let corners: [&[&str]; 8] = [
        &["$ ."],
        &["", " $$ ..", " $$ .."],
        &["  $  $ .", "", "   ."],
        &[".**", "#**", "", "   $"],
        &[" $ .**", "    **", "######"],
        &[" $  .", "$", "", "."],
        &[" #", " $ .", "$# .", ""],
        &["     #", "  $  #", " $ $ #", "##$###", "", " . . . ."],
    ];
    for corner in corners {
        let rows = hall(corner);
        let budget = Budget::unlimited().with_nodes(20_000);
        let text = certify(&rows, None, false, &budget).unwrap();
        assert_eq!(verify(&rows, &text), Ok(Claim::Unsolvable), "{corner:#?}");
        assert!(text.len() < 50_000, "{corner:#?}");
    }
}

#[test]
fn a_box_behind_frozen_boxes_counts_and_one_behind_a_wall_does_not() {
    let cases = [
        ("#@ **$ .#", Claim::Unsolvable),
        ("#.@**  $#", Claim::Unsolvable),
        ("#@ *#$ .#", Claim::Solvable),
        ("**@$.####", Claim::Solvable),
    ];
    for (row, claim) in cases {
        let rows = ["#########", row, "#########"];
        for rules_only in [false, true] {
            let text = certify(&rows, None, rules_only, &Budget::unlimited());
            assert_eq!(verify(&rows, &text.unwrap()), Ok(claim), "{row}");
        }
    }
}

#[test]
fn a_line_may_not_vouch_for_itself_or_use_a_lemma_that_is_not_listed() {
    let rows = ["########", "#@ $$..#", "########"];
    let check = |lemmas: &str, line: &str| {
        verify(
            &rows,
            &format!("lemmas {lemmas}\n{line}\nclaim unsolvable\n"),
        )
    };
    let start = "lost 2002 2004 2005";
    assert_eq!(check("", start), Ok(Claim::Unsolvable));
    let cases = [
        ("fewer-boxes", "only 2004 2005", Flaw::Malformed),
        ("fewer-boxes", "only 2004", Flaw::BadWitness),
        ("fewer-boxes", "only", Flaw::BadWitness),
        ("", "only 2004", Flaw::UnlistedLemma),
        ("assignment", "walls", Flaw::UnlistedLemma),
        ("tunnels", "", Flaw::UnknownLemma),
    ];
    for (lemmas, reason, flaw) in cases {
        let line = format!("{start} {reason}");
        assert_eq!(check(lemmas, &line), Err(flaw.into()), "{reason}");
    }
    assert_eq!(check("", "lost 2002 2004"), Err(Flaw::StartMissing.into()));
    let with_win = format!("{start}\nlost 2002 2006 2007");
    assert_eq!(check("", &with_win), Err(Flaw::HoldsWin.into()));
}

#[test]
fn a_walls_line_holds_only_where_frozen_boxes_bar_a_goal() {
    let rows = [
        "###########",
        "#...      #",
        "#### $$$ @#",
        "####      #",
        "###########",
    ];
    let sound = certify(&rows, Some(Metric::Pushes), false, &Budget::unlimited()).unwrap();
    let (body, claim) = sound.split_at(sound.find("claim").unwrap());
    let with = |boxes: &str| verify(&rows, &format!("{body}lost 4010 {boxes} walls\n{claim}"));
    assert!(with("2003 2004 3007").is_ok());
    assert_eq!(with("2002 2003 3007"), Err(Flaw::BadWitness.into()));
    assert_eq!(with("2004 3007 3008"), Err(Flaw::BadWitness.into()));
}

#[test]
fn a_bad_board_is_refused() {
    let boards: [&[&str]; 6] = [&[], &["#$.#"], &["@@$."], &["@$"], &["@$.?"], &["@$.é"]];
    for rows in boards {
        let verdict = verify(rows, "lemmas\nclaim unsolvable\n");
        assert_eq!(verdict, Err(Refusal::Puzzle("board")), "{rows:?}");
    }
}

#[test]
fn the_limits_stop_the_prover_and_the_verifier() {
    let rows = ["########", "#$   ..#", "# $ $ .#", "#  @   #", "########"];
    let few_nodes = Budget::unlimited().with_nodes(20);
    assert_eq!(certify(&rows, None, true, &few_nodes), Err(Limit::Nodes));
    let little_memory = Budget::unlimited().with_memory(1000);
    let stopped = certify(&rows, None, true, &little_memory);
    assert_eq!(stopped, Err(Limit::Memory));
    let text = certify(&rows, None, false, &few_nodes).unwrap();
    let limits = Limits::new(|bytes| bytes < 100);
    assert_eq!(verify_within(&rows, &text, limits), Err(Refusal::Stopped));
}
