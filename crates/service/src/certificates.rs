//! Writing certificates and verifying them, for a puzzle of any kind.

use crate::{AnyPuzzle, SolveOptions, Solved};
use serde_json::{Value, json};
use std::io::Read;
use std::time::Duration;
use tokeru_certify::{Draft, Export, Proof, Watch, blank, prove};
use tokeru_core::{Budget, CertifyOptions, Goal, InputError, Limit, Meter, Verdict};
use tokeru_core::{Status, part, too_large, unsupported};
use tokeru_verify::formula::proof::Listener;
use tokeru_verify::{Claim, Flaw, Limits, Reader, Refusal};

/// A verdict with its certificate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Certified {
    /// What the solver found.
    pub solved: Solved,
    /// What the certificate shows: `unique`, `unsolvable`, `optimal`, `ambiguous` or `solvable`.
    /// It is `None` if a limit ran out first.
    pub claim: Option<&'static str>,
    /// The bytes of its file. Files that are joined end to end make one file of several, in which
    /// a certificate without a claim keeps the others in their places.
    pub certificate: Vec<u8>,
    /// The limit that ran out, if one did.
    pub limit: Option<Limit>,
    /// The time of solving and proving together.
    pub time: Duration,
}

/// What came of checking a certificate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verification {
    /// It proves its claim.
    #[non_exhaustive]
    Verified {
        /// `unique`, `unsolvable`, `optimal`, `ambiguous` or `solvable`.
        claim: &'static str,
        /// For an optimum, `moves` or `pushes`, and the fewest of those.
        optimum: Option<(&'static str, u64)>,
        /// The lemmas that it relies on beside the rules.
        lemmas: Vec<String>,
    },
    /// It proves nothing about this puzzle. That does not make its claim false.
    #[non_exhaustive]
    Rejected {
        /// The name of what is wrong.
        flaw: &'static str,
        /// The line of the uncompressed file at which that showed, from 1.
        line: u64,
    },
    /// A limit ran out.
    Stopped(Limit),
}

/// A file of certificates, which is read as they are verified.
pub struct Certificates<'a>(Reader<'a>);

impl<'a> Certificates<'a> {
    /// Takes a file's bytes, which need not be trusted.
    pub fn new(file: impl Read + 'a) -> Self {
        Self(Reader::new(file, Limits::none()))
    }

    /// Checks the next certificate against a puzzle.
    pub fn verify_next(
        &mut self,
        puzzle: &AnyPuzzle,
        budget: &Budget,
    ) -> Result<Verification, InputError> {
        self.verify_aloud(puzzle, budget, &mut ())
    }

    /// Whether a further certificate follows.
    pub fn has_more(&mut self, budget: &Budget) -> bool {
        self.0.limits = Watch::new(Meter::start(budget)).limits();
        self.0.is_at_end() == Ok(false)
    }

    fn verify_aloud(
        &mut self,
        puzzle: &AnyPuzzle,
        budget: &Budget,
        listener: &mut dyn Listener,
    ) -> Result<Verification, InputError> {
        let watch = Watch::new(Meter::start(budget));
        self.0.limits = watch.limits();
        let checked = tokeru_verify::verify_aloud(&bare_record(puzzle), &mut self.0, listener);
        // The meter gives its memory back only when the last of its limits is dropped.
        self.0.limits = Limits::none();
        match checked {
            Ok(verified) => Ok(Verification::Verified {
                claim: verified.claim.name(),
                optimum: match verified.claim {
                    Claim::Optimal { metric, length } => Some((metric, length)),
                    _ => None,
                },
                lemmas: verified.lemmas.0,
            }),
            Err(Refusal::Rejected(flaw)) => Ok(rejected(flaw, self.0.line_number())),
            Err(Refusal::Stopped) => Ok(Verification::Stopped(watch.limit())),
            Err(Refusal::Puzzle(key)) => Err(beyond(puzzle, key)),
        }
    }
}

fn rejected(flaw: Flaw, line: u64) -> Verification {
    Verification::Rejected {
        flaw: flaw.name(),
        line: line.max(1),
    }
}

fn beyond(puzzle: &AnyPuzzle, key: &'static str) -> InputError {
    too_large!("beyond-the-verifier", kind = puzzle.kind(), key)
}

/// The puzzle's record without its label.
fn bare_record(puzzle: &AnyPuzzle) -> Value {
    puzzle.with_label(Default::default()).to_record().into()
}

/// What a certificate shows, or else the limit that ran out, if one did.
type Shown = Result<Claim, Option<Limit>>;

