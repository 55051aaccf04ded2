//! What a puzzle needs to write the body of a certificate. `docs/certificates.md` has the format.

use crate::{Budget, InputError, Limit, Metric, Outcome, Solve};
use std::fmt;
use std::io::Write;

/// What a certificate is to show, and what it may rely on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CertifyOptions {
    /// Also show that no solution has fewer of these.
    pub optimal: Option<Metric>,
    /// Rely on no lemma. The certificate may then be far larger, or out of reach.
    pub rules_only: bool,
}

/// Takes the lines of a certificate between its `kind` and its `claim`.
#[doc(hidden)]
pub struct Transcript<'a> {
    sink: &'a mut dyn Write,
}

impl<'a> Transcript<'a> {
    /// A sink fails only when it may hold no more.
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Self { sink }
    }

    /// Writes the first line, which lists the lemmas that the rest relies on.
    pub fn lemmas(&mut self, names: &[&str]) -> Result<(), Limit> {
        self.line(format_args!("{}", [&["lemmas"], names].concat().join(" ")))
    }

    /// Writes a line.
    pub fn line(&mut self, text: fmt::Arguments) -> Result<(), Limit> {
        writeln!(self.sink, "{text}").or(Err(Limit::Memory))
    }

    /// Writes whole lines, each with its line feed.
    pub fn lines(&mut self, text: &[u8]) -> Result<(), Limit> {
        self.sink.write_all(text).or(Err(Limit::Memory))
    }
}

/// A puzzle of moves that can prove its verdict to a verifier that knows only the rules.
#[doc(hidden)]
pub trait Certify: Solve {
    /// Solves the puzzle and writes the proof. The outcome holds just what the transcript shows,
    /// and if that is nothing, the transcript is thrown away.
    fn certify(
        &self,
        options: CertifyOptions,
        budget: &Budget,
        transcript: &mut Transcript,
    ) -> Result<Outcome<Self::Solution>, InputError>;
}
