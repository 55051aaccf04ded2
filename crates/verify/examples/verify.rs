//! The verifier by itself, with none of Tokeru's readers or solvers.
//!
//! `cargo run --release -p tokeru-verify --example verify PUZZLES.jsonl FILE`

use std::error::Error;
use std::fs::{self, File};
use std::process::ExitCode;
use tokeru_verify::{Limits, Reader, verify};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let [_, puzzles, certificates] = &Vec::from_iter(std::env::args())[..] else {
        return Err("give a file of puzzle records and a file of certificates".into());
    };
    let mut reader = Reader::new(File::open(certificates)?, Limits::none());
    let mut status = ExitCode::SUCCESS;
    for record in fs::read_to_string(puzzles)?.lines() {
        match verify(&serde_json::from_str(record)?, &mut reader) {
            Ok(verified) => println!("{} by {:?}", verified.claim, verified.lemmas.0),
            Err(refusal) => {
                println!("{refusal:?} at line {}", reader.line_number());
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
