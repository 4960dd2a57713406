//! The link of a duel.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| boggle::internal::read_duel(bytes));
