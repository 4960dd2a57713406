//! Any bytes are homework or a hand-in that travels whole in a link, or else an error that is safe to print.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| boggle::internal::read_link(bytes));
