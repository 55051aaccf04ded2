//! Where a solver's tables are kept between runs. A puzzle builds them as bytes and does no I/O
//! itself.

/// The bytes of a table.
pub type Table = Box<dyn AsRef<[u8]> + Send + Sync>;

/// A place for tables. A name is made of letters, digits and hyphens, and changes whenever the
/// table's content would.
pub trait TableStore: std::fmt::Debug + Send + Sync {
    /// Whether there seems to be such a table.
    fn has(&self, name: &str) -> bool;

    /// The table, if it is there, has this length and is undamaged. Proofs rest on it.
    fn load(&self, name: &str, length: usize) -> Option<Table>;

    /// Keeps a table if it can, and hands it back.
    fn keep(&self, name: &str, table: Vec<u8>) -> Table;

    /// Hears how far the building of a table has come. The last call has `done == total`.
    fn progress(&self, _name: &str, _done: u64, _total: u64) {}
}
