//! Keeps solvers' tables in files.
//!
//! A file is a line that names the format, the table's XXH3 checksum, and the table. It is written beside its name and
//! renamed when complete. Whatever cannot be read, or does not match, is simply built again.

use memmap2::MmapMut;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use tokeru_core::{Table, TableStore};
use twox_hash::XxHash3_64;

const HEADER: &[u8; 16] = b"tokeru table v1\n";

type Progress = dyn Fn(&str, u64, u64) + Send + Sync;

/// A folder of tables, for [`Budget::with_tables`](tokeru_core::Budget::with_tables). One that cannot be written to is no
/// error: tables are then built in each process that needs them.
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
        let set = |name: &str| {
            std::env::var_os(name)
                .filter(|value| !value.is_empty())
                .map(PathBuf::from)
        };
        let at_home = if cfg!(target_os = "macos") {
            "Library/Caches"
        } else {
            ".cache"
        };
        let own = set(if cfg!(windows) {
            "LOCALAPPDATA"
        } else {
            "XDG_CACHE_HOME"
        });
        let shared = own.or_else(|| Some(std::env::home_dir()?.join(at_home)));
        Self {
            folder: set("TOKERU_CACHE").or_else(|| Some(shared?.join("tokeru"))),
            ..Self::at("")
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
        Ok(self
            .folder
            .as_ref()
            .ok_or(io::ErrorKind::NotFound)?
            .join(format!("{name}.table")))
    }

    fn read(&self, name: &str, length: usize) -> io::Result<MmapMut> {
        let (mut file, mut head) = (File::open(self.path(name)?)?, [0; 24]);
        file.read_exact(&mut head)?;
        if head[..16] != *HEADER || file.metadata()?.len() != 24 + length as u64 {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let mut table = room(length)?;
        file.read_exact(&mut table)?;
        if head[16..] == checksum(name, &table) {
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
        [HEADER, &checksum(name, table)[..], table]
            .iter()
            .try_for_each(|part| file.write_all(part))?;
        file.persist(path).map(drop).map_err(|error| error.error)
    }
}

/// The name is part of it, so that a table under another's name is refused.
fn checksum(name: &str, table: &[u8]) -> [u8; 8] {
    (XxHash3_64::oneshot(table) ^ XxHash3_64::oneshot(name.as_bytes())).to_le_bytes()
}

/// Memory for a table. Lookups land all over it, so large pages save most of their address translations.
fn room(length: usize) -> io::Result<MmapMut> {
    let room = MmapMut::map_anon(length)?;
    #[cfg(target_os = "linux")]
    let _ = room.advise(memmap2::Advice::HugePage);
    Ok(room)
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
        let Ok(mut room) = room(table.len()) else {
            return Box::new(table);
        };
        room.copy_from_slice(&table);
        Box::new(room)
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
        let (path, whole) = (
            cache.path("one").unwrap(),
            fs::read(cache.path("one").unwrap()).unwrap(),
        );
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
