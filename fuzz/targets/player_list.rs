//! Any bytes are a player's list, whose good words are on the board and count once.

#![no_main]

use boggle::internal::{judge_list, text_in_some_language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((text, language)) = text_in_some_language(bytes) else { return };
    judge_list(&text, language);
});
