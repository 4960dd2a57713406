//! Any bytes are a lexicon that holds and indexes its own words, or an error that is safe to print.

#![no_main]

use boggle::internal::{assert_printable, text_in_some_language};
use boggle::{ListForm, ListReader, Rules, Scorer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((text, language)) = text_in_some_language(bytes) else { return };
    let reader = ListReader::new().language(language);
    let forms = [reader, reader.form(ListForm::Words), reader.form(ListForm::First), reader.form(ListForm::Last)];
    match forms[usize::from(bytes[0] / 64)].parse(&text) {
        Ok((lexicon, report)) => {
            assert_printable(report);
            lexicon.words().for_each(|word| assert!(lexicon.contains(word), "{word:?}"));
            lexicon.words().for_each(assert_printable);
            Scorer::new(&lexicon, Rules::CLASSIC).unwrap();
        }
        Err(error) => assert_printable(error),
    }
});
