//! Bytes to text.

use super::{MAX_BYTES, ReadError};

/// How the files begin that people most often open by mistake.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a workbook, a document or a zip file"),
    (b"\xd0\xcf\x11\xe0", "a workbook or a document"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a formatted document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

/// Bytes 0x80 to 0x9F, the only ones where Windows-1252 differs from Unicode.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark.
///
/// ```
/// # use quadrille::core::text::read::decode;
/// assert_eq!(decode(b"F\xfc\xdfe").unwrap(), "Füße");
/// assert_eq!(decode(b"\xff\xfe8\0 \x001\0").unwrap(), "8 1");
/// assert!(decode(b"\x89PNG\r\n").is_err());
/// ```
///
/// # Errors
/// If it is not text, or is longer than [`MAX_BYTES`].
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::too_long());
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ReadError::not_text(kind));
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if bytes.contains(&0) => unmarked_utf16(bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => Some(match str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => rest.iter().map(|&byte| windows_1252(byte)).collect(),
        }),
    };
    let is_binary = |c| matches!(c, '\0'..='\x08' | '\x0e'..='\x19');
    text.filter(|text| !text.contains(is_binary)).ok_or_else(|| ReadError::not_text("a binary file"))
}

/// Digits, spaces and line ends have a high byte of zero, which shows the byte order.
fn unmarked_utf16(bytes: &[u8]) -> Option<String> {
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let unit = if odd > even { u16::from_le_bytes } else { u16::from_be_bytes };
    utf16(bytes, unit).filter(|_| even.max(odd) * 16 >= bytes.len())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, left_over) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>();
    text.ok().filter(|_| left_over.is_empty())
}

fn windows_1252(byte: u8) -> char {
    let special = matches!(byte, 0x80..=0x9f).then(|| WINDOWS_1252.chars().nth(usize::from(byte - 0x80)));
    special.flatten().unwrap_or(char::from(byte))
}
