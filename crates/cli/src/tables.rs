//! The user's cache of tables.

use crate::{signals, status_line};
use std::path::Path;
use std::sync::{Arc, LazyLock};
use tokeru_cache::TableCache;
use tokeru_core::{Table, TableStore};

pub static CACHE: LazyLock<Arc<Cache>> = LazyLock::new(|| Arc::new(Cache(TableCache::of_user())));

/// The cache, which shows its progress and which no signal leaves with half a file.
#[derive(Debug)]
pub struct Cache(TableCache);

impl Cache {
    pub fn folder(&self) -> Option<&Path> {
        self.0.folder()
    }
}

impl TableStore for Cache {
    fn has(&self, name: &str) -> bool {
        self.0.has(name)
    }

    fn load(&self, name: &str, length: usize) -> Option<Table> {
        self.0.load(name, length)
    }

    fn keep(&self, name: &str, table: Vec<u8>) -> Table {
        signals::undisturbed(|| self.0.keep(name, table))
    }

    fn progress(&self, name: &str, done: u64, total: u64) {
        status_line::show_table(name, done, total);
    }
}
