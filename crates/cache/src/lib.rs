//! Keeps solvers' tables in files.
//!
//! A file is a line that names the format, the table's XXH3 checksum, and the table. It is written
//! beside its name and renamed when complete. Whatever cannot be read, or does not match, is simply
//! built again.

use memmap2::MmapMut;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use tokeru_core::{Table, TableStore};
use twox_hash::XxHash3_64;

const HEADER: &[u8; 16] = b"tokeru table v1\n";
/// The header and the checksum.
const HEAD_BYTES: usize = HEADER.len() + 8;

type Progress = dyn Fn(&str, u64, u64) + Send + Sync;

/// A folder of tables, for [`Budget::with_tables`](tokeru_core::Budget::with_tables). One that
/// cannot be written to is no error: tables are then built in each process that needs them.
pub struct TableCache {
    folder: Option<PathBuf>,
    progress: Box<Progress>,
}

impl TableCache {
    /// The cache in a folder, which is made when it is needed.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: Some(folder.into()),
            progress: Box::new(|_, _, _| ()),
        }
    }

    /// The folder in `TOKERU_CACHE`, or else `tokeru` in the user's cache folder.
    pub fn of_user() -> Self {
        Self {
            folder: path_in("TOKERU_CACHE").or_else(|| Some(user_cache_folder()?.join("tokeru"))),
            progress: Box::new(|_, _, _| ()),
        }
    }

    /// Calls `progress` with a table's name, the work done and the work in all while it is built.
    #[must_use]
    pub fn with_progress(self, progress: impl Fn(&str, u64, u64) + Send + Sync + 'static) -> Self {
        Self {
            progress: Box::new(progress),
            ..self
        }
    }

    /// The folder, if there is one.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        Ok(folder.join(format!("{name}.table")))
    }

    fn read(&self, name: &str, length: usize) -> io::Result<MmapMut> {
        let mut file = File::open(self.path(name)?)?;
        let mut head = [0; HEAD_BYTES];
        file.read_exact(&mut head)?;
        let (header, sum) = head.split_at(HEADER.len());
        if header != HEADER || file.metadata()?.len() != HEAD_BYTES as u64 + length as u64 {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let mut table = allocate(length)?;
        file.read_exact(&mut table)?;
        if sum == checksum(name, &table) {
            Ok(table)
        } else {
            Err(io::ErrorKind::InvalidData.into())
        }
    }

    fn write(&self, name: &str, table: &[u8]) -> io::Result<()> {
        let path = self.path(name)?;
        let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(HEADER)?;
        file.write_all(&checksum(name, table))?;
        file.write_all(table)?;
        file.persist(path)?;
        Ok(())
    }
}

/// The path in an environment variable, unless that is unset or empty.
fn path_in(variable: &str) -> Option<PathBuf> {
    let value = std::env::var_os(variable)?;
    (!value.is_empty()).then(|| value.into())
}

fn user_cache_folder() -> Option<PathBuf> {
    let variable = if cfg!(windows) {
        "LOCALAPPDATA"
    } else {
        "XDG_CACHE_HOME"
    };
    let at_home = if cfg!(target_os = "macos") {
        "Library/Caches"
    } else {
        ".cache"
    };
    path_in(variable).or_else(|| Some(std::env::home_dir()?.join(at_home)))
}

/// The name is part of it, so that a table under another's name is refused.
fn checksum(name: &str, table: &[u8]) -> [u8; 8] {
    (XxHash3_64::oneshot(table) ^ XxHash3_64::oneshot(name.as_bytes())).to_le_bytes()
}

/// Memory for a table. Lookups land all over it, so large pages save most of their address
/// translations.
fn allocate(length: usize) -> io::Result<MmapMut> {
    let memory = MmapMut::map_anon(length)?;
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

impl std::fmt::Debug for TableCache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("TableCache").field(&self.folder).finish()
    }
}

impl TableStore for TableCache {
    fn has(&self, name: &str) -> bool {
        self.path(name).is_ok_and(|path| path.is_file())
    }

    fn load(&self, name: &str, length: usize) -> Option<Table> {
        Some(Box::new(self.read(name, length).ok()?))
    }

    fn keep(&self, name: &str, table: Vec<u8>) -> Table {
        // A cache that is full or read-only only costs time.
        let _ = self.write(name, &table);
        let Ok(mut memory) = allocate(table.len()) else {
            return Box::new(table);
        };
        memory.copy_from_slice(&table);
        Box::new(memory)
    }

    fn progress(&self, name: &str, done: u64, total: u64) {
        (self.progress)(name, done, total);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_table_of_that_name_is_loaded() {
        let folder = tempfile::tempdir().unwrap();
        let cache = TableCache::at(folder.path().join("new"));
        cache.keep("one", vec![1, 2, 3]);
        assert_eq!((*cache.load("one", 3).unwrap()).as_ref(), [1, 2, 3]);
        let path = cache.path("one").unwrap();
        let whole = fs::read(&path).unwrap();
        fs::write(cache.path("two").unwrap(), &whole).unwrap();
        assert!(cache.load("two", 3).is_none() && cache.load("one", 4).is_none());
        for place in 0..whole.len() {
            let mut flipped = whole.clone();
            flipped[place] ^= 1;
            for damaged in [&flipped[..], &whole[..place]] {
                fs::write(&path, damaged).unwrap();
                assert!(cache.load("one", 3).is_none());
            }
        }
        assert_eq!(
            (*TableCache::at(path.join("under a file")).keep("one", vec![7])).as_ref(),
            [7]
        );
    }
}
