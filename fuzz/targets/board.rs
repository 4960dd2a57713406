//! Any bytes are a board that reads back from its written form, or an error that is safe to print.

#![no_main]

use boggle::Board;
use boggle::internal::{assert_printable, text_in_some_language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((text, language)) = text_in_some_language(bytes) else { return };
    for size in [None, "2x3".parse().ok()] {
        match Board::parse(&text, language, size) {
            Ok(board) => assert_eq!(Board::parse(&board.to_string(), language, None).unwrap(), board),
            Err(error) => assert_printable(error),
        }
    }
});
