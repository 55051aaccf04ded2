//! Certifies and verifies each fill-in puzzle of a file of records, and prints what that took.
//!
//! `cargo run --release -p tokeru-certify --example proof_cost PUZZLES.jsonl SECONDS`

use serde_json::Value;
use std::error::Error;
use std::time::{Duration, Instant};
use tokeru_certify::{Draft, Proof, prove};
use tokeru_core::{Budget, CertifyOptions};
use tokeru_verify::{Limits, Reader, verify};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, seconds] = &Vec::from_iter(std::env::args())[..] else {
        return Err("give a file of records and a time limit in seconds".into());
    };
    let budget = Budget::unlimited().with_time(Duration::try_from_secs_f64(seconds.parse()?)?);
    println!("id\tclaim\tbytes\tcertifying\tverifying");
    for line in std::fs::read_to_string(path)?.lines() {
        let puzzle: Value = serde_json::from_str(line)?;
        let id = &puzzle["id"];
        let start = Instant::now();
        let mut draft = Draft::new(puzzle["kind"].as_str().unwrap_or_default(), None);
        let options = CertifyOptions::default();
        let proof = prove(&puzzle, options, &budget, &mut draft.transcript());
        let Proof::Of(claim) = proof else {
            println!("{id}\t{proof:?}");
            continue;
        };
        let file = draft.finish(claim)?;
        let certifying = start.elapsed().as_secs_f64();
        let mut reader = Reader::new(&file[..], Limits::none());
        if let Err(refusal) = verify(&puzzle, &mut reader) {
            println!("{id}\t{refusal:?} at line {}", reader.line_number());
            continue;
        }
        let verifying = start.elapsed().as_secs_f64() - certifying;
        println!(
            "{id}\t{claim}\t{}\t{certifying:.4}\t{verifying:.4}",
            file.len()
        );
    }
    Ok(())
}
