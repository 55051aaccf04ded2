//! The reports of `certify` and `verify`.

use super::solve::seconds;
use crate::{Certified, Verification};
use schemars::JsonSchema;
use serde::Serialize;
use tokeru_core::{Message, Report, Status, message};

/// The keys of `certify`, beside those of `solve`.
#[derive(Serialize, JsonSchema)]
pub(crate) struct CertifyKeys {
    /// What the certificate shows; null if there is none.
    claim: Option<&'static str>,
    /// The size of the certificate.
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<usize>,
    /// The time of solving and proving together.
    certify_seconds: f64,
}

/// The keys of a certificate that is verified.
#[derive(Serialize, JsonSchema)]
pub(crate) struct VerifiedKeys {
    /// What it proves.
    claim: &'static str,
    /// What an optimum has the fewest of.
    #[serde(skip_serializing_if = "Option::is_none")]
    metric: Option<&'static str>,
    /// The moves or pushes of an optimum.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u64>,
    /// The lemmas that it relies on beside the rules.
    lemmas: Vec<String>,
}

/// The keys of a certificate that is rejected.
#[derive(Serialize, JsonSchema)]
pub(crate) struct RejectedKeys {
    /// The name of what is wrong.
    flaw: &'static str,
    /// The line of the uncompressed file at which that showed.
    line: u64,
    /// What is wrong, for people.
    reason: Message,
}

impl From<&Certified> for Report {
    fn from(certified: &Certified) -> Self {
        let bytes = certified.certificate.len();
        let mut report = Report::from(certified.solved.clone());
        if let Some(claim) = certified.claim {
            report = report.adding(message!("certified", claim, bytes));
        } else if report.status != Status::Undecided {
            // The verdict stands, but what was asked for is its proof.
            report = match certified.limit {
                Some(limit) => Report::unknown(limit),
                None => Report::undecided(message!("engine-cannot-settle")),
            };
            report = report.adding(message!("not-certified"));
        }
        report.with(CertifyKeys {
            claim: certified.claim,
            bytes: certified.claim.map(|_| bytes),
            certify_seconds: seconds(certified.time),
        })
    }
}

impl From<Verification> for Report {
    fn from(verification: Verification) -> Self {
        match verification {
            Verification::Verified {
                claim,
                optimum,
                lemmas,
            } => {
                let verified = match optimum {
                    Some((metric, length)) => message!("verified-optimum", metric, length),
                    None => message!("verified", claim),
                };
                let basis = if lemmas.is_empty() {
                    message!("by-the-rules")
                } else {
                    message!("by-lemmas", lemmas = lemmas.join(", "))
                };
                let (metric, length) = optimum.unzip();
                Report::done("verified", verified.and_line(basis)).with(VerifiedKeys {
                    claim,
                    metric,
                    length,
                    lemmas,
                })
            }
            Verification::Rejected { flaw, line } => {
                let reason = message!("flaw", flaw);
                let text = message!("rejected", line, reason = &reason);
                Report::new(Status::Refuted, "rejected", text).with(RejectedKeys {
                    flaw,
                    line,
                    reason,
                })
            }
            Verification::Stopped(limit) => Report::unknown(limit),
        }
    }
}
