//! Turns the bytes of a file into text, however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use flate2::read::MultiGzDecoder;

use crate::error::{Problem, Result};

pub(super) const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];

/// Reads a file of at most `limit_mib` MiB after unpacking. The text that comes back has `\n` line ends.
///
/// `language` is a code such as `fr`, which helps to tell one legacy encoding from another.
pub(crate) fn read_file(path: &Path, limit_mib: usize, language: &str) -> Result<String> {
    let read = || read_all(File::open(path).map_err(Problem::Unreadable)?, limit_mib, language);
    read().map_err(|error| error.in_file(path))
}

/// As [`read_file`], from any source.
pub(crate) fn read_all(source: impl Read, limit_mib: usize, language: &str) -> Result<String> {
    let mut bytes = read_limited(source, limit_mib, Problem::Unreadable)?;
    if bytes.starts_with(GZIP_MAGIC) {
        bytes = read_limited(MultiGzDecoder::new(bytes.as_slice()), limit_mib, Problem::BadGzip)?;
    }
    let text = Decoder::new(language).decode(bytes);
    if text.contains('\0') { Err(Problem::NotText.into()) } else { Ok(text) }
}

/// Reads to the end, or refuses as soon as the limit is passed.
fn read_limited(source: impl Read, limit_mib: usize, failure: fn(io::Error) -> Problem) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(failure)?;
    if bytes.len() > limit {
        return Err(Problem::TooLarge { what: "the file", limit: limit_mib, unit: "MiB" }.into());
    }
    Ok(bytes)
}

/// The encoding that a byte order mark names, or UTF-16 where the first characters have its zero bytes.
pub(super) fn marked_encoding(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
    }
}

/// Decodes one file, whole or in runs of whole lines.
pub(super) struct Decoder<'a> {
    language: &'a str,
    is_at_start: bool,
    /// Has seen every run that was not UTF-8, since a short run alone says little about its encoding.
    detector: Option<EncodingDetector>,
}

impl<'a> Decoder<'a> {
    /// A decoder at the start of a file in some language.
    pub(super) fn new(language: &'a str) -> Self {
        Self { language, is_at_start: true, detector: None }
    }

    /// The text of the next bytes, with `\n` line ends and without the marks that other programs add.
    pub(super) fn decode(&mut self, bytes: Vec<u8>) -> String {
        let is_at_start = std::mem::take(&mut self.is_at_start);
        let mut text = match marked_encoding(&bytes).filter(|_| is_at_start) {
            Some(encoding) => encoding.decode(&bytes).0.into_owned(),
            None => String::from_utf8(bytes).unwrap_or_else(|error| self.decode_legacy(error.as_bytes())),
        };
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let first_line = text.find('\n').unwrap_or(text.len());
        if is_at_start && names_separator(&text[..first_line]) {
            // The line stays, empty, so that the others keep their numbers.
            text.drain(..first_line);
        }
        // DOS programs end a file with Ctrl-Z.
        text.truncate(text.trim_end_matches('\x1a').len());
        text
    }

    /// Decodes bytes in the code page that fits the file best so far.
    fn decode_legacy(&mut self, bytes: &[u8]) -> String {
        let detector = self.detector.get_or_insert_with(|| EncodingDetector::new(Iso2022JpDetection::Deny));
        detector.feed(bytes, false);
        // The detector weighs a word only once it has ended, and the last line may have no line end.
        detector.feed(b"\n", false);
        // The detector takes a country's domain as its hint, and but for English our codes are also domains.
        let domain = if self.language == "en" { "uk" } else { self.language };
        detector.guess(Some(domain.as_bytes()), Utf8Detection::Deny).decode(bytes).0.into_owned()
    }
}

/// Whether a line is the one in which a spreadsheet names its separator, such as `sep=;`.
fn names_separator(line: &str) -> bool {
    line.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| !rest.contains(char::is_alphabetic))
}

#[cfg(test)]
pub(super) mod tests {
    use std::io::Write;

    use super::*;

    pub(in crate::text) fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(bytes).unwrap();
        packer.finish().unwrap()
    }

    pub(in crate::text) fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let text = "thé\nété\n";
        for bytes in [
            text.into(),
            "\u{feff}thé\r\nété\r\n".into(),
            "thé\rété\r\x1a".into(),
            b"th\xe9\n\xe9t\xe9\n".into(),
            utf16("\u{feff}thé\r\nété\r\n", u16::to_le_bytes),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            gzip(text.as_bytes()),
        ] {
            assert_eq!(read_all(bytes.as_slice(), 1, "fr").unwrap(), text, "{bytes:?}");
        }
    }

    #[test]
    fn the_limit_counts_unpacked_bytes() {
        assert!(read_all(gzip(&vec![b'a'; 1 << 20]).as_slice(), 1, "en").is_ok());
        let error = read_all(gzip(&vec![b'a'; (1 << 20) + 1]).as_slice(), 1, "en").unwrap_err();
        assert!(error.to_string().contains("limit of 1 MiB"));
        assert!(read_all(io::repeat(b'a'), 1, "en").is_err());
    }

    #[test]
    fn binary_and_cut_files_are_named_as_such() {
        let message = |bytes: &[u8]| read_all(bytes, 1, "en").unwrap_err().to_string();
        assert!(message(b"PK\x03\x04\0\0").contains("not a text file"));
        assert!(message(&gzip(b"cat\ndog\n")[..14]).contains("damaged gzip"));
    }
}
