//! The frame of a certificate, and its compression.

use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::{self, BufWriter, Write};
use tokeru_core::{Limit, Meter, Transcript};
use tokeru_verify::Claim;

/// Higher levels take several times as long, for files that are a quarter smaller.
const LEVEL: Compression = Compression::fast();

/// A certificate that is being written. It is one member of a gzip file.
pub struct Draft<'a> {
    text: BufWriter<GzEncoder<Metered<'a>>>,
}

/// Bytes in memory, which count towards a limit.
struct Metered<'a> {
    bytes: Vec<u8>,
    meter: Option<&'a Meter>,
}

impl Write for Metered<'_> {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if let Some(meter) = self.meter {
            let held = meter.hold(self.bytes.len() + more.len());
            held.map_err(io::Error::other)?;
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<'a> Draft<'a> {
    /// Begins a certificate, whose compressed bytes the meter holds.
    pub fn new(kind: &str, meter: Option<&'a Meter>) -> Self {
        let bytes = Vec::new();
        let mut text = BufWriter::new(GzEncoder::new(Metered { bytes, meter }, LEVEL));
        writeln!(text, "tokeru-certificate 1\nkind {kind}").expect("the buffer has room");
        Self { text }
    }

    /// Where the lemmas and the body go.
    pub fn transcript(&mut self) -> Transcript<'_> {
        Transcript::new(&mut self.text)
    }

    /// Ends it with its claim.
    pub fn finish(self, claim: Claim) -> Result<Vec<u8>, Limit> {
        self.end(&format!("claim {claim}")).or(Err(Limit::Memory))
    }

    fn end(mut self, last: &str) -> io::Result<Vec<u8>> {
        writeln!(self.text, "{last}")?;
        Ok(self
            .text
            .into_inner()
            .map_err(|error| error.into_error())?
            .finish()?
            .bytes)
    }
}

/// A certificate that claims nothing. In a file of several, it keeps the others in their places.
pub fn blank(kind: &str) -> Vec<u8> {
    let ended = Draft::new(kind, None).end("lemmas\nclaim none");
    ended.expect("there is no limit")
}
