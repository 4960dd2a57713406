//! Any lines of bytes are messages that a room answers, with no panic, no early answers and nothing lost.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| boggle::internal::play_messages(bytes));
