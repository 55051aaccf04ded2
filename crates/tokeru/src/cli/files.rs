//! Writes files without surprises: nothing is overwritten unasked, and a failed write leaves the old file.

use crate::console::Failure;
use std::io::Write;
use std::path::{Path, PathBuf};
use tokeru_render::plot::Plot;
use tokeru_render::{FileType, Fonts};

/// A file that takes its name only when it is complete. Making one early finds a bad path before the work is done.
pub struct Draft {
    file: tempfile::NamedTempFile,
    path: PathBuf,
    force: bool,
}

impl Draft {
    pub fn new(path: &Path, force: bool) -> Result<Self, Failure> {
        let old = match path.metadata() {
            Ok(found) if !found.is_file() => {
                return Err(Failure::of(path, "this is not a regular file"));
            }
            Ok(_) if !force => {
                return Err(Failure::of(path, "the file exists; --force replaces it"));
            }
            found => found.ok(),
        };
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let file = builder
            .tempfile_in(folder)
            .map_err(|error| Failure::of(&path, format!("cannot write: {}", error.kind())))?;
        if let Some(old) = old {
            file.as_file()
                .set_permissions(old.permissions())
                .map_err(|error| Failure::of(&path, error))?;
        }
        Ok(Self { file, path, force })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.file
            .write_all(bytes)
            .map_err(|error| Failure::of(&self.path, error))
    }

    /// Writes the last bytes and gives the file its name.
    pub fn finish(mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.write(bytes)?;
        self.file
            .as_file()
            .sync_all()
            .map_err(|error| Failure::of(&self.path, error))?;
        let kept = if self.force {
            self.file.persist(&self.path)
        } else {
            self.file.persist_noclobber(&self.path)
        };
        kept.map(drop)
            .map_err(|error| Failure::of(&self.path, error.error))
    }
}

/// A picture file that is yet to be drawn.
pub struct PictureDraft {
    pub draft: Draft,
    pub file_type: FileType,
}

impl PictureDraft {
    pub fn new(path: &Path, force: bool) -> Result<Self, Failure> {
        let file_type = FileType::of(path).map_err(|error| Failure::of(path, error))?;
        Ok(Self {
            draft: Draft::new(path, force)?,
            file_type,
        })
    }

    pub fn plot(self, plot: &Plot) -> Result<(), Failure> {
        self.plots(std::slice::from_ref(plot))
    }

    pub fn plots(self, plots: &[Plot]) -> Result<(), Failure> {
        let fonts = Fonts::default();
        self.draft.finish(&tokeru_render::export(
            &[Plot::stack(plots, &fonts)?],
            self.file_type,
            &fonts,
        )?)
    }
}
