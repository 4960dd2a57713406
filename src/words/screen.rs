//! The words that a clean game leaves out.

use super::{Language, embedded};

/// The slurs of a language, as tiles spell them. The built-in words hold none.
pub(super) fn slurs(language: Language) -> impl Iterator<Item = &'static str> {
    let english = language.is_english().then_some(include_str!("../../data/words/slurs.txt"));
    english.or(embedded::file(embedded::SLURS, language.code())).unwrap_or_default().lines()
}

/// The strong English words, which are known far beyond English, for another language in the same script.
///
/// Its `innocent` line lets off those that are ordinary words there, as `slut` is in Swedish.
fn strong_english(language: Language) -> impl Iterator<Item = &'static str> {
    let shares_script = !language.is_english() && language.letters().contains(&'a');
    let strong = if shares_script { include_str!("../../data/words/strong.txt") } else { "" };
    let innocent = language.setting("innocent").unwrap_or_default();
    strong.lines().filter(move |&word| !innocent.split(' ').any(|other| other == word))
}

/// The rude words and the slurs of a language, as tiles spell them.
pub(crate) fn rude_words(language: Language) -> impl Iterator<Item = &'static str> {
    let english = language.is_english().then_some(include_str!("../../data/words/rude.txt"));
    let own = english.or(embedded::file(embedded::RUDE, language.code())).unwrap_or_default();
    own.lines().chain(slurs(language)).chain(strong_english(language))
}

/// Whether a language has a list of rude words, without which no game is clean.
pub fn is_screened(language: Language) -> bool {
    language.is_english() || embedded::file(embedded::RUDE, language.code()).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Lexicon;

    fn is_rude(word: &str, code: &str) -> bool {
        rude_words(code.parse().unwrap()).any(|rude| rude == word)
    }

    #[test]
    fn a_strong_english_word_is_screened_in_its_script_unless_it_is_innocent() {
        assert!(strong_english("hu".parse().unwrap()).all(|word| is_rude(word, "en")));
        assert!(["de", "nl", "fr", "es", "tr"].iter().all(|code| is_rude("twat", code)));
        assert!(!is_rude("twat", "ru") && !is_rude("dick", "de") && !is_rude("slut", "sv") && is_rude("slut", "de"));
    }

    #[test]
    fn what_a_language_calls_innocent_is_one_of_its_words() {
        for language in Language::all() {
            let Some(innocent) = language.setting("innocent") else { continue };
            let words = Lexicon::built_in(language).unwrap();
            for word in innocent.split(' ') {
                assert!(words.contains(word) && !is_rude(word, language.code()), "{word} in {}", language.name());
            }
        }
    }
}
