//! Any bytes are boards that read back from their written forms, or an error that is safe to print.

#![no_main]

use boggle::Board;
use boggle::internal::{LineBlocks, SavedBoards, Template, assert_printable, text_in_some_language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(mut stream) = LineBlocks::new(std::io::Cursor::new(bytes.to_vec()), 1, "en") {
        while let Ok(Some(block)) = stream.next_block() {
            assert!(!block.is_ok_and(|lines| lines.contains('\r')));
        }
    }
    let Some((text, language)) = text_in_some_language(bytes) else { return };
    Template::parse(&text, language, None).err().into_iter().for_each(assert_printable);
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
