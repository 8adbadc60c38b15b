//! A source file or a test, read as its editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::app::terminal::shown;
use crate::text::msg;

/// The bytes of a file. One of more than `most_mib` MiB is refused.
pub(crate) fn read_bytes(path: &Path, most_mib: u64) -> Result<Vec<u8>> {
    let (most, mut bytes) = (most_mib << 20, Vec::new());
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    read.with_context(|| msg!("file-cannot-read", path = shown(path)))?;
    ensure!(bytes.len() as u64 <= most, msg!("file-too-large", path = shown(path), most_mib));
    Ok(bytes)
}

/// A file that is not Unicode is taken for CP949, the Korean code page of Windows, which
/// encoding_rs calls EUC-KR. A detector does worse: one word of Korean is too little to guess from.
pub(crate) fn decode(bytes: &[u8]) -> String {
    with_plain_line_ends(&crate::text::decode::decode(bytes, encoding_rs::EUC_KR))
}

/// With `\n` for every line end. Writing CRLF through a Windows text stream gives CR CR LF.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

#[test]
fn one_korean_word_in_cp949_is_enough() {
    // "똠방" is in CP949, but not in the EUC-KR that it extends.
    for word in ["숲", "북", "방향", "골렘", "똠방", "→"] {
        let source = format!("/*{word}*/puts(\"{word}\\n\");");
        assert_eq!(decode(&encoding_rs::EUC_KR.encode(&source).0), source);
    }
}
