//! Any bytes are a history whose games can be summed up, reviewed and written again, or else an error.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| boggle::internal::read_history(text));
