//! `certify`, `verify`, and a survey's certificates.

use crate::run;
use serde_json::json;
use std::fs;

const MIXED: &str = "SEND+MORE=MONEY queens:3 A+B=C";

#[test]
fn a_file_has_a_certificate_for_each_puzzle_in_its_order() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("all.cert").display().to_string();
    let claims = json!(["unique", "unsolvable", "ambiguous"]);
    let certified = run(&format!("certify {MIXED} -o '{file}' --json"), "");
    assert_eq!(
        (certified.status, certified.column("claim")),
        (1, claims.clone())
    );
    let verified = run(&format!("verify {MIXED} --json '{file}'"), "");
    assert_eq!((verified.status, verified.column("claim")), (0, claims));

    let others = run(
        &format!("verify SEND+MORE=MONEY queens:4 A+B=C A+A=B '{file}' --json"),
        "",
    );
    assert_eq!(others.status, 1);
    let statuses = json!(["verified", "rejected", "verified", "rejected"]);
    assert_eq!(others.column("status"), statuses);
    assert_eq!(others.records()[3]["flaw"], "missing");
    let fewer = run(&format!("verify SEND+MORE=MONEY '{file}'"), "");
    assert!(
        fewer
            .out
            .contains("Verified: the puzzle has exactly one solution.")
    );
    assert!(
        fewer
            .err
            .contains("more certificates than there are puzzles")
    );

    let before = fs::read(&file).unwrap();
    assert_eq!(run(&format!("certify A+B=C -o '{file}'"), "").status, 2);
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn a_puzzle_without_a_certificate_keeps_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("some.cert").display().to_string();
    let inputs = "SEND+MORE=MONEY '1 2 3/4 5 6/0 7 8'";
    let stopped = run(&format!("certify {inputs} -o '{file}' --node-limit 0"), "");
    assert_eq!(stopped.status, 3);
    assert!(!fs::exists(&file).unwrap());

    let certified = run(
        &format!("certify {inputs} -o '{file}' --optimal moves --json"),
        "",
    );
    assert_eq!(certified.column("status"), json!(["error", "solved"]));
    let verified = run(&format!("verify {inputs} '{file}' --json"), "").records();
    assert_eq!(verified[0]["flaw"], "no-claim");
    assert_eq!(
        (&verified[1]["claim"], &verified[1]["length"]),
        (&json!("optimal"), &json!(2))
    );
}

#[test]
fn a_file_that_is_no_certificate_is_rejected() {
    let rejected = run("verify SEND+MORE=MONEY README.md --json", "");
    assert_eq!(
        (rejected.status, rejected.column("flaw")),
        (1, json!(["damaged"]))
    );
    assert_eq!(run("verify SEND+MORE=MONEY no-such-file", "").status, 2);
}

#[test]
fn a_survey_verifies_its_losses_also_when_it_is_resumed_for_that() {
    let folder = tempfile::tempdir().unwrap();
    let checkpoint = folder.path().join("survey").display().to_string();
    let survey = "survey klondike --ranks 6 --piles 5 --draw 3 --deals 100 --seed 1 --json";
    let resumable = format!("{survey} --checkpoint '{checkpoint}'");
    let plain = &run(&resumable, "").records()[0];
    assert!(plain["lost"].as_u64() > Some(0) && plain.get("verified").is_none());
    for command in [survey, &resumable] {
        let certified = run(&format!("{command} --certify"), "");
        assert_eq!(certified.status, 0, "{}", certified.err);
        assert_eq!(certified.records()[0]["verified"], plain["lost"]);
    }
    let exact = run(
        "survey klondike --black 1 --red 1 --piles 2 --ranks 3 --exact --certify",
        "",
    );
    assert!(
        exact
            .out
            .contains("Of 24 losses, 24 are certified and verified.")
    );
}
