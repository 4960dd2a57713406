//! Any bytes are a spelling list or a class's table whose every text is safe to print, or else an error that is.

#![no_main]

use boggle::internal::{read_lesson, text_in_some_language};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((text, language)) = text_in_some_language(bytes) {
        read_lesson(&text, language);
    }
});
