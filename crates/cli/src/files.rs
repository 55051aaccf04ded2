//! Writes files without surprises: nothing is overwritten unasked, and a failed write leaves the
//! old file.

use crate::failure::{Failure, about, shown};
use crate::signals::{self, Leftover, Listed};
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use tokeru_core::{Budget, Message, Meter, message};
use tokeru_render::plot::Plot;
use tokeru_render::{FileType, Fonts, Page};
use tokeru_service::input::MAX_BYTES;

/// A file that takes its name only when it is complete. Making one early finds a bad path before
/// the work is done.
pub struct Draft {
    file: tempfile::NamedTempFile,
    _listed: Listed,
    path: PathBuf,
    force: bool,
}

impl Draft {
    pub fn new(path: &Path, force: bool) -> Result<Self, Failure> {
        let old = match path.metadata() {
            Ok(found) if !found.is_file() => return Err(Failure::of(path, message!("not-a-file"))),
            Ok(_) if !force => return Err(Failure::of(path, message!("file-exists"))),
            found => found.ok(),
        };
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        #[cfg_attr(not(unix), allow(unused_mut, reason = "only Unix has modes"))]
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let made = signals::listing(
            || builder.tempfile_in(folder),
            |file| Leftover::File(file.path().to_owned()),
        );
        let (file, _listed) = made.map_err(|error| {
            Failure::of(
                &path,
                message!("cannot-write", cause = error.kind().to_string()),
            )
        })?;
        if let Some(old) = old {
            file.as_file()
                .set_permissions(old.permissions())
                .map_err(|error| Failure::io(&path, error))?;
        }
        Ok(Self {
            file,
            _listed,
            path,
            force,
        })
    }

    /// The draft for a flag that may not be given.
    pub fn if_wanted(path: &Option<PathBuf>, force: bool) -> Result<Option<Self>, Failure> {
        path.as_ref().map(|path| Self::new(path, force)).transpose()
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.file
            .write_all(bytes)
            .map_err(|error| Failure::io(&self.path, error))
    }

    /// Writes the last bytes and gives the file its name.
    pub fn finish(mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.write(bytes)?;
        self.file
            .as_file()
            .sync_all()
            .map_err(|error| Failure::io(&self.path, error))?;
        let kept = if self.force {
            self.file.persist(&self.path)
        } else {
            self.file.persist_noclobber(&self.path)
        };
        kept.map(drop)
            .map_err(|error| Failure::io(&self.path, error.error))
    }
}

/// A picture file that is yet to be drawn. Its words are English, since the built-in font has no
/// Japanese.
pub struct PictureDraft {
    draft: Draft,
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

    /// The draft for a flag that may not be given.
    pub fn if_wanted(path: &Option<PathBuf>, force: bool) -> Result<Option<Self>, Failure> {
        path.as_ref().map(|path| Self::new(path, force)).transpose()
    }

    pub fn pages(self, pages: &[Page], fonts: &Fonts, meter: &Meter) -> Result<(), Failure> {
        match tokeru_render::export(pages, self.file_type, fonts, meter) {
            Err(tokeru_render::Error::Stopped(limit)) => {
                let outcome = message!("not-written", path = shown(&self.draft.path));
                Err(Failure::Stopped(about(outcome, limit)))
            }
            bytes => self.draft.finish(&bytes?),
        }
    }

    /// Plots are small, and are drawn even of the results that Ctrl-C has left.
    pub fn plots(self, plots: &[Plot]) -> Result<(), Failure> {
        let fonts = Fonts::default();
        let meter = Meter::start(&Budget::unlimited());
        self.pages(&[Plot::stack(plots, &fonts)?], &fonts, &meter)
    }
}

/// The bytes of a file that is read whole, or the reason why there are none.
pub fn read_whole(path: &Path) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length as u64 <= MAX_BYTES => Ok(bytes),
        Ok(_) => Err(message!("file-too-large", most = MAX_BYTES >> 20)),
        Err(error) => Err(message!("cannot-read", cause = error.to_string())),
    }
}

/// The bytes of a picture file.
pub fn read_picture(path: &Path) -> Result<Vec<u8>, Failure> {
    read_whole(path).map_err(|problem| Failure::of(path, problem))
}
