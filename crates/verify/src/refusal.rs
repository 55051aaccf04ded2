//! Why a certificate was not verified.

/// Why a certificate was not verified. None of these says that its claim is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The certificate proves nothing about this puzzle. The reader knows the line.
    Rejected(Flaw),
    /// A limit ran out.
    Stopped,
    /// The puzzle's record is bad, or beyond the verifier, in the key with this name.
    Puzzle(&'static str),
}

/// What is wrong with a certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The bytes are not a whole gzip file of text.
    Damaged,
    /// No certificate begins here.
    Missing,
    /// The format has a version that this verifier does not know.
    OtherVersion,
    /// It is about another kind of puzzle.
    OtherKind,
    /// It only holds the place of a puzzle that was not decided.
    NoClaim,
    /// A line is not of the format.
    Malformed,
    /// It lists a lemma that is not proved for this puzzle.
    UnknownLemma,
    /// It uses a lemma that it does not list.
    UnlistedLemma,
    /// A solution breaks the rules, or repeats an earlier one.
    WrongSolution,
    /// A clause does not follow from the earlier ones.
    NotImplied,
    /// A witness does not show what it should.
    BadWitness,
    /// The set of positions lacks the start.
    StartMissing,
    /// The set of positions holds a win.
    HoldsWin,
    /// A move leads out of the set of positions.
    CanBeLeft,
    /// A lower bound does not hold across some move, or is too low.
    BoundFails,
    /// It ends with another claim than its steps prove.
    OtherClaim,
}

impl Flaw {
    /// Rejects a certificate for this flaw, unless something holds.
    pub fn unless(self, holds: bool) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(self.into()) }
    }

    /// The flaw's name in records.
    pub fn name(self) -> &'static str {
        match self {
            Flaw::Damaged => "damaged",
            Flaw::Missing => "missing",
            Flaw::OtherVersion => "other-version",
            Flaw::OtherKind => "other-kind",
            Flaw::NoClaim => "no-claim",
            Flaw::Malformed => "malformed",
            Flaw::UnknownLemma => "unknown-lemma",
            Flaw::UnlistedLemma => "unlisted-lemma",
            Flaw::WrongSolution => "wrong-solution",
            Flaw::NotImplied => "not-implied",
            Flaw::BadWitness => "bad-witness",
            Flaw::StartMissing => "start-missing",
            Flaw::HoldsWin => "holds-win",
            Flaw::CanBeLeft => "can-be-left",
            Flaw::BoundFails => "bound-fails",
            Flaw::OtherClaim => "other-claim",
        }
    }
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        Refusal::Rejected(flaw)
    }
}
