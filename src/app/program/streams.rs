//! A program's standard streams are nameless files, not pipes. So nothing blocks, whether it
//! reads no input, prints without end, or leaves a child that holds them open.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result};

use super::scratch;

/// The bytes that are kept of each end of a program's standard error.
pub(super) const STDERR_KEPT: u64 = 16 << 10;
/// Beyond this size the middle of standard error is dropped, so that it cannot fill the disk.
const STDERR_HELD: u64 = 8 << 20;

pub(super) fn nameless() -> Result<File> {
    tempfile::tempfile().with_context(scratch::trouble)
}

pub(super) fn size_of_file(path: Option<&Path>) -> u64 {
    path.and_then(|path| path.metadata().ok()).map_or(0, |file| file.len())
}

pub(super) fn read(mut file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A standard error. The program shares the file's position, and so follows a cut.
pub(super) struct ErrorLog(File);

impl ErrorLog {
    /// Returns the log, and the file to give the program.
    pub fn new() -> Result<(Self, File)> {
        let file = nameless()?;
        Ok((Self(file.try_clone()?), file))
    }

    pub fn keep_short(&mut self) -> io::Result<()> {
        if self.0.metadata()?.len() > STDERR_HELD { self.cut_to(STDERR_KEPT) } else { Ok(()) }
    }

    /// Empties the log. Returns `kept` bytes of its start, and as many of its end.
    pub fn take(&mut self, kept: u64) -> io::Result<String> {
        let bytes = match self.0.metadata()?.len() {
            0 => return Ok(String::new()),
            size if size <= 2 * kept => read(&self.0, 0, size)?,
            size => [read(&self.0, 0, kept)?, "\n[…]\n".into(), read(&self.0, size - kept, kept)?]
                .concat(),
        };
        self.cut_to(0)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn cut_to(&mut self, size: u64) -> io::Result<()> {
        self.0.set_len(size)?;
        self.0.seek(SeekFrom::End(0)).map(drop)
    }
}
