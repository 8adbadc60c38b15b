//! From a file's bytes to its text, however an editor or a shell saved it.

use std::io::{self, Read};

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
        let message = "the input is over 1 MiB, far more than any valid one";
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(decode(&bytes))
}

/// Without a mark, a wide encoding shows by the zero bytes of its first, ASCII, character.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        // An old Windows editor saves a pasted no-break space as this one byte.
        _ if bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0) => {
            bytes.iter().map(|&byte| char::from(byte)).collect()
        }
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (units, rest) = bytes.as_chunks();
    let chars = char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok);
    finish(chars, rest)
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let (units, rest) = bytes.as_chunks();
    finish(units.iter().copied().map(unit).map(char::from_u32), rest)
}

/// `rest` is a last unit that was cut off.
fn finish(chars: impl Iterator<Item = Option<char>>, rest: &[u8]) -> String {
    let cut = rest.first().map(|_| None);
    chars.chain(cut).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
