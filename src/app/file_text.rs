//! A source file or a test, read as its editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::app::terminal::shown;

/// The bytes of a file. One of more than `most_mib` MiB is refused.
pub(crate) fn read_bytes(path: &Path, most_mib: u64) -> Result<Vec<u8>> {
    let (most, mut bytes) = (most_mib << 20, Vec::new());
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", shown(path)))?;
    ensure!(bytes.len() as u64 <= most, "{} is over {most_mib} MiB", shown(path));
    Ok(bytes)
}

/// What is neither UTF-8 nor a wide encoding is CP949, the Korean code page of Windows.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = crate::text::decode::decode(bytes);
    let is_unicode = !text.contains(char::REPLACEMENT_CHARACTER)
        || str::from_utf8(bytes).is_ok()
        || encoding_rs::Encoding::for_bom(bytes).is_some();
    let text = if is_unicode { text } else { encoding_rs::EUC_KR.decode(bytes).0.into_owned() };
    with_plain_line_ends(&text)
}

/// With `\n` for every line end. Writing CRLF through a Windows text stream gives CR CR LF.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}
