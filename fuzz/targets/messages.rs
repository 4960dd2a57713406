//! Any lines of bytes are messages that a room answers, with no panic and no early answers.

#![no_main]

use std::sync::LazyLock;

use boggle::internal::Rehearsal;

static SERVER: LazyLock<Rehearsal> = LazyLock::new(Rehearsal::new);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| SERVER.play(bytes));