/// What a solver's verdict amounts to.
fn claim_of(solved: &Solved) -> Shown {
    let outcome = &solved.outcome;
    match (&outcome.verdict, solved.goal, solved.length) {
        (Verdict::Unsolvable, ..) => Ok(Claim::Unsolvable),
        (Verdict::Unique(_), ..) => Ok(Claim::Unique),
        (Verdict::Ambiguous(..), ..) => Ok(Claim::Ambiguous),
        (Verdict::Solved(_), Goal::Optimal(metric), Some(length)) if outcome.optimal => {
            let metric = metric.name();
            Ok(Claim::Optimal { metric, length })
        }
        (Verdict::Solved(_), ..) if solved.status() == Status::Done => Ok(Claim::Solvable),
        _ => Err(outcome.limit),
    }
}

type Certify = fn(&AnyPuzzle, CertifyOptions, &Budget) -> Result<Certified, InputError>;
type Verify = fn(&AnyPuzzle, &[u8], &Budget) -> Result<Verification, InputError>;

part!(pub(crate) CERTIFY: Certify = AnyPuzzle::solve_and_prove);
part!(pub(crate) VERIFY: Verify = |puzzle, certificate, budget| {
    Certificates::new(certificate).verify_next(puzzle, budget)
});

impl AnyPuzzle {
    /// Solves it, and writes a certificate of the verdict.
    pub fn certify(
        &self,
        options: CertifyOptions,
        budget: &Budget,
    ) -> Result<Certified, InputError> {
        CERTIFY.get()(self, options, budget)
    }

    fn solve_and_prove(
        &self,
        options: CertifyOptions,
        budget: &Budget,
    ) -> Result<Certified, InputError> {
        let start = budget.now();
        let meter = Meter::start(budget);
        let mut draft = Draft::new(self.kind(), Some(&meter));
        let of_moves = self.certify_moves(options, budget, &mut draft.transcript())?;
        let (solved, claim) = match of_moves {
            Some(solved) => {
                let claim = claim_of(&solved);
                (solved, claim)
            }
            None => self.certify_fill_in(options, &meter, &mut draft)?,
        };
        let finished = claim.and_then(|claim| Ok((claim.name(), draft.finish(claim)?)));
        let limit = finished.as_ref().err().copied().flatten();
        let (claim, certificate) = finished.ok().unzip();
        let spent = budget.now().saturating_sub(start);
        Ok(Certified {
            claim,
            certificate: certificate.unwrap_or_else(|| self.blank_certificate()),
            limit,
            time: spent.saturating_sub(solved.outcome.table_time),
            solved,
        })
    }

    /// A certificate without a claim.
    #[doc(hidden)]
    pub fn blank_certificate(&self) -> Vec<u8> {
        blank(self.kind())
    }

    /// The puzzle's own engine gives the verdict, and a search of the plain formula its proof.
    fn certify_fill_in(
        &self,
        options: CertifyOptions,
        meter: &Meter,
        draft: &mut Draft,
    ) -> Result<(Solved, Shown), InputError> {
        let goal = options.optimal.map_or(Goal::Uniqueness, Goal::Optimal);
        let solved = self.solve(&SolveOptions::from(goal), &meter.rest())?;
        let Ok(expected) = claim_of(&solved) else {
            let limit = solved.outcome.limit;
            return Ok((solved, Err(limit)));
        };
        // A prover may start from the solutions that are known.
        let mut record = bare_record(self);
        if let Some(solution) = solved.outcome.verdict.solution() {
            record["solution"] = json!(solution);
        }
        if let Verdict::Ambiguous(_, other) = &solved.outcome.verdict {
            record["other_solution"] = json!(other);
        }
        let claim = match prove(&record, options, &meter.rest(), &mut draft.transcript()) {
            Proof::Of(claim) => claim,
            Proof::Stopped(limit) => return Ok((solved, Err(Some(limit)))),
            Proof::Beyond(key) => return Err(beyond(self, key)),
        };
        // An engine that stops at its first solution says less than the proof.
        let is_finer = expected == Claim::Solvable && claim != Claim::Unsolvable;
        if claim != expected && !is_finer {
            return Err(unsupported!("proof-disagrees", claim = claim.name()));
        }
        Ok((solved, Ok(claim)))
    }

    /// Checks a certificate against it.
    pub fn verify(&self, certificate: &[u8], budget: &Budget) -> Result<Verification, InputError> {
        VERIFY.get()(self, certificate, budget)
    }

    /// Verifies a fill-in puzzle's certificate, and gives its formula in DIMACS and the refutation
    /// in DRAT, for an outside checker. Other claims than `unique` and `unsolvable` have neither.
    pub fn export_proof(
        &self,
        certificate: &[u8],
        budget: &Budget,
    ) -> Result<(Verification, Option<[String; 2]>), InputError> {
        let mut export = Export::default();
        let verification =
            Certificates::new(certificate).verify_aloud(self, budget, &mut export)?;
        let is_refutation = matches!(
            verification,
            Verification::Verified {
                claim: "unique" | "unsolvable",
                ..
            }
        );
        Ok((verification, export.into_texts().filter(|_| is_refutation)))
    }
}
