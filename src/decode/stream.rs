//! Lines from a stream of any length, in blocks, however it was saved.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;

use super::whole::{GZIP_MARK, guess_encoding, tidy};
use crate::error::{Problem, Result};
use crate::phrase::Phrase;

/// How much is read at once.
const BLOCK_BYTES: usize = 64 << 10;

/// Reads whole lines, as many as have arrived, so that a slow pipe is answered at once and a fast one in bulk.
pub struct LineBlocks {
    /// UTF-8.
    source: Box<dyn BufRead + Send>,
    /// Which code page was taken, if one had to be guessed.
    pub note: Option<Phrase>,
    limit_mib: usize,
    is_at_start: bool,
    /// Whether the last block ended with a carriage return, to which a line feed may yet belong.
    is_after_return: bool,
    /// Whether the stream stands within a line that was refused.
    is_skipping: bool,
}

/// A source with a buffer of one block.
fn buffered(source: impl Read + Send + 'static) -> Box<dyn BufRead + Send> {
    Box::new(BufReader::with_capacity(BLOCK_BYTES, source))
}

impl LineBlocks {
    /// Starts to read lines of at most `limit_mib` MiB. The encoding is guessed from the first bytes that arrive.
    pub fn new(source: impl Read + Send + 'static, limit_mib: usize, language: &str) -> Result<Self> {
        let mut source = buffered(source);
        match source.fill_buf().map_err(Problem::Unreadable)?.first() {
            // A terminal would wait again if it were asked after its end.
            None => source = buffered(io::empty()),
            Some(&GZIP_MARK) => source = buffered(MultiGzDecoder::new(source)),
            Some(_) => {}
        }
        let guess = guess_encoding(source.fill_buf().map_err(Problem::BadGzip)?, false, language);
        let note = (guess != UTF_8 && Encoding::for_bom(source.fill_buf()?).is_none())
            .then(|| Phrase::GuessedEncoding { name: guess.name() });
        let mut decoder = DecodeReaderBytesBuilder::new();
        let decoder = decoder.encoding(Some(guess)).bom_override(true).strip_bom(true);
        let mut source = buffered(decoder.build_with_buffer(source, vec![0; BLOCK_BYTES])?);
        if source.fill_buf().map_err(Problem::Unreadable)?.contains(&0) {
            return Err(Phrase::NotText.into());
        }
        Ok(Self { source, note, limit_mib, is_at_start: true, is_after_return: false, is_skipping: false })
    }

    /// The text of some whole lines.
    fn text(&mut self, block: &[u8]) -> String {
        tidy(UTF_8.decode_without_bom_handling(block).0.into_owned(), std::mem::take(&mut self.is_at_start))
    }

    /// The next lines, parted by `\n`, or `None` at the end. The inner error stands for one line past the limit.
    pub fn next_block(&mut self) -> io::Result<Option<Result<String>>> {
        let mut block = Vec::new();
        loop {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                return Ok((!block.is_empty()).then(|| Ok(self.text(&block))));
            }
            if std::mem::take(&mut self.is_after_return) && bytes[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = match self.is_skipping {
                true => memchr::memchr2(b'\n', b'\r', bytes),
                false => memchr::memrchr2(b'\n', b'\r', bytes),
            };
            let taken = end.map_or(bytes.len(), |end| end + 1);
            self.is_after_return = bytes[taken - 1] == b'\r';
            if !self.is_skipping {
                block.extend_from_slice(&bytes[..taken]);
            }
            self.source.consume(taken);
            if self.is_skipping {
                self.is_skipping = end.is_none();
            } else if end.is_some() {
                return Ok(Some(Ok(self.text(&block))));
            } else if block.len() > self.limit_mib << 20 {
                self.is_skipping = true;
                return Ok(Some(
                    Err(Problem::TooLarge { what: "the line", limit: self.limit_mib, unit: "MiB" }.into()),
                ));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode::whole::tests::{gzip, utf16};

    /// Gives its bytes so many at a time, as a slow pipe might.
    struct Trickle(io::Cursor<Vec<u8>>, u64);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(self.1).read(buffer)
        }
    }

    fn lines(source: impl Read + Send + 'static) -> Vec<String> {
        let mut blocks = LineBlocks::new(source, 1, "ru").unwrap();
        let blocks = std::iter::from_fn(|| blocks.next_block().unwrap()).map(|block| block.unwrap_or("refused".into()));
        blocks.flat_map(|block| block.lines().map(String::from).collect::<Vec<_>>()).collect()
    }

    #[test]
    fn a_line_end_that_is_cut_in_two_is_one_line_end() {
        assert_eq!(lines(Trickle(io::Cursor::new("ab\r\ncd\r\r\nef".into()), 3)), ["ab", "cd", "", "ef"]);
    }

    #[test]
    fn the_lines_are_the_same_however_the_stream_is_cut() {
        let text = "sep=;\r\nab\r\nsep=;\r\rмолоко и хорошая погода\nЁЖ\nef";
        for bytes in [
            text.into(),
            format!("\u{feff}{text}").into(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            gzip(&utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ] {
            for step in 1..=bytes.len() as u64 {
                assert_eq!(
                    lines(Trickle(io::Cursor::new(bytes.clone()), step)),
                    ["", "ab", "sep=;", "", "молоко и хорошая погода", "ЁЖ", "ef"],
                    "{step} at a time of {bytes:?}"
                );
            }
        }
    }

    #[test]
    fn a_code_page_is_guessed_and_unmarked_utf16_is_refused() {
        let text = "молоко и хорошая погода\nЁЖ\n";
        for encoding in [encoding_rs::WINDOWS_1251, encoding_rs::KOI8_R] {
            assert_eq!(lines(io::Cursor::new(encoding.encode(text).0.into_owned())).join("\n") + "\n", text);
        }
        let refusal = LineBlocks::new(io::Cursor::new(utf16("catx\n", u16::to_le_bytes)), 1, "en").err().unwrap();
        assert!(refusal.to_string().contains("UTF-16 without a byte order mark"));
    }

    #[test]
    fn a_short_first_line_is_given_before_more_is_read() {
        struct Broken;
        impl Read for Broken {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
        let mut blocks = LineBlocks::new(b"ab\n".chain(Broken), 1, "en").unwrap();
        assert_eq!(blocks.next_block().unwrap().unwrap().unwrap(), "ab\n");
    }

    #[test]
    fn a_line_past_the_limit_is_refused_and_the_next_is_read() {
        assert_eq!(
            lines(b"ab\n".chain(io::repeat(b'a').take(3 << 20)).chain(&b"\r\ncd\n"[..])),
            ["ab", "refused", "cd"]
        );
    }
}
