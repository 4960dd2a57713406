//! The text of a whole file.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;

use crate::error::{Problem, Result};
use crate::phrase::Phrase;

/// The first byte of gzip, with which no text starts.
pub(super) const GZIP_MARK: u8 = 0x1f;

/// How some formats start that are written in text, but hold much else besides the words.
const OTHER_FORMATS: [(&str, &str); 5] =
    [("{\\rtf", "RTF"), ("%PDF-", "PDF"), ("<!doctype html", "HTML"), ("<html", "HTML"), ("<?xml", "XML")];

/// The text of a file.
#[derive(Debug)]
pub struct Decoded {
    /// With `\n` line ends.
    pub text: String,
    /// The name of the code page, where one had to be guessed.
    pub(crate) guessed: Option<&'static str>,
}

impl Decoded {
    /// Which code page was taken, if one had to be guessed, since a wrong guess garbles every accent.
    pub fn note(&self) -> Option<Phrase> {
        self.guessed.map(|name| Phrase::GuessedEncoding { name })
    }
}

/// Reads at most `limit_mib` MiB, after unpacking.
///
/// `language` is a code such as `fr`, which helps to tell one code page from another.
pub fn read_all(source: impl Read, limit_mib: usize, language: &str) -> Result<Decoded> {
    let mut bytes = read_limited(source, limit_mib, Problem::Unreadable)?;
    if bytes.first() == Some(&GZIP_MARK) {
        bytes = read_limited(MultiGzDecoder::new(bytes.as_slice()), limit_mib, Problem::BadGzip)?;
    }
    let guess = guess_encoding(&bytes, true, language);
    let (text, taken, _) = guess.decode(&bytes);
    Ok(Decoded { text: pasted(text)?, guessed: (taken == guess && taken != UTF_8).then(|| taken.name()) })
}

/// Text as a file with that content would read. It needs no table of encodings, which keeps the site's download small.
pub(crate) fn pasted(text: impl Into<String>) -> Result<String> {
    let mut text = text.into();
    if text.contains('\0') {
        return Err(Phrase::NotText.into());
    }
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    match OTHER_FORMATS
        .iter()
        .find(|(start, _)| text.get(..start.len()).is_some_and(|its| its.eq_ignore_ascii_case(start)))
    {
        Some(&(_, name)) => Err(Phrase::OtherFormat { name }.into()),
        None => Ok(tidy(text, true)),
    }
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

/// The likeliest encoding of a file, or of the start of one.
pub(super) fn guess_encoding(bytes: &[u8], is_whole: bool, language: &str) -> &'static Encoding {
    // Weighing each code page would triple the time that a language's words take to load.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    // The detector takes a country's domain as its hint, and reads one that it does not know as Western European.
    let domain = match language {
        "el" => "gr",
        "uk" => "ua",
        code => code,
    };
    detector.guess(Some(domain.as_bytes()), Utf8Detection::Allow)
}

/// Whole lines with `\n` line ends, and without the marks that other programs add.
pub(super) fn tidy(mut text: String, is_at_start: bool) -> String {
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

/// Whether a line is the one in which a spreadsheet names its separator, such as `sep=;`.
fn names_separator(line: &str) -> bool {
    line.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| !rest.contains(char::is_alphabetic))
}

#[cfg(test)]
pub(super) mod tests {
    use std::io::Write;

    use super::*;

    pub(in crate::decode) fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(bytes).unwrap();
        packer.finish().unwrap()
    }

    pub(in crate::decode) fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text_and_only_a_code_page_is_a_guess() {
        let text = "thé\nété\n";
        for (bytes, guessed) in [
            (text.into(), None),
            ("\u{feff}thé\r\nété\r\n".into(), None),
            ("thé\rété\r\x1a".into(), None),
            (b"th\xe9\n\xe9t\xe9\n".into(), Some("windows-1252")),
            (utf16("\u{feff}thé\r\nété\r\n", u16::to_le_bytes), None),
            (utf16("\u{feff}thé\r\nété\r\n", u16::to_be_bytes), None),
            (gzip(text.as_bytes()), None),
        ] {
            let decoded = read_all(bytes.as_slice(), 1, "fr").unwrap();
            assert_eq!((decoded.text.as_str(), decoded.guessed), (text, guessed), "{bytes:?}");
        }
    }

    #[test]
    fn one_word_in_its_language_s_code_page_reads_right() {
        use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};
        for (language, word, encoding) in [
            ("el", "γατα", WINDOWS_1253),
            ("uk", "кіт", WINDOWS_1251),
            ("ru", "кот", WINDOWS_1251),
            ("en", "café", WINDOWS_1252),
            ("da", "æble", WINDOWS_1252),
            ("sv", "björn", WINDOWS_1252),
            ("ca", "caça", WINDOWS_1252),
            ("hr", "mačka", WINDOWS_1250),
            ("tr", "kız", WINDOWS_1254),
        ] {
            assert_eq!(read_all(&*encoding.encode(word).0, 1, language).unwrap().text, word, "{language}");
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
    fn binary_unmarked_and_cut_files_are_named_as_such() {
        let message = |bytes: &[u8]| read_all(bytes, 1, "en").unwrap_err().to_string();
        assert!(message(b"PK\x03\x04\0\0").contains("not a text file"));
        assert!(message(&utf16("cat\n", u16::to_le_bytes)).contains("UTF-16 without a byte order mark"));
        assert!(message(&gzip(b"cat\ndog\n")[..14]).contains("damaged gzip"));
    }
}
