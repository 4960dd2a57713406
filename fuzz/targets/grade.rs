//! Any bytes are a board and what a solver printed for it, which gets a remark unless it is right.

#![no_main]

use boggle::internal::{grade_output, text_in_some_language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((text, language)) = text_in_some_language(bytes) else { return };
    grade_output(&text, language);
});
