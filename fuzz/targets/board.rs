//! Any bytes are boards that read back from their written forms, or an error that is safe to print.

#![no_main]

use boggle::Board;
use boggle::internal::{SavedBoards, assert_printable, text_in_some_language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((text, language)) = text_in_some_language(bytes) else { return };
    for size in [None, "2x3".parse().ok()] {
        match SavedBoards::parse(&text, language, size) {
            Ok(SavedBoards { boards, notes }) => {
                assert!(!boards.is_empty());
                notes.into_iter().for_each(assert_printable);
                for board in boards {
                    assert!(size.is_none_or(|size| size == board.size()));
                    assert_eq!(Board::parse(&board.to_string(), language, None).unwrap(), board);
                }
            }
            Err(error) => assert_printable(error),
        }
    }
});
