//! `tokeru certify` and `tokeru verify`

use crate::batch::{self, Placed};
use crate::console::Console;
use crate::failure::{Failure, shown};
use crate::files::Draft;
use crate::flags::{Common, Inputs};
use crate::sources::Input;
use crate::values::parsed;
use clap::{Args, ValueEnum};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tokeru_core::{Budget, CertifyOptions, InputError, Metric, Report, Status, message};
use tokeru_service::{AnyPuzzle, Certificates, Certified, Verification};

#[derive(Args)]
pub struct Certify {
    /// The file to write, with a certificate for each puzzle in its order
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Also prove that the solution has the fewest moves or pushes
    #[arg(long, value_name = "METRIC", value_parser = parsed::<Metric>)]
    optimal: Option<Metric>,
    /// The lemmas that a proof may rely on beside the rules
    #[arg(long, value_enum, default_value = "all")]
    lemmas: Lemmas,
    /// Also write each fill-in puzzle's formula and proof into this folder, for an outside checker
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    inputs: Inputs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Lemmas {
    All,
    None,
}

#[derive(Args)]
#[command(override_usage = "tokeru verify [OPTIONS] <INPUT>... <FILE>")]
pub struct Verify {
    /// Files, links, ids, or - for standard input, and last the file that `certify` wrote for them
    #[arg(required = true, value_name = "INPUT")]
    names: Vec<OsString>,
    #[command(flatten)]
    common: Common,
}

/// A certificate, and what came of exporting it.
type Proved = (Certified, Option<(Verification, Option<[String; 2]>)>);

impl Certify {
    fn prove(&self, puzzle: &AnyPuzzle, budget: &Budget) -> Result<Proved, InputError> {
        let mut options = CertifyOptions::default();
        options.optimal = self.optimal;
        options.rules_only = self.lemmas == Lemmas::None;
        let certified = puzzle.certify(options, budget)?;
        let is_exported = self.export.is_some() && certified.claim.is_some();
        let exported = is_exported.then(|| puzzle.export_proof(&certified.certificate, budget));
        Ok((certified, exported.transpose()?))
    }

    /// Writes the formula and the proof of the puzzle with this number.
    fn write_export(
        &self,
        folder: &Path,
        number: usize,
        texts: [String; 2],
    ) -> Result<(), Failure> {
        fs::create_dir_all(folder).map_err(|error| Failure::io(folder, error))?;
        let draft =
            |extension| Draft::new(&folder.join(format!("{number}.{extension}")), self.force);
        for (file, text) in [draft("cnf")?, draft("drat")?].into_iter().zip(texts) {
            file.finish(text.as_bytes())?;
        }
        Ok(())
    }
}

pub fn certify(arguments: &Certify, console: &mut Console) -> Result<(), Failure> {
    let Certify { inputs, output, .. } = arguments;
    let json = inputs.common.running.json;
    let mut file = Draft::new(output, arguments.force)?;
    let mut number = 0;
    let mut has_claim = false;
    // A puzzle that is refused still has a place in the file, so its error is reported below.
    let work = |puzzle: &AnyPuzzle, budget: &Budget| Ok(arguments.prove(puzzle, budget));
    let emit = |console: &mut Console, placed: &Placed, proved: Result<Proved, InputError>| {
        number += 1;
        let (certified, exported) = match proved {
            Ok(proved) => proved,
            Err(error) => {
                file.write(&placed.puzzle.blank_certificate())?;
                let bad = batch::refused(&placed.puzzle, error);
                return batch::reject(&placed.source, &bad, json, console);
            }
        };
        file.write(&certified.certificate)?;
        has_claim |= certified.claim.is_some();
        match (exported, &arguments.export) {
            (Some((_, Some(texts))), Some(folder)) => {
                arguments.write_export(folder, number, texts)?
            }
            (Some((Verification::Verified { .. }, _)), _) => {
                console.warn(&placed.heading(), &message!("nothing-to-export"));
            }
            (Some((failed, _)), _) => {
                let why = Report::from(failed).text;
                console.warn(&placed.heading(), &message!("not-exported", why));
                console.note(Status::Undecided);
            }
            (None, _) => {}
        }
        placed.show(Report::from(&certified), json, console)
    };
    batch::each(&inputs.list(), &inputs.common, json, console, work, emit)?;
    if !has_claim {
        console.say(message!("not-written", path = shown(output)));
        return Ok(());
    }
    file.finish(b"")
}

pub fn verify(arguments: &Verify, console: &mut Console) -> Result<(), Failure> {
    let Verify { names, common } = arguments;
    let Some((file, names @ [_, ..])) = names.split_last() else {
        return Err(message!("verify-needs-two").into());
    };
    let file = Path::new(file);
    if file.is_dir() {
        return Err(Failure::of(file, message!("not-a-file")));
    }
    let opened = File::open(file).map_err(|error| Failure::io(file, error))?;
    let mut certificates = Certificates::new(opened);
    let json = common.running.json;
    let budget = common.running.budget(&console.interruptible());
    // The file is one stream, so its certificates are checked in turn and not on the threads.
    let emit = |console: &mut Console, placed: &Placed, ()| match certificates
        .verify_next(&placed.puzzle, &budget)
    {
        Ok(verification) => placed.show(verification.into(), json, console),
        Err(error) => {
            let bad = batch::refused(&placed.puzzle, error);
            batch::reject(&placed.source, &bad, json, console)
        }
    };
    let inputs = Input::arguments(names);
    batch::each(&inputs, common, json, console, |_, _| Ok(()), emit)?;
    if !console.interruptible().is_cancelled() && certificates.has_more(&budget) {
        console.warn(&shown(file), &message!("certificates-left-over"));
    }
    Ok(())
}
