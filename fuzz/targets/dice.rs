//! Any bytes are dice whose rolls read back, or an error that is safe to print.

#![no_main]

use boggle::internal::{assert_printable, text_in_some_language};
use boggle::{Board, Dice};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((text, language)) = text_in_some_language(bytes) else { return };
    match Dice::parse(&text, language) {
        Ok(dice) => {
            let board = dice.roll(dice.size().or("1x3".parse()).unwrap(), bytes.len() as u64);
            assert_eq!(Board::parse(&board.to_string(), language, None).unwrap(), board);
        }
        Err(error) => assert_printable(error),
    }
});
