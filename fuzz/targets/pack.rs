//! Any bytes, as the unpacked content of a pack, are refused or are words and meanings that can be looked up.

#![no_main]

use boggle::internal::{Glossary, assert_printable, read_records};
use boggle::{Language, Rules, Scorer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, content)) = bytes.split_first() else { return };
    let language = Language::all().nth(usize::from(choice) % Language::all().count()).unwrap();
    if let Some(lexicon) = read_records(language, content) {
        lexicon.words().for_each(|word| assert!(lexicon.contains(word), "{word:?}"));
        lexicon.words().for_each(assert_printable);
        Scorer::new(&lexicon, Rules::CLASSIC).unwrap();
    }
    if let Ok(lines) = str::from_utf8(content) {
        let glossary = Glossary::of_lines(language, lines.into());
        let words = lines.lines().filter_map(|line| line.split('\t').next());
        words.take(20).flat_map(|word| glossary.meanings(word)).for_each(assert_printable);
    }
});
