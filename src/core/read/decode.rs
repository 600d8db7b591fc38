//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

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

/// The text of a file in UTF-8, in UTF-16 with a byte order mark, or in an older encoding such as Windows-1252.
///
/// ```
/// # use quadrille::core::read::decode;
/// assert_eq!(decode(b"F\xfc\xdfe").unwrap(), "Füße");
/// assert_eq!(decode(b"\xff\xfe8\0 \x001\0").unwrap(), "8 1");
/// assert!(decode(b"\x89PNG\r\n").is_err());
/// ```
///
/// # Errors
/// If it is not text, or is longer than [`MAX_BYTES`].
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ReadError::NotText(kind));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A grid has too few letters to go by, so the guess leans to Western Europe.
    let (text, encoding, _) = detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(bytes);
    // The `µg` of Windows-1252 is also one Chinese character.
    let is_wide = !encoding.is_single_byte() && encoding.output_encoding() != UTF_8;
    if is_wide && !bytes.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii())) {
        return Err(ReadError::NotText("in an old encoding that could be one of several"));
    }
    // A console's log may have a bell or a backspace, but never these.
    if text.contains(|c| matches!(c, '\0'..='\x02')) {
        return Err(ReadError::NotText("a binary file, or UTF-16 without a byte order mark"));
    }
    Ok(text.into_owned())
}
