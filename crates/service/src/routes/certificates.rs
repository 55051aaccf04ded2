//! The routes `certify` and `verify`. A certificate travels in base64.

use crate::keys;
use crate::request::{Answer, Request};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use tokeru_core::{CertifyOptions, Report, json, message};

pub(crate) fn certify(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct File {
        certificate: Option<String>,
    }
    let mut options = CertifyOptions::default();
    options.optimal = keys::parsed(&request.keys, "optimal")?;
    options.rules_only = match json::text(&request.keys, "lemmas")? {
        None | Some("all") => false,
        Some("none") => true,
        Some(_) => return Err(json::mistyped("lemmas", message!("all-or-none"))),
    };
    let certified = request.puzzle()?.certify(options, &request.budget())?;
    let encode = |_| BASE64_STANDARD.encode(&certified.certificate);
    let certificate = certified.claim.map(encode);
    request.report(Report::from(&certified).with(File { certificate }), false)
}

pub(crate) fn verify(request: &Request) -> Answer {
    let certificate = request.bytes("certificate")?;
    let certificate = certificate.ok_or_else(|| json::missing("certificate"))?;
    let verification = request.puzzle()?.verify(&certificate, &request.budget())?;
    request.report(verification.into(), false)
}
