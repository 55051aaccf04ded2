//! Clauses of three literals or more, end to end in one vector.

use crate::lit::Lit;

/// The words before a clause's literals: its length, its glue, the conflict at which it was last
/// used, and where the search for a new watch last ended. They are stored as if they were literals.
const HEADER: usize = 4;
const GLUE: usize = 1;
const USED: usize = 2;
const CURSOR: usize = 3;

/// The glue of a clause that was given, and is never forgotten.
pub(crate) const GIVEN: u32 = 0;

/// Watches have 30 bits for an offset.
pub(crate) const MOST_WORDS: usize = 1 << 29;

#[derive(Default)]
pub(crate) struct Clauses {
    words: Vec<Lit>,
}

impl Clauses {
    /// Stores a clause, and returns its offset. Its glue is the number of levels in it.
    pub fn add(&mut self, literals: &[Lit], glue: u32, now: u32) -> u32 {
        let offset = self.words.len() as u32;
        let header = [literals.len() as u32, glue, now, 2];
        self.words.extend(header.map(Lit));
        self.words.extend_from_slice(literals);
        offset
    }

    #[inline]
    pub fn literals(&self, offset: u32) -> &[Lit] {
        let offset = offset as usize;
        &self.words[offset + HEADER..][..self.words[offset].index()]
    }

    /// The literals, and the place among them at which to go on looking for a watch.
    #[inline]
    pub fn open(&mut self, offset: u32) -> (&mut [Lit], &mut u32) {
        let (header, rest) = self.words[offset as usize..].split_at_mut(HEADER);
        (&mut rest[..header[0].index()], &mut header[CURSOR].0)
    }

    pub fn glue(&self, offset: u32) -> u32 {
        self.words[offset as usize + GLUE].0
    }

    pub fn last_used(&self, offset: u32) -> u32 {
        self.words[offset as usize + USED].0
    }

    #[inline]
    pub fn touch(&mut self, offset: u32, now: u32) {
        self.words[offset as usize + USED] = Lit(now);
    }

    pub fn offsets(&self) -> impl Iterator<Item = u32> {
        let is_clause = |offset: &u32| (*offset as usize) < self.words.len();
        let next = move |&offset: &u32| {
            Some(offset + HEADER as u32 + self.words[offset as usize].0).filter(is_clause)
        };
        std::iter::successors(Some(0).filter(is_clause), next)
    }

    pub fn words(&self) -> usize {
        self.words.len()
    }
}
