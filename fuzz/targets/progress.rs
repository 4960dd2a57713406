//! Any bytes are refused, or are a proof's progress that takes one more class and loses none.

#![no_main]

use boggle::internal::{Question, Searched};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let question = Question { size: "2x2".into(), points: 2, shard: "1/1".into(), checksum: 6_669_791 };
    let Ok((mut searched, kept)) = question.progress_in(bytes) else { return };
    let (heading, next) = (question.line(), Searched { class: 1, boards: vec!["ab/cd".into()] });
    let longer = [if kept == 0 { heading.as_bytes() } else { &bytes[..kept] }, next.line().as_bytes()].concat();
    searched.push(next);
    assert_eq!(question.progress_in(&longer).unwrap(), (searched, longer.len()));
});
