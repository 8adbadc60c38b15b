//! From a file's bytes to its text, however an editor or a shell saved it.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::msg;

/// The largest valid input is a few kilobytes.
pub(crate) const MOST_BYTES: usize = 1 << 20;

/// Reads an input that is saved as UTF-8, UTF-16 or UTF-32, with or without a byte order mark.
///
/// Bytes that are no text become U+FFFD, so that the parser can name their line.
///
/// # Errors
/// If reading fails, or there is more than 1 MiB. Reading stops there, so an
/// endless stream is refused too.
pub fn read_text(reader: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    reader.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES {
        let message = msg!("file-input-too-large");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(decode(&bytes, UTF_8))
}

/// The text of a file. `fallback` is its encoding if it is not Unicode.
///
/// A byte order mark decides. Without one, a wide encoding shows by the zero bytes of its first
/// character, which is ASCII in any input or source.
pub(crate) fn decode(bytes: &[u8], fallback: &'static Encoding) -> String {
    let encoding = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => return utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => return utf32(bytes, u32::from_be_bytes),
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // An old Windows editor saves a pasted no-break space as this one byte.
        _ if bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0) => WINDOWS_1252,
        _ => fallback,
    };
    encoding.decode(bytes).0.into_owned()
}

/// encoding_rs has only the encodings of the Web, and UTF-32 is not among them.
fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let chars = bytes.chunks(4).map(|chunk| char::from_u32(unit(chunk.try_into().ok()?)));
    let text: String = chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text)
}

#[test]
fn every_unicode_encoding_is_read_with_or_without_a_mark() {
    for text in ["1 숲 🌲\n", "\u{feff}1 숲 🌲\n"] {
        let wide = [
            text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
            text.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect(),
        ];
        assert_eq!(read_text(text.as_bytes()).unwrap(), "1 숲 🌲\n");
        for bytes in wide {
            assert_eq!(read_text(&*bytes).unwrap(), "1 숲 🌲\n");
            assert_eq!(read_text(&bytes[..bytes.len() - 1]).unwrap(), "1 숲 🌲\u{fffd}");
        }
    }
    assert_eq!(read_text(&b"1\xc2\xa02\n\xff"[..]).unwrap(), "1\u{a0}2\n\u{fffd}");
}
