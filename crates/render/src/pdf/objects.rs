//! The numbered objects of a PDF file.

use pdf_writer::{Filter, Name, Pdf, Ref, Stream};

/// Higher levels take several times as long, and save little.
const COMPRESSION_LEVEL: u8 = 1;

pub(super) struct Objects {
    pub pdf: Pdf,
    next: Ref,
}

impl Objects {
    pub(super) fn new() -> Self {
        Self {
            pdf: Pdf::new(),
            next: Ref::new(1),
        }
    }

    pub(super) fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Writes a dictionary of other objects.
    pub(super) fn dictionary(&mut self, entries: &[(String, Ref)]) -> Ref {
        let id = self.reserve();
        let pairs = entries
            .iter()
            .map(|(name, id)| (Name(name.as_bytes()), *id));
        self.pdf.indirect(id).dict().pairs(pairs);
        id
    }

    /// Writes a compressed stream. `describe` may add to its dictionary.
    pub(super) fn stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let id = self.reserve();
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(data, COMPRESSION_LEVEL);
        describe(self.pdf.stream(id, &compressed).filter(Filter::FlateDecode));
        id
    }
}
